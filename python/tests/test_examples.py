import re
import subprocess
import sys
from pathlib import Path

from helpers import CLI, TOP, verified_score


def run(example: str, *flags: str) -> str:
    command = [sys.executable, str(TOP / "python/examples" / example), *flags]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_a_short_training_beats_random_play_and_takes_a_seat_on_a_server(server: str) -> None:
    means = dict(re.findall(r"(\w+): (\d+) points", run("train.py", "--steps", "150000")))
    for maze in ("arcade", "random"):
        # Random play scores about 700.
        assert 2000 < int(means[maze]) < verified_score(Path(f"agent/{maze}.pacreplay"))

    said = run("play_online.py", server, "--cli", str(CLI), "--seconds", "12")
    assert re.fullmatch(r"It scored [1-9]\d+\.\n", said)


def test_a_short_self_play_beats_a_bot_and_takes_a_seat_on_a_server(server: str) -> None:
    said = run("self_play.py", "--steps", "800000")
    assert int(re.findall(r"won (\d+) of 200", said)[0]) > 100
    joining = ["--join", server, "--cli", str(CLI), "--seconds", "12"]
    assert re.search(r"It scored [1-9]\d+\.\n", run("self_play.py", "--steps", "0", *joining))


def test_a_short_training_on_planes_beats_random_play_on_unseen_mazes() -> None:
    means = dict(re.findall(r"(\w+): (\d+) points", run("planes.py", "--steps", "200000")))
    assert int(means["unseen"]) > 1200


def test_the_python_in_the_manual_runs() -> None:
    blocks = re.findall(r"```python\n(.*?)```", (TOP / "docs/agents.md").read_text(), re.DOTALL)
    offline = [block for block in blocks if "play_online" not in block]
    assert len(offline) >= 4
    subprocess.run([sys.executable, "-W", "error", "-c", "\n".join(offline)], check=True)
