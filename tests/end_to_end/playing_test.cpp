#include <gmock/gmock.h>

#include <csignal>
#include <list>
#include <map>

#include "tests/end_to_end/programs.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;

// Nowhere to hide and no energizer, so a game is over in seconds.
constexpr const char* cramped_maze = R"(
#########
#.......#
#.##-##.#
#.#GGG#.#
#.#####.#
#...P...#
#########
)";

bool has_scored(const TracedState& state) { return state.best_score() > 0; }

// It is asked again and again, as a busy machine may take longer to answer than `status` waits.
std::string status_of(const std::string& address, const Arguments& flags = {"--json"}) {
  Finished asked;
  eventually([&] {
    asked = cli(joined({"status", address}, flags));
    return asked.status == 0;
  });
  return asked.out;
}

Finished verify_only_replay(const RunningServer& server) {
  const auto replays = find_files(server.data_dir() / "replays", ".pacreplay");
  if (replays.size() != 1) return {.status = -1, .err = "there is not exactly one replay"};
  return cli({"verify", replays[0], "--json"});
}

TEST(WholeMatch, FourPlayersAndASpectatorAgreeWithTheReplayAndTheScoreTable) {
  const TempFolder home;
  const Arguments flags{"--maze", home.write("cramped.txt", cramped_maze), "--seed", "1"};
  RunningServer server(flags, {.home = home.path()});
  std::list<Client> clients;
  for (const char* name : {"Ada", "Bo", "Cy", "Di"}) clients.emplace_back(server, name);
  clients.emplace_back(server, "Eve", Arguments{"--spectate"});

  // Draining lets this game finish, and keeps a rematch from starting.
  ASSERT_EQ(admin(server, {"drain"}).status, 0);
  EXPECT_THAT(cli({"join", server.address()}).err, HasSubstr("admits nobody new"));
  ASSERT_EQ(server.wait(3 * patience), 0);

  const TracedState result = clients.back().trace().back();
  EXPECT_EQ(result.phase, "over");
  EXPECT_EQ(result.scores.size(), 4);
  EXPECT_GT(result.best_score(), 0);
  std::map<std::int64_t, std::string> hashes;
  for (Client& client : clients) {
    client.wait();
    EXPECT_THAT(client.err(), HasSubstr("shutting down"));
    EXPECT_EQ(client.trace().back().scores, result.scores);
    for (const TracedState& state : client.trace()) {
      ASSERT_EQ(hashes.try_emplace(state.tick, state.hash).first->second, state.hash) << state.tick;
    }
  }

  const Finished verified = verify_only_replay(server);
  ASSERT_EQ(verified.status, 0) << verified.err;
  EXPECT_THAT(verified.out, HasSubstr("\"complete\":true"));
  EXPECT_EQ(number_in(verified.out, "/score"), result.best_score());

  const RunningServer restarted(flags, {.home = home.path()});
  const std::string best = lines(cli({"scores", restarted.address(), "--json"}).out).at(0) + "\n";
  EXPECT_EQ(number_in(best, "/score"), result.best_score());
  EXPECT_EQ(text_in(best, "/maze"), "cramped");
}

TEST(Server, AnswersOverIpv4AndIpv6) {
  if (read_file("/proc/net/if_inet6").find(" lo\n") == std::string::npos) {
    GTEST_SKIP() << "this machine has no IPv6";
  }
  for (const auto& [ip, host] :
       {std::pair{"127.0.0.1", "127.0.0.1:"}, std::pair{"::1", "[::1]:"}}) {
    const RunningServer server({"--bind", ip, "--name", "Café"});
    EXPECT_EQ(text_in(status_of(host + std::to_string(server.port())), "/name"), "Café");
  }
}

TEST(Status, SaysWhetherTheServerIsDraining) {
  const RunningServer server;
  const Client player(server, "Ada", {"--bot", "greedy"});
  EXPECT_THAT(status_of(server.address()), HasSubstr(R"("draining":false)"));
  ASSERT_EQ(admin(server, {"drain"}).status, 0);
  EXPECT_THAT(status_of(server.address()), HasSubstr(R"("draining":true)"));
  EXPECT_THAT(status_of(server.address(), {}), HasSubstr("draining"));
}

TEST(Server, FrozenUntilItIsMissedResumesWithNoLeapAndItsClientsCarryOn) {
  RunningServer server({"--metrics-port", "0"});
  Client player(server, "Ada", {"--bot", "greedy"});
  Client spectator(server, "Eve", {"--spectate"});
  const TracedState before = player.wait_for(has_scored);

  // The clock is read outside the counter, so a slow machine only loosens the bound.
  const auto began = std::chrono::steady_clock::now();
  const double ticks_before = metric(server, "pacman_ticks_total");
  server.signal(SIGSTOP);
  const auto stopped = std::chrono::steady_clock::now();
  player.wait_for_err("The server is silent");
  const std::chrono::duration<double> frozen = std::chrono::steady_clock::now() - stopped;
  server.signal(SIGCONT);
  player.carries_on();
  const double ticks_run = metric(server, "pacman_ticks_total") - ticks_before;
  const std::chrono::duration<double> awake = std::chrono::steady_clock::now() - began - frozen;
  EXPECT_LE(ticks_run, awake.count() * 60 + 30);
  EXPECT_GE(metric(server, "pacman_dropped_ticks_total"), frozen.count() * 60 - 30);
  EXPECT_GT(metric(server, "pacman_dropped_ticks_total"), 0);

  const std::int64_t resumed = player.trace().back().best_score();
  EXPECT_GE(resumed, before.best_score());
  for (Client* client : {&player, &spectator}) {
    client->wait_for([&](const TracedState& state) { return state.best_score() > resumed; });
  }
  EXPECT_EQ(metric(server, "pacman_games_total"), 1);
}

TEST(Server, StopsCleanlyOnASignalAndTellsItsClientsWhy) {
  for (const int signal : {SIGINT, SIGTERM}) {
    RunningServer server;
    Client player(server, "Ada");
    player.wait_for(has_scored);
    server.signal(signal);
    EXPECT_EQ(server.wait(), 0);
    player.wait();
    EXPECT_THAT(player.err(), HasSubstr("The server is shutting down."));
    EXPECT_THAT(verify_only_replay(server).out, HasSubstr("\"complete\":true"));
  }
}

TEST(Server, KilledOutrightKeepsEveryListedScoreItsKeyAndTheOpenReplay) {
  const TempFolder home;
  RunningServer server({}, {.home = home.path()});
  Client leaver(server, "Ada", {"--bot", "greedy"});
  const Client stayer(server, "Bo");
  const std::int64_t tick =
      leaver.wait_for([](const TracedState& state) { return state.scores.at(0) > 0; }).tick;
  leaver.stop();

  std::string listed;
  ASSERT_TRUE(eventually([&] {
    listed = cli({"scores", server.address(), "--json"}).out;
    return !listed.empty() && number_in(verify_only_replay(server).out, "/ticks") >= tick;
  }));
  server.signal(SIGKILL);
  server.wait();

  const std::string key_line = server.wait_for_err("fingerprint");
  const RunningServer restarted({}, {.home = home.path()});
  const std::string key = key_line.substr(key_line.rfind(' ') + 1);
  EXPECT_EQ(cli({"scores", restarted.address(), "--json", "--server-key", key}).out, listed);
  EXPECT_EQ(text_in(listed, "/name"), "Ada");
  EXPECT_EQ(admin(restarted, {"list"}).status, 0);

  const Finished verified = verify_only_replay(restarted);
  EXPECT_THAT(verified.out, HasSubstr("\"complete\":false"));
  EXPECT_GE(number_in(verified.out, "/ticks"), tick);
}

TEST(Server, PlaysOnWhenItsDiskFails) {
  // An old replay shows when the folder's first listing is done, which would fail too.
  const TempFolder home;
  home.write("data/replays/old.pacreplay", "old");
  RunningServer server({"--metrics-port", "0"}, {.home = home.path()});
  ASSERT_TRUE(eventually([&] { return metric(server, "pacman_replay_bytes") > 0; }));
  std::filesystem::remove_all(server.data_dir() / "replays");
  std::filesystem::create_symlink("/dev/null", server.data_dir() / "replays");
  Client player(server, "Ada");
  EXPECT_THAT(server.wait_for_err(" error "), HasSubstr("a replay was cut short"));
  EXPECT_EQ(metric(server, "pacman_storage_failures_total"), 1);
  player.carries_on();
  EXPECT_EQ(server.stop(), 0);
}

TEST(Playing, AGuestRecordsTheServersOwnReplay) {
  const TempFolder folder;
  const auto maze = folder.write("cramped.txt", cramped_maze);
  RunningServer server({"--maze", maze, "--lives", "1"});
  const auto copy = folder.write("copy.pacreplay", "precious");
  const Arguments join{"join", server.address(), "--record", copy};

  EXPECT_THAT(cli(joined(join, {"--spectate", "--seconds", "1"})),
              testing::FieldsAre(1, testing::_, HasSubstr("No replay")));
  EXPECT_EQ(read_file(copy), "precious");
  EXPECT_EQ(cli({"join", server.address(), "--record", folder.path() / "no/such"}).status, 2);

  ASSERT_EQ(cli(joined(join, {"--games", "1"})).status, 0);
  EXPECT_EQ(cli({"verify", copy}).status, 0);
  EXPECT_TRUE(eventually([&] {
    const auto replays = find_files(server.data_dir() / "replays", ".pacreplay");
    return !replays.empty() && read_file(replays.front()) == read_file(copy);
  }));
}

}  // namespace
}  // namespace pacman::test
