"""What the vector environments for one agent and for several have in common."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from pacman_env import _base, _core
from pacman_env._base import Array, FilePath, Info
from pacman_env._core import State

Flags = NDArray[np.bool_]
# One gives game i `seed + i`.
Seeds = int | Sequence[int | None] | None
States = Sequence[State] | Mapping[int, State]


class BatchedGames:
    def __init__(self, options: dict[str, Any], num_envs: int, threads: int, resets: str) -> None:
        self._batch = _core.Batch((options, num_envs, threads, resets), _base.fresh_seed())
        self._has_been_reset = False
        self.num_envs = int(num_envs)

    @overload
    def clone_state(self) -> list[State]: ...
    @overload
    def clone_state(self, index: int) -> State: ...
    def clone_state(self, index: int | None = None) -> list[State] | State:
        """A state for each game, or for one. It can be restored in any place, or a single game."""
        _base.require_reset(self._has_been_reset)
        return self._batch.clone() if index is None else self._batch.clone_one(self._checked(index))

    def save_replay(self, path: FilePath, index: int = 0) -> None:
        """Saves the last episode to have ended in one game. It needs the option `record=True`."""
        episode = self._batch.ended_episode(self._checked(index))
        if episode is None:
            raise ValueError(f"no episode has ended yet in environment {index}")
        _base.write_replay(episode, path)

    def _reset(self, seed: Seeds, options: dict[str, Any] | None) -> tuple[Array, Info, Flags]:
        """Resets all, or those in `options["reset_mask"]`, and says which."""
        which = np.ones(self.num_envs, np.bool_)
        options = dict(options or {})
        if "reset_mask" in options:
            which = _base.checked_array(
                "reset_mask", options.pop("reset_mask"), which.shape, np.bool_
            )
            _base.require_reset(self._has_been_reset or bool(which.all()))
        self._seed(seed, which)
        observations, info = self._batch.reset(which, options)
        self._has_been_reset = True
        return observations, info, which

    def _restore(self, states: States, seed: Seeds) -> tuple[Array, Info]:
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
        self._seed(seed, which, redraws=True)
        self._has_been_reset = True
        return self._batch.observe()

    def _checked(self, index: int) -> int:
        if not 0 <= index < self.num_envs:
            raise IndexError(f"index must be from 0 to {self.num_envs - 1}, not {index}")
        return int(index)

    def _seed(self, seed: Seeds, which: Flags, redraws: bool = False) -> None:
        if seed is None:
            return
        if isinstance(seed, int | np.integer):
            seed = range(int(seed), int(seed) + self.num_envs)
        if not isinstance(seed, Sequence | np.ndarray) or len(seed) != self.num_envs:
            raise ValueError(f"seed must be an integer, or a list of {self.num_envs}")
        self._batch.seed(
            [each if wanted else None for each, wanted in zip(seed, which, strict=True)], redraws
        )
