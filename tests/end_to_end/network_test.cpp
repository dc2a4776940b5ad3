// The real programs on real sockets, for what the simulator cannot show.

#include <gtest/gtest.h>
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <fstream>
#include <map>

#include "tests/end_to_end/programs.hpp"
#include "tests/network/simulator/raw_client.hpp"
#include "tests/network/simulator/relay.hpp"

namespace pacman::test {
namespace {

// The hash of each state in the output of --trace, by tick.
std::map<std::uint32_t, std::uint64_t> hashes_in(const std::string& trace) {
  std::map<std::uint32_t, std::uint64_t> hashes;
  for (const std::string& line : lines(trace)) {
    if (line.find("phase") == std::string::npos) continue;
    hashes[static_cast<std::uint32_t>(number_in(line + "\n", "/tick"))] =
        std::stoull(text_in(line + "\n", "/hash"), nullptr, 16);
  }
  return hashes;
}

// `pacman-cli join --trace`, with a relay between it and its server.
struct FarClient {
  FarClient(const RunningServer& server, const Conditions& conditions, const Arguments& flags)
      : relay(static_cast<std::uint16_t>(server.port()), conditions, 1),
        process(joined(
            {program("pacman-cli"), "join", "127.0.0.1:" + std::to_string(relay.port()), "--trace"},
            flags)) {}

  // Stops it once a traced state has at least that number there.
  void stop_at(const std::string& pointer, std::int64_t least) {
    process.wait_for_out("phase");
    ASSERT_TRUE(eventually([&] { return number_in(process.out(), pointer) >= least; }));
    ASSERT_EQ(process.stop(), 0) << process.err();
  }

  Relay relay;
  Process process;
};

// A busy machine makes turns late, so which tick each is taken on is left to the simulator's tests.
TEST(ThroughARelay, AScriptsTurnsReachTheServerAndEveryStateIsTheServers) {
  const TempFolder folder;
  std::string script;
  for (int tick = 0; tick < 480; tick += 23)
    script +=
        std::to_string(tick) + " " + std::string(name_of(all_directions[tick * 3 % 4])) + "\n";
  RunningServer server({"--seed", "5"});
  FarClient client(server, poor_wifi, {"--inputs", folder.write("turns", script)});
  client.stop_at("/tick", 600);
  EXPECT_GT(number_in(client.process.out(), "/rtt_ms"), 120);
  ASSERT_EQ(server.stop(), 0);

  const std::string file = read_file(find_files(server.data_dir(), ".pacreplay").at(0));
  const protocol::Replay replay(protocol::bytes_of(file));
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  for (const auto& [tick, hash] : hashes_in(client.process.out())) {
    ASSERT_EQ(hash, hash_of(replay.state_at(tick))) << tick;
  }

  // What the server took is the script in its order, none of it early, up to its last turn. Of
  // turns that come late together, it takes only the newest.
  const std::vector<ScriptedTurn> turns = parse_script(script);
  auto next = turns.begin();
  Direction last_taken = Direction::none;
  for (std::uint32_t tick = 0; tick < replay.last_state().tick; ++tick) {
    const Direction taken = replay.inputs_at(tick).seats[0].turn;
    if (taken == Direction::none) continue;
    next =
        std::find_if(next, turns.end(), [&](const auto& turn) { return turn.direction == taken; });
    ASSERT_TRUE(next != turns.end() && next->tick <= tick) << tick;
    ++next;
    last_taken = taken;
  }
  EXPECT_EQ(last_taken, turns.back().direction);
}

TEST(ThroughARelay, TheScoreOnLeavingIsTheOneOnTheTable) {
  const RunningServer server({"--seed", "5"});
  FarClient client(server, {150ms}, {"--bot", "greedy"});
  client.stop_at("/players/0/score", 30);
  std::string table;
  ASSERT_TRUE(eventually([&] {
    table = cli({"scores", server.address(), "--json"}).out;
    return !table.empty();
  }));
  EXPECT_EQ(number_in(client.process.out(), "/score"), number_in(table, "/score"));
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
  RunningServer server({"--password", "secret"});
  const std::string logged = server.wait_for_err("fingerprint");
  const std::string fingerprint = logged.substr(logged.size() - 32);
  const Arguments scores{"scores", server.address(), "--password",
                         "secret", "--state-dir",    state.path()};
  ASSERT_EQ(cli(scores).status, 0);

  // The memory is changed, and not the server, whose port another test might take meanwhile.
  const std::filesystem::path record =
      std::filesystem::directory_iterator(state / "servers")->path();
  std::string text = read_file(record);
  std::ofstream(record) << text.replace(text.find(fingerprint), 32, 32, 'a');

  const Finished refused = cli(scores);
  EXPECT_EQ(refused.status, 1);
  EXPECT_NE(refused.err.find("--server-key " + fingerprint), std::string::npos) << refused.err;
  Arguments by_link = scores;
  by_link[1] = "http://" + server.address() + "/#key=" + fingerprint;
  EXPECT_EQ(cli(by_link).status, 1);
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
  std::string status;
  ASSERT_TRUE(eventually([&] {
    status = cli({"status", server.address(), "--json"}).out;
    return !status.empty() &&
           number_in(status, "/players") + number_in(status, "/spectators") == 20;
  }));
  EXPECT_EQ(number_in(status, "/rooms"), 5);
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
