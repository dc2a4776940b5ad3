"""One game with several agents, in the shape of PettingZoo's parallel API."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces

from pacman_env import _base
from pacman_env._base import Array, FilePath, Info
from pacman_env._core import State
from pacman_env._window import new_window
from pacman_env.options import Action, BotKind, Options, with_defaults

if TYPE_CHECKING:
    from typing_extensions import Unpack

# PettingZoo is not needed, but its wrappers accept only subclasses of its own.
if not TYPE_CHECKING and find_spec("pettingzoo"):
    from pettingzoo import ParallelEnv
else:
    ParallelEnv = object


class PacmanParallelEnv(ParallelEnv):
    """Agents `player_0`, `player_1` and so on: two, unless `players` says otherwise."""

    _window: gymnasium.Env[None, None] | None = None

    def __init__(self, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        self._game = _base.new_game(with_defaults(options, players=2, record=True))
        self._seats = {f"player_{seat}": seat for seat in range(self._game.players)}
        self._has_been_reset = False
        if render_mode == "human":
            self._window = new_window(self._game)
        self.metadata = {
            **_base.metadata_of(self._game, None if self._window else render_mode),
            "render_modes": ["rgb_array", "human"],
            "name": "pacman_v0",
        }
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: _base.space_of(self._game, options) for agent in self._seats
        }
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {
            agent: spaces.Discrete(len(Action)) for agent in self._seats
        }

    @property
    def state_space(self) -> spaces.Box:
        return _base.state_space_of(self._game)

    @property
    def num_agents(self) -> int:
        return len(self.agents)

    @property
    def max_num_agents(self) -> int:
        return len(self.possible_agents)

    @property
    def unwrapped(self) -> PacmanParallelEnv:
        return self

    def observation_space(self, agent: str) -> spaces.Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Array], dict[str, Info]]:
        if seed is not None:
            self._game.seed(seed)
        # PettingZoo's own test passes an option that means nothing.
        self._game.reset({key: value for key, value in (options or {}).items() if key != "options"})
        self._has_been_reset = True
        self.agents = list(self.possible_agents)
        return self._observe()

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Array], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        """Takes an action for each of `agents`. Those whose episode ends then leave that list."""
        _base.require_reset(bool(self.agents))
        if not isinstance(actions, Mapping):
            raise TypeError(f"actions must be a dict by agent, not {type(actions).__name__}")
        if not set(self.agents) <= set(actions) <= set(self._seats):
            raise ValueError(f"there must be actions for {self.agents}, not for {list(actions)}")
        outcomes = self._game.step([actions.get(agent, Action.LEFT) for agent in self._seats])
        rewards, terminated, truncated = {}, {}, {}
        for agent in self.agents:
            rewards[agent], terminated[agent], truncated[agent] = outcomes[self._seats[agent]]
        observations, infos = self._observe()
        self.agents = self._agents_left()
        return observations, rewards, terminated, truncated, infos

    def state(self) -> Array:
        """For a critic: the whole game, as a `vector` observation with nothing hidden."""
        _base.require_reset(self._has_been_reset)
        return self._game.global_state()

    def render(self) -> Array | None:
        """With "human" there is nothing to return: each step shows itself."""
        return self._game.picture() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        if self._window:
            self._window.close()

    def bot_action(self, agent: str, bot: BotKind = "greedy") -> int:
        """The action that a built-in bot would take for an agent now. Asking changes nothing."""
        if agent not in self._seats:
            raise ValueError(f"agent must be one of {self.possible_agents}, not {agent!r}")
        return self._game.advice(bot, self._seats[agent])

    def clone_state(self) -> State:
        _base.require_reset(self._has_been_reset)
        return self._game.clone()

    def restore_state(
        self, state: State, seed: int | None = None
    ) -> tuple[dict[str, Array], dict[str, Info]]:
        """Goes back, or on, to a state of the same game, and returns what `reset` would."""
        _base.require_state(state)
        self._game.restore(state)
        if seed is not None:
            self._game.redraw(seed)
        self._has_been_reset = True
        self.agents = self._agents_left()
        return self._observe()

    def save_replay(self, path: FilePath) -> None:
        """Saves the episode so far, for `pacman-client --replay`."""
        _base.write_replay(self.clone_state(), path)

    def _agents_left(self) -> list[str]:
        return [agent for agent, seat in self._seats.items() if self._game.takes_part(seat)]

    def _observe(self) -> tuple[dict[str, Array], dict[str, Info]]:
        if self._window:
            self._window.reset()
        return (
            {agent: self._game.observe(self._seats[agent]) for agent in self.agents},
            {agent: self._game.info(self._seats[agent]) for agent in self.agents},
        )


parallel_env = PacmanParallelEnv
