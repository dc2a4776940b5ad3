// Rooms and matches that outlive the real server's process.

#include <gmock/gmock.h>

#include <csignal>
#include <optional>

#include "tests/end_to_end/programs.hpp"

namespace pacman::test {
namespace {

class RestartedServer : public testing::Test {
 protected:
  void restart(int signal) {
    const std::string port = std::to_string(server->port());
    server->signal(signal);
    server->wait();
    server.emplace(Arguments{"--port", port}, Launch{.home = home.path()});
  }

  Arguments as_ada() const {
    return {"--bot", "search", "--room", "den", "--state-dir", home / "ada"};
  }

  // The only score, which the only replay must bear out.
  void expect_one_score_and_replay(std::int64_t at_least) {
    std::string listed;
    ASSERT_TRUE(eventually([&] {
      listed = cli({"scores", server->address(), "--json"}).out;
      return !listed.empty() && number_in(listed, "/score") >= at_least;
    })) << listed;
    EXPECT_EQ(lines(listed).size(), 1);
    EXPECT_THAT(listed, testing::HasSubstr(R"("players":1,"bot":true)"));
    EXPECT_GT(number_in(listed, "/id"), 0);
    EXPECT_GT(number_in(listed, "/time"), 0);

    ASSERT_EQ(server->stop(), 0);
    const auto replays = find_files(server->data_dir() / "replays", ".pacreplay");
    ASSERT_EQ(replays.size(), 1);
    const Finished verified = cli({"verify", replays[0], "--json"});
    ASSERT_EQ(verified.status, 0) << verified.err;
    EXPECT_THAT(verified.out, testing::HasSubstr(R"("complete":true)"));
    EXPECT_GE(number_in(verified.out, "/score"), number_in(listed, "/score"));
  }

  TempFolder home;
  std::optional<RunningServer> server{std::in_place, Arguments{}, Launch{.home = home.path()}};
};

TEST_F(RestartedServer, AMatchSurvivesThreeKillsAndEndsWithAReplayThatVerifies) {
  Client player(*server, "Ada", as_ada());
  TracedState reached = player.wait_for([](const TracedState& state) { return state.tick > 400; });
  for (int kill = 0; kill < 3; ++kill) {
    restart(SIGKILL);
    const std::int64_t tick = player.trace().back().tick;
    reached = player.wait_for([&](const TracedState& state) { return state.tick > tick + 90; });
  }
  const std::vector<TracedState> trace = player.trace();
  for (std::size_t index = 1; index < trace.size(); ++index)
    ASSERT_GE(trace[index].tick, trace[index - 1].tick - 120) << "over two seconds were lost";

  EXPECT_EQ(player.stop(), 0);
  expect_one_score_and_replay(reached.best_score() / 2);
}

TEST_F(RestartedServer, JoinExitsAtAStopAndTakesItsSeatBackWhenItIsRunAgain) {
  Client first(*server, "Ada", as_ada());
  first.wait_for([](const TracedState& state) { return state.best_score() > 0; });
  restart(SIGTERM);
  EXPECT_EQ(first.wait(), 0);
  const TracedState stopped = first.trace().back();
  EXPECT_THAT(cli({"scores", server->address()}).out, testing::HasSubstr("Ada"));

  Client second(*server, "Ada", as_ada());
  EXPECT_GE(second.trace().front().tick, stopped.tick - 10);
  const TracedState reached = second.wait_for(
      [&](const TracedState& state) { return state.best_score() > stopped.best_score() + 50; });
  EXPECT_EQ(reached.scores.size(), 1);
  EXPECT_EQ(second.stop(), 0);
  expect_one_score_and_replay(stopped.best_score() + 30);
}

TEST_F(RestartedServer, ABackupOfARunningServerIsRestoredOnceItHasStopped) {
  ASSERT_EQ(admin(*server, {"ban", "192.0.2.7"}).status, 0);
  ASSERT_EQ(admin(*server, {"backup", home / "backup"}).status, 0);
  ASSERT_EQ(admin(*server, {"unban", "192.0.2.7"}).status, 0);
  EXPECT_EQ(admin(*server, {"restore", home / "backup"}).status, 1);
  ASSERT_EQ(server->stop(), 0);
  EXPECT_EQ(admin(*server, {"restore", home / "absent"}).status, 2);
  ASSERT_EQ(admin(*server, {"restore", home / "backup"}).status, 0);
  server.emplace(Arguments{}, Launch{.home = home.path()});
  EXPECT_THAT(admin(*server, {"list"}).out, testing::HasSubstr("192.0.2.7"));
}

}  // namespace
}  // namespace pacman::test
