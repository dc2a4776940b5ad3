"""Gives a policy a seat on a server, through the line protocol of `pacman-cli join --agent`."""

from __future__ import annotations

import json
import operator
import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, SupportsIndex

import numpy as np

from pacman_env._base import Array, FilePath, Info
from pacman_env.options import Action, ObservationKind

PROTOCOL = 1
Policy = Callable[[Array, Info], SupportsIndex]


def play_online(
    policy: Policy,
    address: str,
    flags: Sequence[str] = (),
    *,
    observation: ObservationKind = "features",
    ticks_per_step: int = 8,
    cli: FilePath = "pacman-cli",
) -> int:
    """Plays `policy(observation, info)` until `pacman-cli` ends, and returns its best score.

    `flags` go to `pacman-cli join`: `["--name", "Robot", "--games", "1"]`, for example.
    """
    program = shutil.which(cli)
    if program is None:
        raise FileNotFoundError(f"there is no program {os.fspath(cli)}; pass its path as `cli`")
    if isinstance(flags, str):
        raise TypeError("flags must be a list of words, not one string")
    command = [program, "join", address, *flags]
    command += ["--agent", observation, "--ticks-per-step", str(ticks_per_step)]

    score = 0
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe) as client:
        assert client.stdin is not None
        assert client.stdout is not None
        for line in client.stdout:
            message = json.loads(line)
            if message.get("protocol", PROTOCOL) != PROTOCOL:
                raise RuntimeError(
                    f"{program} speaks version {message['protocol']}, not {PROTOCOL}"
                )
            if message.get("type") == "step":
                action = Action(operator.index(policy(*_observed(message))))
                # It may have left while the policy thought. Its status says whether all is well.
                with suppress(BrokenPipeError):
                    os.write(client.stdin.fileno(), b"%d\n" % action)
            elif "turns_sent" in message:
                score = message["score"]
    if client.returncode != 0:
        raise RuntimeError(f"pacman-cli ended with status {client.returncode}; it says why above")
    return score


def _observed(step: dict[str, Any]) -> tuple[Array, Info]:
    observation = np.array(step["observation"], step["dtype"]).reshape(step["shape"])
    info = step["info"]
    return observation, {**info, "action_mask": np.array(info["action_mask"], np.int8)}
