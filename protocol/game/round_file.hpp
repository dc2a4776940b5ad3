#pragma once

// The replays of games that were played side by side, woven into one file that only grows.
// docs/replays.md gives the format.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/referee.hpp>

namespace pacman::protocol {

std::vector<std::uint8_t> begin_round_file();
/// Adds more of that game's replay. Games are numbered from 0, in the order of their first parts.
void append_to_round(std::vector<std::uint8_t>& file, int game, Entry entry,
                     std::span<const std::uint8_t> bytes);

struct RoundParts {
  struct Game {
    Entry entry = Entry::person;
    std::vector<std::uint8_t> bytes;
  };

  std::vector<Game> games;  ///< Never empty.
  bool is_round = false;    ///< If not, the file is the one game.
  bool damaged = false;
};

/// Takes any bytes. Throws InputError for a round that holds no game, or is of a later format.
RoundParts split_round(std::span<const std::uint8_t> file);

/// Adds a later stretch of a round's file to the games that `round` has so far.
void split_more(RoundParts& round, std::span<const std::uint8_t> more);

}  // namespace pacman::protocol
