"""Many games with one agent each, stepped in C++, as a Gymnasium vector environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pacman_env import _base
from pacman_env._base import Array, Info
from pacman_env._batched import BatchedGames, Flags, Seeds, States
from pacman_env.options import Action, BotKind, Options, with_maze_read

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PacmanVectorEnv(BatchedGames, VectorEnv[Array, ArrayLike, Array]):
    """What `gymnasium.make_vec("pacman_env/Pacman-v0", num_envs, **options)` makes.

    It gives just what a `SyncVectorEnv` of `PacmanEnv` would, on any number of threads.
    """

    metadata = {**_base.METADATA, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        *,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        chosen = with_maze_read(options)
        mode = autoreset_mode.value if isinstance(autoreset_mode, AutoresetMode) else autoreset_mode
        super().__init__(chosen, num_envs, threads, mode)
        sample = _base.new_game(chosen)
        if sample.players != 1:
            raise ValueError("for several players, use pacman_env.parallel_vec_env")
        self.autoreset_mode = AutoresetMode(mode)
        self.metadata = _base.metadata_of(sample, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.render_mode = render_mode
        self.single_observation_space = _base.space_of(sample, chosen)
        self.single_action_space = spaces.Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Resets all, or those in `options["reset_mask"]`. One seed gives game i `seed + i`."""
        observations, info, which = self._reset(seed, options)
        if isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
        return observations, _only_for(which, info)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        _base.require_reset(self._has_been_reset)
        numbers = _base.action_array(actions, (self.num_envs,))
        observations, rewards, terminated, truncated, info = self._batch.step(numbers)
        info = _with_masks(np.ones(self.num_envs, np.bool_), info)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            info.update(self._finals(terminated | truncated))
        return observations, rewards, terminated, truncated, info

    def render(self) -> Any:
        if not self.render_mode:
            return None
        return tuple(self._batch.picture(index) for index in range(self.num_envs))

    def bot_action(self, bot: BotKind = "greedy") -> NDArray[np.int64]:
        """The action that a built-in bot would take now, in each game."""
        _base.require_reset(self._has_been_reset)
        return self._batch.advice(bot)

    def restore_state(self, states: States, seed: Seeds = None) -> tuple[Array, Info]:
        """Takes a state for each game, or some by index, and returns what `reset` would."""
        observations, info = self._restore(states, seed)
        return observations, _with_masks(np.ones(self.num_envs, np.bool_), info)

    def _finals(self, ended: Flags) -> Info:
        if not ended.any():
            return {}
        observations = np.full(self.num_envs, None, dtype=object)
        for index in np.flatnonzero(ended).tolist():
            observations[index] = self._batch.final_observation(index)
        info = _only_for(ended, self._batch.final_infos())
        return _with_masks(ended, {"final_obs": observations, "final_info": info})


def _with_masks(which: Flags, info: Info) -> Info:
    """Gymnasium says under `_key` which environments have a value for `key`."""
    return info | {f"_{key}": which.copy() for key in info}


def _only_for(which: Flags, info: Info) -> Info:
    for values in info.values():
        values[~which] = 0
    return _with_masks(which, info)
