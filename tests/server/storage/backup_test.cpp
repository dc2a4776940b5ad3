#include "server/storage/backup.hpp"

#include <gmock/gmock.h>

#include "server/storage/cached_database.hpp"
#include "server/storage/disk_room_store.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;

class Backup : public testing::Test {
 protected:
  std::vector<std::string> names() const {
    const auto scores = CachedDatabase(folder).scores();
    std::vector<std::string> all;
    for (const protocol::HighScore& score : scores->listed()) all.push_back(score.name);
    return all;
  }

  void add_score(const std::string& name) const {
    CachedDatabase(folder).add_scores({{.score = {.name = name, .score = 10}}});
  }

  // Leaves the files as they are when a server dies in the middle of a commit.
  void crash_in_mid_commit() const {
    const std::string journal = folder.database().string() + "-journal";
    Sqlite sqlite(folder.database());
    sqlite.run("PRAGMA cache_size = 1");
    sqlite.transaction([&] {
      sqlite.run("UPDATE scores SET replay = hex(zeroblob(100000))");
      fs::copy_file(folder.database(), temp / "database");
      fs::copy_file(journal, temp / "journal");
    });
    fs::rename(temp / "database", folder.database());
    fs::rename(temp / "journal", journal);
  }

  test::TempFolder temp;
  DataFolder folder{temp / "data"};
  fs::path backup = temp / "backup";
};

TEST_F(Backup, IsRestoredExactlyEvenAfterACrashInMidCommit) {
  add_score("Ada");
  temp.write("data/replays/day/a.pacreplay", "game");
  DiskRoomStore rooms(folder.rooms(), nullptr);
  rooms.open({"slot"});
  rooms.save_room("den", protocol::bytes_of("room"));
  rooms.close();
  back_up(folder.path(), backup);

  add_score("Bo");
  for (const char* lost : {"data/server.key", "data/replays", "data/rooms"})
    fs::remove_all(temp / lost);
  const DataFolder rekeyed(folder.path());
  crash_in_mid_commit();
  const fs::path replaced = restore_backup(backup, folder.path());

  EXPECT_EQ(DataFolder(folder.path()).key_seed(), folder.key_seed());
  EXPECT_THAT(names(), testing::ElementsAre("Ada"));
  EXPECT_EQ(test::read_file(folder.replays() / "day/a.pacreplay"), "game");
  EXPECT_EQ(peek_rooms(folder.rooms(), "slot").size(), 1);
  EXPECT_EQ(CachedDatabase(DataFolder(replaced)).scores()->entries().size(), 2);
}

TEST_F(Backup, ReplacesNothingUnlessItIsSoundAndTheServerHasStopped) {
  add_score("Ada");
  back_up(folder.path(), backup);
  add_score("Bo");
  const auto restore = [&] { restore_backup(backup, folder.path()); };
  EXPECT_THAT(test::error_of([&] { back_up(folder.path(), backup); }),
              testing::HasSubstr("not empty"));

  DiskRoomStore running(folder.rooms(), nullptr);
  running.open({"slot"});
  EXPECT_THAT(test::error_of(restore), testing::HasSubstr("stop it first"));
  running.close();

  temp.write("backup/server.db", std::string(5000, 'x'));
  EXPECT_THAT(test::error_of(restore), testing::HasSubstr("is damaged"));
  fs::remove(backup / "server.key");
  EXPECT_THAT(test::error_of(restore), testing::HasSubstr("not a whole backup"));
  EXPECT_THAT(names(), testing::ElementsAre("Ada", "Bo"));
}

}  // namespace
}  // namespace pacman::server
