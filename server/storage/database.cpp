#include "server/storage/database.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <pacman/names.hpp>

#include "protocol/crypto.hpp"
#include "protocol/text.hpp"
#include "server/storage/data_folder.hpp"

namespace pacman::server {
namespace {

constexpr std::int64_t application_id = 0x5041434D;  // "PACM"

void create_tables(Sqlite& sqlite) {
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
}

// `name_key` is the comparable name of a score that is subject to the limit for a name, and else
// empty. Version 1.1 added this column and left the format at 1, so a file may have it already.
void add_name_keys(Sqlite& sqlite) {
  if (!sqlite.integer("SELECT 1 FROM pragma_table_info('scores') WHERE name = 'name_key'"))
    sqlite.run("ALTER TABLE scores ADD COLUMN name_key TEXT NOT NULL DEFAULT ''");
}

// The one at index N takes a file from format N to the next. Add to the end, and change none.
constexpr std::array migrations{create_tables, add_name_keys};
constexpr std::int64_t current_format = std::ssize(migrations);

void migrate(Sqlite& sqlite, std::int64_t format) {
  for (; format < current_format; ++format) {
    migrations.at(format)(sqlite);
    sqlite.run(("PRAGMA user_version = " + std::to_string(format + 1)).c_str());
  }
}

std::string refusal(const std::filesystem::path& file, const std::string& fault) {
  return file.string() + " " + fault +
         " and was left as it is; move it away to start with no scores or bans";
}

}  // namespace

Database::Database(const std::filesystem::path& file, const DatabaseContents& initial,
                   std::chrono::milliseconds lock_wait) try
    : sqlite_(file, lock_wait) {
  sqlite_.transaction([&] { check_or_create(file, initial); });
} catch (const SqliteError& error) {
  if (error.damaged) {
    throw DamagedDatabase(refusal(file, "is damaged (" + std::string(error.what()) + ")"));
  }
  throw access_error("write to", file, error.what());
}

void Database::check_or_create(const std::filesystem::path& file, const DatabaseContents& initial) {
  if (sqlite_.integer("SELECT count(*) FROM sqlite_master") == 0) {
    migrate(sqlite_, 0);
    for (const ScoreEntry& entry : initial.scores) insert(entry);
    for (const protocol::Ip& ip : initial.bans) ban(ip);
  }
  const std::int64_t format = sqlite_.integer("PRAGMA user_version");
  if (sqlite_.integer("PRAGMA application_id") != application_id || format < 1) {
    throw DamagedDatabase(refusal(file, "belongs to another program"));
  }
  if (format > current_format) {
    throw std::runtime_error(
        refusal(file, "is from a newer release (format " + std::to_string(format) + ")"));
  }
  sqlite_.run("PRAGMA integrity_check(1)", {}, [](const Sqlite::Row& row) {
    if (row.text(0) != "ok") throw SqliteError("it fails SQLite's integrity check", true);
  });
  migrate(sqlite_, format);
  // A missing table or column should show now, rather than at the first high score.
  contents();
}

DatabaseContents Database::contents() { return {scores(), bans()}; }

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
  const std::string name_key = protocol::comparable_name(score.name);

  int ahead = 0;
  int own_ahead = 0;
  sqlite_.run(
      "SELECT name FROM scores WHERE mode = ? AND rules = ? AND maze_hash = ? AND score >= ?",
      {mode, rules, maze_hash, score.score}, [&](const Sqlite::Row& row) {
        ++ahead;
        if (protocol::comparable_name(row.text(0)) == name_key) ++own_ahead;
      });
  if (ahead >= scores_per_table || own_ahead >= scores_per_name) return 0;

  insert(entry);
  sqlite_.run(
      "DELETE FROM scores WHERE id IN (SELECT id FROM scores"
      " WHERE mode = ? AND rules = ? AND maze_hash = ? AND name_key = ? AND name_key <> ''"
      " ORDER BY score DESC, id LIMIT -1 OFFSET ?)",
      {mode, rules, maze_hash, name_key, scores_per_name});
  sqlite_.run(
      "DELETE FROM scores WHERE id IN (SELECT id FROM scores"
      " WHERE mode = ? AND rules = ? AND maze_hash = ? ORDER BY score DESC, id LIMIT -1 OFFSET ?)",
      {mode, rules, maze_hash, scores_per_table});
  return ahead + 1;
}

void Database::insert(const ScoreEntry& entry) {
  const protocol::HighScore& score = entry.score;
  sqlite_.run(
      "INSERT INTO scores (mode, rules, maze, maze_hash, name, score, level, time, replay, "
      "name_key)"
      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {name_of(score.mode), name_of(score.rule_set), score.maze_name,
       protocol::to_hex(score.maze_hash), score.name, score.score, score.level, entry.time,
       entry.replay, entry.predates_name_limit ? "" : protocol::comparable_name(score.name)});
}

std::vector<ScoreEntry> Database::scores() {
  std::vector<ScoreEntry> entries;
  // Hosts edit these rows by hand, and one bad row must not spoil the list that clients get.
  const auto take = [&](const Sqlite::Row& row) {
    const auto mode = parse_mode(row.text(0));
    const auto rule_set = parse_rule_set(row.text(1));
    const auto maze_hash = protocol::token_from_hex(row.text(3));
    if (!mode || !rule_set || !maze_hash) return;
    entries.push_back(
        {.score = {.name = protocol::printable(row.text(4), protocol::max_name_length),
                   .score = static_cast<std::uint32_t>(row.integer(5)),
                   .level = static_cast<int>(row.integer(6)),
                   .rule_set = *rule_set,
                   .mode = *mode,
                   .maze_name = protocol::printable(row.text(2), protocol::max_name_length),
                   .maze_hash = *maze_hash},
         .replay = row.text(7),
         .time = row.integer(8),
         .predates_name_limit = row.text(9).empty()});
  };
  sqlite_.run(
      "SELECT mode, rules, maze, maze_hash, name, score, level, replay, time, name_key"
      " FROM scores ORDER BY mode, rules, maze_hash, score DESC, id",
      {}, take);
  return entries;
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
