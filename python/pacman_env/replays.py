"""Recorded games as data, for imitation."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote_to_bytes

import numpy as np
from numpy.typing import NDArray

from pacman_env import _core
from pacman_env._base import Array, FilePath
from pacman_env.options import ObservationKind


class Steps(NamedTuple):
    """At step i the player saw `observations[i]`, took `actions[i]` and gained `rewards[i]`."""

    observations: Array
    actions: NDArray[np.int64]
    rewards: NDArray[np.float64]


def load_replay(
    path_or_link: FilePath,
    seat: int = 0,
    observation: ObservationKind = "features",
    *,
    ticks_per_step: int = 8,
) -> Steps:
    """One seat's steps in a .pacreplay file, or in a link that holds a replay."""
    return Steps(*_core.steps_of(_read(path_or_link), seat, observation, ticks_per_step))


def _read(path_or_link: FilePath) -> bytes:
    if not isinstance(path_or_link, str | os.PathLike):
        raise TypeError(f"it takes a path or a link, not {type(path_or_link).__name__}")
    # Unlike Path's, this test takes a name of any length.
    is_file = os.path.exists(os.path.expanduser(path_or_link))  # noqa: PTH110, PTH111
    if not is_file and (held := _core.open_link(unquote_to_bytes(os.fsencode(path_or_link)))):
        return held
    with Path(path_or_link).expanduser().open("rb") as file:
        contents = file.read(_core.MAX_REPLAY_BYTES + 1)
    if len(contents) > _core.MAX_REPLAY_BYTES:
        raise ValueError(f"a replay has at most {_core.MAX_REPLAY_BYTES} bytes")
    return contents
