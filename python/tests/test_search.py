"""States, as a tree search uses them."""

import gymnasium
import numpy as np
from helpers import NAME

from pacman_env import PacmanEnv, PacmanVectorEnv


def test_states_are_compared_hashed_and_read() -> None:
    env = PacmanEnv(sticky_actions=0, max_start_delay=0)
    env.reset(seed=1)
    first = env.clone_state()
    info = env.step(1)[4]
    second = env.clone_state()
    env.restore_state(first, seed=9)
    env.step(1)
    assert len({first, second, env.clone_state()}) == 2
    assert first not in (None, second, 3)
    assert (second.tick, second.scores[0], second.lives[0]) == (info["tick"], info["score"], 3)
    assert first.pacmen[1:] == (None, None, None)
    assert len(first.ghosts) == 4
    assert first.dots_left == 244


def test_a_seed_gives_each_restored_game_a_future_of_its_own() -> None:
    env = PacmanEnv(maze="random")
    env.reset(seed=1)
    envs = PacmanVectorEnv(4, maze="random")

    def futures(seed: int | None) -> tuple[int, int]:
        envs.restore_state([env.clone_state()] * 4, seed=seed)
        for action in np.random.default_rng(0).integers(4, size=80):
            envs.step(np.full(4, action))
        return len(set(envs.clone_state())), len(set(envs.reset()[1]["maze"].tolist()))

    assert futures(None) == (1, 1)
    assert futures(3) == (4, 4)


def test_one_game_of_a_vector_is_cloned_and_restored_by_index() -> None:
    envs = PacmanVectorEnv(3, maze="random")
    before, _ = envs.reset(seed=1)
    after, _ = envs.restore_state({2: envs.clone_state(0)})
    assert np.array_equal(after, before[[0, 1, 0]])
    single = PacmanEnv(maze="random")
    single.restore_state(envs.clone_state(1))
    assert envs.bot_action()[1] == single.bot_action()


def test_a_fresh_environment_steps_from_a_restored_state() -> None:
    source = PacmanEnv()
    source.reset(seed=1)
    fresh = gymnasium.make(NAME)
    assert isinstance(fresh.unwrapped, PacmanEnv)
    fresh.unwrapped.restore_state(source.clone_state())
    assert fresh.step(1)[4]["tick"] == source.step(1)[4]["tick"]
