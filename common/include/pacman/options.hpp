#pragma once

// What a host may change about a game, within its mode. The default value is the standard game.

#include <cstdint>

#include <pacman/rules.hpp>

namespace pacman {

// These two are as wide as they are so that GameOptions, which is hashed, has no padding.

/// How well the bots play.
enum class Skill : std::uint16_t { easy, normal, hard };
/// How much of the maze is seen by whoever plays a ghost.
enum class Sight : std::uint16_t { all, nearby };

/// The target that suits the maze and the number of players.
inline constexpr int usual_target = 0;
inline constexpr int min_target = 1000;
inline constexpr int max_target = 30'000;
inline constexpr int max_rounds_to_win = 7;
/// Every empty seat where ModeInfo::bots_fill_seats, and otherwise none.
inline constexpr int usual_bots = -1;
inline constexpr int max_bots = max_seats - 1;

/// Every mode has bots. ModeInfo says which of the others it has, and it ignores the rest.
struct GameOptions {
  int lives = starting_lives;        ///< 1 to `max_lives`.
  int target = usual_target;         ///< The score that wins: `min_target` to `max_target`.
  int rounds = royale::wins_needed;  ///< To be won: 1 to `max_rounds_to_win`.
  int bots = usual_bots;             ///< The most that play, 0 to `max_bots`. People come first.
  Skill skill = Skill::normal;
  Sight sight = Sight::all;
  friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

/// Whether each is within its bounds, for values from a file or the network.
bool is_valid(const GameOptions& options);

/// With whatever makes no difference in that mode at its default, so that equal games compare
/// equal.
GameOptions in_effect(Mode mode, GameOptions options);

/// How many bots play beside that many people. Rivals are never fewer than two.
int bot_count(Mode mode, const GameOptions& options, int people);

/// Whether a game counts for high scores: it begins on level 1, and no option but `sight` is
/// changed.
bool is_standard(Mode mode, int level, const GameOptions& options);

}  // namespace pacman
