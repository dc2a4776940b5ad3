#pragma once

// How the menus put a game into words.

#include <string>

#include "protocol/game_choice.hpp"

namespace pacman::gui {

// Coop is "solo" for somebody who has nobody to play with.
std::string mode_label(Mode mode, bool solo);
std::string mode_summary(Mode mode, bool solo);
// "versus · casual · orchard". The maze is left out if it is the rules' own.
std::string describe_game(Mode mode, RuleSet rules, const std::string& maze, bool solo = false);
// "level 5 · 2 hard bots", for that many people. Empty if nothing is out of the ordinary.
std::string describe_options(const protocol::GameChoice& game, int people);
// "1 life", "3 lives".
std::string counted(int count, const std::string& one, const std::string& several);
// Adds a part to a line, with a dot between the two.
void add_part(std::string& line, const std::string& part);

}  // namespace pacman::gui
