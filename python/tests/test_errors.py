import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from helpers import play

from pacman_env import Options, PacmanEnv, PacmanVectorEnv, State, parallel_env


@pytest.mark.parametrize("make", [PacmanEnv, PacmanVectorEnv, parallel_env])
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"frameskip": 4}, TypeError, "no option 'frameskip'; the options are rules, maze"),
        (
            {"observation": "ram"},
            ValueError,
            "one of 'features', 'vector', 'planes', 'rgb', 'gray', not 'ram'",
        ),
        ({"rules": 1}, ValueError, "rules must be one of 'arcade', 'casual', not 1"),
        ({"level": 0}, ValueError, "level must be from 1 to 255, not 0"),
        ({"level": 2**70}, ValueError, "level must be"),
        ({"level": "3"}, TypeError, "level must be an integer, not '3'"),
        ({"bots": True}, TypeError, "bots must be an integer"),
        ({"bots": 4}, ValueError, "bots must be from 0 to"),
        ({"players": 9}, ValueError, "players must be from 1 to 4"),
        ({"mode": "royale", "lives": 1}, ValueError, "royale has no lives"),
        ({"sight": "near"}, ValueError, "coop has no sight"),
        ({"mode": "versus", "sight": "far"}, ValueError, "sight must be one of 'all', 'near'"),
        ({"ticks_per_step": 0}, ValueError, "ticks_per_step must be from 1 to 60"),
        ({"sticky_actions": float("nan")}, ValueError, "sticky_actions must be"),
        ({"sticky_actions": True}, ValueError, "less than 1"),
        ({"death_penalty": -1}, ValueError, "taken off the reward"),
        ({"reward_clip": "1"}, TypeError, "reward_clip must be a number"),
        ({"render_mode": "ansi"}, ValueError, "render_mode must be"),
        ({"maze": range(10**12)}, ValueError, "a set must have from 1 to 100000 mazes"),
        ({"maze": "random", "num_mazes": -1}, ValueError, "a set must have"),
        ({"mode": "knockout", "episode": "life"}, ValueError, "knockout is a whole game"),
        ({"maze": "arcde"}, ValueError, "'arcde' is not one of arcade, .* No such file"),
        ({"maze": "."}, ValueError, "cannot be read as a file"),
        ({"maze": "###\n#?#\n###\n"}, ValueError, "line 2, column 2"),
        ({"maze": "#\n" * 100_000}, ValueError, "maze"),
        ({"maze": 7}, ValueError, "maze must be .* a list of seeds"),
    ],
)
def test_a_wrong_option_is_named(
    make: Any, options: Any, error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        make(**options)


def test_the_typed_options_are_those_that_are_taken() -> None:
    unknown: Any = {"unknown": 0}
    with pytest.raises(TypeError) as refusal:
        PacmanEnv(**unknown)
    assert str(refusal.value).split("options are ")[1].split(", ") == list(Options.__annotations__)


@pytest.mark.parametrize(
    "options", [{"num_envs": 0}, {"num_envs": 10**9}, {"threads": 0}, {"autoreset_mode": "never"}]
)
def test_a_wrong_batch_is_refused(options: Any) -> None:
    with pytest.raises(ValueError, match="must be"):
        PacmanVectorEnv(**options)


@pytest.mark.parametrize("action", [-1, 4, 256, 2**64, 1.0, "up", None, [1], np.ones(2, int)])
def test_a_wrong_action_changes_nothing(action: Any) -> None:
    env = PacmanEnv()
    env.reset(seed=1)
    before = pickle.dumps(env.clone_state())
    with pytest.raises((TypeError, ValueError), match="an action must be"):
        env.step(action)
    assert pickle.dumps(env.clone_state()) == before


@pytest.mark.parametrize(
    "actions", [[0, 4], [0, 256], [0, -1], [0], [[0, 1]], 0, [0.0, 1.0], [None, 1]]
)
def test_wrong_actions_change_no_game(actions: Any) -> None:
    envs = PacmanVectorEnv(2)
    envs.reset(seed=1)
    before = pickle.dumps(envs.clone_state())
    with pytest.raises((TypeError, ValueError), match=r"actions? must"):
        envs.step(actions)
    assert pickle.dumps(envs.clone_state()) == before


@pytest.mark.parametrize("dtype", [np.uint8, np.int32, np.uint64, ">i8"])
def test_actions_may_be_any_integers_with_any_stride(dtype: Any) -> None:
    envs = PacmanVectorEnv(2, sticky_actions=0, max_start_delay=0)
    envs.reset(seed=1)
    features = envs.step(np.array([1, 9, 3, 9], dtype)[::2])[0]
    assert features[:, 1:48:12].argmax(axis=1).tolist() == [1, 3]


@pytest.mark.parametrize(
    "actions", [{"player_0": 1}, {"player_0": 1, "player_1": 1, "ghost": 1}, [1, 1]]
)
def test_every_agent_needs_an_action_and_nobody_else_may_have_one(actions: Any) -> None:
    env = parallel_env()
    env.reset(seed=1)
    with pytest.raises((TypeError, ValueError), match="actions"):
        env.step(actions)


@pytest.mark.parametrize("make", [PacmanEnv, PacmanVectorEnv, parallel_env])
@pytest.mark.parametrize("seed", [-1, 2**64, 1.5])
def test_a_wrong_seed_is_refused(make: Any, seed: Any) -> None:
    with pytest.raises((TypeError, ValueError), match="seed must be"):
        make().reset(seed=seed)


def test_one_wrong_seed_reseeds_no_game() -> None:
    envs = PacmanVectorEnv(2)
    envs.reset(seed=1)
    before = pickle.dumps(envs.clone_state())
    with pytest.raises(ValueError, match="seed must be"):
        envs.reset(seed=[5, -1])
    assert pickle.dumps(envs.clone_state()) == before


def test_a_step_needs_an_episode() -> None:
    env = PacmanEnv(max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    env.step(0)
    with pytest.raises(ResetNeeded):
        env.step(0)

    envs = PacmanVectorEnv(2, autoreset_mode="Disabled", max_episode_steps=1)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    with pytest.raises(ValueError, match="environment 1 is over"):
        envs.step([0, 0])


@pytest.mark.parametrize(
    ("other", "difference"),
    [
        ({"rules": "casual"}, "rules"),
        ({"maze": "orchard"}, "maze"),
        ({"maze": "random"}, "maze"),
        ({"mode": "royale"}, "mode"),
        ({"level": 2}, "first level"),
        ({"lives": 1}, "lives"),
    ],
)
def test_a_state_from_another_game_changes_nothing(other: Any, difference: str) -> None:
    env, envs = PacmanEnv(**other), PacmanVectorEnv(2)
    env.reset(seed=1)
    envs.reset(seed=1)
    before = envs.clone_state()
    with pytest.raises(ValueError, match=f"another game: it differs in its {difference}"):
        env.restore_state(before[0])
    with pytest.raises(ValueError, match="another game"):
        envs.restore_state([before[1], env.clone_state()])
    assert pickle.dumps(envs.clone_state()) == pickle.dumps(before)


@pytest.mark.parametrize("state", [None, b"state", {}])
def test_only_a_state_can_be_restored(state: Any) -> None:
    with pytest.raises(TypeError, match="clone_state"):
        PacmanEnv().restore_state(state)
    with pytest.raises(TypeError, match="clone_state"):
        PacmanVectorEnv(1).restore_state([state])


def test_a_saved_state_that_was_cut_short_is_refused() -> None:
    env = PacmanEnv()
    env.reset(seed=1)
    play(env, 1, 20)
    saved: Any = env.clone_state().__getstate__()
    for length in range(0, len(saved) - 8, 7):
        blank: Any = State.__new__(State)
        with pytest.raises(ValueError, match="saved state"):
            blank.__setstate__(saved[:length])


def test_a_replay_that_cannot_be_made_leaves_the_file_alone() -> None:
    file = Path("game.pacreplay")
    file.write_text("precious")
    env = PacmanEnv(record=False)
    env.reset()
    with pytest.raises(ValueError, match="not recorded"):
        env.save_replay(file)
    with pytest.raises(ValueError, match="record=True"):
        PacmanVectorEnv(1).save_replay(file)
    with pytest.raises(ValueError, match="no episode has ended"):
        PacmanVectorEnv(1, record=True).save_replay(file)
    assert file.read_text() == "precious"
