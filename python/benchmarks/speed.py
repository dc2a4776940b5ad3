"""Steps a second from Python, beside a bare C++ loop and ale-py, and the memory of each game.

The contenders take turns, and each ratio is the median of those within a round, so that a machine
whose speed drifts affects them alike. It reads the memory from /proc, so it is for Linux.
"""

import argparse
import resource
import statistics
import subprocess
import time
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np

import pacman_env

GAMES = 1024
STEPS = 100
# Runs for a moment, and returns its steps a second.
Contender = Callable[[], float]


def vector_env(steps: int = STEPS, games: int = GAMES, **options: Any) -> Contender:
    several = "players" in options
    envs = (pacman_env.parallel_vec_env if several else pacman_env.PacmanVectorEnv)(
        games, **options
    )
    seats = envs.reset(seed=0)[1]["score"].shape
    generator = np.random.default_rng(0)

    def run() -> float:
        actions = generator.integers(4, size=(steps, *seats))
        start = time.perf_counter()
        for row in actions:
            envs.step(row)
        return steps * games / (time.perf_counter() - start)

    return run


def single_env(name: str, steps: int, **options: Any) -> Contender:
    env = gymnasium.make(name, **options)
    env.reset(seed=0)

    def run() -> float:
        actions = [env.action_space.sample() for _ in range(steps)]
        start = time.perf_counter()
        for action in actions:
            if any(env.step(action)[2:4]):
                env.reset()
        return steps / (time.perf_counter() - start)

    return run


def bare_loop(process: subprocess.Popen[str]) -> Contender:
    def run() -> float:
        assert process.stdin is not None
        assert process.stdout is not None
        print(STEPS, file=process.stdin, flush=True)
        return STEPS * GAMES / float(process.stdout.readline())

    return run


def bytes_a_game(games: int = 100_000) -> float:
    """What a vector environment adds to the process, once the observations are let go."""

    def resident() -> int:
        return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()

    before = resident()
    envs = pacman_env.PacmanVectorEnv(games)
    envs.reset(seed=0)
    for _ in range(20):
        envs.step(envs.action_space.sample())
    return (resident() - before) / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bare_loop", help="the program built from bare_loop.cpp")
    parser.add_argument("--rounds", type=int, default=21)
    flags = parser.parse_args()
    print(f"Each game takes {bytes_a_game():.0f} bytes.")

    pipe = subprocess.PIPE
    with subprocess.Popen([flags.bare_loop], stdin=pipe, stdout=pipe, text=True) as process:
        contenders = {
            "bare loop": bare_loop(process),
            "vector": vector_env(observation="vector"),
            "vector, 2 threads": vector_env(observation="vector", threads=2),
            "vector, not sticky": vector_env(observation="vector", sticky_actions=0),
            "features": vector_env(),
            "features, not sticky": vector_env(sticky_actions=0),
            "features, 2 threads": vector_env(threads=2),
            "features, random mazes": vector_env(maze="random"),
            "features, 200 mazes": vector_env(maze="random", num_mazes=200),
            "planes": vector_env(10, observation="planes"),
            "gray": vector_env(10, observation="gray"),
            "rgb, 64 games": vector_env(20, 64, observation="rgb"),
            "features, one Env": single_env("pacman_env/Pacman-v0", 5000),
            **{f"{mode}, with bots": vector_env(30, mode=mode) for mode in ("versus", "royale")},
            **{
                f"{mode} of 4": vector_env(30, mode=mode, players=4, bots=0)
                for mode in ("coop", "versus", "royale", "knockout")
            },
            "royale of 4, vector": vector_env(30, mode="royale", players=4, observation="vector"),
            "royale of 4, 2 threads": vector_env(30, mode="royale", players=4, threads=2),
        }
        ratios = [(name, "bare loop") for name in ("vector", "features")]
        ratios += [(f"{name}, not sticky", "bare loop") for name in ("vector", "features")]
        ratios += [(f"{name}, 2 threads", name) for name in ("vector", "features")]
        if find_spec("ale_py"):
            import ale_py

            gymnasium.register_envs(ale_py)
            contenders["ale-py"] = single_env("ALE/Tetris-v5", 300)
            contenders["ale-py, ram"] = single_env("ALE/Tetris-v5", 300, obs_type="ram")
            ratios += [(name, "ale-py") for name in ("vector", "features")]

        # The first rounds only take the games out of step with each other.
        rounds = [
            {name: run() for name, run in contenders.items()} for _ in range(flags.rounds + 3)
        ][3:]

    for name in contenders:
        print(f"{name:24}{statistics.median(each[name] for each in rounds):12,.0f} steps a second")
    for ours, theirs in ratios:
        low, median, high = statistics.quantiles(each[ours] / each[theirs] for each in rounds)
        print(f"{ours} / {theirs}: {median:.2f} (quartiles {low:.2f} and {high:.2f})")


if __name__ == "__main__":
    main()
