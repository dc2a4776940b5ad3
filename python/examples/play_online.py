"""Gives the agent that train.py saved a seat on a server. Other flags go to `pacman-cli join`."""

import argparse

from stable_baselines3 import PPO

import pacman_env


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("address", help="the server's address, or a link to a room")
    parser.add_argument("--model", default="agent/ppo.zip")
    parser.add_argument("--cli", default="pacman-cli", help="the program's path")
    parser.add_argument("--name", default="PPO")
    flags, others = parser.parse_known_args()

    model = PPO.load(flags.model, device="cpu")
    score = pacman_env.play_online(
        lambda observation, _: int(model.predict(observation, deterministic=True)[0]),
        flags.address,
        ["--name", flags.name, *others],
        cli=flags.cli,
    )
    print(f"It scored {score}.")


if __name__ == "__main__":
    main()
