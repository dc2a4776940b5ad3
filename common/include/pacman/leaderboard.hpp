#pragma once

// The little that one player needs to know of a hundred others.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <pacman/referee.hpp>

namespace pacman {

struct Leaderboard {
  struct Row {
    std::uint8_t entrant = 0;
    std::uint8_t place = 1;
    std::uint8_t bot = 0;  ///< Which of the bots it is, from 1. 0 for a person.
    std::uint8_t lives = 0;
    std::uint8_t knockouts = 0;
    Direction facing = Direction::none;  ///< `none` while he is off the board.
    std::uint16_t tick = 0;              ///< Of `position`.
    Pixel position;
    std::uint32_t score = 0;

    friend bool operator==(const Row&, const Row&) = default;
  };
  static constexpr std::size_t max_rows = 16;

  /// In order of place.
  std::span<const Row> rows() const { return std::span(listed).first(row_count); }
  /// Null if that one is not among them.
  const Row* row_of(int number) const;
  const Row* row_at(int place) const;

  std::uint8_t entrant = 0;  ///< Whom it is for.
  std::uint8_t players = 0;  ///< Who have not left.
  std::uint8_t still_in = 0;
  bool is_decided = false;
  // As in Entrant.
  std::uint8_t target = no_entrant;
  std::uint8_t attacker = no_entrant;
  std::uint8_t victim = no_entrant;
  std::size_t row_count = 0;
  std::array<Row, max_rows> listed{};

  friend bool operator==(const Leaderboard&, const Leaderboard&) = default;
};

/// The first `leaders`, up to 10, and that entrant with their nearest rivals. The entrants must
/// have been ranked.
Leaderboard leaderboard_for(std::span<const Entrant> entrants, int entrant, int leaders,
                            bool is_decided);

}  // namespace pacman
