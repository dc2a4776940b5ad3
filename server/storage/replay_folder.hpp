#pragma once

// Replay files under a quota, on a disk that they may never fill: the scores need room too.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/crypto.hpp"

namespace pacman::server {

// "2027-01-31/183005-ROOM-1f9c03ab.pacreplay", in UTC, with only the harmless letters of the room.
// Four more digits stand for the address that it counts against, if there is one.
std::string replay_name(std::int64_t unix_time, std::string_view room, std::uint32_t distinction,
                        std::optional<std::uint16_t> holder = std::nullopt);

// Measures the disk that holds a folder.
using DiskMeter = std::function<std::filesystem::space_info(const std::filesystem::path&)>;
// A disk that cannot be measured counts as endless.
std::filesystem::space_info measure_disk(const std::filesystem::path& folder);

// Every call waits for the disk, and throws std::runtime_error if it fails. No file stays open
// between calls, so any number of games can record at once.
class ReplayFolder {
 public:
  ReplayFolder(std::filesystem::path path, std::uint64_t quota_bytes, DiskMeter disk_meter);

  // The name that this replay had before a restart, when its holder may have been another. If
  // there is none, `name`.
  std::string earlier_name(const std::string& name) const;
  // In place of any that has the name. Until `finish`, no server that shares the folder trims it.
  void create(const std::string& name, protocol::Bytes bytes);
  void append(const std::string& name, protocol::Bytes bytes);
  void finish(const std::string& name) const;

  // As much as is worth sending. A name that leads out of the folder gives nothing.
  std::string read(const std::string& name) const;

  bool is_over_quota() const { return used_ >= trim_at_; }
  bool is_short_of_disk() const;
  // Deletes the oldest replays of whoever holds most, until a tenth of the quota is free, and the
  // disk has room to spare. Measuring anew each time keeps no list in memory, and notices what
  // others have added or deleted.
  void trim(const std::set<std::string>& spared);
  // Deletes the oldest replays, but for those spared or running, until the disk has that much free.
  // Deletes none if all of them would not be enough. Returns how many went.
  int make_room(std::uint64_t bytes, const std::set<std::string>& spared);

  // As last measured, plus what has been written since.
  std::uint64_t used_bytes() const { return used_; }

 private:
  struct Listed {
    std::filesystem::file_time_type written;
    std::string name;
    std::uint64_t bytes = 0;
    std::uint64_t held = 0;  // The bytes of this and of its holder's newer replays.
  };

  bool is_running(const Listed& replay) const;
  std::uint64_t shortfall(std::uint64_t reserves) const;
  void require_room(protocol::Bytes bytes) const;
  std::vector<Listed> list_oldest_first(const std::set<std::string>& spared);
  int remove_first(const std::vector<Listed>& replays, std::uint64_t bytes);

  std::filesystem::path path_;
  std::uint64_t quota_;
  DiskMeter disk_meter_;
  std::uint64_t used_ = 0;
  std::uint64_t trim_at_ = 0;
};

}  // namespace pacman::server
