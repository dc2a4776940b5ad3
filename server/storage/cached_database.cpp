#include "server/storage/cached_database.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

#include "app/log/log.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

// Servers that start together queue for the file, perhaps on a slow disk.
constexpr std::chrono::seconds first_lock_wait{20};
// A file that was changed more recently may still be being written, or change again within one
// step of its timestamp.
constexpr std::chrono::seconds settling_time{2};

bool is_missing_or_empty(const fs::path& file) {
  std::error_code error;
  return fs::file_size(file, error) == 0 || error == std::errc::no_such_file_or_directory ||
         error == std::errc::not_a_directory;
}

}  // namespace

CachedDatabase::CachedDatabase(DataFolder folder) : folder_(std::move(folder)) {
  remember(Database(folder_.database(), {}, first_lock_wait).contents());
}

std::shared_ptr<const protocol::ScoreBook> CachedDatabase::scores() const {
  const std::lock_guard lock(memory_mutex_);
  return contents_.scores;
}

std::vector<protocol::Ip> CachedDatabase::bans() const {
  const std::lock_guard lock(memory_mutex_);
  std::set<protocol::Ip> all = unsaved_bans_;
  all.insert(contents_.bans.begin(), contents_.bans.end());
  return {all.begin(), all.end()};
}

bool CachedDatabase::is_saved() const {
  const std::lock_guard lock(memory_mutex_);
  const bool has_contents = !contents_.scores->entries().empty() || !contents_.bans.empty();
  return unsaved_bans_.empty() && !(file_is_lost_ && has_contents);
}

std::vector<int> CachedDatabase::add_scores(const std::vector<ScoreEntry>& entries) {
  const std::lock_guard lock(disk_mutex_);
  std::vector<int> ranks;
  use([&](Database& database) { ranks = database.add_scores(entries); });
  return ranks;
}

bool CachedDatabase::remove_score(std::uint32_t id) {
  const std::lock_guard lock(disk_mutex_);
  bool was_there = false;
  use([&](Database& database) { was_there = database.remove_score(id); });
  return was_there;
}

void CachedDatabase::ban(const protocol::Ip& ip) {
  const std::lock_guard lock(disk_mutex_);
  {
    const std::lock_guard memory_lock(memory_mutex_);
    unsaved_bans_.insert(ip.subscriber());
  }
  use([this](Database& database) { save_bans(database); });
}

bool CachedDatabase::unban(const protocol::Ip& ip) {
  const std::lock_guard lock(disk_mutex_);
  {
    const std::lock_guard memory_lock(memory_mutex_);
    const bool is_stored = std::find(contents_.bans.begin(), contents_.bans.end(),
                                     ip.subscriber()) != contents_.bans.end();
    if (unsaved_bans_.erase(ip.subscriber()) > 0 && !is_stored) return true;
  }
  bool was_banned = false;
  use([&](Database& database) { was_banned = database.unban(ip); });
  return was_banned;
}

void CachedDatabase::save() {
  const std::lock_guard lock(disk_mutex_);
  check_and_save();
}

void CachedDatabase::check_and_save() {
  is_in_doubt_ = true;
  use([this](Database& database) { save_bans(database); });
}

void CachedDatabase::refresh() {
  const std::lock_guard lock(disk_mutex_);
  const fs::path file = folder_.database();
  std::error_code missing;
  const fs::file_time_type changed_at = fs::last_write_time(file, missing);
  const bool is_settled =
      missing || std::chrono::abs(fs::file_time_type::clock::now() - changed_at) > settling_time;

  if (!is_settled) {
    if (!is_missing_or_empty(file)) remember(Database(file, contents_).contents());
  } else if (missing || changed_at != settled_at_ || !is_saved() || !folder_.is_whole()) {
    check_and_save();
    settled_at_ = changed_at;
  }
}

void CachedDatabase::use(const std::function<void(Database&)>& work) {
  Database database = open();
  is_in_doubt_ = true;  // If the work fails, the file may be to blame.
  work(database);
  is_in_doubt_ = false;
  try {
    remember(database.contents());
  } catch (const SqliteError&) {
    // The work is done, and must not be repeated. The next use reads the file again.
  }
}

Database CachedDatabase::open() {
  const fs::path file = folder_.database();
  if (is_missing_or_empty(file)) file_is_lost_ = true;
  folder_.make_whole();

  const auto open_or_make = [&] {
    DatabaseContents known = contents_;
    if (is_in_doubt_) known.stamp.reset();
    Database database(file, known);
    if (file_is_lost_.exchange(false)) {
      app::log_warning(file.string() + " was gone, and is back with the scores and bans it had");
    }
    return database;
  };
  try {
    return open_or_make();
  } catch (const DamagedDatabase&) {
    file_is_lost_ = true;
    app::log_warning(file.string() + " was damaged, and is now " + set_aside(file).string());
    return open_or_make();
  }
}

void CachedDatabase::save_bans(Database& database) {
  for (const protocol::Ip& ip : unsaved_bans_) database.ban(ip);
}

void CachedDatabase::remember(DatabaseContents contents) {
  if (contents.stamp == contents_.stamp) contents.scores = contents_.scores;
  // The old ones are freed after the lock.
  const std::lock_guard lock(memory_mutex_);
  std::swap(contents_, contents);
  for (const protocol::Ip& ip : contents_.bans) unsaved_bans_.erase(ip);
}

}  // namespace pacman::server
