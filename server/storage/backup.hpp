#pragma once

// Copies of a data folder: its key, scores, bans, rooms and replays. A backup is itself a data
// folder. Both calls throw std::runtime_error, or InputError for a `backup` that will not do.

#include <filesystem>

namespace pacman::server {

// Safe while servers run. `backup` must be new or empty.
void back_up(const std::filesystem::path& data, const std::filesystem::path& backup);

// Refuses while a server runs. It adds the backup's replays to those that are there, and moves all
// else that it replaces into a new folder, which it returns.
std::filesystem::path restore_backup(const std::filesystem::path& backup,
                                     const std::filesystem::path& data);

}  // namespace pacman::server
