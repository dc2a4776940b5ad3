// Disks that are full, stuck or read-only, which only POSIX's limits, pipes and users can stage.

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "tests/server/storage/archiving.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/ordinary_user.hpp"

namespace pacman::server {
namespace {

namespace fs = std::filesystem;
using test::eventually;
using testing::ElementsAre;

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

TEST_F(Archiving, SixHundredGamesRecordWithAFewFileDescriptors) {
  {
    const Limit descriptors(RLIMIT_NOFILE, 64);
    DiskArchive storage(folder, {});
    for (int room = 0; room < 600; ++room) begin(storage, "x");
  }
  EXPECT_EQ(initials(), std::string(600, 'x'));
}

TEST_F(Archiving, OnADiskThatOthersHaveFilledAListedScoreKeepsItsReplayAndANewOneWaits) {
  {
    DiskArchive storage(folder, {});
    storage.submit_score(1, score_of(70), begin(storage, std::string(100'000, 'a')));
  }
  other_bytes = 900'000;
  DiskArchive storage(folder, on_disk_of(1'000'000));
  {
    std::signal(SIGXFSZ, SIG_IGN);
    const Limit no_writes(RLIMIT_FSIZE, 0);
    storage.submit_score(2, score_of(80), std::nullopt);
    EXPECT_TRUE(eventually([&] { return !storage.is_saving(); }));
  }
  storage.close();
  EXPECT_EQ(initials(), "a");
  EXPECT_EQ(storage.scores()->entries().size(), 2);
}

TEST_F(Archiving, OnADiskThatOthersHaveFilledAnUnlistedReplayMakesWayForAScore) {
  for (const char letter : {'a', 'b', 'c'})
    temp.write("replays/" + std::string(1, letter) + ".pacreplay", std::string(100'000, letter));
  other_bytes = 700'000;
  ReplayFolder replays(folder.replays(), 1'000'000, on_disk_of(1'000'000).disk_meter);
  EXPECT_EQ(replays.make_room(250'000, {"a.pacreplay"}), 0);
  EXPECT_EQ(replays.make_room(64'000, {"a.pacreplay"}), 1);
  EXPECT_EQ(initials(), "ac");
}

TEST(ReadOnlyFolder, ScoresWaitUntilItCanBeWrittenAndTheirLossIsReported) {
  const test::TempFolder temp;
  const test::OrdinaryUser user(temp.path());
  if (!user) GTEST_SKIP() << "root is the only user here";
  DiskArchive storage(DataFolder(temp.path()), {});
  const auto allow_writing = [&](fs::perm_options change) {
    fs::permissions(temp.path(), fs::perms::owner_write, change);
  };

  allow_writing(fs::perm_options::remove);
  storage.submit_score(1, score_of(70), std::nullopt);
  EXPECT_TRUE(eventually([&] { return !storage.is_saving(); }));
  allow_writing(fs::perm_options::add);
  EXPECT_TRUE(eventually([&] { return storage.is_saving(); }));
  EXPECT_THAT(storage.scores()->listed(), ElementsAre(score_of(70)));

  allow_writing(fs::perm_options::remove);
  storage.submit_score(2, score_of(80), std::nullopt);
  EXPECT_THAT(test::error_of([&] { storage.close(); }), testing::HasSubstr("were lost"));
  allow_writing(fs::perm_options::add);
}

TEST_F(Archiving, AFullDiskCutsOneReplayShortWithNoGapAndLaterOnesAreWhole) {
  std::signal(SIGXFSZ, SIG_IGN);
  {
    DiskArchive storage(folder, {});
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
  DiskArchive storage(folder, {.max_backlog_bytes = 1000});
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

TEST(ReadOnlyDatabase, IsNamedAtTheStart) {
  const test::TempFolder folder;
  const fs::path file = folder / "server.db";
  { const Database made(file); }
  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(file, fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
  const test::OrdinaryUser user(folder.path());
  if (!user) GTEST_SKIP() << "root is the only user here";
  EXPECT_THAT(test::error_of([&] { const Database database(file); }),
              testing::HasSubstr(file.string() + " as user id " + std::to_string(geteuid())));
}

}  // namespace
}  // namespace pacman::server
