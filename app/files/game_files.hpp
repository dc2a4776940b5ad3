#pragma once

// Mazes, scripts and replays from files. Each function throws an InputError that names the file.

#include <filesystem>
#include <memory>
#include <vector>

#include <pacman/maze.hpp>
#include <pacman/script.hpp>

#include "protocol/game/round_replay.hpp"

namespace pacman::app {

std::shared_ptr<const Maze> load_maze(const std::filesystem::path& file);
std::vector<ScriptedTurn> load_script(const std::filesystem::path& file);
protocol::RoundReplay load_replay(const std::filesystem::path& file);
// Reads only the start of the file.
protocol::ReplayHeader load_replay_header(const std::filesystem::path& file);

}  // namespace pacman::app
