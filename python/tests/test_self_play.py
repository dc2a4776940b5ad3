"""Many games of several agents."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from helpers import assert_same, verified_score

from pacman_env import PacmanVectorEnv, parallel_env, parallel_vec_env


@pytest.mark.parametrize(
    "game",
    [
        {"mode": "coop"},
        {"mode": "versus", "sight": "near"},
        {"mode": "royale"},
        {"mode": "knockout", "bots": 1},
    ],
)
def test_a_batch_equals_single_games_step_for_step(game: dict[str, Any]) -> None:
    options: dict[str, Any] = {**game, "players": 4, "win_reward": 0.5, "max_ticks": 4000}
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
    assert np.array_equal(batch.state(), [single.state() for single in singles])
    assert batch.state()[0] in batch.single_state_space


def test_a_batch_is_seeded_cloned_and_saved_as_any_vector_is() -> None:
    options: dict[str, Any] = {"mode": "royale", "episode": "level", "players": None}
    batch = parallel_vec_env(2, record=True, **options)
    assert batch.players == 2
    narrow: Any = np.uint8(255)
    first = batch.reset(seed=narrow)
    saved = batch.clone_state()
    assert_same(batch.reset(seed=[255, 256]), first)
    while batch.step(batch.bot_action("random"))[4]["alive"][1].any():
        pass
    batch.save_replay("round.pacreplay", 1)
    assert verified_score(Path("round.pacreplay")) > 0
    assert batch.reset(options={"reset_mask": np.array([False, True])})[1]["alive"][1].all()
    assert_same(batch.restore_state(saved), first)


@pytest.mark.parametrize("bot", ["greedy", "novice", "search", "hard"])
def test_a_ghosts_adviser_keeps_to_its_sight(bot: Any) -> None:
    def turns(sight: Any) -> list[int]:
        match = parallel_env(mode="versus", sight=sight, sticky_actions=0, episode="life")
        infos, taken = match.reset(seed=1)[1], []
        [ghost] = [agent for agent, info in infos.items() if info["plays_ghost"]]
        while match.agents:
            taken.append(match.bot_action(ghost, bot))
            match.step({**dict.fromkeys(match.agents, 1), ghost: taken[-1]})
        return taken

    assert turns("near") != turns("all")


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


def test_a_knockout_of_many_agents_has_one_winner_and_can_be_saved_at_any_step() -> None:
    match = parallel_env(mode="knockout", players=9, bots=0, win_reward=1e6)
    match.reset(seed=1)
    rewards = dict.fromkeys(match.agents, 0.0)
    twin, crowds = match, set()
    while match.agents:
        if len(match.agents) not in crowds:
            crowds.add(len(match.agents))
            twin = pickle.loads(pickle.dumps(match))
        actions = {agent: match.bot_action(agent, "normal") for agent in match.agents}
        results = match.step(actions)
        assert_same(results, twin.step(actions))
        for agent, reward in results[1].items():
            rewards[agent] += reward
    assert len(crowds) > 4
    [winner] = [agent for agent, info in results[4].items() if info["won"]]
    rewards[winner] -= 1e6
    assert tuple(rewards.values()) == match.clone_state().scores
    match.save_replay("match.pacreplay")
    assert verified_score(Path("match.pacreplay")) == max(rewards.values())


def test_a_knockout_that_was_saved_plays_on_as_it_did() -> None:
    match, scores = pickle.loads((Path(__file__).parent / "data/knockout-2.pickle").read_bytes())
    while match.agents:
        match.step(dict.fromkeys(match.agents, match.clone_state().tick % 4))
    assert match.clone_state().scores == scores


@pytest.mark.parametrize("bot", ["normal", "hard", "survivor"])
def test_a_bot_that_thinks_on_every_fourth_tick_advises_at_every_step(bot: Any) -> None:
    envs = PacmanVectorEnv(16, sticky_actions=0, ticks_per_step=4)
    envs.reset(seed=1)
    points = sum(envs.step(envs.bot_action(bot))[1] for _ in range(150))
    assert np.min(points) > 400


SHOW = """
import numpy, pacman_env, pygame
match = pacman_env.parallel_env(render_mode="human", ticks_per_step=1)
match.reset(seed=1)
shown = lambda: pygame.surfarray.array3d(pygame.display.get_surface())
before = shown()
for _ in range(5):
    match.step(dict.fromkeys(match.agents, 1))
assert before.shape == (224, 248, 3) and (before != shown()).any()
match.close()
"""


def test_a_game_of_several_can_be_shown() -> None:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    subprocess.run([sys.executable, "-c", SHOW], env={**os.environ, **unseen}, check=True)
