import pickle
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from helpers import assert_same, verified_score

from pacman_env import PacmanParallelEnv, parallel_env

GAMES: list[dict[str, Any]] = [
    {"mode": "coop", "players": 4},
    {"mode": "coop", "episode": "life", "observation": "planes"},
    {"mode": "versus", "players": 5, "target": 1500, "observation": "vector"},
    {"mode": "versus", "bots": 2, "episode": "life"},
    {"mode": "royale", "players": 4, "rounds": 2},
    {"mode": "royale", "players": 3, "bots": 0, "max_ticks": 600},
]


def play(env: PacmanParallelEnv, steps: int = 100_000) -> list[Any]:
    generator = np.random.default_rng(0)
    results: list[Any] = []
    while env.agents and len(results) < steps:
        results.append(env.step({agent: generator.integers(4) for agent in env.agents}))
    return results


@pytest.mark.parametrize("game", GAMES)
def test_each_agent_is_heard_of_until_its_end_and_earns_its_score(game: dict[str, Any]) -> None:
    env = parallel_env(**game)
    observations, _ = env.reset(seed=1)
    agents = set(env.possible_agents)
    assert set(observations) == set(env.agents) == agents
    earned: Counter[str] = Counter()
    for observations, rewards, terminated, truncated, infos in play(env):
        assert all(set(each) == agents for each in (rewards, terminated, truncated, infos))
        earned.update(rewards)
        for agent in agents:
            assert observations[agent] in env.observation_space(agent)
            assert earned[agent] == infos[agent]["score"]
        agents -= {agent for agent in agents if terminated[agent] or truncated[agent]}
    assert not agents
    env.save_replay("game.pacreplay")
    if "bots" not in game:
        assert verified_score(Path("game.pacreplay")) == max(earned.values())


def test_in_coop_one_agent_may_run_out_of_lives_before_the_others() -> None:
    env = parallel_env(players=3)
    env.reset(seed=1)
    steps = play(env)
    assert len(steps[-1][0]) < 3
    assert all(
        step[4][agent]["lives"] == 0 for step in steps for agent in step[2] if step[2][agent]
    )


def test_in_versus_the_roles_change_hands_and_one_agent_wins() -> None:
    env = parallel_env(mode="versus", players=3, target=2000)
    env.reset(seed=1)
    infos = [step[4] for step in play(env)]
    pacmen = [[agent for agent in info if not info[agent]["plays_ghost"]] for info in infos]
    assert {agent for [agent] in pacmen} == set(env.possible_agents)
    standings = sorted(infos[-1].values(), key=lambda info: -info["score"])
    assert [info["won"] for info in standings] == [True, False, False]


def test_bots_play_the_other_seats() -> None:
    def pacmen(**options: Any) -> int:
        vector = parallel_env(observation="vector", **options).reset(seed=1)[0]["player_0"]
        return int(vector[12:32:6].sum())

    assert [pacmen(), pacmen(bots=1), pacmen(mode="royale"), pacmen(mode="royale", bots=0)] == [
        2,
        3,
        4,
        2,
    ]


@pytest.mark.parametrize("game", GAMES)
def test_a_clone_carries_on_exactly(game: dict[str, Any]) -> None:
    env = parallel_env(**game)
    env.reset(seed=1)
    play(env, 20)
    saved, twin = env.clone_state(), pickle.loads(pickle.dumps(env))
    expected = play(env)
    env.restore_state(saved)
    assert_same(play(env), expected)
    assert_same(play(twin), expected)
