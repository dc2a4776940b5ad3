#pragma once

// Any replay file in memory: one game, or the games of a round.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <pacman/leaderboard.hpp>

#include "protocol/game/replay.hpp"

namespace pacman::protocol {

/// For one thread at a time.
class RoundReplay {
 public:
  /// Keeps what comes before a cut or damage. Throws InputError if that is nothing.
  explicit RoundReplay(std::span<const std::uint8_t> bytes);

  /// Never empty. They share their rules, mode and maze.
  const std::vector<Replay>& games() const { return games_; }
  Entry entry(int game) const { return entries_[game]; }
  /// Whether it holds a whole field of players with their own mazes.
  bool is_refereed() const { return is_refereed_; }

  // As in Replay, over all the games.
  bool complete() const;
  bool damaged() const;
  std::uint32_t last_tick() const;
  std::uint32_t score() const;
  /// It also checks that each ruling is the referee's.
  std::optional<std::uint32_t> first_mismatch() const;

  /// For a refereed one. The first call plays every game through.
  Leaderboard leaderboard_at(std::uint32_t tick, int game, int leaders) const;

 private:
  struct Moment {
    std::vector<Entrant> entrants;
    bool is_decided = false;
  };
  struct Review {
    std::vector<Moment> moments;
    std::optional<std::uint32_t> false_ruling;
  };

  const Review& review() const;

  std::vector<Replay> games_;
  std::vector<Entry> entries_;
  bool is_refereed_ = false;
  bool is_cut_ = false;
  bool damaged_ = false;
  mutable std::optional<Review> review_;
};

/// Whether the referee has a say in a step with this change. The others are a person's doing.
constexpr bool leaves_room_for_ruling(SeatChange change) {
  return change == SeatChange::none || change > SeatChange::skip;
}

}  // namespace pacman::protocol
