#pragma once

// Any replay file in memory: one game, or the games of a round.

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include <pacman/leaderboard.hpp>

#include "protocol/game/replay.hpp"
#include "protocol/game/round_file.hpp"

namespace pacman::protocol {

/// For one thread at a time.
class RoundReplay {
 public:
  /// Keeps what comes before a cut or damage. Throws InputError if that is nothing.
  explicit RoundReplay(std::span<const std::uint8_t> bytes);

  /// For a round that is still being played. `extend` takes whole parts, and may throw InputError.
  static RoundReplay growing(std::span<const std::uint8_t> bytes);
  void extend(std::span<const std::uint8_t> more);

  /// Never empty. They share their rules, mode and maze.
  const std::vector<Replay>& games() const { return games_; }
  Entry entry(int game) const { return entries_[game]; }
  /// Whether it holds a whole field of players with their own mazes.
  bool is_refereed() const { return is_round_ && has_own_mazes(header().setup.mode); }
  /// That of the first game.
  const ReplayHeader& header() const { return games_.front().header(); }

  // As in Replay, over all the games.
  bool complete() const;
  bool damaged() const;
  std::uint32_t last_tick() const;
  std::uint32_t score() const;
  /// Up to here no more is to come of any game.
  std::uint32_t settled_tick() const;
  /// It also checks that each ruling is the referee's.
  std::optional<std::uint32_t> first_mismatch() const;

  // These are for a refereed one, and play every game up to that tick if none has before.
  struct Moment {
    std::vector<Entrant> entrants;  ///< Ranked. It may lack those who came later.
    bool is_decided = false;
  };
  const Moment& moment_at(std::uint32_t tick) const;
  Leaderboard leaderboard_at(std::uint32_t tick, int game, int leaders) const;
  /// When a knockout's ranking became final, if it has.
  std::optional<std::uint32_t> decided_at() const { return review_until(last_tick()).decided_at; }

 private:
  struct Review {
    Referee referee;
    std::vector<GameState> states{};
    std::uint32_t tick = 0;
    std::deque<Moment> moments{};
    std::optional<std::uint32_t> false_ruling{};
    std::optional<std::uint32_t> decided_at{};
  };

  void take(const RoundParts& parts);
  const Review& review_until(std::uint32_t tick) const;
  void review_game(int number, std::uint32_t until) const;

  std::vector<Replay> games_;
  std::vector<Entry> entries_;
  bool is_round_ = false;
  bool is_growing_ = false;
  bool is_cut_ = false;
  bool damaged_ = false;
  mutable std::optional<Review> review_;
};

/// Whether the referee has a say in a step with this change. The others are a person's doing.
constexpr bool leaves_room_for_ruling(SeatChange change) {
  return change == SeatChange::none || change > SeatChange::skip;
}

}  // namespace pacman::protocol
