"""The scores of random play and the built-in bots, on the episodes that train.py is scored on."""

import argparse
import statistics
from typing import Any

from pacman_env import PacmanEnv

EVALUATION_SEED = 1_000_000_000


def score(env: PacmanEnv, player: Any, seed: int) -> int:
    env.reset(seed=seed)
    env.action_space.seed(seed)
    while True:
        action = env.action_space.sample() if player == "random" else env.bot_action(player)
        _, _, terminated, truncated, info = env.step(action)
        if terminated or truncated:
            return int(info["score"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=["random", "greedy", "search"])
    parser.add_argument("--episodes", type=int, default=100)
    flags = parser.parse_args()
    for maze in ("arcade", "random"):
        env = PacmanEnv(maze=maze)
        scores = [score(env, flags.player, EVALUATION_SEED + i) for i in range(flags.episodes)]
        error = statistics.stdev(scores) / len(scores) ** 0.5
        print(f"{maze}: {statistics.mean(scores):.0f} points, with a standard error of {error:.0f}")


if __name__ == "__main__":
    main()
