"""Many games with several agents each, stepped in C++, for self-play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike

from pacman_env import _base
from pacman_env._base import Array, Info
from pacman_env._batched import BatchedGames, Seeds, States
from pacman_env.options import Action, BotKind, Options, with_defaults, with_maze_read

if TYPE_CHECKING:
    from typing_extensions import Unpack


class PacmanParallelVectorEnv(BatchedGames):
    """Every array begins with `(num_envs, players)`. The step after a game's last resets it."""

    def __init__(self, num_envs: int, *, threads: int = 1, **options: Unpack[Options]) -> None:
        chosen = with_maze_read(with_defaults(options, players=2))
        super().__init__(chosen, num_envs, threads, "NextStep")
        sample = _base.new_game(chosen)
        self.players = sample.players
        self.single_observation_space = _base.space_of(sample, chosen)
        self.single_state_space = _base.state_space_of(sample)
        self.single_action_space: spaces.Space[Any] = spaces.Discrete(len(Action))

    def reset(
        self, *, seed: Seeds = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, Info]:
        """Resets all, or those in `options["reset_mask"]`. One seed gives game i `seed + i`."""
        observations, info, _ = self._reset(seed, options)
        return self._by_game(observations), self._completed(info)

    def restore_state(self, states: States, seed: Seeds = None) -> tuple[Array, Info]:
        """Takes a state for each game, or some by index, and returns what `reset` would."""
        observations, info = self._restore(states, seed)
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

    def close(self) -> None:
        """There is nothing to release, but training code expects this."""

    def _by_game(self, array: Any) -> Array:
        return np.reshape(array, (self.num_envs, self.players, *array.shape[1:]))

    def _completed(self, info: Info) -> Info:
        info["alive"] = self._batch.takes_part()
        return {key: self._by_game(values) for key, values in info.items()}


parallel_vec_env = PacmanParallelVectorEnv
