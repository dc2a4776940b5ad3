#include "server/storage/storage.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "tests/support/error_of.hpp"
#include "tests/support/ordinary_user.hpp"
#include "tests/support/process.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using test::eventually;
using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::uint8_t> bytes(std::string_view text) { return {text.begin(), text.end()}; }

protocol::HighScore score_of(std::uint32_t points) {
  return {.name = "Ada", .score = points, .level = 1, .maze_name = "arcade"};
}

// Lowers one of this process's limits for a scope.
class Limit {
 public:
  Limit(int resource, rlim_t value) : resource_(resource) {
    getrlimit(resource_, &before_);
    const rlimit lowered{value, before_.rlim_max};
    setrlimit(resource_, &lowered);
  }
  ~Limit() { setrlimit(resource_, &before_); }

 private:
  int resource_;
  rlimit before_{};
};

class Archiving : public testing::Test {
 protected:
  std::vector<fs::path> files() const { return test::find_files(folder.replays(), ".pacreplay"); }

  // The first letter of each replay, in alphabetical order.
  std::string initials() const {
    std::string letters;
    for (const fs::path& file : files()) letters += test::read_file(file).substr(0, 1);
    std::sort(letters.begin(), letters.end());
    return letters;
  }

  // A disk of that size with nothing on it but the replays and `other_bytes`.
  StorageOptions on_disk_of(std::uint64_t capacity) {
    return {.disk_meter = [this, capacity](const fs::path&) {
      std::uint64_t used = other_bytes;
      for (const fs::path& file : files()) used += fs::file_size(file);
      const std::uint64_t free = capacity - std::min(used, capacity);
      return fs::space_info{capacity, free, free};
    }};
  }

  static RecordingId begin(Storage& storage, std::string_view contents) {
    const RecordingId replay = storage.begin_replay("main").value();
    storage.append_replay(replay, bytes(contents));
    return replay;
  }

  std::atomic<std::uint64_t> other_bytes = 0;
  test::TempFolder temp;
  DataFolder folder{temp.path()};
};

TEST_F(Archiving, AReplayReachesTheDiskWhileItsGameGoesOn) {
  Storage storage(folder, {});
  const RecordingId replay = begin(storage, "one ");
  ASSERT_TRUE(eventually([&] { return initials() == "o"; }));
  storage.append_replay(replay, bytes("two "));
  storage.append_replay(replay, bytes("three"));
  EXPECT_TRUE(eventually([&] { return test::read_file(files().at(0)) == "one two three"; }));
}

TEST_F(Archiving, ClosingWritesAllThatWasQueued) {
  {
    Storage storage(folder, {});
    const RecordingId replay = begin(storage, "game");
    storage.submit_score(1, score_of(70), replay);
    storage.end_replay(replay);
  }
  ASSERT_EQ(initials(), "g");
  EXPECT_THAT(*Storage(folder, {}).scores(), ElementsAre(score_of(70)));
  EXPECT_THAT(CachedDatabase(folder).replays_of_scores(),
              ElementsAre(files()[0].lexically_relative(folder.replays()).string()));
}

TEST_F(Archiving, ScoresAreKeptWithRecordingOff) {
  Storage storage(folder, {.record_replays = false});
  EXPECT_FALSE(storage.begin_replay("main"));
  storage.submit_score(1, score_of(70), std::nullopt);
  EXPECT_TRUE(eventually([&] { return storage.scores()->size() == 1; }));
}

TEST_F(Archiving, AScoreIsListedAndRankedOnlyOnceItIsCommitted) {
  Storage storage(folder, {.record_replays = false});
  Sqlite(folder.database()).transaction([&] {
    storage.submit_score(42, score_of(70), std::nullopt);
    ASSERT_TRUE(eventually([&] { return storage.failures() > 0; }));
    EXPECT_THAT(*storage.scores(), IsEmpty());
    EXPECT_THAT(storage.take_ranked(), IsEmpty());
  });

  ASSERT_TRUE(eventually([&] { return !storage.scores()->empty(); }));
  EXPECT_THAT(storage.take_ranked(), ElementsAre(testing::FieldsAre(42, 1)));
  EXPECT_THAT(storage.take_ranked(), IsEmpty());
  EXPECT_THAT(*CachedDatabase(folder).scores(), ElementsAre(score_of(70)));
}

TEST_F(Archiving, SixHundredGamesRecordWithAFewFileDescriptors) {
  {
    const Limit descriptors(RLIMIT_NOFILE, 64);
    Storage storage(folder, {});
    for (int room = 0; room < 600; ++room) begin(storage, "x");
  }
  EXPECT_EQ(initials(), std::string(600, 'x'));
}

TEST_F(Archiving, TheQuotaDropsTheOldestButSparesHighScoresAndOpenGames) {
  Storage storage(folder, {.replay_quota_bytes = 500'000});
  for (const char letter : std::string_view("abcdefg")) {
    const RecordingId replay = begin(storage, std::string(100'000, letter));
    if (letter == 'a') storage.submit_score(1, score_of(70), replay);
    if (letter != 'b') storage.end_replay(replay);
    ASSERT_TRUE(eventually([&] { return initials().ends_with(letter); }));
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
  { const Storage storage(folder, {.replay_quota_bytes = 100'000}); }
  EXPECT_EQ(initials(), "y");
  EXPECT_TRUE(fs::exists(notes));
  EXPECT_FALSE(fs::exists(old.parent_path()));
}

TEST_F(Archiving, OnADiskSmallerThanTheQuotaOldReplaysMakeWayForNewOnes) {
  Storage storage(folder, on_disk_of(1'000'000));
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
  Storage storage(folder, on_disk_of(1'000'000));
  const RecordingId replay = begin(storage, std::string(850'000, 'a'));
  ASSERT_TRUE(eventually([&] { return initials() == "a"; }));
  storage.append_replay(replay, bytes(std::string(100'000, 'a')));
  storage.close();
  EXPECT_EQ(fs::file_size(files().at(0)), 850'000);
}

TEST_F(Archiving, OnADiskThatOthersHaveFilledAReplayMakesWayForAScore) {
  {
    Storage storage(folder, {});
    storage.submit_score(1, score_of(70), begin(storage, std::string(100'000, 'a')));
  }
  other_bytes = 900'000;
  Storage storage(folder, on_disk_of(1'000'000));
  {
    std::signal(SIGXFSZ, SIG_IGN);
    const Limit no_writes(RLIMIT_FSIZE, 0);
    storage.submit_score(2, score_of(80), std::nullopt);
    EXPECT_TRUE(eventually([&] { return storage.replay_bytes() == 0 && storage.failures() > 0; }));
  }
  storage.close();
  EXPECT_EQ(initials(), "");
  EXPECT_EQ(storage.scores()->size(), 2);
}

TEST(ReadOnlyFolder, ScoresWaitUntilItCanBeWrittenAndTheirLossIsReported) {
  const test::TempFolder temp;
  const test::OrdinaryUser user(temp.path());
  if (!user) GTEST_SKIP() << "root is the only user here";
  Storage storage(DataFolder(temp.path()), {});
  const auto allow_writing = [&](fs::perm_options change) {
    fs::permissions(temp.path(), fs::perms::owner_write, change);
  };

  allow_writing(fs::perm_options::remove);
  storage.submit_score(1, score_of(70), std::nullopt);
  EXPECT_TRUE(eventually([&] { return !storage.is_saving(); }));
  allow_writing(fs::perm_options::add);
  EXPECT_TRUE(eventually([&] { return storage.is_saving(); }));
  EXPECT_THAT(*storage.scores(), ElementsAre(score_of(70)));

  allow_writing(fs::perm_options::remove);
  storage.submit_score(2, score_of(80), std::nullopt);
  EXPECT_THAT(test::error_of([&] { storage.close(); }), testing::HasSubstr("were lost"));
  allow_writing(fs::perm_options::add);
}

TEST_F(Archiving, AFullDiskCutsOneReplayShortWithNoGapAndLaterOnesAreWhole) {
  std::signal(SIGXFSZ, SIG_IGN);
  {
    Storage storage(folder, {});
    const RecordingId first = begin(storage, "a");
    ASSERT_TRUE(eventually([&] { return initials() == "a"; }));
    {
      const Limit file_size(RLIMIT_FSIZE, 3);
      storage.append_replay(first, bytes("bcdef"));
      ASSERT_TRUE(eventually([&] { return storage.failures() == 1; }));
    }
    storage.append_replay(first, bytes("ghi"));
    begin(storage, "later");
  }
  std::vector<std::string> contents;
  for (const fs::path& file : files()) contents.push_back(test::read_file(file));
  EXPECT_THAT(contents, testing::UnorderedElementsAre("abc", "later"));
}

TEST_F(Archiving, AStuckDiskHoldsUpNoCallerAndOnlyABoundedBacklog) {
  Storage storage(folder, {.max_backlog_bytes = 1000});
  const RecordingId replay = begin(storage, "a");
  ASSERT_TRUE(eventually([&] { return initials() == "a"; }));
  // Opening a named pipe blocks until someone reads from it.
  const fs::path file = files()[0];
  fs::remove(file);
  ASSERT_EQ(mkfifo(file.c_str(), 0600), 0);

  for (int second = 0; second < 1000; ++second) {
    storage.append_replay(replay, bytes(std::string(100, 'b')));
  }
  EXPECT_EQ(storage.failures(), 0);

  std::size_t written = 0;
  do {
    written += test::read_file(file).size();
  } while (!eventually([&] { return storage.failures() == 1; }, std::chrono::seconds(5)));
  EXPECT_LE(written, 2200);
}

TEST(ReplayName, KeepsNothingOfARoomThatAFileSystemOrShellWouldActOn) {
  EXPECT_EQ(replay_name(86'400 + 3723, "../Fri $(x) 9é", 0xABC),
            "1970-01-02/010203-Frix9-00000abc.pacreplay");
}

}  // namespace
}  // namespace pacman::server
