"""Sets of mazes, and what a reset can choose."""

import pickle
import subprocess
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from helpers import CLI, NAME, assert_same, play, verified_score

from pacman_env import PacmanEnv


@pytest.mark.parametrize(
    "options", [{"maze": "random", "num_mazes": 3, "start_maze": 10}, {"maze": [12, 10, 11]}]
)
def test_a_set_gives_all_its_mazes_and_no_other(options: dict[str, Any]) -> None:
    envs = gymnasium.make_vec(NAME, 64, threads=2, **options)
    assert set(envs.reset(seed=1)[1]["maze"].tolist()) == {10, 11, 12}


def test_a_reset_chooses_a_level_and_a_maze_for_one_episode() -> None:
    env = PacmanEnv(maze="random")
    _, info = env.reset(seed=1, options={"level": 5, "maze": 7})
    assert (info["level"], info["maze"]) == (5, 7)
    picture = subprocess.run([CLI, "maze", "--generate", "7"], capture_output=True, text=True)
    assert env.clone_state().maze == picture.stdout

    env = pickle.loads(pickle.dumps(env))
    score = sum(step[1] for step in play(env, 1))
    env.save_replay("game.pacreplay")
    assert verified_score(Path("game.pacreplay")) == score
    assert env.reset()[1]["level"] == 1


def test_chance_does_not_follow_from_the_maze() -> None:
    env = PacmanEnv(maze=[7])
    assert len({env.reset(seed=seed)[1]["tick"] for seed in range(20)}) > 5
    assert env.reset(seed=3)[1]["tick"] == env.reset(seed=3, options={"maze": 8})[1]["tick"]


def test_a_vector_on_random_mazes_equals_single_games() -> None:
    ours = gymnasium.make_vec(NAME, 3, maze="random")
    theirs = gymnasium.make_vec(NAME, 3, vectorization_mode="sync", maze="random")
    assert_same(*(envs.reset(seed=1, options={"level": 3}) for envs in (ours, theirs)))


def test_an_option_that_cannot_be_obeyed_is_an_error() -> None:
    with pytest.raises(ValueError, match="no option 'reset_msk'"):
        gymnasium.make_vec(NAME, 2).reset(options={"reset_msk": np.ones(2, np.bool_)})
    with pytest.raises(ValueError, match="needs maze='random'"):
        PacmanEnv().reset(options={"maze": 7})
    with pytest.raises(ValueError, match="needs maze='random'"):
        PacmanEnv(num_mazes=7)
    with pytest.raises(ValueError, match="from 1 to 100000"):
        PacmanEnv(maze="random", num_mazes=10**9)
