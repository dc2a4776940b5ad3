#pragma once

// The game that the player chose last. Each mode has options of its own, so that the bots of one
// evening's versus do not turn up in the next game of coop.

#include <array>
#include <string>

#include "protocol/game_choice.hpp"

namespace pacman::gui {

struct GamePreferences {
  GamePreferences() {
    for (std::size_t each = 0; each < mode_table.size(); ++each)
      options_by_mode[each] = in_effect(static_cast<Mode>(each), {.sight = Sight::nearby});
  }

  GameOptions& options() { return options_by_mode[static_cast<std::size_t>(mode)]; }
  const GameOptions& options() const { return options_by_mode[static_cast<std::size_t>(mode)]; }
  protocol::GameChoice choice() const {
    return {
        .rule_set = rules, .mode = mode, .maze_name = maze, .level = level, .options = options()};
  }

  Mode mode = Mode::coop;
  RuleSet rules = RuleSet::arcade;
  std::string maze;       // A built-in one, or empty for the rules' own.
  std::string maze_file;  // Its path. If there is one, it takes the place of `maze`.
  int level = 1;
  std::array<GameOptions, mode_table.size()> options_by_mode;

  friend bool operator==(const GamePreferences&, const GamePreferences&) = default;
};

}  // namespace pacman::gui
