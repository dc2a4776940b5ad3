#include "server/storage/database.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include "server/storage/data_folder.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using test::error_of;
using testing::ElementsAre;
using testing::HasSubstr;

const fs::path first_format = fs::path(PACMAN_SOURCE_DIR) / "tests/data/v1";

ScoreEntry entry(std::uint32_t score, const std::string& name = "Ada") {
  return {.score = {.name = name, .score = score, .level = 1, .maze_name = "arcade"}};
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
  for (std::uint32_t score = 10; score <= 200; score += 10) entries.push_back(entry(score));
  database.add_scores(entries);

  EXPECT_THAT(database.add_scores({entry(5), entry(195), entry(500)}), ElementsAre(0, 3, 1));
  const auto scores = Database(file).scores();
  ASSERT_EQ(scores.size(), 20);
  EXPECT_EQ(scores[0], entry(500).score);
  EXPECT_EQ(scores[2].score, 195);
  EXPECT_EQ(scores[19].score, 30);
}

TEST_F(ScoreDatabase, TheEarlierOfEqualScoresRanksHigher) {
  Database database(file);
  database.add_scores({entry(100, "first")});
  EXPECT_THAT(database.add_scores({entry(100, "second")}), ElementsAre(2));
  EXPECT_EQ(database.scores()[0].name, "first");
}

TEST_F(ScoreDatabase, EachModeRuleSetAndMazeHasATableOfItsOwn) {
  std::vector<ScoreEntry> entries(4, entry(100));
  entries[1].score.mode = Mode::royale;
  entries[2].score.rule_set = RuleSet::casual;
  entries[3].score.maze_hash[0] = 1;
  EXPECT_THAT(Database(file).add_scores(entries), ElementsAre(1, 1, 1, 1));
}

TEST_F(ScoreDatabase, NamesStayText) {
  Database database(file);
  database.add_scores({entry(2, "');DROP TABLE--"), entry(1, "パックマン \"%s\"")});
  EXPECT_THAT(database.scores(),
              ElementsAre(entry(2, "');DROP TABLE--").score, entry(1, "パックマン \"%s\"").score));
}

TEST_F(ScoreDatabase, ARowSpoiltByHandCostsOnlyItself) {
  Database(file).add_scores({entry(2), entry(1)});
  Sqlite(file).run("UPDATE scores SET mode = 'golf' WHERE score = 2");
  EXPECT_THAT(Database(file).scores(), ElementsAre(entry(1).score));
}

TEST_F(ScoreDatabase, BansLastUntilLiftedAndCoverAnIpv6Network) {
  Database(file).ban(ip("192.0.2.7"));
  Database(file).ban(ip("2001:db8::5"));
  Database database(file);
  EXPECT_THAT(database.bans(), ElementsAre(ip("192.0.2.7"), ip("2001:db8::")));
  EXPECT_TRUE(database.unban(ip("2001:db8::6")));
  EXPECT_FALSE(database.unban(ip("192.0.2.8")));
  EXPECT_THAT(database.bans(), ElementsAre(ip("192.0.2.7")));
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
  Sqlite(file).run("PRAGMA user_version = 2");
  expect_refused_and_untouched("is from a newer release");
}

TEST_F(ScoreDatabase, AnotherProgramsIsLeftAlone) {
  Sqlite(file).run("CREATE TABLE recipes (name TEXT)");
  expect_refused_and_untouched("belongs to another program");
}

TEST_F(ScoreDatabase, OneThatCannotBeWrittenIsNamedAtTheStart) {
  Database(file).add_scores({entry(1)});
  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(file, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
  // Root may write to anything, so it becomes someone else for a moment.
  const uid_t own = geteuid();
  const bool became_other = own == 0 && seteuid(65534) == 0;
  if (own == 0 && !became_other) GTEST_SKIP() << "root is the only user here";
  EXPECT_THAT(error_of([&] { const Database database(file); }),
              HasSubstr(file.string() + " as user id " + std::to_string(geteuid())));
  ASSERT_EQ(seteuid(own), 0);
}

TEST_F(ScoreDatabase, TheFirstFormatStillOpensAndGrows) {
  fs::copy_file(first_format / "server.db", file);
  Database database(file);
  const auto scores = database.scores();
  ASSERT_EQ(scores.size(), 2);
  EXPECT_EQ(scores[0].name, "Ada");
  EXPECT_EQ(scores[0].maze_name, "arcade");
  EXPECT_EQ(scores[1].name, "パック");
  EXPECT_EQ(scores[1].rule_set, RuleSet::casual);
  EXPECT_EQ(database.replays_of_scores().size(), 2);
  EXPECT_THAT(database.bans(), ElementsAre(ip("192.0.2.7"), ip("2001:db8::")));

  ScoreEntry better{scores[0]};
  ++better.score.score;
  EXPECT_THAT(database.add_scores({{scores[0]}, better}), ElementsAre(3, 1));
}

TEST(DataFolder, OneThatCannotBeWrittenIsNamedWithTheUserId) {
  const test::TempFolder temp;
  const fs::path path = temp.write("file", "") / "data";
  EXPECT_THAT(error_of([&] { const DataFolder folder(path); }),
              HasSubstr(path.string() + " as user id " + std::to_string(geteuid())));
}

TEST(DataFolder, HasALastingPrivateKeyOfItsOwn) {
  const test::TempFolder temp;
  const protocol::Key seed = DataFolder(temp / "one").key_seed();
  EXPECT_EQ(DataFolder(temp / "one").key_seed(), seed);
  EXPECT_NE(DataFolder(temp / "other").key_seed(), seed);
  EXPECT_EQ(fs::status(temp / "one/server.key").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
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
