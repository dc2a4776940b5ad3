"""Trains an agent for royale by PPO against itself, scores it against a bot, and saves it.

With --join it then takes a seat on that server. Other flags go to `pacman-cli join`.
"""

import argparse
import shutil
import time
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import pacman_env

GAMES = 512
HORIZON = 32
DISCOUNT = 0.99
TRACE_DECAY = 0.9
# Winning a round is worth 1. Points teach it to get about before it knows how to win.
WIN = 5000
EVALUATION_SEED = 1_000_000_000


class Network(nn.Module):
    """Judges the four ways with the same weights, so that what it learns of one holds for all."""

    def __init__(self, width: int = 48) -> None:
        super().__init__()
        self.way = nn.Sequential(nn.Linear(12 + 5, width), nn.ReLU())
        self.own = nn.Linear(width, width)
        self.whole = nn.Linear(width, width)
        self.preference = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))
        self.value = nn.Sequential(nn.ReLU(), nn.Linear(width, 1))

    def forward(self, features: Tensor) -> tuple[Tensor, Tensor]:
        """The logarithm of each action's chance, and the reward that it expects."""
        ways, game = features[:, :48].reshape(-1, 4, 12), features[:, None, 48:].expand(-1, 4, 5)
        each = self.way(torch.cat([ways, game], 2))
        whole = self.whole(each.mean(1))
        logits = self.preference(self.own(each) + whole[:, None])[..., 0]
        closed = 1 - ways[..., 0]
        return (logits - 20 * closed).log_softmax(1), self.value(whole)[:, 0]

    @torch.no_grad()
    def best(self, features: NDArray[np.float32]) -> NDArray[Any]:
        return np.asarray(self(torch.from_numpy(features))[0].argmax(1))


@torch.no_grad()
def play(
    network: Network, matches: pacman_env.PacmanParallelVectorEnv, seen: Tensor, alive: Tensor
) -> tuple[list[Tensor], Tensor, Tensor]:
    """The steps in which an agent had a say, and how the games then stand."""
    steps = []
    for _ in range(HORIZON):
        chances, values = network(seen)
        actions = torch.multinomial(chances.exp(), 1)
        following, rewards, _, _, info = matches.step(actions.reshape(GAMES, -1))
        goes_on = torch.from_numpy(info["alive"]).flatten()
        gain = torch.from_numpy(rewards / WIN).float().flatten()
        steps.append((seen, actions, chances.gather(1, actions), values, gain, alive, goes_on))
        seen, alive = torch.from_numpy(following).flatten(0, 1), goes_on

    kept = []
    advantage, next_values = torch.zeros(len(seen)), network(seen)[1]
    for before, actions, chance, values, gain, had_say, goes_on in reversed(steps):
        advantage = gain + DISCOUNT * goes_on * (next_values + TRACE_DECAY * advantage) - values
        next_values = values
        kept.append([each[had_say] for each in (before, actions, chance, advantage, values)])
    return [torch.cat(column) for column in zip(*kept, strict=True)], seen, alive


def learn(network: Network, optimiser: torch.optim.Optimizer, steps: list[Tensor]) -> None:
    for part in torch.randperm(len(steps[0])).chunk(16):
        seen, actions, old_chance, advantage, old_values = (each[part] for each in steps)
        chances, values = network(seen)
        ratio = (chances.gather(1, actions) - old_chance).exp()[:, 0]
        merit = (advantage - advantage.mean()) / advantage.std()
        gain = torch.min(ratio * merit, ratio.clamp(0.8, 1.2) * merit)
        error = (values - old_values - advantage).square()
        entropy = -(chances.exp() * chances).sum(1)
        optimiser.zero_grad()
        (error - gain - 0.02 * entropy).mean().backward()
        optimiser.step()


def train(seed: int, steps: int) -> Network:
    torch.manual_seed(seed)
    network = Network()
    optimiser = torch.optim.Adam(network.parameters())
    matches = pacman_env.parallel_vec_env(
        GAMES, mode="royale", players=2, bots=0, episode="level", win_reward=WIN, death_penalty=WIN
    )
    observations, info = matches.reset(seed=seed * GAMES)
    seen = torch.from_numpy(observations).flatten(0, 1)
    alive = torch.from_numpy(info["alive"]).flatten()
    for done in range(0, steps, GAMES * HORIZON):
        optimiser.param_groups[0]["lr"] = 4e-3 * (1 - done / steps)
        played, seen, alive = play(network, matches, seen, alive)
        learn(network, optimiser, played)
    return network


def count_wins(network: Network, matches: int) -> int:
    games = pacman_env.PacmanVectorEnv(matches, mode="royale", bots=1, skill="normal")
    observations, _ = games.reset(seed=EVALUATION_SEED)
    playing = np.ones(matches, bool)
    wins = 0
    while playing.any():
        observations, _, terminated, truncated, info = games.step(network.best(observations))
        wins += int((info["won"] & playing).sum())
        playing &= ~(terminated | truncated)
    return wins


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--steps", type=int, default=3_000_000, help="of games; 0 loads --model")
    parser.add_argument("--model", type=Path, default=Path("agent/royale.pt"))
    parser.add_argument("--join", metavar="ADDRESS", help="a server, or a link to a room")
    parser.add_argument("--cli", default="pacman-cli", help="the program's path")
    flags, others = parser.parse_known_args()
    if others and not flags.join:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    if flags.join and not shutil.which(flags.cli):
        parser.error(f"there is no program {flags.cli}; give its path with --cli")
    if flags.model.is_dir() or (flags.steps <= 0 and not flags.model.exists()):
        parser.error(f"{flags.model} is no model's file; train one, or name one with --model")
    if flags.seed < 0:
        parser.error("--seed must be 0 or more")

    torch.set_num_threads(1)  # The network is too small to gain from more.
    if flags.steps > 0:
        flags.model.parent.mkdir(parents=True, exist_ok=True)
        start = time.perf_counter()
        torch.save(train(flags.seed, flags.steps).state_dict(), flags.model)
        print(f"Trained in {time.perf_counter() - start:.0f} s, and saved {flags.model}.")
    network = Network()
    network.load_state_dict(torch.load(flags.model))
    print(f"It won {count_wins(network, 200)} of 200 royales against one normal bot.", flush=True)
    if flags.join:
        score = pacman_env.play_online(
            lambda observation, _: int(network.best(observation[None])[0]),
            flags.join,
            others,
            cli=flags.cli,
        )
        print(f"It scored {score}.")


if __name__ == "__main__":
    main()
