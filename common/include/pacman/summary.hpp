#pragma once

// How a game stands, as its mode tells it. A screen shows whichever parts are present, and so needs
// no knowledge of the modes.

#include <array>
#include <optional>

#include <pacman/state.hpp>

namespace pacman {

struct SeatSummary {
  bool out = false;  ///< Of the game, or of this round where there are rounds.
  std::optional<int> lives{};
  std::optional<int> wins{};
  std::optional<int> round_score{};
};

struct GameSummary {
  std::optional<int> level{};  ///< Where clearing the maze leads to the next.
  std::optional<int> target_score{};
  std::optional<int> round{};
  std::optional<int> rounds_to_win{};
  std::optional<int> time_left{};  ///< Ticks.
  int fresh_lives = 0;  ///< The most that taking a seat can give; 0 where a catch costs none.
  bool spikes = false;  ///< Ghosts that are eaten send them to a rival.
  bool rivals = false;  ///< Pac-Men block each other, and eat each other when powered.
  std::array<SeatSummary, max_seats> seats{};
};

GameSummary summary_of(const GameState& state);

}  // namespace pacman
