import multiprocessing
import pickle
import sys
import threading
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from helpers import NAME, assert_same, verified_score

from pacman_env import PacmanEnv, PacmanVectorEnv

GAMES: list[dict[str, Any]] = [
    {"max_ticks": 3000, "death_penalty": 100, "reward_clip": 20},
    {"maze": "random", "observation": "vector", "episode": "life"},
    {"rules": "casual", "observation": "planes", "max_episode_steps": 70},
    {"mode": "versus", "bots": 2, "target": 1000},
]


def run(envs: Any, steps: int) -> list[Any]:
    """What each call returned, for random actions."""
    results = []
    for actions in np.random.default_rng(0).integers(4, size=(steps, envs.num_envs)):
        results.append(step := envs.step(actions))
        ended = step[2] | step[3]
        if envs.autoreset_mode is AutoresetMode.DISABLED and ended.any():
            results.append(envs.reset(options={"reset_mask": ended}))
    return results


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", AutoresetMode)
def test_equals_a_sync_vector_env_step_for_step(mode: AutoresetMode, game: dict[str, Any]) -> None:
    ours = gymnasium.make_vec(NAME, 5, threads=3, autoreset_mode=mode, **game)
    theirs = gymnasium.make_vec(NAME, 5, "sync", {"autoreset_mode": mode}, **game)
    assert isinstance(ours, PacmanVectorEnv)
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    assert_same(ours.reset(seed=3), theirs.reset(seed=3))
    results = run(ours, 400)
    assert_same(results, run(theirs, 400))
    assert sum((step[2] | step[3]).sum() for step in results if len(step) == 5) >= 5

    seeds: Any = [9, None, 8, None, 7]
    which = np.array([True, True, False, False, True])
    assert_same(*(envs.reset(seed=seeds, options={"reset_mask": which}) for envs in (ours, theirs)))
    assert_same(run(ours, 50), run(theirs, 50))


def test_any_number_of_threads_gives_the_same_results() -> None:
    results = []
    for threads in (1, 2, 7):
        envs = PacmanVectorEnv(300, threads=threads, episode="life")
        results.append([envs.reset(seed=1), run(envs, 150)])
    assert_same(results[0], results[1])
    assert_same(results[0], results[2])


def test_games_that_were_given_no_seed_differ() -> None:
    ticks = [PacmanVectorEnv(50).reset()[1]["tick"].tolist() for _ in range(2)]
    assert ticks[0] != ticks[1]
    assert len(set(ticks[0])) > 5


@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_clone_carries_on_exactly_even_as_episodes_end(mode: AutoresetMode) -> None:
    envs = PacmanVectorEnv(4, threads=2, autoreset_mode=mode, maze="random", max_episode_steps=20)
    envs.reset(seed=1)
    run(envs, 20)
    saved, twin = envs.clone_state(), pickle.loads(pickle.dumps(envs))
    expected = run(envs, 50)
    envs.restore_state(saved)
    assert_same(run(envs, 50), expected)
    assert_same(run(twin, 50), expected)


def test_one_games_state_can_be_played_out_in_many() -> None:
    env, envs = PacmanEnv(), PacmanVectorEnv(4)
    env.reset(seed=1)
    envs.restore_state([env.clone_state()] * 4)
    assert_same(envs.step([0, 1, 2, 3])[0][3], env.step(3)[0])


def test_saves_the_episode_that_ended_though_the_next_has_begun() -> None:
    envs = PacmanVectorEnv(3, autoreset_mode="SameStep", record=True, max_episode_steps=50)
    envs.reset(seed=1)
    scores = run(envs, 50)[-1][4]["final_info"]["score"]
    pickle.loads(pickle.dumps(envs)).save_replay("game.pacreplay", 2)
    assert verified_score(Path("game.pacreplay")) == scores[2] > 0


def test_gymnasiums_wrappers_work_on_it() -> None:
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        PacmanVectorEnv(2, max_episode_steps=30)
    )
    envs.reset(seed=1)
    info = [envs.step(np.array([1, 3])) for _ in range(30)][-1][4]
    assert info["episode"]["r"].tolist() == info["score"].tolist()


def test_lets_other_threads_run_and_refuses_them_the_same_games() -> None:
    envs = PacmanVectorEnv(4096)
    envs.reset(seed=1)
    actions = envs.action_space.sample()
    refusals: list[RuntimeError] = []

    def keep_stepping() -> None:
        try:
            for _ in range(5000):
                if not refusals:
                    envs.step(actions)
        except RuntimeError as error:
            refusals.append(error)

    other = threading.Thread(target=keep_stepping)
    other.start()
    keep_stepping()
    other.join()
    # With the GIL held, no call could begin in the middle of another.
    assert "another thread" in str(refusals[0])


def step_and_close(holder: list[PacmanVectorEnv]) -> None:
    run(holder.pop(), 10)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
@pytest.mark.filterwarnings("ignore:This process .* is multi-threaded")
def test_still_steps_in_a_forked_process_which_has_none_of_its_threads() -> None:
    holder = [PacmanVectorEnv(64, threads=4)]
    holder[0].reset(seed=1)
    child = multiprocessing.get_context("fork").Process(
        target=step_and_close, args=[holder], daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0
