"""Many games with several agents each, stepped in C++, for self-play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike

from pacman_env import _base, _core
from pacman_env._base import Array, Info
from pacman_env.options import Action, BotKind, Options, with_maze_read

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PacmanParallelVectorEnv:
    """Every array begins with `(num_envs, players)`. The step after a game's last resets it."""

    def __init__(self, num_envs: int, *, threads: int = 1, **options: Unpack[Options]) -> None:
        chosen = with_maze_read({"players": 2, **options})
        self._batch = _core.Batch((chosen, num_envs, threads, "NextStep"), _base.fresh_seed())
        self._has_been_reset = False
        sample = _base.new_game(chosen)
        self.num_envs = int(num_envs)
        self.players = sample.players
        self.single_observation_space = _base.space_of(sample, chosen)
        self.single_state_space = _base.state_space_of(sample)
        self.single_action_space: spaces.Space[Any] = spaces.Discrete(len(Action))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """One seed gives game i `seed + i`."""
        if seed is not None:
            self._batch.seed(list(range(seed, seed + self.num_envs)), False)
        everything = np.ones(self.num_envs, np.bool_)
        observations, info = self._batch.reset(everything, dict(options or {}))
        self._has_been_reset = True
        return self._by_game(observations), self._completed(info)

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array, Info]:
        """The actions of agents who are not `alive` are ignored."""
        _base.require_reset(self._has_been_reset)
        numbers = _base.action_array(actions, (self.num_envs, self.players))
        *arrays, info = self._batch.step(numbers)
        observations, rewards, terminated, truncated = map(self._by_game, arrays)
        return observations, rewards, terminated, truncated, self._completed(info)

    def state(self) -> Array:
        """For a critic: the `state()` of each game, as `parallel_env` has it."""
        _base.require_reset(self._has_been_reset)
        return self._batch.global_states()

    def bot_action(self, bot: BotKind = "greedy") -> Array:
        _base.require_reset(self._has_been_reset)
        return self._by_game(self._batch.advice(bot))

    def _by_game(self, array: Any) -> Array:
        return np.reshape(array, (self.num_envs, self.players, *array.shape[1:]))

    def _completed(self, info: Info) -> Info:
        info["alive"] = self._batch.takes_part()
        return {key: self._by_game(values) for key, values in info.items()}


parallel_vec_env = PacmanParallelVectorEnv
