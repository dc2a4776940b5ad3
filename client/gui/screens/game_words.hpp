#pragma once

// How the menus put a game into words.

#include <chrono>
#include <ctime>
#include <string>

#include "protocol/game_choice.hpp"

namespace pacman::gui {

// A mode that has no winner is "solo" for somebody who has nobody to play with.
Sentence mode_label(Mode mode, bool solo = false);
Sentence mode_help(Mode mode, bool solo = false);
Sentence maze_label(const std::string& name);
// "versus · casual rules · orchard". The maze is left out if it is the rules' own.
Sentence describe_game(const Sentence& mode, RuleSet rules, const std::string& maze);
// "level 5 · 2 hard bots", for that many people. Empty if nothing is out of the ordinary.
Sentence describe_options(const protocol::GameChoice& game, int people);
// "7 Mar".
Sentence day_text(const std::tm& time);
Sentence day_text(std::chrono::sys_days day);
// Adds an item to a list, with a dot between the two.
void add_part(Sentence& line, const Sentence& part);

}  // namespace pacman::gui
