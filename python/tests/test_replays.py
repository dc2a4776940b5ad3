"""Replays and links as data."""

import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np
import pytest
from helpers import CLI, OBSERVATIONS, TOP, assert_same, play, verified_score

from pacman_env import PacmanEnv, load_replay


def cli(*words: str) -> str:
    return subprocess.run([CLI, *words], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_an_agents_replay_gives_its_own_steps(observation: Any) -> None:
    env = PacmanEnv(observation=observation, maze="random", sticky_actions=0, max_start_delay=0)
    seen, actions, rewards = [env.reset(seed=3)[0]], [], []
    for action in np.random.default_rng(0).integers(4, size=2000):
        following, reward, ended, _, _ = env.step(action)
        actions.append(action)
        rewards.append(reward)
        if ended:
            break
        seen.append(following)
    env.save_replay("game.pacreplay")
    steps = load_replay("game.pacreplay", observation=observation)
    assert_same(tuple(steps), (np.array(seen), np.array(actions), np.array(rewards)))


@pytest.mark.parametrize("mode", ["coop", "versus", "royale", "race", "knockout"])
def test_each_seat_of_any_mode_is_rewarded_with_its_score(mode: str) -> None:
    flags = ["--players", "2", "--bots", "1", "--bot", "greedy", "--seed", "1", "--ticks", "3000"]
    cli("sim", "--mode", mode, *flags, "--record", "game.pacreplay")
    scores = []
    for seat in range(6):
        try:
            steps = load_replay("game.pacreplay", seat)
        except ValueError as error:
            assert str(error) == f"nobody played in seat {seat}"  # noqa: PT017
        else:
            scores.append(steps.rewards.sum())
    assert len(scores) == 3
    assert max(scores) == verified_score(Path("game.pacreplay"))


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_a_knockouts_steps_end_when_it_is_won(seed: int) -> None:
    env = PacmanEnv(mode="knockout", bots=1, skill="easy", sticky_actions=0, max_start_delay=0)
    env.reset(seed=seed)
    steps, ended = 0, False
    while not ended:
        _, _, ended, _, info = env.step(env.bot_action("hard"))
        steps += 1
    assert info["won"]
    env.save_replay("game.pacreplay")
    rewards = load_replay("game.pacreplay").rewards
    assert (len(rewards), rewards.sum()) == (steps, info["score"])


def test_every_stored_replay_loads() -> None:
    replays = list((TOP / "tests/data").rglob("*.pacreplay"))
    assert len(replays) > 5
    for replay in replays:
        assert len(load_replay(replay).actions) > 0


def test_a_link_gives_what_its_file_does_however_it_was_pasted() -> None:
    env = PacmanEnv()
    env.reset(seed=1)
    play(env, 1)
    env.save_replay("game.pacreplay")
    link = cli("link", "game.pacreplay").strip()
    broken = f"Look: {link[:70]}\r\n{link[70:]}.\n"
    for text in (link, broken, quote(link)):
        assert_same(load_replay(text), load_replay(Path("game.pacreplay")))
    with pytest.raises(ValueError, match="cut short or damaged"):
        load_replay(link[:-20])


def test_what_is_no_replay_is_named() -> None:
    Path("maze.txt").write_text(cli("maze", "--generate", "1"))
    with pytest.raises(ValueError, match="holds a maze"):
        load_replay(cli("link", "maze.txt"))
    with pytest.raises(ValueError, match="replay"):
        load_replay("maze.txt")
    with pytest.raises(FileNotFoundError):
        load_replay("none.pacreplay")
