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

std::shared_ptr<const std::vector<protocol::HighScore>> CachedDatabase::scores() const {
  const std::lock_guard lock(memory_mutex_);
  return scores_;
}

std::vector<protocol::Ip> CachedDatabase::bans() const {
  const std::lock_guard lock(memory_mutex_);
  std::set<protocol::Ip> all = unsaved_bans_;
  all.insert(contents_->bans.begin(), contents_->bans.end());
  return {all.begin(), all.end()};
}

std::set<std::string> CachedDatabase::replays_of_scores() const {
  std::unique_lock lock(memory_mutex_);
  const std::shared_ptr<const DatabaseContents> contents = contents_;
  lock.unlock();
  std::set<std::string> replays;
  for (const ScoreEntry& entry : contents->scores) replays.insert(entry.replay);
  replays.erase("");
  return replays;
}

bool CachedDatabase::is_saved() const {
  const std::lock_guard lock(memory_mutex_);
  const bool has_contents = !contents_->scores.empty() || !contents_->bans.empty();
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
    const bool is_stored = std::find(contents_->bans.begin(), contents_->bans.end(),
                                     ip.subscriber()) != contents_->bans.end();
    if (unsaved_bans_.erase(ip.subscriber()) > 0 && !is_stored) return true;
  }
  bool was_banned = false;
  use([&](Database& database) { was_banned = database.unban(ip); });
  return was_banned;
}

void CachedDatabase::save() {
  const std::lock_guard lock(disk_mutex_);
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
    if (!is_missing_or_empty(file)) remember(Database(file, *contents_).contents());
  } else if (missing || changed_at != settled_at_ || !is_saved() || !folder_.is_whole()) {
    use([this](Database& database) { save_bans(database); });
    settled_at_ = changed_at;
  }
}

void CachedDatabase::use(const std::function<void(Database&)>& work) {
  Database database = open();
  work(database);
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
    Database database(file, *contents_);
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
  auto scores = std::make_shared<std::vector<protocol::HighScore>>();
  for (const ScoreEntry& entry : contents.scores) scores->push_back(entry.score);
  std::shared_ptr<const std::vector<protocol::HighScore>> listed = std::move(scores);
  if (scores_ && *scores_ == *listed) listed = scores_;
  auto whole = std::make_shared<const DatabaseContents>(std::move(contents));

  // The old ones are freed after the lock.
  const std::lock_guard lock(memory_mutex_);
  scores_.swap(listed);
  contents_.swap(whole);
  for (const protocol::Ip& ip : contents_->bans) unsaved_bans_.erase(ip);
}

}  // namespace pacman::server
