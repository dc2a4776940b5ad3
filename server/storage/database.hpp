#pragma once

// The SQLite file of high scores and bans.

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/score_book.hpp"
#include "server/storage/sqlite.hpp"

namespace pacman::server {

using protocol::ScoreEntry;

struct DatabaseContents {
  // Their replays are relative to the replay folder.
  std::shared_ptr<const protocol::ScoreBook> scores = std::make_shared<protocol::ScoreBook>();
  std::vector<protocol::Ip> bans;
  // The file has these contents for as long as it has this stamp, which any change draws anew.
  std::optional<std::int64_t> stamp;
};

// The file is not a sound database of ours.
struct DamagedDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Every call waits for the disk, and throws std::runtime_error if it fails.
class Database {
 public:
  // If there is no file, makes one that holds `initial`. If it has that stamp, it is neither read
  // nor checked. An older one is brought up to date.
  // A damaged, foreign or newer one is refused and left as it is.
  explicit Database(const std::filesystem::path& file, const DatabaseContents& initial = {},
                    std::chrono::milliseconds lock_wait = Sqlite::usual_lock_wait);

  const DatabaseContents& contents();

  // Commits them, deletes the book's surplus, and gives each one's rank as ScoreBook::rank_of.
  std::vector<int> add_scores(std::vector<ScoreEntry> entries);

  // False if there is none.
  bool remove_score(std::uint32_t id);

  void ban(const protocol::Ip& ip);
  // False if it was not banned.
  bool unban(const protocol::Ip& ip);

 private:
  void check_or_create(const std::filesystem::path& file);
  std::vector<ScoreEntry> scores();
  std::vector<protocol::Ip> bans();
  void insert(const ScoreEntry& entry);
  std::int64_t stamp() { return sqlite_.integer("SELECT stamp FROM book"); }

  Sqlite sqlite_;
  DatabaseContents known_;
};

}  // namespace pacman::server
