#pragma once

// Plays many games, on as many threads as asked, with the same results at any count.

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include <pacman/bots.hpp>
#include <pacman/script.hpp>
#include <pacman/step.hpp>

#include "protocol/game_choice.hpp"

namespace pacman::cli {

struct Series {
  protocol::GamePlan plan;  ///< It must have a seed. Game i has seed + i.
  int players = 1;          ///< They sit in the first seats, or have the first mazes.
  BotKind bot = BotKind::idle;
  std::vector<ScriptedTurn> script;  ///< For seat 0.
  std::uint64_t games = 1;
  unsigned threads = 1;
  std::uint32_t max_ticks = std::numeric_limits<std::uint32_t>::max();
};

/// One game of a series.
struct SeriesGame {
  SeriesGame(const Series& series, std::uint64_t number);

  protocol::GamePlan plan;
  GameSetup setup;
  int mazes = 1;
  int people = 1;  ///< Any further mazes are bots'.
};

struct PlayedGame {
  /// Where each has a maze.
  struct Place {
    int seat = 0;
    std::uint32_t score = 0;
  };

  std::uint64_t seed = 0;
  std::uint32_t ticks = 0;
  std::uint32_t playing_ticks = 0;
  bool is_over = false;
  std::uint32_t score = 0;  ///< The best, as is the level.
  int level = 0;
  std::optional<int> winner{};
  std::uint64_t hash = 0;  ///< The sum of all its mazes'.
  std::vector<Place> ranking{};
};

/// Never two calls at once. What one of them throws ends the series.
struct SeriesObserver {
  /// In order of seed.
  std::function<void(const PlayedGame&)> on_played;
  /// Optional: games reported and ticks played, a few times a second.
  std::function<void(std::uint64_t games, std::uint64_t ticks)> on_progress;
  /// Optional: every state of every maze, with the inputs that led to it, none for the first. To
  /// keep those in order the series runs on one thread.
  std::function<void(const SeriesGame&, int maze, const Inputs&, const GameState&)> on_state;
};

void play_series(const Series& series, const SeriesObserver& observer);

}  // namespace pacman::cli
