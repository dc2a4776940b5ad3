import json
import subprocess
from typing import Any

import pytest
from helpers import CLI, OBSERVATIONS, assert_same

from pacman_env import Action, PacmanEnv, play_online


class SeenEnoughError(Exception):
    pass


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_a_policy_sees_on_a_server_just_what_it_sees_in_training(
    server: str, observation: Any
) -> None:
    # Left is the way that he starts, so it makes no difference when each answer arrives.
    seen = []

    def policy(*step: Any) -> Action:
        seen.append(step)
        if len(seen) == 4:
            raise SeenEnoughError
        return Action.LEFT

    with pytest.raises(SeenEnoughError):
        play_online(policy, server, observation=observation, ticks_per_step=1, cli=CLI)

    env = PacmanEnv(observation=observation, ticks_per_step=1, max_start_delay=0)
    expected = env.reset(seed=0)
    for step in seen:
        while expected[1]["tick"] < step[1]["tick"]:
            picture, _, _, _, info = env.step(Action.LEFT)
            expected = picture, info
        assert_same(step, expected)


def test_any_program_can_steer_a_whole_game_by_lines(server: str) -> None:
    game = ["--room", "short", "--lives", "1", "--level", "21", "--games", "1"]
    command = [str(CLI), "join", server, "--agent", "features", *game]
    lines = []
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as client:
        assert client.stdin is not None
        assert client.stdout is not None
        for line in client.stdout:
            lines.append(json.loads(line))
            if lines[-1].get("type") == "step":
                print(" Right\r", file=client.stdin, flush=True)
    assert client.returncode == 0
    hello, *steps, over, totals = lines
    assert hello == {"protocol": 1, "type": "hello", "observation": "features", "ticks_per_step": 8}
    assert any(step["observation"][3 * 12 + 1] == 1 for step in steps), "he never faced right"
    assert over["type"] == "over"
    assert over["info"]["score"] == totals["score"] > 0


def test_an_answer_that_is_no_direction_is_quoted_as_text(server: str) -> None:
    command = [str(CLI), "join", server, "--agent", "features"]
    for answer in ("jump\x1b[2J\n", "x" * 100_000):
        done = subprocess.run(command, input=answer, capture_output=True, text=True, check=False)
        assert done.returncode == 2
        assert f'the agent answered "{answer[:4]}' in done.stderr
        assert "\x1b" not in done.stderr


def test_a_refusal_by_the_client_is_an_error(server: str) -> None:
    with pytest.raises(RuntimeError, match="status 2"):
        play_online(lambda *_: 0, server, ["--bot", "greedy"], cli=CLI)
    with pytest.raises(FileNotFoundError, match="pass its path"):
        play_online(lambda *_: 0, server, cli="no-such-program")
