"""What several tests use."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

import numpy as np

from pacman_env import PacmanEnv

NAME = "pacman_env/Pacman-v0"
OBSERVATIONS = ["features", "vector", "planes", "rgb", "gray"]
TOP = Path(__file__).parents[2]
BIN = Path(os.environ.get("PACMAN_BIN", TOP / "build/release/bin")).resolve()
CLI = BIN / "pacman-cli"


def play(env: PacmanEnv, seed: int, steps: int = 100_000) -> list[Any]:
    """What each step returned, for random actions until the episode ends."""
    generator = np.random.default_rng(seed)
    results: list[Any] = []
    while len(results) < steps and not (results and any(results[-1][2:4])):
        results.append(env.step(generator.integers(4)))
    return results


def assert_same(ours: Any, theirs: Any) -> None:
    """Of any nest of tuples, lists, dicts and arrays, whose types must agree too."""
    assert type(ours) is type(theirs)
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        assert_same([ours[key] for key in ours], [theirs[key] for key in ours])
    elif isinstance(ours, list | tuple) or getattr(ours, "dtype", None) == np.object_:
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    elif isinstance(ours, np.ndarray):
        assert ours.dtype == theirs.dtype
        assert np.array_equal(ours, theirs)
    else:
        assert ours == theirs


def verified_score(replay: Path) -> int:
    done = subprocess.run([CLI, "verify", replay, "--json"], capture_output=True, check=True)
    report = json.loads(done.stdout)
    assert report["complete"]
    assert report["exact"]
    return int(report["score"])
