#pragma once

#include <cstdint>

#include <pacman/state.hpp>

namespace pacman {

enum class BotKind : std::uint8_t { idle, random, greedy, search };

/// Plays one seat from what anyone can see in the state, as Pac-Man or as a ghost.
class Bot {
 public:
  Bot(BotKind kind, std::uint64_t seed);

  /// The turn for the step from `state`, or `none` to leave the buffered turn as it is.
  /// Meant to be asked every tick; the same seed and states give the same answers.
  Direction choose(const Rules& rules, const Maze& maze, const GameState& state, int seat);

 private:
  Direction think(const Rules& rules, const Maze& maze, const GameState& state, int seat);

  BotKind kind_;
  std::uint32_t random_;
  int rest_ = 0;    ///< Calls until it thinks again, unless it reaches another tile first.
  Tile last_tile_;  ///< Where it last thought.
};

}  // namespace pacman
