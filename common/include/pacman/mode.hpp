#pragma once

// The ways to play together. A mode is a row of the table here, for what is known before a game
// begins, and a file of hooks in common/src/modes, which holds its rules and its summary.

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include <pacman/sentence.hpp>

namespace pacman {

inline constexpr int max_seats = 5;
inline constexpr int max_pacmen = 4;

enum class Mode : std::uint8_t { coop, versus, royale };

struct ModeHooks;
extern const ModeHooks coop_hooks, versus_hooks, royale_hooks;

struct ModeInfo {
  std::string_view name;  ///< In flags, files and JSON.
  Msgid label;            ///< Inside a line,
  Msgid title;            ///< and on its own.
  Msgid help;
  int seats = max_pacmen;
  int ghost_seats = 0;     ///< If any steer ghosts, the seats take turns to be the one Pac-Man.
  int fewest_players = 0;  ///< Bots make up this number, whatever the options say.
  int usual_bots = 0;      ///< The most that take free seats, unless the options say otherwise.
  int solo_bots = 0;       ///< What a menu gives a lone player in place of that, if it is not 0.
  /// The names of its rows of `option_table`, in a menu's order.
  std::array<std::string_view, 8> options{};
  const ModeHooks* hooks = nullptr;
};

/// In the order of `Mode`, whose numbers are stored.
inline constexpr std::array mode_table{
    ModeInfo{.name = "coop",
             .label = msgid("mode", "coop"),
             .title = msgid("Coop"),
             .help = msgid("Up to four Pac-Men clear one maze together."),
             .options = {"lives", "bots", "skill"},
             .hooks = &coop_hooks},
    ModeInfo{.name = "versus",
             .label = msgid("mode", "versus"),
             .title = msgid("Versus"),
             .help = msgid("One Pac-Man; the rest are ghosts. Catch him to become him."),
             .seats = max_seats,
             .ghost_seats = 4,
             .solo_bots = 2,
             .options = {"target", "sight", "bots", "skill"},
             .hooks = &versus_hooks},
    ModeInfo{.name = "royale",
             .label = msgid("mode", "royale"),
             .title = msgid("Royale"),
             .help = msgid("Eat an energizer, then your rivals. Be the last one alive."),
             .fewest_players = 2,
             .usual_bots = max_pacmen,
             .options = {"rounds", "bots", "skill"},
             .hooks = &royale_hooks},
};

constexpr const ModeInfo& mode_info(Mode mode) {
  return mode_table[static_cast<std::size_t>(mode)];
}
constexpr int seat_count(Mode mode) { return mode_info(mode).seats; }
/// The place in GameState::pacmen of whomever a seat steers when it plays Pac-Man.
constexpr int pacman_place(Mode mode, int seat) {
  return mode_info(mode).ghost_seats > 0 ? 0 : seat;
}

/// Whether its games are contests that somebody wins.
bool has_winner(Mode mode);

}  // namespace pacman
