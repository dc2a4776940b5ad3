#include "server/storage/database.hpp"

#include <algorithm>
#include <numeric>

#include <pacman/names.hpp>

#include "protocol/crypto.hpp"
#include "protocol/text.hpp"
#include "server/storage/data_folder.hpp"

namespace pacman::server {
namespace {

constexpr std::int64_t application_id = 0x5041434D;  // "PACM"
constexpr std::int64_t schema_version = 1;

void create_schema(Sqlite& sqlite) {
  sqlite.run(R"(CREATE TABLE scores (
    id INTEGER PRIMARY KEY,
    mode TEXT NOT NULL,
    rules TEXT NOT NULL,
    maze TEXT NOT NULL,
    maze_hash TEXT NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    level INTEGER NOT NULL,
    time INTEGER NOT NULL,
    replay TEXT NOT NULL))");
  sqlite.run("CREATE INDEX ranking ON scores (mode, rules, maze_hash, score DESC, id)");
  sqlite.run("CREATE TABLE bans (address TEXT PRIMARY KEY)");
  sqlite.run(("PRAGMA application_id = " + std::to_string(application_id)).c_str());
  sqlite.run(("PRAGMA user_version = " + std::to_string(schema_version)).c_str());
}

std::runtime_error refusal(const std::filesystem::path& file, const std::string& fault) {
  return std::runtime_error(file.string() + " " + fault +
                            " and was left as it is; move it away to start with no scores or bans");
}

}  // namespace

Database::Database(const std::filesystem::path& file) try : sqlite_(file) {
  sqlite_.transaction([&] { check_or_create(file); });
} catch (const SqliteError& error) {
  if (error.damaged) throw refusal(file, "is damaged (" + std::string(error.what()) + ")");
  throw access_error("write to", file, error.what());
}

void Database::check_or_create(const std::filesystem::path& file) {
  const std::int64_t version = sqlite_.integer("PRAGMA user_version");
  if (version > schema_version) {
    throw refusal(file, "is from a newer release (format " + std::to_string(version) + ")");
  }
  if (sqlite_.integer("SELECT count(*) FROM sqlite_master") == 0) create_schema(sqlite_);
  if (sqlite_.integer("PRAGMA application_id") != application_id) {
    throw refusal(file, "belongs to another program");
  }
  sqlite_.run("PRAGMA integrity_check(1)", {}, [](const Sqlite::Row& row) {
    if (row.text(0) != "ok") throw SqliteError("it fails SQLite's integrity check", true);
  });
  // A missing table or column should show now, rather than at the first high score.
  scores();
  bans();
}

std::vector<int> Database::add_scores(const std::vector<ScoreEntry>& entries) {
  // Best first, so that no rank is out of date by the end of the same call.
  std::vector<std::size_t> order(entries.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](std::size_t one, std::size_t other) {
    return entries[one].score.score > entries[other].score.score;
  });

  std::vector<int> ranks(entries.size());
  sqlite_.transaction([&] {
    for (const std::size_t index : order) ranks[index] = add_score(entries[index]);
  });
  return ranks;
}

int Database::add_score(const ScoreEntry& entry) {
  const protocol::HighScore& score = entry.score;
  const std::string_view mode = name_of(score.mode);
  const std::string_view rules = name_of(score.rule_set);
  const std::string maze_hash = protocol::to_hex(score.maze_hash);

  const std::int64_t ahead = sqlite_.integer(
      "SELECT count(*) FROM scores WHERE mode = ? AND rules = ? AND maze_hash = ? AND score >= ?",
      {mode, rules, maze_hash, score.score});
  if (ahead >= scores_per_table) return 0;

  sqlite_.run(
      "INSERT INTO scores (mode, rules, maze, maze_hash, name, score, level, time, replay)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {mode, rules, score.maze_name, maze_hash, score.name, score.score, score.level, entry.time,
       entry.replay});
  sqlite_.run(
      "DELETE FROM scores WHERE id IN (SELECT id FROM scores"
      " WHERE mode = ? AND rules = ? AND maze_hash = ? ORDER BY score DESC, id LIMIT -1 OFFSET ?)",
      {mode, rules, maze_hash, scores_per_table});
  return static_cast<int>(ahead) + 1;
}

std::vector<protocol::HighScore> Database::scores() {
  std::vector<protocol::HighScore> scores;
  // Hosts edit these rows by hand, and one bad row must not spoil the list that clients get.
  const auto take = [&](const Sqlite::Row& row) {
    const auto mode = parse_mode(row.text(0));
    const auto rule_set = parse_rule_set(row.text(1));
    const auto maze_hash = protocol::token_from_hex(row.text(3));
    if (!mode || !rule_set || !maze_hash) return;
    scores.push_back({.name = protocol::printable(row.text(4), protocol::max_name_length),
                      .score = static_cast<std::uint32_t>(row.integer(5)),
                      .level = static_cast<int>(row.integer(6)),
                      .rule_set = *rule_set,
                      .mode = *mode,
                      .maze_name = protocol::printable(row.text(2), protocol::max_name_length),
                      .maze_hash = *maze_hash});
  };
  sqlite_.run(
      "SELECT mode, rules, maze, maze_hash, name, score, level FROM scores"
      " ORDER BY mode, rules, maze_hash, score DESC, id",
      {}, take);
  return scores;
}

std::set<std::string> Database::replays_of_scores() {
  std::set<std::string> replays;
  sqlite_.run("SELECT replay FROM scores WHERE replay <> ''", {},
              [&](const Sqlite::Row& row) { replays.insert(row.text(0)); });
  return replays;
}

void Database::ban(const protocol::Ip& ip) {
  sqlite_.run("INSERT OR IGNORE INTO bans VALUES (?)", {to_string(ip.subscriber())});
}

bool Database::unban(const protocol::Ip& ip) {
  sqlite_.run("DELETE FROM bans WHERE address = ?", {to_string(ip.subscriber())});
  return sqlite_.integer("SELECT changes()") > 0;
}

std::vector<protocol::Ip> Database::bans() {
  std::vector<protocol::Ip> bans;
  sqlite_.run("SELECT address FROM bans ORDER BY address", {}, [&](const Sqlite::Row& row) {
    if (const auto ip = protocol::parse_ip(row.text(0))) bans.push_back(*ip);
  });
  return bans;
}

}  // namespace pacman::server
