#include "server/storage/database.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <future>
#include <map>

#include "os/user.hpp"
#include "protocol/game/replay.hpp"
#include "server/storage/data_folder.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"
#include "tests/support/is_private.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::ElementsAre;
using testing::HasSubstr;

const fs::path first_format = fs::path(PACMAN_SOURCE_DIR) / "tests/data/v1";
const fs::path of_v1_1 = fs::path(PACMAN_SOURCE_DIR) / "tests/data/v1.1";

ScoreEntry entry(std::uint32_t score, const std::string& name = "Ada") {
  return {.score = {.name = name, .score = score, .level = 1, .maze_name = "arcade"}};
}

// Those that are listed, without their ids, as they were submitted.
std::vector<protocol::HighScore> scores_in(const fs::path& file) {
  std::vector<protocol::HighScore> scores = Database(file).contents().scores->listed();
  for (protocol::HighScore& score : scores) score.id = 0;
  return scores;
}

std::vector<std::uint32_t> points_in(const fs::path& file) {
  std::vector<std::uint32_t> points;
  for (const protocol::HighScore& score : scores_in(file)) points.push_back(score.score);
  return points;
}

protocol::Ip ip(std::string_view text) { return protocol::parse_ip(text).value(); }

class ScoreDatabase : public testing::Test {
 protected:
  void expect_refused_and_untouched(const std::string& fault) const {
    const std::string before = test::read_file(file);
    const std::string error = error_of([&] { const Database database(file); });
    EXPECT_THAT(error, HasSubstr(file.string() + " " + fault));
    EXPECT_TRUE(test::read_file(file) == before);
  }

  test::TempFolder folder;
  fs::path file = folder / "server.db";
};

TEST_F(ScoreDatabase, KeepsTheBestTwentyInOrder) {
  Database database(file);
  std::vector<ScoreEntry> entries;
  for (std::uint32_t score = 10; score <= 200; score += 10) {
    entries.push_back(entry(score, std::to_string(score)));
  }
  database.add_scores(entries);

  EXPECT_THAT(database.add_scores({entry(5), entry(195), entry(500)}), ElementsAre(0, 3, 1));
  const auto scores = scores_in(file);
  ASSERT_EQ(scores.size(), 20);
  EXPECT_EQ(scores[0], entry(500).score);
  EXPECT_EQ(scores[2].score, 195);
  EXPECT_EQ(scores[19].score, 30);
}

TEST_F(ScoreDatabase, ANameKeepsOnlyItsBestThreeHoweverItIsSpelt) {
  Database database(file);
  database.add_scores({entry(10), entry(20), entry(30), entry(40), entry(1, "Bo")});
  EXPECT_THAT(points_in(file), ElementsAre(40, 30, 20, 1));
  EXPECT_THAT(database.add_scores({entry(20, "ADA")}), ElementsAre(0));
  EXPECT_THAT(database.add_scores({entry(35, "ada")}), ElementsAre(2));
  EXPECT_THAT(points_in(file), ElementsAre(40, 35, 30, 1));
}

TEST_F(ScoreDatabase, TheLimitForANameRemovesNothingThatTheFirstReleaseStored) {
  fs::copy_file(first_format / "server.db", file);
  const auto store_as_the_first_release = [&](std::int64_t points) {
    Sqlite(file).run(
        "INSERT INTO scores (mode, rules, maze, maze_hash, name, score, level, time, replay)"
        " SELECT mode, rules, maze, maze_hash, name, ?, level, time, replay FROM scores"
        " WHERE name = 'Ada' LIMIT 1",
        {points});
  };
  for (const int points : {1, 2, 3, 4}) store_as_the_first_release(points);
  const std::vector<protocol::HighScore> before = scores_in(file);

  ScoreEntry better{before[0]};
  for (int game = 0; game < 5; ++game) {
    ++better.score.score;
    EXPECT_THAT(Database(file).add_scores({better}), ElementsAre(1));
  }
  store_as_the_first_release(5);
  EXPECT_THAT(scores_in(file), testing::IsSupersetOf(before));
  EXPECT_EQ(scores_in(file).size(), before.size() + protocol::scores_per_name + 1);
}

TEST_F(ScoreDatabase, TheEarlierOfEqualScoresRanksHigher) {
  Database database(file);
  database.add_scores({entry(100, "first")});
  EXPECT_THAT(database.add_scores({entry(100, "second")}), ElementsAre(2));
  EXPECT_EQ(scores_in(file)[0].name, "first");
}

TEST_F(ScoreDatabase, EachModeRuleSetAndMazeHasATableOfItsOwn) {
  std::vector<ScoreEntry> entries(4, entry(100));
  entries[1].score.mode = Mode::royale;
  entries[2].score.rule_set = RuleSet::casual;
  entries[3].score.maze_hash[0] = 1;
  EXPECT_THAT(Database(file).add_scores(entries), ElementsAre(1, 1, 1, 1));
}

TEST_F(ScoreDatabase, ProgramsAndTeamsPushNoLonePersonOut) {
  Database database(file);
  database.add_scores({entry(1)});
  std::vector<ScoreEntry> others;
  for (int number = 0; number < 90; ++number) {
    protocol::HighScore& score = others.emplace_back(entry(100, std::to_string(number))).score;
    score.bot = number % 3 != 0;
    score.players = number % 3 == 1 ? 1 : 2 + number % 2;
  }
  database.add_scores(others);
  const auto scores = scores_in(file);
  ASSERT_EQ(scores.size(), 1 + 3 * protocol::scores_per_table);
  EXPECT_EQ(scores[0], entry(1).score);
  EXPECT_TRUE(std::ranges::is_sorted(scores, {}, [](const protocol::HighScore& score) {
    return std::pair(score.bot, score.players > 1);
  }));
}

TEST_F(ScoreDatabase, AnOldScoreGoesToTheTableThatItsReplayTells) {
  fs::copy(of_v1_1 / "server", folder.path(), fs::copy_options::recursive);
  const fs::path royale = folder / "replays/royale.pacreplay";
  fs::copy_file(first_format / "royale.pacreplay", royale);
  const int people = std::popcount(
      protocol::Replay(protocol::bytes_of(test::read_file(royale))).header().setup.people);
  ASSERT_GT(people, 1);
  Sqlite(file).run("UPDATE scores SET replay = 'royale.pacreplay' WHERE name = 'Bo'");
  Sqlite(file).run("UPDATE scores SET replay = 'gone.pacreplay' WHERE name = 'パック'");

  std::map<std::string, int> players;
  for (const protocol::HighScore& score : scores_in(file)) players[score.name] = score.players;
  EXPECT_THAT(players, ElementsAre(testing::Pair("Ada", 1), testing::Pair("Bo", people),
                                   testing::Pair("パック", 1)));
}

TEST_F(ScoreDatabase, NamesStayText) {
  Database database(file);
  database.add_scores({entry(2, "');DROP TABLE--"), entry(1, "パックマン \"%s\"")});
  EXPECT_THAT(scores_in(file),
              ElementsAre(entry(2, "');DROP TABLE--").score, entry(1, "パックマン \"%s\"").score));
}

TEST_F(ScoreDatabase, ARowSpoiltByHandCostsOnlyItself) {
  Database(file).add_scores({entry(2), entry(1)});
  Sqlite(file).run("UPDATE scores SET mode = 'golf' WHERE score = 2");
  EXPECT_THAT(scores_in(file), ElementsAre(entry(1).score));
}

TEST_F(ScoreDatabase, BansLastUntilLiftedAndCoverAnIpv6Network) {
  Database(file).ban(ip("192.0.2.7"));
  Database(file).ban(ip("2001:db8::5"));
  Database database(file);
  EXPECT_THAT(database.contents().bans, ElementsAre(ip("192.0.2.7"), ip("2001:db8::")));
  EXPECT_TRUE(database.unban(ip("2001:db8::6")));
  EXPECT_FALSE(database.unban(ip("192.0.2.8")));
  EXPECT_THAT(database.contents().bans, ElementsAre(ip("192.0.2.7")));
}

TEST_F(ScoreDatabase, AFileThatIsNoDatabaseIsLeftAlone) {
  folder.write("server.db", std::string(5000, 'x'));
  expect_refused_and_untouched("is damaged");
}

TEST_F(ScoreDatabase, ATruncatedOneIsLeftAlone) {
  Database(file).add_scores({entry(1)});
  fs::resize_file(file, fs::file_size(file) / 2);
  expect_refused_and_untouched("is damaged");
}

TEST_F(ScoreDatabase, OneWithAnyPageOverwrittenIsLeftAlone) {
  Database(file).add_scores({entry(1)});
  const std::string whole = test::read_file(file);
  constexpr std::size_t page = 4096;
  for (std::size_t at = 0; at < whole.size(); at += page) {
    folder.write("server.db", std::string(whole).replace(at, page, page, 'x'));
    expect_refused_and_untouched("is damaged");
  }
}

TEST_F(ScoreDatabase, ANewerOneIsLeftAlone) {
  Database(file).add_scores({entry(1)});
  Sqlite(file).run("PRAGMA user_version = 4");
  expect_refused_and_untouched("is from a newer release");
}

TEST_F(ScoreDatabase, AnotherProgramsIsLeftAlone) {
  Sqlite(file).run("CREATE TABLE recipes (name TEXT)");
  expect_refused_and_untouched("belongs to another program");
}

TEST_F(ScoreDatabase, TheFirstFormatStillOpensAndGrows) {
  fs::copy_file(first_format / "server.db", file);
  Database database(file);
  const auto scores = scores_in(file);
  ASSERT_EQ(scores.size(), 2);
  EXPECT_EQ(scores[0].name, "Ada");
  EXPECT_EQ(scores[0].maze_name, "arcade");
  EXPECT_EQ(scores[1].name, "パック");
  EXPECT_EQ(scores[1].rule_set, RuleSet::casual);
  EXPECT_THAT(database.contents().scores->entries()[1].replay, testing::EndsWith(".pacreplay"));
  EXPECT_THAT(database.contents().bans, ElementsAre(ip("192.0.2.7"), ip("2001:db8::")));

  ScoreEntry better{scores[0]};
  ++better.score.score;
  EXPECT_THAT(database.add_scores({{scores[0]}, better}), ElementsAre(3, 1));
}

// Each row of the columns that every format has, as text.
std::vector<std::string> rows_in(const fs::path& file) {
  std::vector<std::string> rows;
  Sqlite(file).run(
      "SELECT json_array(id, mode, rules, maze, maze_hash, name, score, level, time, replay)"
      " FROM scores UNION SELECT address FROM bans",
      {}, [&](const Sqlite::Row& row) { rows.push_back(row.text(0)); });
  return rows;
}

TEST_F(ScoreDatabase, EveryStoredOneIsMigratedOnceAndLosesNothing) {
  struct Stored {
    fs::path path;
    std::size_t scores, scores_before_the_name_limit, bans;
  };
  for (const Stored& stored :
       {Stored{first_format / "server.db", 2, 2, 2}, Stored{of_v1_1 / "server/server.db", 3, 0, 2},
        Stored{of_v1_1 / "server-from-v1.db", 5, 2, 4}}) {
    SCOPED_TRACE(stored.path);
    fs::copy_file(stored.path, file, fs::copy_options::overwrite_existing);
    const std::vector<std::string> before = rows_in(file);
    const DatabaseContents contents = Database(file).contents();
    EXPECT_EQ(rows_in(file), before);
    EXPECT_EQ(contents.scores->entries().size(), stored.scores);
    EXPECT_EQ(
        std::ranges::count(contents.scores->entries(), false, &ScoreEntry::is_under_name_limit),
        stored.scores_before_the_name_limit);
    EXPECT_EQ(contents.bans.size(), stored.bans);
    EXPECT_EQ(Sqlite(file).integer("PRAGMA user_version"), 3);

    const std::string migrated = test::read_file(file);
    const Database again(file);
    EXPECT_TRUE(test::read_file(file) == migrated);
  }
}

TEST_F(ScoreDatabase, AnOldOneThatIsDamagedIsNotMigrated) {
  fs::copy_file(first_format / "server.db", file);
  Sqlite(file).run("DROP TABLE bans");
  expect_refused_and_untouched("is damaged");
}

TEST(DataFolder, OneThatCannotBeWrittenIsNamedWithTheUser) {
  const test::TempFolder temp;
  const fs::path path = temp.write("file", "") / "data";
  EXPECT_THAT(error_of([&] { const DataFolder folder(path); }),
              HasSubstr(path.string() + " as " + os::describe_user()));
}

TEST(DataFolder, HasALastingPrivateKeyOfItsOwn) {
  const test::TempFolder temp;
  const protocol::Key seed = DataFolder(temp / "one").key_seed();
  EXPECT_EQ(DataFolder(temp / "one").key_seed(), seed);
  EXPECT_NE(DataFolder(temp / "other").key_seed(), seed);
  EXPECT_TRUE(test::is_private(temp / "one/server.key"));
}

TEST(DataFolder, ServersThatStartTogetherGetOneKey) {
  const test::TempFolder temp;
  for (int attempt = 0; attempt < 10; ++attempt) {
    const auto start = [&] { return DataFolder(temp / std::to_string(attempt)).key_seed(); };
    std::future<protocol::Key> other = std::async(std::launch::async, start);
    const protocol::Key own = start();
    EXPECT_EQ(own, other.get());
  }
}

TEST(DataFolder, ADamagedKeyIsNeverReplaced) {
  const test::TempFolder temp;
  const fs::path file = temp.write("server.key", "pacman-server-key-1 0123");
  EXPECT_THAT(error_of([&] { DataFolder(temp.path()).key_seed(); }), HasSubstr("is damaged"));
  EXPECT_EQ(test::read_file(file), "pacman-server-key-1 0123");
}

TEST(DataFolder, AKeyOfTheFirstFormatStillOpens) {
  const test::TempFolder temp;
  const std::string hex = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
  temp.write("server.key", "pacman-server-key-1 " + hex + "\n");
  EXPECT_EQ(protocol::to_hex(DataFolder(temp.path()).key_seed()), hex);
}

}  // namespace
}  // namespace pacman::server
