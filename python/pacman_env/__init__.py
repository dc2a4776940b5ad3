"""Pac-Man for reinforcement learning. Importing this registers `pacman_env/Pacman-v0`."""

from importlib.metadata import version

import gymnasium

from pacman_env._core import MAZES, State
from pacman_env.env import PacmanEnv
from pacman_env.online import play_online
from pacman_env.options import Action, Options
from pacman_env.parallel import PacmanParallelEnv, parallel_env
from pacman_env.parallel_vector import PacmanParallelVectorEnv, parallel_vec_env
from pacman_env.replays import Steps, load_replay
from pacman_env.vector import PacmanVectorEnv

__all__ = [
    "MAZES",
    "Action",
    "Options",
    "PacmanEnv",
    "PacmanParallelEnv",
    "PacmanParallelVectorEnv",
    "PacmanVectorEnv",
    "State",
    "Steps",
    "load_replay",
    "parallel_env",
    "parallel_vec_env",
    "play_online",
]
__version__ = version("pacman-env")

gymnasium.register(
    "pacman_env/Pacman-v0",
    # It asks for a reset itself, and takes a restored state in place of one.
    order_enforce=False,
    entry_point="pacman_env:PacmanEnv",
    vector_entry_point="pacman_env:PacmanVectorEnv",
)
