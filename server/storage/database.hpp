#pragma once

// The SQLite file of high scores and bans, and the rules for who gets onto a score table.

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/messages.hpp"
#include "server/storage/sqlite.hpp"

namespace pacman::server {

inline constexpr int scores_per_table = 20;
inline constexpr int scores_per_name = 3;  // On one table.

struct ScoreEntry {
  protocol::HighScore score;
  std::string replay;            // Relative to the replay folder. Empty if there is none.
  std::uint64_t submission = 0;  // A later score with the same one replaces this. 0 is none.
  // Not so for a lone player's own scores, or for those of the first release.
  bool is_under_name_limit = true;
};

struct DatabaseContents {
  std::vector<ScoreEntry> scores;  // Table by table, best first.
  std::vector<protocol::Ip> bans;
};

// The file is not a sound database of ours.
struct DamagedDatabase : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Every call waits for the disk, and throws std::runtime_error if it fails.
class Database {
 public:
  // If there is no file, makes one that holds `initial`. An older one is brought up to date.
  // A damaged, foreign or newer one is refused and left as it is.
  explicit Database(const std::filesystem::path& file, const DatabaseContents& initial = {},
                    std::chrono::milliseconds lock_wait = Sqlite::usual_lock_wait);

  DatabaseContents contents();

  // Commits those that make their table, and gives each one's rank from 1, or 0. Of two equal
  // scores the earlier ranks higher. Each mode, rule set and maze has four tables: for people and
  // for programs, solo and in teams.
  std::vector<int> add_scores(const std::vector<ScoreEntry>& entries);

  // False if there is none.
  bool remove_score(std::uint32_t id);

  void ban(const protocol::Ip& ip);
  // False if it was not banned.
  bool unban(const protocol::Ip& ip);

 private:
  void check_or_create(const std::filesystem::path& file, const DatabaseContents& initial);
  std::vector<ScoreEntry> scores();
  std::vector<protocol::Ip> bans();
  void insert(const ScoreEntry& entry);
  int add_score(ScoreEntry entry);

  Sqlite sqlite_;
};

}  // namespace pacman::server
