"""Trains an agent with PPO, scores it, and saves it with a replay of its best game."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from pacman_env import PacmanVectorEnv
from pacman_env.sb3 import PacmanVecEnv

# Far from any seed of training, so that every game scored is a fresh one.
EVALUATION_SEED = 1_000_000_000


def train(seed: int, steps: int, maze: str) -> PPO:
    games = PacmanVecEnv(256, maze=maze, death_penalty=500)
    model = PPO(
        "MlpPolicy",
        VecNormalize(games, norm_obs=False),
        n_steps=32,
        batch_size=1024,
        n_epochs=4,
        learning_rate=lambda remaining: 4e-3 * remaining,
        gamma=0.98,
        gae_lambda=0.9,
        ent_coef=0.01,
        seed=seed,
        device="cpu",
    )
    return model.learn(steps)


def evaluate(model: PPO, maze: str, replay: Path, episodes: int = 100) -> float:
    """The mean score of one episode in each of many games. Saves the best."""
    games = PacmanVectorEnv(episodes, maze=maze, record=True)
    observations, _ = games.reset(seed=EVALUATION_SEED)
    scores = np.zeros(episodes)
    playing = np.ones(episodes, bool)
    while playing.any():
        actions, _ = model.predict(observations, deterministic=True)
        observations, rewards, terminated, truncated, _ = games.step(actions)
        scores += rewards * playing
        ended = playing & (terminated | truncated)
        if ended[best := int(scores.argmax())]:
            games.save_replay(replay, best)
        playing &= ~ended
    return float(scores.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--steps", type=int, default=600_000, help="decisions to train on")
    parser.add_argument("--maze", default="arcade", help="a name, random, or a file")
    parser.add_argument("--out", type=Path, default=Path("agent"), help="the folder to save in")
    flags = parser.parse_args()
    flags.out.mkdir(parents=True, exist_ok=True)

    torch.set_num_threads(1)  # The network is too small to gain from more.
    start = time.perf_counter()
    model = train(flags.seed, flags.steps, flags.maze)
    model.save(flags.out / "ppo.zip")
    print(f"Trained in {time.perf_counter() - start:.0f} s, and saved {flags.out / 'ppo.zip'}.")
    for maze in ("arcade", "random"):
        replay = flags.out / f"{maze}.pacreplay"
        score = evaluate(model, maze, replay)
        print(f"{maze}: {score:.0f} points a game. See the best: pacman-client --replay {replay}")


if __name__ == "__main__":
    main()
