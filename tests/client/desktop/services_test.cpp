// The desktop's own services, for what the simulated ones cannot show.

#include <gmock/gmock.h>

#include <algorithm>

#include "client/core/session.hpp"
#include "client/desktop/services/desktop_platform.hpp"
#include "client/desktop/services/system_typesetter.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/files.hpp"
#include "tests/support/udp_socket.hpp"

namespace pacman::desktop {
namespace {

class DesktopServices : public testing::Test, private gui::Clipboard {
 protected:
  void copy(const std::string& /*text*/) override {}

  test::TempFolder folder;
  DesktopPlatform desktop{{folder / "config", folder / "data", folder / "state"}};
  gui::Platform platform = desktop.services(*this);
  gui::HostOptions alone{"Test", "", protocol::plan_builtin({}).value(), true};
};

TEST_F(DesktopServices, ALoneGameRunsOnByItselfAndLeavesAReplay) {
  auto server = platform.hosting.start(alone);
  EXPECT_FALSE(server->entrances());
  {
    client::Session player({.room = client::RoomRequest{}, .always_ready = true},
                           {"", server->connect()});
    ASSERT_TRUE(test::eventually([&] {
      player.update(platform.network.now());
      const GameState* state = player.view().confirmed;
      return state != nullptr && best_score(*state) > 0;
    }));
  }
  server.reset();
  const auto replays = platform.storage.list_replays(9);
  ASSERT_EQ(replays.size(), 1U);
  EXPECT_GT(protocol::RoundReplay(protocol::bytes_of(platform.storage.read_replay(
                                      replays[0].id, protocol::max_replay_bytes)))
                .score(),
            0U);
}

TEST_F(DesktopServices, ALoneGameIsResumedFromTheDisk) {
  const auto first_tick_from = [&](std::uint32_t least) {
    const auto server = platform.hosting.start(alone);
    client::Session player({.name = "Ann", .room = client::RoomRequest{}, .always_ready = true},
                           {"", server->connect()});
    std::uint32_t tick = 0;
    EXPECT_TRUE(test::eventually([&] {
      player.update(platform.network.now());
      const GameState* state = player.view().confirmed;
      if (state != nullptr) tick = state->tick;
      return state != nullptr && tick >= least;
    }));
    player.suspend();
    return tick;
  };
  EXPECT_THAT(platform.hosting.saved_players(true), testing::IsEmpty());
  first_tick_from(30);
  EXPECT_THAT(platform.hosting.saved_players(true), testing::ElementsAre("Ann"));
  EXPECT_THAT(platform.hosting.saved_players(false), testing::IsEmpty());
  alone.resumes = true;
  EXPECT_GE(first_tick_from(0), 30U);
}

TEST_F(DesktopServices, ADamagedDatabaseIsAProblemToShow) {
  folder.write("data/server.db", "no database, and long enough to be taken for one");
  EXPECT_THAT(platform.hosting.start(alone)->take_problem().value_or(Sentence()).english(),
              testing::HasSubstr("may not be saved"));
}

TEST_F(DesktopServices, APortInUseIsASentence) {
  const test::UdpSocket squatter;
  alone.port = squatter.port();
  EXPECT_THAT([&] { platform.hosting.start(alone); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("in use")));
}

TEST_F(DesktopServices, ReplaysAreListedNewestFirst) {
  for (const int age : {2, 1, 3}) {
    const auto file = folder.write("data/replays/" + std::to_string(age) + ".pacreplay", "");
    std::filesystem::last_write_time(
        file, std::filesystem::file_time_type::clock::now() - std::chrono::hours(age));
  }
  folder.write("data/replays/notes.txt", "");
  const auto replays = platform.storage.list_replays(2);
  ASSERT_EQ(replays.size(), 2U);
  EXPECT_EQ(replays[0].name, "1");
  EXPECT_EQ(replays[1].name, "2");
}

TEST_F(DesktopServices, AGuestKeepsOneCopyOfEachReplayAndOnlyTheNewest) {
  const auto long_ago = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  std::filesystem::last_write_time(folder.write("data/replays/hosted.pacreplay", ""), long_ago);
  for (std::size_t old = 0; old < DiskStorage::max_guest_replays; ++old) {
    std::filesystem::last_write_time(
        folder.write("data/replays/guest/" + std::to_string(old) + ".pacreplay", ""), long_ago);
  }
  const std::vector<std::uint8_t> bytes{'n', 'e', 'w'};
  platform.storage.keep_replay(bytes);
  platform.storage.keep_replay(bytes);
  const auto replays = platform.storage.list_replays(999);
  ASSERT_EQ(replays.size(), DiskStorage::max_guest_replays + 1);
  EXPECT_EQ(test::read_file(replays[0].id), "new");
  EXPECT_EQ(test::read_file(replays[1].id), "");
  EXPECT_TRUE(std::filesystem::exists(folder / "data/replays/hosted.pacreplay"));
}

TEST_F(DesktopServices, AVisitIsKeptUntilItIsCleared) {
  EXPECT_EQ(platform.storage.read_bookmark(), "");
  platform.storage.write_bookmark("here");
  EXPECT_EQ(platform.storage.read_bookmark(), "here");
  platform.storage.write_bookmark("");
  EXPECT_EQ(platform.storage.read_bookmark(), "");
}

TEST_F(DesktopServices, AFolderListsTheWayUpThenFoldersThenFilesThatAreSmallEnough) {
  for (const char* name : {"my mazes/a.txt", "my mazes/z/b.txt", "my mazes/.hidden"})
    folder.write(name, "#");
  folder.write("my mazes/film.mp4", std::string(gui::UserFiles::most_bytes + 1, '#'));
  const gui::FolderEntry found = platform.user_files.find("'my mazes'", folder / "");
  ASSERT_TRUE(found.is_folder);
  std::vector<std::string> names;
  for (const auto& entry : platform.user_files.list(found.path)) names.push_back(entry.name);
  EXPECT_THAT(names, testing::ElementsAre("..", "z", "a.txt"));
  EXPECT_EQ(platform.user_files.read(platform.user_files.find("z/b.txt", found.path).path).text,
            "#");
  EXPECT_THROW(platform.user_files.find("none.txt", found.path), InputError);
  EXPECT_THROW(platform.user_files.read(found.path + "/film.mp4"), InputError);
}

TEST_F(DesktopServices, ATimeOutOfRangeHasNoDate) {
  EXPECT_EQ(platform.calendar.local_time(1'000'000'000).value_or(std::tm{}).tm_year, 101);
  EXPECT_FALSE(platform.calendar.local_time(INT64_MAX));
}

TEST(SystemTypesetter, SetsOtherScriptsInARealFont) {
  SystemTypesetter typesetter;
  const gui::Picture greek = typesetter.set("Ωμέγα", 18);
  EXPECT_GT(std::count(greek.pixels.begin(), greek.pixels.end(), gui::rgb(0xffffff)), 50);
  EXPECT_NE(greek.pixels, typesetter.set("Άλφα!", 18).pixels);
  EXPECT_EQ(typesetter.width("Ωμέγα", 18), greek.width);
}

TEST_F(DesktopServices, ScoresAreReadFromTheDatabaseWithNoServer) {
  EXPECT_THAT(platform.storage.scores()->listed(), testing::IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(folder / "data"));
  folder.write("data/server.db", test::read_file(PACMAN_SOURCE_DIR "/tests/data/v1/server.db"));
  const std::vector<protocol::HighScore> scores = platform.storage.scores()->listed();
  ASSERT_EQ(scores.size(), 2U);
  EXPECT_EQ(std::pair(scores[0].name, scores[0].score), std::pair(std::string("Ada"), 940U));
  folder.write("data/server.db", "no database, and long enough to be taken for one");
  EXPECT_THROW(platform.storage.scores(), std::runtime_error);
}

}  // namespace
}  // namespace pacman::desktop
