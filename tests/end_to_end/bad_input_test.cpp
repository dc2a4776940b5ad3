// Whatever goes wrong, a person gets one plain sentence with the cause, and an exit code.

#include <gmock/gmock.h>
#include <unistd.h>

#include <random>

#include "tests/end_to_end/programs.hpp"
#include "tests/support/udp_socket.hpp"

namespace pacman::test {
namespace {

using testing::HasSubstr;
using Bytes = std::vector<std::uint8_t>;

void expect_one_sentence(const Finished& result, int status, const std::string& cause) {
  EXPECT_EQ(result.status, status);
  EXPECT_THAT(lines(result.err), testing::ElementsAre(HasSubstr(cause)));
}

Finished start_server(const Arguments& flags, const Launch& launch = {}) {
  return run(joined({program("pacman-server"), "--bind", "127.0.0.1", "--port", "0"}, flags),
             launch);
}

Finished join(const RunningServer& server, const Arguments& flags = {}) {
  return cli(joined({"join", server.address()}, flags));
}

std::string address_of(const UdpSocket& socket) {
  return "127.0.0.1:" + std::to_string(socket.port());
}

TEST(Programs, HaveHelpAndAVersionAndRefuseAnUnknownFlag) {
  for (const std::string name : {"pacman-server", "pacman-cli"}) {
    EXPECT_THAT(run({program(name), "--help"}), testing::FieldsAre(0, HasSubstr("Usage"), ""));
    EXPECT_THAT(run({program(name), "--version"}), testing::FieldsAre(0, HasSubstr(name), ""));
  }
  expect_one_sentence(start_server({"--colour"}), 2, "--colour");
  expect_one_sentence(cli({"status", "--colour"}), 2, "--colour");
}

// Runs pacman-cli through a shell, for the sake of its redirections.
Finished cli_in(const TempFolder& folder, const std::string& arguments) {
  return run({"sh", "-c", "exec \"$0\" " + arguments, program("pacman-cli")},
             {.home = folder.path()});
}

TEST(Programs, FailWhenTheirOutputCannotBeWrittenAndDamageNoFile) {
  const TempFolder folder;
  for (const std::string redirection : {">&-", "<&- >&-", ">/dev/full"}) {
    expect_one_sentence(cli_in(folder, "--version " + redirection), 1, "cannot write");
    expect_one_sentence(
        cli_in(folder, "sim --ticks 600 --trace --record a.pacreplay " + redirection), 1,
        "cannot write");
    EXPECT_THAT(read_file(folder / "a.pacreplay"), testing::Not(HasSubstr("\"tick\"")));
  }
  expect_one_sentence(cli_in(folder, "sim --ticks 600 --record a.pacreplay >&-"), 1,
                      "cannot write");
  const std::string replay = read_file(folder / "a.pacreplay");
  EXPECT_THAT(cli_in(folder, "verify a.pacreplay").out, HasSubstr("is complete"));
  expect_one_sentence(cli_in(folder, "verify a.pacreplay >>a.pacreplay"), 2,
                      "output cannot go there");
  EXPECT_TRUE(read_file(folder / "a.pacreplay") == replay);
}

TEST(ServerStart, APortInUseIsNamed) {
  RunningServer first({"--metrics-port", "0"});
  expect_one_sentence(start_server({"--port", std::to_string(first.port())}), 1,
                      first.address() + ": Address already in use");
  const std::string metrics = std::to_string(metrics_port(first));
  expect_one_sentence(start_server({"--metrics-port", metrics}), 1,
                      metrics + ": Address already in use");
}

TEST(ServerStart, ABadSettingOrMazeIsNamed) {
  const TempFolder folder;
  expect_one_sentence(start_server({"--config", folder.write("a.conf", "colour = red\n")}), 2,
                      "line 1: unknown key \"colour\"");
  expect_one_sentence(start_server({}, {.environment = {{"PACMAN_MODE", "golf"}}}), 2,
                      "PACMAN_MODE: \"golf\"");
  expect_one_sentence(start_server({"--maze", folder.write("maze.txt", "###\n#?#\n")}), 2,
                      "maze.txt: line 2, column 2");
}

TEST(ServerStart, AnUnusableDataFolderIsNamedAndLeftAlone) {
  const TempFolder folder;
  const auto database = folder.write("server.db", "These are not the scores you are looking for.");
  expect_one_sentence(start_server({"--data-dir", folder.path()}), 1, "server.db is damaged");
  expect_one_sentence(start_server({"--data-dir", database / "data"}), 1,
                      "server.db/data as user id " + std::to_string(geteuid()));
  EXPECT_EQ(read_file(database), "These are not the scores you are looking for.");
}

TEST(Connecting, AnUnknownHostIsNamed) {
  // No DNS query can hold a label this long, so the look-up fails without leaving the machine.
  const std::string host = std::string(64, 'x') + ".invalid";
  for (const char* command : {"status", "join", "scores"}) {
    expect_one_sentence(cli({command, host}), 1, host);
  }
}

TEST(Connecting, ASilentServerIsGivenUp) {
  const UdpSocket silent;
  Process joining({program("pacman-cli"), "join", address_of(silent)});
  expect_one_sentence(cli({"status", address_of(silent)}), 1, "answer");
  expect_one_sentence({joining.wait(), joining.out(), joining.err()}, 1, "answer");
}

TEST(Connecting, AServerOfAnotherProtocolVersionIsNamedAsOne) {
  const UdpSocket from_the_future;
  const Bytes header{99, 0, 'P', 'A', 'C', 'M', 'A', 'N'};
  for (const char* command : {"status", "join"}) {
    Process client({program("pacman-cli"), command, address_of(from_the_future)});
    eventually([&] {
      while (const auto query = from_the_future.receive())
        from_the_future.send(query->port, header);
      return !client.running();
    });
    expect_one_sentence({client.wait(), client.out(), client.err()}, 1, "version 99");
  }
}

TEST(Connecting, EachLimitRefusesANewcomerAndDisturbsNobody) {
  for (const auto& [limit, cause] : {std::pair{"--max-clients", "server is full."},
                                     std::pair{"--max-per-address", "full for this address"},
                                     std::pair{"--max-rooms", "too many rooms"}}) {
    const RunningServer server({limit, "1"});
    Client first(server, "Ada");
    expect_one_sentence(join(server, {"--room", "another"}), 1, cause);
    first.carries_on();
  }
}

TEST(Connecting, APasswordGuardsAllButStatus) {
  const RunningServer server({}, {.environment = {{"PACMAN_PASSWORD", "sésame"}}});
  expect_one_sentence(join(server), 1, "needs a password");
  expect_one_sentence(cli({"scores", server.address(), "--password", "barley"}), 1, "is wrong");
  EXPECT_EQ(cli({"status", server.address()}).status, 0);
  Client(server, "Ada", {"--password", "sésame"}).carries_on();
}

TEST(Datagrams, EmptyTruncatedOversizedAndRandomOnesDisturbNobody) {
  RunningServer server({"--metrics-port", "0"});
  Client player(server, "Ada");
  const UdpSocket stranger;
  std::mt19937 random(1);
  for (const Bytes& start : {Bytes(), Bytes{2, 0, 'P', 'A', 'C', 'M', 'A', 'N'}, Bytes{2, 1}}) {
    for (const std::size_t size : {0, 1, 7, 18, 34, 400, 1200, 1201, 9000}) {
      Bytes junk = start;
      while (junk.size() < size) junk.push_back(static_cast<std::uint8_t>(random()));
      junk.resize(size);
      stranger.send(static_cast<std::uint16_t>(server.port()), junk);
    }
  }
  EXPECT_TRUE(eventually([&] { return metric(server, "pacman_invalid_datagrams_total") >= 27; }));
  player.carries_on();
  EXPECT_EQ(server.stop(), 0);
}

}  // namespace
}  // namespace pacman::test
