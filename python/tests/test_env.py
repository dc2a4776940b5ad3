import copy
import pickle
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from helpers import NAME, OBSERVATIONS, TOP, assert_same, play, verified_score

from pacman_env import MAZES, Action, PacmanEnv

GAMES: list[dict[str, Any]] = [
    {},
    {"rules": "casual", "episode": "life"},
    {"maze": "random", "level": 3, "episode": "level"},
    {"maze": "crossroads", "max_ticks": 700},
    {"mode": "versus", "bots": 3, "target": 2000},
    {"mode": "royale", "rounds": 1, "skill": "easy"},
]


@pytest.mark.parametrize("maze", ["arcade", "random"])
@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_passes_gymnasiums_checker(observation: str, maze: str) -> None:
    env = gymnasium.make(NAME, observation=observation, maze=maze, render_mode="rgb_array")
    check_env(env.unwrapped)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_every_observation_is_within_its_space(observation: Any, game: dict[str, Any]) -> None:
    env = PacmanEnv(observation=observation, **game)
    env.reset(seed=1)
    assert all(step[0] in env.observation_space for step in play(env, 1, 300))


def test_features_are_the_same_size_on_any_maze() -> None:
    assert {PacmanEnv(maze=maze).observation_space.shape for maze in MAZES} == {(53,)}


def test_the_observations_agree_on_where_things_are() -> None:
    env = PacmanEnv(observation="vector", render_mode="rgb_array")
    env.reset(seed=1)
    vector = play(env, 1, 30)[-1][0]
    planes, _ = PacmanEnv(observation="planes").restore_state(env.clone_state())
    x, y = round(vector[8] * 256) - 16, round(vector[9] * 248)
    assert planes[4, y // 8, x // 8] == 255
    assert env.render()[y, x].tolist() == [255, 224, 27]
    assert vector[64:].sum() == np.count_nonzero(planes[1:3]) == round(vector[2] * 244) < 244


def test_the_mask_has_the_ways_that_are_open() -> None:
    env = PacmanEnv(max_start_delay=0, ticks_per_step=2)
    features, info = env.reset(seed=0)
    assert [Action(way) for way in np.flatnonzero(info["action_mask"]).tolist()] == [
        Action.LEFT,
        Action.RIGHT,
    ]
    assert features[:48:12].tolist() == env.action_masks().tolist() == [0, 1, 0, 1]


@pytest.mark.parametrize("rules", ["arcade", "casual"])
@pytest.mark.parametrize("ticks", [1, 8, 20])
def test_the_mask_and_the_features_hide_no_turn_that_the_step_can_take(
    rules: Any, ticks: int
) -> None:
    env = PacmanEnv(rules=rules, level=5, sticky_actions=0, ticks_per_step=ticks, record=False)
    features, info = env.reset(seed=4)
    hidden = 0
    for _ in range(600):
        before = env.clone_state()
        assert features[:48:12].tolist() == info["action_mask"].tolist()
        for way in np.flatnonzero(info["action_mask"] == 0).tolist():
            lives = env.step(way)[4]["lives"]
            then, now = before.pacmen[0], env.clone_state().pacmen[0]
            if then and now and lives == info["lives"] and env.clone_state().level == before.level:
                assert now[2] != way or then[2] == way
                hidden += 1
            env.restore_state(before)
        features, _, over, _, info = env.step(env.bot_action("greedy"))
        if over:
            features, info = env.reset()
    assert hidden > 300


def test_a_route_plays_out_differently_unless_chance_is_turned_off() -> None:
    def endings(**options: Any) -> set[tuple[int, int]]:
        # No ghost is ever frightened on this level, so the game itself leaves nothing to chance.
        env = PacmanEnv(level=21, **options)
        infos = [(env.reset(seed=seed), play(env, 0))[1][-1][4] for seed in range(10)]
        return {(info["score"], info["tick"]) for info in infos}

    assert len(endings(sticky_actions=0, max_start_delay=0)) == 1
    assert len(endings(sticky_actions=0)) > 5
    assert len(endings(max_start_delay=0)) > 5


@pytest.mark.parametrize("game", GAMES)
def test_a_clone_carries_on_exactly_into_later_episodes(game: dict[str, Any]) -> None:
    def future(env: PacmanEnv) -> list[Any]:
        return [play(env, 2, 200), env.reset(), play(env, 3, 50)]

    env = PacmanEnv(**game)
    env.reset(seed=1)
    last = play(env, 1, 10)[-1]
    saved = env.clone_state()
    twins = [copy.deepcopy(env), pickle.loads(pickle.dumps(env)), PacmanEnv(**game)]
    twins[-1].restore_state(pickle.loads(pickle.dumps(saved)))
    expected = future(env)
    assert_same(env.restore_state(saved), (last[0], last[4]))
    for twin in [env, *twins]:
        assert_same(future(twin), expected)


def test_a_pickle_of_the_first_format_still_opens() -> None:
    env = pickle.loads((TOP / "python/tests/data/env-1.pickle").read_bytes())
    env.save_replay("old.pacreplay")
    assert verified_score(Path("old.pacreplay")) == 60
    assert play(env, 1)[-1][4]["score"] > 60


def test_a_pickle_of_the_first_format_with_bots_plays_on_as_it_did() -> None:
    env = pickle.loads((TOP / "python/tests/data/env-1-bots.pickle").read_bytes())
    ticks = [env.step(env.bot_action("greedy"))[4]["tick"] for _ in range(200)]
    assert ticks[-1] == 2649
    env.save_replay("old.pacreplay")
    assert verified_score(Path("old.pacreplay")) == 3300


def test_sight_changes_how_bots_hunt() -> None:
    def positions(sight: Any) -> list[bytes]:
        env = PacmanEnv(mode="versus", bots=4, skill="hard", sight=sight, observation="vector")
        env.reset(seed=1)
        return [env.step(0)[0].tobytes() for _ in range(100)]

    assert positions("all") == positions(None) != positions("near")


@pytest.mark.parametrize("game", GAMES[:4])
def test_a_replay_verifies_with_the_sum_of_the_rewards(game: dict[str, Any]) -> None:
    env = PacmanEnv(**game)
    env.reset(seed=1)
    rewards = sum(step[1] for step in play(env, 1))
    env.save_replay("game.pacreplay")
    assert verified_score(Path("game.pacreplay")) == rewards > 0


def test_a_replay_follows_the_branch_that_was_restored() -> None:
    env = PacmanEnv()
    env.reset(seed=1)
    play(env, 1, 20)
    saved = env.clone_state()
    play(env, 2)
    env.restore_state(saved)
    score = play(env, 3)[-1][4]["score"]
    env.save_replay("game.pacreplay")
    assert verified_score(Path("game.pacreplay")) == score


def test_a_maze_may_be_a_file_or_a_picture_and_a_pickle_needs_no_file() -> None:
    picture = (TOP / "common/mazes/orchard.txt").read_text()
    file = Path("mine.txt")
    file.write_text(picture, encoding="utf-8-sig", newline="\r\n")
    mazes: list[str | Path] = [file, "mine.txt", picture]
    pickles = [pickle.dumps(PacmanEnv(maze=maze, observation="planes")) for maze in mazes]
    file.unlink()
    expected = PacmanEnv(maze="orchard", observation="planes").reset(seed=1)
    for pickled in pickles:
        assert_same(pickle.loads(pickled).reset(seed=1), expected)


def test_the_greedy_bots_actions_score_thousands() -> None:
    env = PacmanEnv(episode="level")
    _, info = env.reset(seed=1)
    over = False
    while not over:
        _, _, over, _, info = env.step(env.bot_action("greedy"))
    assert info["score"] > 2000
