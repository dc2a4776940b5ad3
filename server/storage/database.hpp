#pragma once

#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/reports.hpp"
#include "server/storage/sqlite.hpp"

namespace pacman::server {

inline constexpr int scores_per_table = 20;

struct ScoreEntry {
  protocol::HighScore score;
  std::string replay;     // Relative to the replay folder. Empty if there is none.
  std::int64_t time = 0;  // Unix seconds.
};

// High scores and bans. Every call waits for the disk, and throws std::runtime_error if it fails.
class Database {
 public:
  // Makes the file if there is none. A damaged, foreign or newer one is refused and left as it is.
  explicit Database(const std::filesystem::path& file);

  // Commits those that make their table, and gives each one's rank from 1, or 0. Of two equal
  // scores the earlier ranks higher.
  std::vector<int> add_scores(const std::vector<ScoreEntry>& entries);
  // Table by table, best first.
  std::vector<protocol::HighScore> scores();
  std::set<std::string> replays_of_scores();

  void ban(const protocol::Ip& ip);
  // False if it was not banned.
  bool unban(const protocol::Ip& ip);
  std::vector<protocol::Ip> bans();

 private:
  void check_or_create(const std::filesystem::path& file);
  int add_score(const ScoreEntry& entry);

  Sqlite sqlite_;
};

}  // namespace pacman::server
