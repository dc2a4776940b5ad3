"""Many games with one agent each, stepped in C++, as a Gymnasium vector environment."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pacman_env import _base, _core
from pacman_env._base import Array, FilePath, Info
from pacman_env._core import State
from pacman_env.options import Action, BotKind, Options, with_maze_read

if TYPE_CHECKING:
    from typing_extensions import Unpack

Flags = NDArray[np.bool_]


class PacmanVectorEnv(VectorEnv[Array, ArrayLike, Array]):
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
        self._batch = _core.Batch((chosen, num_envs, threads, mode), _base.fresh_seed())
        self._has_been_reset = False
        sample = _base.new_game(chosen)
        if sample.players != 1:
            raise ValueError("for several players, use pacman_env.parallel_vec_env")
        self.num_envs = int(num_envs)
        self.autoreset_mode = AutoresetMode(mode)
        self.metadata = _base.metadata_of(sample, render_mode)
        self.metadata["autoreset_mode"] = self.autoreset_mode
        self.render_mode = render_mode
        self.single_observation_space = _base.space_of(sample, chosen)
        self.single_action_space = spaces.Discrete(len(Action))
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, Info]:
        """Resets all, or those in `options["reset_mask"]`. One seed gives game i `seed + i`."""
        which = np.ones(self.num_envs, np.bool_)
        options = dict(options or {})
        if "reset_mask" in options:
            which = _base.checked_array(
                "reset_mask", options.pop("reset_mask"), which.shape, np.bool_
            )
            _base.require_reset(self._has_been_reset or bool(which.all()))
        if seed is not None:
            self._seed(seed, which)
        observations, info = self._batch.reset(which, options)
        self._has_been_reset = True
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

    @overload
    def clone_state(self) -> list[State]: ...
    @overload
    def clone_state(self, index: int) -> State: ...
    def clone_state(self, index: int | None = None) -> list[State] | State:
        """A state for each game, or for one. It can be restored in any place, or a `PacmanEnv`."""
        _base.require_reset(self._has_been_reset)
        return self._batch.clone() if index is None else self._batch.clone_one(self._checked(index))

    def restore_state(
        self,
        states: Sequence[State] | Mapping[int, State],
        seed: int | Sequence[int | None] | None = None,
    ) -> tuple[Array, Info]:
        """Takes a state for each game, or some by index, and returns what `reset` would."""
        which = np.ones(self.num_envs, np.bool_)
        if isinstance(states, Mapping):
            _base.require_reset(self._has_been_reset)
            which[:] = False
            for index, state in states.items():
                _base.require_state(state)
                self._batch.restore_one(self._checked(index), state)
                which[index] = True
        elif isinstance(states, Sequence):
            for state in states:
                _base.require_state(state)
            self._batch.restore(states)
        else:
            raise TypeError("states must be a list with one for each environment, or a dict")
        if seed is not None:
            self._seed(seed, which, redraws=True)
        self._has_been_reset = True
        observations, info = self._batch.observe()
        return observations, _with_masks(np.ones(self.num_envs, np.bool_), info)

    def save_replay(self, path: FilePath, index: int = 0) -> None:
        """Saves the last episode to have ended in one game. It needs the option `record=True`."""
        episode = self._batch.ended_episode(self._checked(index))
        if episode is None:
            raise ValueError(f"no episode has ended yet in environment {index}")
        _base.write_replay(episode, path)

    def _checked(self, index: int) -> int:
        if not 0 <= index < self.num_envs:
            raise IndexError(f"index must be from 0 to {self.num_envs - 1}, not {index}")
        return int(index)

    def _seed(self, seed: int | Sequence[int | None], which: Flags, redraws: bool = False) -> None:
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        if not isinstance(seed, Sequence | np.ndarray) or len(seed) != self.num_envs:
            raise ValueError(f"seed must be an integer, or a list of {self.num_envs}")
        self._batch.seed(
            [each if wanted else None for each, wanted in zip(seed, which, strict=True)], redraws
        )
        if isinstance(seed, range):
            super().reset(seed=seed.start)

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
