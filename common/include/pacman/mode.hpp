#pragma once

// The ways to play together. A mode is a row of the table here, which says what anyone may need to
// know of it, and a file of hooks in common/src/modes, which holds its rules.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pacman {

inline constexpr int max_seats = 5;
inline constexpr int max_pacmen = 4;

enum class Mode : std::uint8_t { coop, versus, royale };

struct ModeHooks;
extern const ModeHooks coop_hooks, versus_hooks, royale_hooks;

struct ModeInfo {
  std::string_view name;
  std::string_view summary;  ///< For a menu.
  int seats = max_pacmen;
  bool has_winner = false;

  // Which of GameOptions it has.
  bool has_lives = false;
  bool has_target = false;
  bool has_rounds = false;  ///< With a life each, in a maze that never runs out of dots.
  bool has_sight = false;

  bool people_play_ghosts = false;  ///< There is one Pac-Man, and being caught costs no life.
  bool pacmen_are_rivals = false;   ///< They block each other, and eat each other when powered.
  bool bots_fill_seats = false;     ///< Unless the options ask for fewer.
  const ModeHooks* hooks = nullptr;
};

/// In the order of `Mode`.
inline constexpr std::array mode_table{
    ModeInfo{.name = "coop",
             .summary = "Up to four Pac-Men clear one maze together.",
             .has_lives = true,
             .hooks = &coop_hooks},
    ModeInfo{.name = "versus",
             .summary = "One Pac-Man; the rest are ghosts. Catch him to become him.",
             .seats = max_seats,
             .has_winner = true,
             .has_target = true,
             .has_sight = true,
             .people_play_ghosts = true,
             .hooks = &versus_hooks},
    ModeInfo{.name = "royale",
             .summary = "Eat an energizer, then your rivals. Be the last one alive.",
             .has_winner = true,
             .has_rounds = true,
             .pacmen_are_rivals = true,
             .bots_fill_seats = true,
             .hooks = &royale_hooks},
};

constexpr const ModeInfo& mode_info(Mode mode) {
  return mode_table[static_cast<std::size_t>(mode)];
}
constexpr int seat_count(Mode mode) { return mode_info(mode).seats; }

}  // namespace pacman
