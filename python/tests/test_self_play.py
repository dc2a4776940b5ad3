"""Many games of several agents."""

from typing import Any

import numpy as np
import pytest

from pacman_env import parallel_env, parallel_vec_env


@pytest.mark.parametrize("mode", ["coop", "versus", "royale"])
def test_a_batch_equals_single_games_step_for_step(mode: Any) -> None:
    options: dict[str, Any] = {"mode": mode, "players": 4, "win_reward": 0.5, "max_ticks": 4000}
    batch = parallel_vec_env(3, threads=2, **options)
    singles = [parallel_env(**options) for _ in range(3)]
    batch.reset(seed=7)
    for index, single in enumerate(singles):
        single.reset(seed=7 + index)
    resets = 0
    for actions in np.random.default_rng(0).integers(4, size=(600, 3, 4)):
        *arrays, info = batch.step(actions)
        for index, single in enumerate(singles):
            names = single.possible_agents
            if single.agents:
                results: Any = single.step(dict(zip(names, actions[index], strict=True)))[:4]
            else:
                results = single.reset()[:1]
                resets += 1
            for array, by_agent in zip(arrays, results, strict=False):
                for agent, value in by_agent.items():
                    assert np.array_equal(array[index, names.index(agent)], value)
            assert info["alive"][index].tolist() == [name in single.agents for name in names]
    assert resets >= 3
    assert batch.state().shape == (3, 336)


def test_the_winner_of_a_round_has_won_and_is_rewarded_once() -> None:
    batch = parallel_vec_env(
        20, mode="royale", players=4, episode="level", win_reward=1, reward_clip=1e-9
    )
    batch.reset(seed=1)
    wins = 0
    for _ in range(600):
        _, rewards, terminated, _, info = batch.step(batch.bot_action("random"))
        assert np.array_equal(rewards.round(), info["won"])
        assert terminated[info["won"]].all()
        wins += info["won"].sum()
    assert wins > 20
