"""Shows a game in the window that Gymnasium has for `render_mode="human"`, which needs pygame."""

from __future__ import annotations

from typing import Any

import gymnasium
from gymnasium.wrappers import HumanRendering

from pacman_env import _base, _core


class _Picture(gymnasium.Env[None, None]):
    render_mode = "rgb_array"

    def __init__(self, game: _core.Environment) -> None:
        self._game = game
        self.metadata = _base.metadata_of(game, self.render_mode)

    def reset(self, **_: Any) -> tuple[None, _base.Info]:
        return None, {}

    def render(self) -> Any:
        return self._game.picture()


def new_window(game: _core.Environment) -> gymnasium.Env[None, None]:
    """Each `reset` of it shows the game as it is then, no sooner than play would."""
    return HumanRendering(_Picture(game))
