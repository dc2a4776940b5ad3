#pragma once

// The replays in this browser. That of a listed score is never deleted.

#include <chrono>
#include <string>
#include <vector>

#include "protocol/crypto.hpp"

namespace pacman::web {

// All of the store is held in memory. This is some ten thousand games.
inline constexpr std::size_t replay_quota_bytes = 32'000'000;

// `id` tells apart games that began together.
std::string replay_key(std::chrono::milliseconds unix_time, std::uint64_t id);
std::vector<std::string> replays_oldest_first();
// Throws InputError.
std::string bytes_of_replay(const std::string& key);

// Deletes the oldest of the others, beyond the quota.
void store_replay(const std::string& key, protocol::Bytes bytes);
// For a storage that is full: deletes the oldest tenth. False if there is none to delete.
bool delete_oldest_replays();

}  // namespace pacman::web
