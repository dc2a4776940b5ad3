#pragma once

// All that can be chosen about an environment: the game, and how agents meet it.

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include <pacman/agents/observer.hpp>
#include <pacman/step.hpp>

namespace pacman::agents {

inline constexpr int longest_start_delay = 10 * ticks_per_second;
/// Two days of play, which a replay has room for.
inline constexpr int longest_episode = 10'000'000;

/// What is played. An episode can be restored only where this is the same.
struct Game {
  RuleSet rules = RuleSet::arcade;
  std::shared_ptr<const Maze> maze;  ///< Null for the rules' own.
  bool random_mazes = false;         ///< A new one for each episode, in place of `maze`.
  Mode mode = Mode::coop;
  int level = 1;
  int players = 1;  ///< Agents, who have the seats from 0 up. Bots are among `options`.
  GameOptions options;
};

/// What an episode lasts for. Each begins a new game. In royale, a level is a round.
enum class Lasts : std::uint8_t { life, level, game };

struct Options {
  Game game;
  Observation observation = Observation::features;
  /// With `random_mazes`: the seeds that each episode's is drawn from. Empty for any.
  std::vector<std::uint64_t> mazes{};
  int ticks_per_step = usual_ticks_per_step;
  /// The chance, at each tick, that the last action holds for that tick in place of the new one.
  double sticky_actions = 0.25;
  /// Play runs for up to this many ticks before the first observation.
  int max_start_delay = 30;

  Lasts episode = Lasts::game;
  /// The time limits. The first counts the game's own ticks, skipped ones too.
  int max_ticks = 30 * 60 * ticks_per_second;
  int max_episode_steps = longest_episode;

  /// The most reward for a step's points.
  double reward_clip = std::numeric_limits<double>::infinity();
  /// Taken off, after that, when the seat's Pac-Man is caught or eaten.
  double death_penalty = 0;

  /// Added to the winner's last reward.
  double win_reward = 0;
  /// Keeps each episode's inputs, for a replay.
  bool record = false;
};

/// The same game, in the one form that `require_same` compares. Throws InputError, which names the
/// option, for one that is out of bounds or that the mode does not have.
Game checked(Game game);
Options checked(Options options);

/// Throws InputError, which names the first difference.
void require_same(const Game& saved, const Game& ours);

GameSetup setup_of(const Game& game, std::uint64_t seed, int level);

}  // namespace pacman::agents
