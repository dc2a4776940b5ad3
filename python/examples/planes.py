"""Trains an agent with PPO on `planes` of a set of mazes, and scores it on those and on others."""

import argparse
import time
from typing import Any

import numpy as np
import torch
from gymnasium import spaces
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnvWrapper, VecNormalize
from stable_baselines3.common.vec_env.base_vec_env import VecEnvStepReturn

from pacman_env import PacmanVectorEnv
from pacman_env.sb3 import PacmanVecEnv

EVALUATION_SEED = 1_000_000_000
OFFSETS = np.arange(-5, 6)
WALLS, DOTS, ENERGIZERS, OWN, GHOSTS, FRIGHT = 0, 1, 2, 4, slice(7, 11), 11


def crop(planes: Any) -> NDArray[Any]:
    """The tiles about each game's agent. What it learns in one place then holds in any other."""
    games, _, height, width = planes.shape
    y, x = np.divmod(planes[:, OWN].reshape(games, -1).argmax(1), width)
    rows = np.clip(y[:, None, None] + OFFSETS[:, None], 0, height - 1)
    columns = (x[:, None, None] + OFFSETS) % width
    near = planes[np.arange(games)[:, None, None], :, rows, columns]
    ghosts, frightened = near[..., GHOSTS].max(-1), near[..., FRIGHT] > 0
    things = [near[..., plane] for plane in (WALLS, DOTS, ENERGIZERS, OWN)]
    kept = np.stack([*things, ghosts * ~frightened, ghosts * frightened], 1)
    return np.asarray(kept, np.float32).reshape(games, -1) / 255


class Cropped(VecEnvWrapper):
    def __init__(self, games: PacmanVecEnv) -> None:
        super().__init__(games, spaces.Box(0, 1, crop(games.reset()).shape[1:]))

    def reset(self) -> NDArray[Any]:
        return crop(self.venv.reset())

    def step_wait(self) -> VecEnvStepReturn:
        observations, rewards, dones, infos = self.venv.step_wait()
        for index in np.flatnonzero(dones):
            last = infos[index]["terminal_observation"]
            infos[index]["terminal_observation"] = crop(last[None])[0]
        return crop(observations), rewards, dones, infos


def train(seed: int, steps: int, mazes: int) -> PPO:
    games = PacmanVecEnv(
        256, observation="planes", maze="random", num_mazes=mazes, reward_clip=50, death_penalty=100
    )
    model = PPO(
        "MlpPolicy",
        VecNormalize(Cropped(games), norm_obs=False),
        n_steps=32,
        batch_size=1024,
        n_epochs=3,
        learning_rate=lambda remaining: 2e-3 * remaining,
        gamma=0.95,
        gae_lambda=0.8,
        ent_coef=0.01,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
    )
    return model.learn(steps)


def evaluate(model: PPO, start_maze: int, mazes: int, episodes: int = 400) -> str:
    games = PacmanVectorEnv(
        episodes, observation="planes", maze="random", num_mazes=mazes, start_maze=start_maze
    )
    observations, _ = games.reset(seed=EVALUATION_SEED)
    scores = np.zeros(episodes)
    playing = np.ones(episodes, bool)
    while playing.any():
        actions, _ = model.predict(crop(observations))
        observations, rewards, terminated, truncated, _ = games.step(actions)
        scores += rewards * playing
        playing &= ~(terminated | truncated)
    error = scores.std(ddof=1) / episodes**0.5
    return f"{scores.mean():.0f} points a game, with a standard error of {error:.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--steps", type=int, default=3_000_000, help="decisions to train on")
    parser.add_argument("--mazes", type=int, default=200, help="the size of the set")
    flags = parser.parse_args()
    if flags.mazes < 1:
        parser.error("--mazes must be 1 or more")

    torch.set_num_threads(1)  # The network is too small to gain from more.
    start = time.perf_counter()
    model = train(flags.seed, flags.steps, flags.mazes)
    print(f"Trained in {time.perf_counter() - start:.0f} s.")
    print(f"seen: {evaluate(model, 0, flags.mazes)}")
    print(f"unseen: {evaluate(model, EVALUATION_SEED, 200)}")


if __name__ == "__main__":
    main()
