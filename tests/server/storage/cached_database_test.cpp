// What may befall the database file while a server runs.

#include "server/storage/cached_database.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

class LiveDatabase : public testing::Test {
 protected:
  LiveDatabase() {
    add(database, "Ada");
    database.ban(banned);
  }

  static void add(CachedDatabase& to, const std::string& name) {
    to.add_scores({{.score = {.name = name, .score = 10, .maze_name = "arcade"}}});
  }

  static std::vector<std::string> names_in(const CachedDatabase& cache) {
    std::vector<std::string> names;
    for (const protocol::HighScore& score : cache.scores()->listed()) names.push_back(score.name);
    return names;
  }

  void expect_the_next_score_to_be_saved_with_all_the_rest() {
    add(database, "Bo");
    const DataFolder reopened(folder.path());
    const CachedDatabase after_restart(reopened);
    EXPECT_THAT(names_in(after_restart), ElementsAre("Ada", "Bo"));
    EXPECT_THAT(after_restart.bans(), ElementsAre(banned));
    EXPECT_EQ(reopened.key_seed(), folder.key_seed());
    EXPECT_TRUE(database.is_saved());
  }

  const protocol::Ip banned = protocol::Ip::from_v4({192, 0, 2, 7});
  test::TempFolder temp;
  DataFolder folder{temp / "data"};
  CachedDatabase database{folder};
};

TEST_F(LiveDatabase, ADeletedFolderIsMadeAgain) {
  fs::remove_all(folder.path());
  expect_the_next_score_to_be_saved_with_all_the_rest();
}

TEST_F(LiveDatabase, AnEmptiedFileIsFilledAgain) {
  fs::resize_file(folder.database(), 0);
  expect_the_next_score_to_be_saved_with_all_the_rest();
}

TEST_F(LiveDatabase, ADamagedFileIsSetAsideAndMadeAgain) {
  temp.write("data/server.db.damaged", "an earlier one");
  temp.write("data/server.db", "no database");
  expect_the_next_score_to_be_saved_with_all_the_rest();
  EXPECT_EQ(test::read_file(temp / "data/server.db.damaged"), "an earlier one");
  EXPECT_EQ(test::read_file(temp / "data/server.db.damaged-2"), "no database");
}

TEST_F(LiveDatabase, ASoundFileThatTakesItsPlaceIsUsed) {
  CachedDatabase other(DataFolder(temp / "other"));
  add(other, "Cy");
  fs::rename(temp / "other/server.db", folder.database());
  add(database, "Bo");
  EXPECT_THAT(names_in(CachedDatabase(folder)), ElementsAre("Cy", "Bo"));
}

TEST_F(LiveDatabase, ALossThatCannotBeMendedIsKnownUntilItIs) {
  fs::remove_all(folder.path());
  temp.write("data", "a file in the folder's place");
  EXPECT_THROW(database.refresh(), std::runtime_error);
  EXPECT_FALSE(database.is_saved());
  fs::remove(folder.path());
  database.refresh();
  EXPECT_TRUE(database.is_saved());
  EXPECT_THAT(names_in(CachedDatabase(folder)), ElementsAre("Ada"));
}

TEST_F(LiveDatabase, AnotherServersScoresAndBansAreSeen) {
  const auto unchanged = database.scores();
  database.refresh();
  EXPECT_EQ(database.scores(), unchanged);

  CachedDatabase other(folder);
  add(other, "Bo");
  other.unban(banned);
  database.refresh();
  EXPECT_THAT(names_in(database), ElementsAre("Ada", "Bo"));
  EXPECT_THAT(database.bans(), testing::IsEmpty());
}

}  // namespace
}  // namespace pacman::server
