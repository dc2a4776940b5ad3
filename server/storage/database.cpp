#include "server/storage/database.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <map>
#include <numeric>

#include <pacman/names.hpp>

#include "os/file.hpp"
#include "protocol/crypto.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/text.hpp"
#include "server/storage/data_folder.hpp"

namespace pacman::server {
namespace {

constexpr std::int64_t application_id = 0x5041434D;  // "PACM"

void create_tables(Sqlite& sqlite, const std::filesystem::path& /*replays*/) {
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

// The most people who played at once. A replay that is gone tells of no more than one.
int players_in(const std::filesystem::path& file) try {
  const protocol::Replay replay(
      protocol::bytes_of(os::read_start(file, protocol::max_replay_bytes)));
  unsigned seats = replay.header().setup.people;
  int most = std::max(std::popcount(seats), 1);
  for (std::uint32_t tick = 0; tick < replay.last_state().tick; ++tick) {
    const Inputs inputs = replay.inputs_at(tick);
    for (int seat = 0; seat < max_seats; ++seat) {
      if (inputs.seats[seat].change == SeatChange::join) seats |= 1U << seat;
      if (inputs.seats[seat].change == SeatChange::leave) seats &= ~(1U << seat);
    }
    most = std::max(most, std::popcount(seats));
  }
  return most;
} catch (const InputError&) {
  return 1;
} catch (const std::system_error&) {
  return 1;
}

// `name_key` is the comparable name of a score that is subject to the limit for a name, and else
// empty. Version 1.1 added this column and left the format at 1, so a file may have it already.
// No replay says whether a program steered, so the scores that are there stay among people's.
void divide_tables(Sqlite& sqlite, const std::filesystem::path& replays) {
  if (!sqlite.integer("SELECT 1 FROM pragma_table_info('scores') WHERE name = 'name_key'"))
    sqlite.run("ALTER TABLE scores ADD COLUMN name_key TEXT NOT NULL DEFAULT ''");
  sqlite.run("ALTER TABLE scores ADD COLUMN players INTEGER NOT NULL DEFAULT 1");
  sqlite.run("ALTER TABLE scores ADD COLUMN bot INTEGER NOT NULL DEFAULT 0");
  sqlite.run("ALTER TABLE scores ADD COLUMN submission INTEGER NOT NULL DEFAULT 0");
  sqlite.run("CREATE INDEX submissions ON scores (submission)");

  std::map<std::string, std::vector<std::int64_t>> ids_by_replay;
  sqlite.run("SELECT replay, id FROM scores WHERE replay <> ''", {},
             [&](const Sqlite::Row& row) { ids_by_replay[row.text(0)].push_back(row.integer(1)); });
  for (const auto& [replay, ids] : ids_by_replay) {
    const int players = players_in(replays / replay);
    for (const std::int64_t id : ids)
      sqlite.run("UPDATE scores SET players = ? WHERE id = ?", {players, id});
  }
}

// Scores become many, so the stamp spares a server reading them again. Links name scores by their
// ids, so none is given twice.
void keep_all_bests(Sqlite& sqlite, const std::filesystem::path& /*replays*/) {
  sqlite.run("ALTER TABLE scores ADD COLUMN person INTEGER NOT NULL DEFAULT 0");
  sqlite.run("DROP INDEX IF EXISTS ranking");
  sqlite.run("CREATE TABLE book (stamp INTEGER NOT NULL, last_id INTEGER NOT NULL)");
  sqlite.run("INSERT INTO book SELECT random(), coalesce(max(id), 0) FROM scores");
  for (const char* table : {"scores", "bans"}) {
    for (const char* change : {"insert", "update", "delete"}) {
      sqlite.run(fmt::format("CREATE TRIGGER stamp_{0}_{1} AFTER {1} ON {0}"
                             " BEGIN UPDATE book SET stamp = random(); END",
                             table, change)
                     .c_str());
    }
  }
  sqlite.run(
      "CREATE TRIGGER note_id AFTER INSERT ON scores"
      " BEGIN UPDATE book SET last_id = max(last_id, new.id); END");
}

// The one at index N takes a file from format N to the next. Add to the end, and change none.
constexpr std::array migrations{create_tables, divide_tables, keep_all_bests};
constexpr std::int64_t current_format = std::ssize(migrations);

void migrate(Sqlite& sqlite, const std::filesystem::path& file, std::int64_t format) {
  for (; format < current_format; ++format) {
    migrations.at(format)(sqlite, file.parent_path() / DataFolder::replays_name);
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
    : sqlite_(file, lock_wait), known_(initial) {
  sqlite_.transaction([&] { check_or_create(file); });
} catch (const SqliteError& error) {
  if (error.damaged) {
    throw DamagedDatabase(refusal(file, "is damaged (" + std::string(error.what()) + ")"));
  }
  throw access_error("write to", file, error.what());
}

void Database::check_or_create(const std::filesystem::path& file) {
  if (sqlite_.integer("SELECT count(*) FROM sqlite_master") == 0) {
    migrate(sqlite_, file, 0);
    for (const ScoreEntry& entry : known_.scores->entries()) insert(entry);
    for (const protocol::Ip& ip : known_.bans) ban(ip);
  }
  const std::int64_t format = sqlite_.integer("PRAGMA user_version");
  if (sqlite_.integer("PRAGMA application_id") != application_id || format < 1) {
    throw DamagedDatabase(refusal(file, "belongs to another program"));
  }
  if (format > current_format) {
    throw std::runtime_error(
        refusal(file, "is from a newer release (format " + std::to_string(format) + ")"));
  }
  if (format == current_format && known_.stamp == stamp()) return;
  sqlite_.check_integrity();
  migrate(sqlite_, file, format);
  // A missing table or column should show now, rather than at the first high score.
  contents();
}

const DatabaseContents& Database::contents() {
  // The stamp comes first, so that a change in between is seen the next time.
  if (const std::int64_t now = stamp(); known_.stamp != now)
    known_ = {std::make_shared<protocol::ScoreBook>(scores()), bans(), now};
  return known_;
}

std::vector<int> Database::add_scores(std::vector<ScoreEntry> entries) {
  DatabaseContents after;
  sqlite_.transaction([&] {
    after = contents();
    std::vector<ScoreEntry> all = after.scores->entries();
    const auto forget = [&](const std::set<std::uint32_t>& ids) {
      for (const std::uint32_t id : ids) remove_score(id);
      std::erase_if(all, [&](const ScoreEntry& old) { return ids.contains(old.score.id); });
    };
    std::int64_t now = 0;
    for (ScoreEntry& entry : entries) {
      std::uint32_t& id = entry.score.id;
      id = static_cast<std::uint32_t>(
          sqlite_.integer("SELECT id FROM scores WHERE submission = ? AND submission <> 0",
                          {static_cast<std::int64_t>(entry.submission)}));
      if (id != 0) forget({id});
      if (id == 0) id = static_cast<std::uint32_t>(sqlite_.integer("SELECT last_id + 1 FROM book"));
      insert(entry);
      all.push_back(entry);
      now = std::max(now, entry.score.time);
    }
    after.scores = std::make_shared<protocol::ScoreBook>(std::move(all));
    if (const std::set surplus = after.scores->surplus(now); !surplus.empty()) {
      all = after.scores->entries();
      forget(surplus);
      after.scores = std::make_shared<protocol::ScoreBook>(std::move(all));
    }
    after.stamp = stamp();
  });
  known_ = std::move(after);
  std::vector<int> ranks(entries.size());
  std::ranges::transform(entries, ranks.begin(), [this](const ScoreEntry& entry) {
    return known_.scores->rank_of(entry.score);
  });
  return ranks;
}

void Database::insert(const ScoreEntry& entry) {
  const protocol::HighScore& score = entry.score;
  sqlite_.run(
      "INSERT INTO scores (id, mode, rules, maze, maze_hash, name, score, level, time, replay,"
      " name_key, players, bot, submission, person)"
      " VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      {score.id, name_of(score.mode), name_of(score.rule_set), score.maze_name,
       protocol::to_hex(score.maze_hash), score.name, score.score, score.level, score.time,
       entry.replay, entry.is_under_name_limit ? protocol::comparable_name(score.name) : "",
       score.players, std::int64_t{score.bot}, static_cast<std::int64_t>(entry.submission),
       score.person});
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
                   .maze_hash = *maze_hash,
                   .players = static_cast<int>(row.integer(10)),
                   .bot = row.integer(11) != 0,
                   .time = row.integer(8),
                   .id = static_cast<std::uint32_t>(row.integer(12)),
                   .person = static_cast<protocol::PersonId>(row.integer(14))},
         .replay = row.text(7),
         .submission = static_cast<std::uint64_t>(row.integer(13)),
         .is_under_name_limit = !row.text(9).empty()});
  };
  sqlite_.run(
      "SELECT mode, rules, maze, maze_hash, name, score, level, replay, time, name_key, players,"
      " bot, id, submission, person FROM scores",
      {}, take);
  return entries;
}

bool Database::remove_score(std::uint32_t id) {
  sqlite_.run("DELETE FROM scores WHERE id = ?", {id});
  return sqlite_.integer("SELECT changes()") > 0;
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
