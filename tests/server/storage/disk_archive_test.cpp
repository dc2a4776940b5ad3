#include "server/storage/disk_archive.hpp"

#include <gmock/gmock.h>

#include "tests/server/storage/archiving.hpp"
#include "tests/support/eventually.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using test::eventually;
using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Archiving, AReplayReachesTheDiskWhileItsGameGoesOn) {
  DiskArchive storage(folder, {});
  const RecordingId replay = begin(storage, "one ");
  ASSERT_TRUE(eventually([&] { return initials() == "o"; }));
  storage.append_replay(replay, bytes("two "));
  storage.append_replay(replay, bytes("three"));
  EXPECT_TRUE(eventually([&] { return test::read_file(files().at(0)) == "one two three"; }));
}

TEST_F(Archiving, ClosingWritesAllThatWasQueued) {
  {
    DiskArchive storage(folder, {});
    const RecordingId replay = begin(storage, "game");
    storage.submit_score(1, score_of(70), replay);
    storage.end_replay(replay);
  }
  ASSERT_EQ(initials(), "g");
  EXPECT_THAT(DiskArchive(folder, {}).scores()->listed(), ElementsAre(score_of(70)));
  EXPECT_THAT(CachedDatabase(folder).scores()->listed_replays(0),
              ElementsAre(files()[0].lexically_relative(folder.replays()).generic_string()));
}

TEST_F(Archiving, AMatchThatGoesOnAfterARestartReplacesItsReplayAndItsScore) {
  const auto run = [&](std::string_view recording, std::uint32_t points) {
    DiskArchive storage(folder, {});
    // Whoever it counts against may have left meanwhile.
    storage.set_replay_holder(
        7, protocol::Ip::from_v4({192, 0, 2, static_cast<std::uint8_t>(points)}));
    storage.begin_replay(7, "main", 1000);
    storage.append_replay(7, bytes(recording));
    storage.submit_score(UINT64_MAX, score_of(points + 5), 7);
    storage.submit_score(UINT64_MAX, score_of(points), 7);
    storage.end_replay(7);
  };
  run("first half, end", 70);
  run("first half, second half, end", 60);
  ASSERT_EQ(files().size(), 1);
  EXPECT_EQ(test::read_file(files()[0]), "first half, second half, end");
  EXPECT_THAT(CachedDatabase(folder).scores()->listed(), ElementsAre(score_of(60)));
}

TEST_F(Archiving, TheQuotaSparesTheRunningGameOfAnotherServer) {
  DiskArchive other(folder, {});
  const RecordingId running = begin(other, std::string(100'000, 'r'));
  other.end_replay(begin(other, std::string(100'000, 'e')));
  ASSERT_TRUE(eventually([&] {
    return initials() == "er" && test::find_files(folder.replays(), ".running").size() == 1;
  }));
  DiskArchive(folder, {.replay_quota_bytes = 50'000}).close();
  EXPECT_EQ(initials(), "r");

  other.end_replay(running);
  other.close();
  DiskArchive(folder, {.replay_quota_bytes = 50'000}).close();
  EXPECT_EQ(initials(), "");
}

TEST_F(Archiving, AtTheQuotaTheAddressThatHoldsMostGivesWay) {
  // Two addresses may share a holder's digits under one key in 65,536, so the key is fixed.
  temp.write("server.key", "pacman-server-key-1 " + std::string(64, '1'));
  const DataFolder keyed(temp.path());
  DiskArchive storage(keyed, {});
  for (RecordingId game = 1; game <= 10; ++game) {
    const std::uint8_t host = game == 1 ? 1 : 2;
    storage.set_replay_holder(game, protocol::Ip::from_v4({192, 0, 2, host}));
    storage.begin_replay(game, "den", 0);
    storage.append_replay(game, bytes(std::string(100'000, game == 1 ? 'a' : 'z')));
    storage.end_replay(game);
  }
  storage.close();
  DiskArchive(keyed, {.replay_quota_bytes = 500'000}).close();
  EXPECT_EQ(initials(), "azzz");
}

TEST_F(Archiving, ALonePlayerFillsTheirOwnTable) {
  DiskArchive storage(folder, {.limits_names = false});
  for (std::uint32_t game = 1; game <= 25; ++game)
    storage.submit_score(game, score_of(game), std::nullopt);
  storage.close();
  EXPECT_EQ(storage.scores()->listed().size(), 20);
}

TEST_F(Archiving, ScoresAreKeptWithRecordingOff) {
  DiskArchive storage(folder, {.record_replays = false});
  EXPECT_FALSE(storage.begin_replay(1, "main", 0));
  storage.submit_score(1, score_of(70), std::nullopt);
  EXPECT_TRUE(eventually([&] { return storage.scores()->entries().size() == 1; }));
}

TEST_F(Archiving, AScoreIsListedAndRankedOnlyOnceItIsCommitted) {
  DiskArchive storage(folder, {.record_replays = false});
  Sqlite(folder.database()).transaction([&] {
    storage.submit_score(42, score_of(70), std::nullopt);
    ASSERT_TRUE(eventually([&] { return storage.failures() > 0; }));
    EXPECT_THAT(storage.scores()->listed(), IsEmpty());
    EXPECT_THAT(storage.take_ranked(), IsEmpty());
  });

  // It is listed first, and ranked a moment later.
  decltype(storage.take_ranked()) ranked;
  ASSERT_TRUE(eventually([&] { return !(ranked = storage.take_ranked()).empty(); }));
  EXPECT_THAT(ranked, ElementsAre(testing::FieldsAre(42, 1)));
  EXPECT_THAT(storage.scores()->listed(), ElementsAre(score_of(70)));
  EXPECT_THAT(storage.take_ranked(), IsEmpty());
  EXPECT_THAT(CachedDatabase(folder).scores()->listed(), ElementsAre(score_of(70)));
}

TEST_F(Archiving, TheQuotaDropsTheOldestButSparesHighScoresAndOpenGames) {
  DiskArchive storage(folder, {.replay_quota_bytes = 500'000});
  for (const char letter : std::string_view("abcdefg")) {
    const RecordingId replay = begin(storage, std::string(100'000, letter));
    if (letter == 'a') storage.submit_score(1, score_of(70), replay);
    if (letter != 'b') storage.end_replay(replay);
    ASSERT_TRUE(eventually([&] { return initials().ends_with(letter); }));
    // Some systems tell a file's age only to the second.
    for (const fs::path& file : files()) {
      std::error_code gone;
      const fs::file_time_type written = fs::last_write_time(file, gone);
      if (!gone) fs::last_write_time(file, written - std::chrono::minutes(1), gone);
    }
  }
  EXPECT_TRUE(eventually([&] { return initials() == "abfg"; })) << initials();
}

TEST_F(Archiving, TheQuotaAppliesAtTheStartAndOnlyToReplays) {
  const fs::path old = temp.write("replays/2020-01-01/z.pacreplay", std::string(90'000, 'o'));
  const fs::path notes = temp.write("replays/notes.txt", std::string(900'000, 'n'));
  temp.write("replays/a.pacreplay", std::string(50'000, 'y'));
  for (const fs::path& file : {old, notes}) {
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
  }
  { const DiskArchive storage(folder, {.replay_quota_bytes = 100'000}); }
  EXPECT_EQ(initials(), "y");
  EXPECT_TRUE(fs::exists(notes));
  EXPECT_FALSE(fs::exists(old.parent_path()));
}

TEST_F(Archiving, OnADiskSmallerThanTheQuotaOldReplaysMakeWayForNewOnes) {
  DiskArchive storage(folder, on_disk_of(1'000'000));
  for (const char letter : std::string_view("abcdefghijkl")) {
    const RecordingId replay = begin(storage, std::string(100'000, letter));
    if (letter == 'a') storage.submit_score(1, score_of(70), replay);
    storage.end_replay(replay);
    ASSERT_TRUE(eventually([&] { return initials().ends_with(letter); }));
  }
  storage.close();
  EXPECT_THAT(initials(),
              testing::AllOf(testing::StartsWith("a"), testing::SizeIs(testing::Le(9))));
  EXPECT_EQ(storage.failures(), 0);
}

TEST_F(Archiving, ARunningGameMayNotRecordIntoTheLastOfTheDisk) {
  DiskArchive storage(folder, on_disk_of(1'000'000));
  const RecordingId replay = begin(storage, std::string(850'000, 'a'));
  ASSERT_TRUE(eventually([&] { return initials() == "a"; }));
  storage.append_replay(replay, bytes(std::string(100'000, 'a')));
  storage.close();
  EXPECT_EQ(fs::file_size(files().at(0)), 850'000);
}

TEST(ReplayName, KeepsNothingOfARoomThatAFileSystemOrShellWouldActOn) {
  EXPECT_EQ(replay_name(86'400 + 3723, "../Fri $(x) 9é", 0xABC),
            "1970-01-02/010203-Frix9-00000abc.pacreplay");
}

}  // namespace
}  // namespace pacman::server
