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

/// In one room, or in one round of a mode where each has a maze.
inline constexpr int max_players = 100;

enum class Mode : std::uint8_t { coop, versus, royale, race, knockout };

struct ModeHooks;
extern const ModeHooks coop_hooks, versus_hooks, royale_hooks, race_hooks, knockout_hooks;

struct ModeInfo {
  std::string_view name;  ///< In flags, files and JSON.
  Msgid label;            ///< Inside a line,
  Msgid title;            ///< and on its own.
  Msgid help;
  int seats = max_pacmen;    ///< In one maze.
  bool own_mazes = false;    ///< Each plays a game of one seat, and a `Referee` compares those.
  bool random_maze = false;  ///< By default, in place of the rule set's own.
  int ghost_seats = 0;       ///< If any steer ghosts, the seats take turns to be the one Pac-Man.
  int fewest_players = 0;    ///< Bots make up this number, whatever the options say.
  int usual_players = 0;     ///< They make up this one, unless the options say otherwise.
  int solo_bots = 0;         ///< What a menu gives a lone player in place of that, if it is not 0.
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
             .options = {"lives", "bots", "skill", "overflow"},
             .hooks = &coop_hooks},
    ModeInfo{.name = "versus",
             .label = msgid("mode", "versus"),
             .title = msgid("Versus"),
             .help = msgid("One Pac-Man; the rest are ghosts. Catch him to become him."),
             .seats = max_seats,
             .ghost_seats = 4,
             .solo_bots = 2,
             .options = {"target", "sight", "bots", "skill", "overflow"},
             .hooks = &versus_hooks},
    ModeInfo{.name = "royale",
             .label = msgid("mode", "royale"),
             .title = msgid("Royale"),
             .help = msgid("Eat an energizer, then your rivals. Be the last one alive."),
             .fewest_players = 2,
             .usual_players = max_pacmen,
             .options = {"rounds", "bots", "skill", "overflow"},
             .hooks = &royale_hooks},
    ModeInfo{.name = "race",
             .label = msgid("mode", "race"),
             .title = msgid("Race"),
             .help = msgid("Up to 100, each in their own maze. The best score wins."),
             .seats = 1,
             .own_mazes = true,
             .random_maze = true,
             .solo_bots = 7,
             .options = {"minutes", "bots", "skill"},
             .hooks = &race_hooks},
    ModeInfo{.name = "knockout",
             .label = msgid("mode", "knockout"),
             .title = msgid("Knockout"),
             .help = msgid("Up to 100. Eat ghosts to send spikes, and be the last one alive."),
             .seats = 1,
             .own_mazes = true,
             .fewest_players = 2,
             .usual_players = 16,
             .options = {"bots", "skill"},
             .hooks = &knockout_hooks},
};

constexpr const ModeInfo& mode_info(Mode mode) {
  return mode_table[static_cast<std::size_t>(mode)];
}
constexpr int seat_count(Mode mode) { return mode_info(mode).seats; }
constexpr bool has_own_mazes(Mode mode) { return mode_info(mode).own_mazes; }
/// Who play against each other, bots included.
constexpr int most_players(Mode mode) {
  return has_own_mazes(mode) ? max_players : seat_count(mode);
}
/// The place in GameState::pacmen of whomever a seat steers when it plays Pac-Man.
constexpr int pacman_place(Mode mode, int seat) {
  return mode_info(mode).ghost_seats > 0 ? 0 : seat;
}

/// Whether its games are contests that somebody wins.
bool has_winner(Mode mode);

}  // namespace pacman
