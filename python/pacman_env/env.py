"""One game with one agent, as a Gymnasium environment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from pacman_env import _base
from pacman_env._base import Array, FilePath, Info
from pacman_env._core import State
from pacman_env.options import Action, BotKind, Options, with_defaults

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PacmanEnv(gymnasium.Env[Array, SupportsIndex]):
    """What `gymnasium.make("pacman_env/Pacman-v0", **options)` makes."""

    metadata = _base.METADATA

    def __init__(self, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self._game = _base.new_game(with_defaults(options, record=True))
        if self._game.players != 1:
            raise ValueError("for several players, use pacman_env.parallel_env")
        self._has_been_reset = False
        self.metadata = _base.metadata_of(self._game, render_mode)
        self.render_mode = render_mode
        self.observation_space = _base.space_of(self._game, options)
        self.action_space = spaces.Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Begins a new game. A seed decides this episode's chances, and those of all after it."""
        if seed is not None:
            self._game.seed(seed)
            super().reset(seed=int(seed))
        self._game.reset(dict(options or {}))
        return self._begin()

    def step(self, action: SupportsIndex) -> tuple[Array, float, bool, bool, Info]:
        game = self._game
        _base.require_reset(self._has_been_reset and not game.over)
        [(reward, terminated, truncated)] = game.step([action])
        return game.observe(0), reward, terminated, truncated, game.info(0)

    def render(self) -> Any:
        return self._game.picture() if self.render_mode else None

    def action_masks(self) -> NDArray[np.bool_]:
        """`info["action_mask"]`, by the name and type that sb3-contrib's MaskablePPO asks for."""
        return np.asarray(self._game.info(0)["action_mask"], dtype=np.bool_)

    def bot_action(self, bot: BotKind = "greedy") -> int:
        """The action that a built-in bot would take now. Asking changes nothing."""
        return self._game.advice(bot, 0)

    def clone_state(self) -> State:
        _base.require_reset(self._has_been_reset)
        return self._game.clone()

    def restore_state(self, state: State, seed: int | None = None) -> tuple[Array, Info]:
        """Goes back, or on, to a state of the same game, and returns what `reset` would."""
        _base.require_state(state)
        self._game.restore(state)
        if seed is not None:
            self._game.redraw(seed)
        return self._begin()

    def save_replay(self, path: FilePath) -> None:
        """Saves the episode so far, for `pacman-client --replay`."""
        _base.write_replay(self.clone_state(), path)

    def _begin(self) -> tuple[Array, Info]:
        self._has_been_reset = True
        return self._game.observe(0), self._game.info(0)
