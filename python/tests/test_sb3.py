from typing import Any

import numpy as np
import pytest
from helpers import OBSERVATIONS, assert_same
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv

from pacman_env import PacmanEnv
from pacman_env.sb3 import PacmanVecEnv


# A maze has fewer tiles than its default convolutions need, and it says so of `planes`.
@pytest.mark.filterwarnings("ignore:The minimal resolution for an image")
@pytest.mark.filterwarnings("ignore:Your observation  has an unconventional shape")
@pytest.mark.parametrize("observation", OBSERVATIONS)
def test_passes_stable_baselines3s_checker(observation: Any) -> None:
    check_env(PacmanEnv(observation=observation, render_mode="rgb_array"), skip_render_check=False)


def test_equals_a_dummy_vec_env_step_for_step() -> None:
    options: dict[str, Any] = {"max_ticks": 3000, "render_mode": "rgb_array"}
    ours = PacmanVecEnv(4, threads=2, **options)
    theirs = DummyVecEnv([lambda: PacmanEnv(**options)] * 4)
    assert ours.seed(5) == theirs.seed(5)
    assert_same(ours.reset(), theirs.reset())
    endings = set()
    returns = np.zeros(4)
    for actions in np.random.default_rng(0).integers(4, size=(600, 4)):
        step = ours.step(actions)
        returns += step[1]
        for index in np.flatnonzero(step[2]):
            assert step[3][index].pop("episode")["r"] == returns[index]
            returns[index] = 0
        assert_same(step, theirs.step(actions))
        assert_same(ours.reset_infos, theirs.reset_infos)
        assert_same(ours.env_method("action_masks"), theirs.env_method("action_masks"))
        endings |= {
            info["TimeLimit.truncated"] for info in step[3] if "terminal_observation" in info
        }
    assert endings == {False, True}
    assert ours.has_attr("action_masks")
    assert_same(ours.render(), theirs.render())
