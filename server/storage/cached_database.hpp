#pragma once

// The scores and bans in memory, and the database file kept in step with them. The file is opened
// anew for each use, so whatever has happened to it is noticed: one that another server or the host
// has changed is read again, and one that is gone or damaged is made again from memory.

#include <atomic>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "server/storage/data_folder.hpp"
#include "server/storage/database.hpp"

namespace pacman::server {

// Any thread may call any of this.
class CachedDatabase {
 public:
  // With nothing in memory yet, a damaged file is refused. Throws std::runtime_error.
  explicit CachedDatabase(DataFolder folder);

  // These never wait for the disk. `scores` is a new object only after a change.
  std::shared_ptr<const protocol::ScoreBook> scores() const;
  std::vector<protocol::Ip> bans() const;
  // False while a score or ban that these list is nowhere but in memory.
  bool is_saved() const;

  // These wait for the disk, and throw std::runtime_error if it fails.
  std::vector<int> add_scores(const std::vector<ScoreEntry>& entries);
  bool remove_score(std::uint32_t id);
  // If it throws, the ban holds all the same, and is saved as soon as it can be.
  void ban(const protocol::Ip& ip);
  // False if it was not banned.
  bool unban(const protocol::Ip& ip);
  void save();
  // As `save`, but cheap enough to call twice a second, and it spares a file that is being copied.
  void refresh();

 private:
  void check_and_save();
  void use(const std::function<void(Database&)>& work);
  Database open();
  void save_bans(Database& database);
  void remember(DatabaseContents contents);

  const DataFolder folder_;
  std::atomic<bool> file_is_lost_ = false;

  std::mutex disk_mutex_;
  bool is_in_doubt_ = false;  // The next use checks and reads the whole file, whatever its stamp.
  std::filesystem::file_time_type settled_at_;  // The file's time, when `refresh` last read it.

  // Changed under both locks. The ticking thread takes this one, so it is never held across a call
  // to the disk or a walk through the scores.
  mutable std::mutex memory_mutex_;
  DatabaseContents contents_;
  std::set<protocol::Ip> unsaved_bans_;
};

}  // namespace pacman::server
