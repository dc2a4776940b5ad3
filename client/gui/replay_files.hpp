#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::gui {

// Those under a server's data folder, newest first.
std::vector<std::filesystem::path> list_replays(const std::filesystem::path& data_folder,
                                                std::size_t most);

// The finished replay, among the newest few, of the game that `state` is from the end of.
std::optional<std::filesystem::path> find_replay_of(const std::filesystem::path& data_folder,
                                                    const GameState& state);

}  // namespace pacman::gui
