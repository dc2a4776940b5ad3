"""What the single, vector and parallel environments have in common."""

from __future__ import annotations

import os
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from pacman_env import _core
from pacman_env.options import with_maze_read

Array = NDArray[Any]
Info = dict[str, Any]
FilePath = str | os.PathLike[str]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 7.5}


def fresh_seed() -> int:
    """For an environment that is never given one."""
    return secrets.randbits(64)


def new_game(options: Mapping[str, Any]) -> _core.Environment:
    return _core.Environment(with_maze_read(options), fresh_seed())


def space_of(game: _core.Environment, options: Mapping[str, Any]) -> spaces.Box:
    sample = game.observe(0)
    if sample.dtype == np.uint8:
        return spaces.Box(0, 255, sample.shape, np.uint8)
    low = -1 if options.get("observation") == "vector" else 0
    return spaces.Box(low, 1, sample.shape, np.float32)


def state_space_of(game: _core.Environment) -> spaces.Box:
    return spaces.Box(-1, 1, game.global_state().shape, np.float32)


def action_array(actions: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    return checked_array("actions", actions, shape, np.integer).astype(np.int64, copy=False).ravel()


def checked_array(name: str, values: ArrayLike, shape: tuple[int, ...], kind: type) -> Array:
    array = np.asarray(values)
    if array.shape != shape:
        raise ValueError(f"{name} must have shape {shape}, not {array.shape}")
    if not issubclass(array.dtype.type, kind):
        wanted = "booleans" if kind is np.bool_ else "integers"
        raise TypeError(f"{name} must be {wanted}, not {array.dtype}")
    return np.ascontiguousarray(array)


def metadata_of(game: _core.Environment, render_mode: str | None) -> dict[str, Any]:
    if render_mode not in (None, *METADATA["render_modes"]):
        raise ValueError(
            f"render_mode must be 'rgb_array' or None, not {render_mode!r}; "
            "gymnasium.make and parallel_env also take 'human'"
        )
    return {**METADATA, "render_fps": _core.TICKS_PER_SECOND / game.ticks_per_step}


def require_reset(has_been_reset: bool) -> None:
    if not has_been_reset:
        raise ResetNeeded("call reset() to begin an episode first")


def require_state(state: object) -> None:
    if not isinstance(state, _core.State):
        raise TypeError(f"a state must come from clone_state(), and not be {type(state).__name__}")


def write_replay(state: _core.State, path: FilePath) -> None:
    Path(path).expanduser().write_bytes(state.replay())
