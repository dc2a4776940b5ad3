"""The vector environment as Stable-Baselines3's own kind, which that must be installed for."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices, VecEnvStepReturn

from pacman_env._base import Array, Info
from pacman_env.options import Options
from pacman_env.vector import PacmanVectorEnv

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PacmanVecEnv(VecEnv):
    """In place of a `DummyVecEnv` of `PacmanEnv`. Replays and states are had through `envs`."""

    def __init__(
        self,
        num_envs: int,
        *,
        threads: int = 1,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        self.envs = PacmanVectorEnv(
            num_envs,
            threads=threads,
            autoreset_mode=AutoresetMode.SAME_STEP,
            render_mode=render_mode,
            **options,
        )
        super().__init__(
            self.envs.num_envs, self.envs.single_observation_space, self.envs.single_action_space
        )
        self.metadata["render_fps"] = self.envs.metadata["render_fps"]
        self._actions: Array = np.empty(0, np.int64)
        self._masks: Array = np.ones((self.num_envs, 4), np.int8)

    @cached_property
    def _totals(self) -> Array:
        """The reward and the length of each game's episode so far."""
        return np.zeros((self.num_envs, 2))

    def reset(self) -> Array:
        observations, info = self.envs.reset(seed=self._seeds, options=self._options[0])
        self._totals[:] = 0
        self._reset_seeds()
        self._reset_options()
        self._masks = info["action_mask"]
        self.reset_infos = _rows(info)
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, terminated, truncated, info = self.envs.step(self._actions)
        self._masks = info["action_mask"]
        dones = terminated | truncated
        infos = _rows({**info, "TimeLimit.truncated": truncated})
        self._totals[:, 0] += rewards
        self._totals[:, 1] += 1
        for index in np.flatnonzero(dones).tolist():
            # As a Monitor gives them, for the log of training.
            reward, length = self._totals[index].tolist()
            infos[index]["episode"] = {"r": reward, "l": int(length)}
            self._totals[index] = 0
            # Stable-Baselines3 wants the info of the episode that ended, not of the one that began.
            self.reset_infos[index] = _row(info, index)
            infos[index].update(_row(info["final_info"], index))
            infos[index]["terminal_observation"] = info["final_obs"][index]
        return observations, rewards.astype(np.float32), dones, infos

    def close(self) -> None:
        self.envs.close()

    def get_images(self) -> Sequence[Array | None]:
        return self.envs.render() or [None] * self.num_envs

    def action_masks(self) -> Array:
        return self._masks.astype(np.bool_)

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        owner = self if attr_name in _OWN_ATTRIBUTES else self.envs
        return [getattr(owner, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise AttributeError(f"{attr_name} cannot be set: options are fixed when games are made")

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        if method_name != "action_masks":
            raise AttributeError(f"the games have no method {method_name} of their own; see `envs`")
        return list(self.action_masks()[list(self._get_indices(indices))])

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


_OWN_ATTRIBUTES = ("action_masks", "action_space", "observation_space")


def _columns(info: Info) -> dict[str, Array]:
    return {key: values for key, values in info.items() if not key.startswith(("_", "final_"))}


def _rows(info: Info) -> list[Info]:
    columns = _columns(info)
    lists = [values.tolist() if values.ndim == 1 else values for values in columns.values()]
    return [dict(zip(columns, row, strict=True)) for row in zip(*lists, strict=True)]


def _row(info: Info, index: int) -> Info:
    return _rows({key: values[index : index + 1] for key, values in _columns(info).items()})[0]
