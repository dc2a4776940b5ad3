#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "protocol/crypto.hpp"

namespace pacman::server {

// "2027-01-31/183005-ROOM-1f9c03ab.pacreplay", in UTC, with only the harmless letters of the room.
std::string replay_name(std::int64_t unix_time, std::string_view room, std::uint32_t distinction);

// Replay files under a quota. Every call waits for the disk, and throws std::system_error if it
// fails. No file stays open between calls, so any number of games can record at once.
class ReplayFolder {
 public:
  ReplayFolder(std::filesystem::path path, std::uint64_t quota_bytes);

  void create(const std::string& name, protocol::Bytes bytes);
  void append(const std::string& name, protocol::Bytes bytes);

  bool needs_trimming() const { return used_ >= trim_at_; }
  // Measures the folder, and deletes the oldest replays until a tenth of
  // the quota is free. Measuring anew each time keeps no list in memory, and notices files that
  // others have added or deleted.
  void trim(const std::set<std::string>& spared);

  // As last measured, plus what has been written since.
  std::uint64_t used_bytes() const { return used_; }

 private:
  void write(const std::filesystem::path& file, int flags, protocol::Bytes bytes);

  std::filesystem::path path_;
  std::uint64_t quota_;
  std::uint64_t used_ = 0;
  std::uint64_t trim_at_ = 0;
};

}  // namespace pacman::server
