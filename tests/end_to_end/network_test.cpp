// The real programs on real sockets, for what the simulator cannot show.

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <map>

#include "tests/end_to_end/programs.hpp"
#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/relay.hpp"

namespace pacman::test {
namespace {

TEST(ThroughARelay, AScriptedGameHasTheHashesOfSimUpToTheFirstLateTurn) {
  const TempFolder folder;
  std::string script;
  for (int tick = 0; tick < 480; tick += 23)
    script +=
        std::to_string(tick) + " " + std::string(name_of(all_directions[tick * 3 % 4])) + "\n";
  const std::string inputs = folder.write("turns", script);
  std::map<std::int64_t, std::string> offline;
  for (const std::string& line :
       lines(cli({"sim", "--seed", "5", "--inputs", inputs, "--ticks", "2000", "--trace"}).out)) {
    if (line.find("phase") != std::string::npos)
      offline[number_in(line + "\n", "/tick")] = text_in(line + "\n", "/hash");
  }

  RunningServer server({"--seed", "5"});
  const Relay relay(static_cast<std::uint16_t>(server.port()), poor_wifi, 1);
  const Finished online = cli({"join", "127.0.0.1:" + std::to_string(relay.port()), "--inputs",
                               inputs, "--seconds", "10", "--trace"});
  ASSERT_EQ(online.status, 0) << online.err;
  EXPECT_GT(number_in(online.out, "/rtt_ms"), 120);
  ASSERT_EQ(server.stop(), 0);

  // A busy machine may make a turn late. The server's replay says which, if any.
  const std::string file = read_file(find_files(server.data_dir(), ".pacreplay").at(0));
  const protocol::Replay replay(protocol::bytes_of(file));
  std::int64_t first_late = 2000;
  for (const ScriptedTurn& turn : parse_script(script)) {
    if (replay.inputs_at(turn.tick).seats[0].turn != turn.direction)
      first_late = std::min<std::int64_t>(first_late, turn.tick);
  }
  int compared = 0;
  for (const std::string& line : lines(online.out)) {
    if (line.find("phase") == std::string::npos || number_in(line + "\n", "/tick") > first_late)
      continue;
    ASSERT_EQ(text_in(line + "\n", "/hash"), offline[number_in(line + "\n", "/tick")]) << line;
    ++compared;
  }
  EXPECT_GT(compared, 0);
  EXPECT_GT(2 * number_in(online.out, "/turns_on_time"), number_in(online.out, "/turns_sent"));
}

TEST(Restarting, AKilledClientGetsItsSeatAndScoreBackOnAFullServer) {
  RunningServer server({"--max-clients", "1"});
  const TempFolder state;
  Client first(server, "Ann", {"--bot", "greedy", "--state-dir", state.path()});
  const TracedState before =
      first.wait_for([](const TracedState& traced) { return traced.best_score() >= 50; });
  first.signal(SIGKILL);
  first.wait();

  EXPECT_EQ(cli({"join", server.address(), "--name", "Ann"}).status, 1);
  const Client second(server, "Ann", {"--state-dir", state.path()});
  EXPECT_GE(second.trace().front().best_score(), before.best_score());
  EXPECT_GE(second.trace().front().tick, before.tick);
}

TEST(Restarting, AServerWithANewKeyGetsThePasswordOnlyWithServerKey) {
  const TempFolder state;
  RunningServer first({"--password", "secret"});
  const Arguments scores{"scores", first.address(), "--password",
                         "secret", "--state-dir",   state.path()};
  ASSERT_EQ(cli(scores).status, 0);
  first.stop();

  RunningServer second({"--password", "secret", "--port", std::to_string(first.port())});
  const std::string logged = second.wait_for_err("fingerprint");
  const std::string fingerprint = logged.substr(logged.size() - 32);
  const Finished refused = cli(scores);
  EXPECT_EQ(refused.status, 1);
  EXPECT_NE(refused.err.find("--server-key " + fingerprint), std::string::npos) << refused.err;
  EXPECT_EQ(cli(joined(scores, {"--server-key", fingerprint})).status, 0);
  EXPECT_EQ(cli(scores).status, 0);
}

TEST(Wildcard, TheServerAnswersFromTheAddressThatWasDialled) {
  const RunningServer server({"--bind", "0.0.0.0"});
  const UdpSocket socket;
  // A connected socket drops whatever comes from another address.
  const sockaddr_in dialled{
      AF_INET, htons(static_cast<std::uint16_t>(server.port())), {htonl(INADDR_LOOPBACK + 5)}, {}};
  ASSERT_EQ(connect(socket.handle(), reinterpret_cast<const sockaddr*>(&dialled), sizeof dialled),
            0);
  const Datagram query = datagram_of(protocol::StatusQuery{});
  ASSERT_GT(send(socket.handle(), query.data(), query.size(), 0), 0);
  EXPECT_TRUE(eventually([&] { return socket.receive().has_value(); }));
}

TEST(Load, SpreadsItsClientsOverRoomsAndCountsThoseAdmitted) {
  RunningServer server({"--max-clients", "20"});
  Process load({program("pacman-cli"), "join", server.address(), "--clients", "24", "--rooms", "4",
                "--bot", "random", "--json"});
  EXPECT_TRUE(eventually([&] {
    const std::string status = cli({"status", server.address(), "--json"}).out;
    return !status.empty() &&
           number_in(status, "/players") + number_in(status, "/spectators") == 20;
  }));
  EXPECT_EQ(number_in(cli({"status", server.address(), "--json"}).out, "/rooms"), 5);
  EXPECT_EQ(load.stop(), 0);
  EXPECT_EQ(number_in(load.out(), "/connected"), 20);
}

TEST(Join, RefusesAMazeFileAndBadFlagsBeforeDialling) {
  const TempFolder folder;
  for (const Arguments& flags :
       std::vector<Arguments>{{"--maze", folder.write("mine.txt", builtin_maze("casual")->text())},
                              {"--name", "seventeen letters"},
                              {"--server-key", "abc"},
                              {"--bot", "clever"},
                              {"--inputs", folder / "absent"},
                              {"--seconds", "-1"},
                              {"--seed", "-1"},
                              {"--rooms", "2"}}) {
    const Finished run = cli(joined({"join", "127.0.0.1:9"}, flags));
    EXPECT_EQ(run.status, 2) << flags[0];
    EXPECT_EQ(lines(run.err).size(), 1U) << run.err;
  }
}

}  // namespace
}  // namespace pacman::test
