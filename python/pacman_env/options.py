"""The actions, and the options that every environment takes. docs/agents.md explains each."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any, Literal, TypedDict

import numpy as np

from pacman_env import _core

ObservationKind = Literal["features", "vector", "planes", "rgb", "gray"]
BotKind = Literal[
    "idle", "random", "novice", "greedy", "search", "easy", "normal", "hard", "survivor"
]


class Action(IntEnum):
    """A turn, which is taken as soon as that way is open."""

    UP = 0
    LEFT = 1
    DOWN = 2
    RIGHT = 3


class Options(TypedDict, total=False):
    """Keywords for an environment. Leaving one out, or passing None, gives its default."""

    rules: Literal["arcade", "casual"]
    maze: str | os.PathLike[str] | Sequence[int] | None
    num_mazes: int | None
    start_maze: int
    level: int
    mode: Literal["coop", "versus", "royale", "race", "knockout"]
    players: int

    observation: ObservationKind
    ticks_per_step: int
    sticky_actions: float
    max_start_delay: int
    episode: Literal["life", "level", "game"]
    max_ticks: int
    max_episode_steps: int | None
    reward_clip: float | None
    death_penalty: float
    win_reward: float
    record: bool

    lives: int
    target: int | None
    rounds: int
    bots: int | None
    skill: Literal["easy", "normal", "hard"]
    sight: Literal["all", "near"]
    minutes: int


def with_defaults(options: Mapping[str, Any], **defaults: Any) -> dict[str, Any]:
    return {
        **options,
        **{key: value for key, value in defaults.items() if options.get(key) is None},
    }


def with_maze_read(options: Mapping[str, Any]) -> dict[str, Any]:
    """Replaces a maze's file with its picture, so that a pickle does not depend on the file."""
    maze = options.get("maze")
    if isinstance(maze, list | range) or (isinstance(maze, np.ndarray) and maze.ndim > 0):
        return {**options, "maze": tuple(maze[: _core.MAX_MAZES + 1])}
    if not isinstance(maze, str | os.PathLike) or maze in _core.MAZES:
        return dict(options)
    if isinstance(maze, str) and "\n" in maze:
        return {**options, "maze": maze.encode()}
    try:
        with Path(maze).expanduser().open("rb") as file:
            # A byte too many is enough for it to be refused.
            return {**options, "maze": file.read(_core.MAX_MAZE_BYTES + 1)}
    except OSError as error:
        names = ", ".join(_core.MAZES)
        raise ValueError(
            f"maze {os.fspath(maze)!r} is not one of {names}, "
            f"and cannot be read as a file: {error.strerror}"
        ) from None
