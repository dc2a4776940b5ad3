#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>

#include "server/storage/disk_archive.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {

inline std::vector<std::uint8_t> bytes(std::string_view text) { return {text.begin(), text.end()}; }

// As it is listed, if it is the first that was stored.
inline protocol::HighScore score_of(std::uint32_t points) {
  return {.name = "Ada", .score = points, .level = 1, .maze_name = "arcade", .time = 9, .id = 1};
}

class Archiving : public testing::Test {
 protected:
  std::vector<std::filesystem::path> files() const {
    return test::find_files(folder.replays(), ".pacreplay");
  }

  // The first letter of each replay, in alphabetical order.
  std::string initials() const {
    std::string letters;
    for (const std::filesystem::path& file : files()) letters += test::read_file(file).substr(0, 1);
    std::sort(letters.begin(), letters.end());
    return letters;
  }

  // A disk of that size with nothing on it but the replays and `other_bytes`.
  StorageOptions on_disk_of(std::uint64_t capacity) {
    return {.disk_meter = [this, capacity](const std::filesystem::path&) {
      std::uint64_t used = other_bytes;
      for (const std::filesystem::path& file : files()) used += std::filesystem::file_size(file);
      const std::uint64_t free = capacity - std::min(used, capacity);
      return std::filesystem::space_info{capacity, free, free};
    }};
  }

  static RecordingId begin(DiskArchive& storage, std::string_view contents) {
    const auto replay = protocol::random_value<RecordingId>();
    EXPECT_TRUE(storage.begin_replay(replay, "main", storage.calendar_time()));
    storage.append_replay(replay, bytes(contents));
    return replay;
  }

  std::atomic<std::uint64_t> other_bytes = 0;
  test::TempFolder temp;
  DataFolder folder{temp.path()};
};

}  // namespace pacman::server
