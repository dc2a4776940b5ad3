#pragma once

// Mazes, scripts and replays from files. Each function throws an InputError that names the file.

#include <filesystem>
#include <memory>
#include <vector>

#include <pacman/maze.hpp>
#include <pacman/script.hpp>

#include "protocol/game/round_replay.hpp"

namespace pacman::app {

// A maze or a replay may also be given as a link that holds it.

struct MazeText {
  std::string file_name;  // With no folder.
  std::string text;
};

MazeText read_maze(const std::string& file);
std::shared_ptr<const Maze> parse_maze_of(const std::string& file, const MazeText& maze);
std::vector<MazeMistake> mistakes_of(const std::string& file, const MazeText& maze);
std::vector<ScriptedTurn> load_script(const std::filesystem::path& file);
std::vector<std::uint8_t> read_replay(const std::string& file);
protocol::RoundReplay load_replay(const std::string& file);

// How a message names it: a link is too long for that.
std::string name_for_messages(const std::string& file);
bool is_link(const std::string& file);

}  // namespace pacman::app
