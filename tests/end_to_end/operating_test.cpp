#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include "tests/end_to_end/programs.hpp"
#include "tests/support/agones_double.hpp"
#include "tests/support/http_get.hpp"

namespace pacman::test {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::HasSubstr;

std::string name_of_server(const Arguments& flags, const Launch& launch) {
  const RunningServer server(flags, launch);
  return text_in(cli({"status", server.address(), "--json"}).out, "/name");
}

std::string fingerprint_of(RunningServer& server) {
  const std::string line = server.wait_for_err("fingerprint");
  return line.substr(line.rfind(' '));
}

void earn_a_score(const RunningServer& server, const std::string& name) {
  Client player(server, name, {"--bot", "greedy", "--room", name});
  player.wait_for([](const TracedState& state) { return state.best_score() > 0; });
  player.stop();
}

void wait_for_score(const RunningServer& server, const std::string& name) {
  EXPECT_TRUE(eventually([&] {
    return cli({"scores", server.address()}).out.find(name) != std::string::npos;
  }));
}

std::string scores_in(const std::filesystem::path& data_dir) {
  const RunningServer server({"--data-dir", data_dir});
  const Finished listing = cli({"scores", server.address()});
  EXPECT_EQ(listing.status, 0);
  return listing.out;
}

TEST(Settings, FlagBeatsVariableBeatsFile) {
  const TempFolder folder;
  const Arguments file{"--config", folder.write("server.conf", "name = From the file\r\n")};
  const Launch variable{.environment = {{"PACMAN_NAME", "From the variable"}}};
  EXPECT_EQ(name_of_server(file, {}), "From the file");
  EXPECT_EQ(name_of_server(file, variable), "From the variable");
  EXPECT_EQ(name_of_server(joined(file, {"--name", "From the flag"}), variable), "From the flag");
}

TEST(Settings, SecondsEndsTheServerAndTheDefaultDataFolderIsTheUsers) {
  Process server(
      {program("pacman-server"), "--bind", "127.0.0.1", "--port", "0", "--seconds", "0.2"});
  EXPECT_EQ(server.wait(), 0);
  EXPECT_EQ(server.out(), "");
  EXPECT_TRUE(std::filesystem::exists(server.home() / ".local/share/pacman/server.db"));
}

TEST(Admin, ListsAnnouncesAndKicks) {
  RunningServer server({"--metrics-port", "0"});
  Client ada(server, "Ada");
  Client eve(server, "Eve", {"--spectate"});
  const std::string listing = admin(server, {"list", "--json"}).out;
  EXPECT_EQ(text_in(listing, "/clients/1/name"), "Eve");
  EXPECT_EQ(number_in(listing, "/rooms/0/players"), 1);
  EXPECT_EQ(number_in(listing, "/rooms/0/spectators"), 1);
  EXPECT_THAT(admin(server, {"list"}).out, HasSubstr("watching"));

  EXPECT_EQ(admin(server, {"announce", "[Pizza, now]", "then", "drain"}).status, 0);
  ada.wait_for_err("[Pizza, now] then drain");

  EXPECT_EQ(admin(server, {"announce", "C", "++", "night", "--", "at\n8"}).status, 0);
  ada.wait_for_err("C ++ night -- at 8");

  EXPECT_EQ(admin(server, {"kick", "eve"}).status, 0);
  EXPECT_EQ(eve.wait(), 1);
  EXPECT_THAT(eve.err(), HasSubstr("kicked"));
  EXPECT_EQ(metric(server, "pacman_refusals_total{cause=\"kicked\"}"), 1);
  ada.carries_on();
  EXPECT_EQ(admin(server, {"kick", std::to_string(number_in(listing, "/clients/0/number"))}).status,
            0);
  EXPECT_EQ(ada.wait(), 1);
}

TEST(Admin, MutesRenamesAndStrikesOutAScore) {
  RunningServer server;
  Client ada(server, "Bad name", {"--bot", "greedy"});
  EXPECT_EQ(admin(server, {"mute", "Bad name"}).out, "muted Bad name\n");
  EXPECT_EQ(admin(server, {"rename", "Bad name", "Good name"}).out,
            "renamed Bad name to Good name\n");
  EXPECT_EQ(admin(server, {"rename", "1", " "}).status, 2);
  ada.wait_for([](const TracedState& state) { return state.best_score() > 0; });
  EXPECT_EQ(admin(server, {"kick", "Good name"}).status, 0);

  const auto scores = [&] { return cli({"scores", server.address(), "--json"}).out; };
  ASSERT_TRUE(eventually([&] { return !scores().empty(); }));
  EXPECT_EQ(text_in(scores(), "/name"), "Good name");
  const std::string id = std::to_string(number_in(scores(), "/id"));
  EXPECT_EQ(admin(server, {"unscore", id}).status, 0);
  EXPECT_EQ(scores(), "");
  EXPECT_THAT(admin(server, {"unscore", id}).err, HasSubstr("no score"));
}

TEST(Admin, SaysWhatItCannotDo) {
  RunningServer server;
  const Client one(server, "Ada");
  const Client other(server, "Ada", {"--room", "second"});
  EXPECT_THAT(admin(server, {"kick", "Ada"}), FieldsAre(1, "", HasSubstr("2 clients are called")));
  EXPECT_THAT(admin(server, {"ban", "Bo"}), FieldsAre(1, "", HasSubstr("no client has")));
  EXPECT_THAT(admin(server, {"unban", "Bo"}), FieldsAre(2, "", HasSubstr("not an IP address")));
  EXPECT_THAT(admin(server, {"unban", "192.0.2.7"}), FieldsAre(1, "", HasSubstr("is not banned")));
  EXPECT_THAT(admin(server, {"announce", "\x1B[2J"}), FieldsAre(2, "", HasSubstr("announcement")));
  server.stop();
  EXPECT_THAT(admin(server, {"list"}), FieldsAre(1, "", HasSubstr("no server is running")));
}

TEST(Admin, RefusesANumberThatIsAlsoSomebodyElsesName) {
  const RunningServer server;
  Client ada(server, "Ada");
  const std::string number =
      std::to_string(number_in(admin(server, {"list", "--json"}).out, "/clients/0/number"));
  Client namesake(server, number);
  EXPECT_THAT(admin(server, {"ban", number}), FieldsAre(1, "", HasSubstr("ambiguous")));
  EXPECT_EQ(admin(server, {"kick", "#" + number}).status, 0);
  EXPECT_EQ(ada.wait(), 1);
  namesake.carries_on();
}

TEST(Admin, ABanOutlastsARestartUntilItIsLifted) {
  const TempFolder home;
  {
    RunningServer server({}, {.home = home.path()});
    Client ada(server, "Ada");
    EXPECT_THAT(admin(server, {"ban", "Ada"}), FieldsAre(0, "banned 127.0.0.1\n", ""));
    ada.wait_for_err("banned");
  }
  const RunningServer server({}, {.home = home.path()});
  EXPECT_THAT(cli({"join", server.address()}), FieldsAre(1, testing::_, HasSubstr("banned")));
  EXPECT_EQ(text_in(admin(server, {"--json", "list"}).out, "/bans/0"), "127.0.0.1");
  EXPECT_EQ(admin(server, {"unban", "127.0.0.1"}).status, 0);
  Client(server, "Ada").carries_on();
}

TEST(Admin, ABanHoldsEvenIfTheDiskIsFull) {
  RunningServer server;
  Client ada(server, "Ada");
  const rlimit no_room{0, RLIM_INFINITY};
  ASSERT_EQ(prlimit(server.pid(), RLIMIT_FSIZE, &no_room, nullptr), 0);
  EXPECT_THAT(admin(server, {"ban", "Ada"}), FieldsAre(1, "", HasSubstr("until the server stops")));
  ada.wait_for_err("banned");
  EXPECT_EQ(text_in(admin(server, {"--json", "list"}).out, "/bans/0"), "127.0.0.1");
  EXPECT_EQ(admin(server, {"unban", "127.0.0.1"}).status, 0);
  Client(server, "Ada").carries_on();
}

TEST(Admin, DrainingAnEmptyServerStopsIt) {
  RunningServer server;
  EXPECT_EQ(admin(server, {"drain"}).status, 0);
  EXPECT_EQ(server.wait(), 0);
}

TEST(Admin, ADrainIsShownAndEndsAtItsDeadline) {
  RunningServer server({"--metrics-port", "0"});
  Client ada(server, "Ada", {"--bot", "search"});
  ada.wait_for([](const TracedState& state) { return state.best_score() > 0; });
  EXPECT_EQ(admin(server, {"drain", "--within="}).status, 2);
  EXPECT_THAT(admin(server, {"health", "--json"}).out, HasSubstr(R"("draining":false)"));

  EXPECT_EQ(admin(server, {"drain", "--within", "500"}).status, 0);
  EXPECT_THAT(admin(server, {"health", "--json"}),
              FieldsAre(0, HasSubstr(R"("draining":true)"), ""));
  EXPECT_THAT(admin(server, {"list"}).out, HasSubstr("is draining"));
  EXPECT_THAT(number_in(admin(server, {"list", "--json"}).out, "/drain_seconds_left"),
              testing::AllOf(testing::Gt(200), testing::Le(500)));
  EXPECT_EQ(metric(server, "pacman_draining"), 1);

  EXPECT_EQ(admin(server, {"drain", "--within", "0.5"}).status, 0);
  EXPECT_EQ(server.wait(), 0);
  EXPECT_THAT(scores_in(server.data_dir()), HasSubstr("Ada"));
}

TEST(HighScores, AHostCanLeaveOutDeclaredBots) {
  RunningServer server({"--bot-scores", "off"});
  earn_a_score(server, "Ada");
  EXPECT_EQ(server.stop(), 0);
  EXPECT_THAT(scores_in(server.data_dir()), testing::Not(HasSubstr("Ada")));
}

TEST(SharedFolder, TwoServersHaveOneKeyAndOneBanListAndAdminPassesOn) {
  const TempFolder home;
  RunningServer first({}, {.home = home.path()});
  RunningServer second({}, {.home = home.path()});
  EXPECT_EQ(fingerprint_of(first), fingerprint_of(second));

  Client ada(second, "Ada");
  EXPECT_EQ(admin(first, {"ban", "127.0.0.1"}).status, 0);
  ada.wait_for_err("banned");

  EXPECT_EQ(first.stop(), 0);
  second.wait_for_err("admin now reaches this server");
  EXPECT_EQ(admin(second, {"unban", "127.0.0.1"}).status, 0);
  Client(second, "Ada").carries_on();
}

TEST(DataFolder, ComesBackWholeWhenItIsMovedFromUnderARunningServer) {
  const TempFolder home;
  RunningServer server({}, {.home = home.path()});
  earn_a_score(server, "Ada");
  wait_for_score(server, "Ada");
  std::filesystem::rename(server.data_dir(), home / "elsewhere");
  earn_a_score(server, "Bo");
  EXPECT_TRUE(eventually([&] { return admin(server, {"health"}).status == 0; }));
  EXPECT_EQ(server.stop(), 0);

  RunningServer restarted({}, {.home = home.path()});
  EXPECT_EQ(fingerprint_of(restarted), fingerprint_of(server));
  EXPECT_THAT(cli({"scores", restarted.address()}).out,
              testing::AllOf(HasSubstr("Ada"), HasSubstr("Bo")));
}

TEST(DataFolder, OneOfVersion11KeepsItsKeyScoresBansAndReplays) {
  const TempFolder home;
  std::filesystem::copy(PACMAN_SOURCE_DIR "/tests/data/v1.1/server", home / "data",
                        std::filesystem::copy_options::recursive);
  RunningServer server({}, {.home = home.path()});
  EXPECT_EQ(fingerprint_of(server), " 015ca83956bf9c0993174b9c9d860d71");
  EXPECT_THAT(lines(cli({"scores", server.address(), "--json"}).out),
              testing::UnorderedElementsAre(HasSubstr(R"("name":"Bo","score":100)"),
                                            HasSubstr(R"("name":"Ada","score":170)"),
                                            HasSubstr(R"("name":"パック","score":140)")));
  EXPECT_THAT(admin(server, {"list", "--json"}).out,
              HasSubstr(R"("bans":["192.0.2.9","2001:db8:1::/64"])"));
  const std::string replay =
      run({"sqlite3", home / "data/server.db", "SELECT replay FROM scores WHERE name = 'Ada'"}).out;
  const Finished verified = cli({"verify", "--json", home / "data/replays" / lines(replay).at(0)});
  EXPECT_EQ(number_in(verified.out, "/score"), 170);
}

TEST(DataFolder, HealthAndTheExitSaySoWhenScoresCannotBeSaved) {
  RunningServer server;
  const std::filesystem::path obstacle = server.data_dir() / "server.db-journal";
  std::filesystem::create_symlink("nowhere/journal", obstacle);
  earn_a_score(server, "Ada");
  server.wait_for_err("scores cannot be saved");
  EXPECT_THAT(admin(server, {"health"}), FieldsAre(1, "", HasSubstr("cannot be saved")));
  EXPECT_EQ(server.stop(), 1);
  EXPECT_THAT(server.err(), testing::AllOf(HasSubstr("points by Ada"), HasSubstr("were lost")));
}

TEST(Monitoring, AnEmptyServerIsHealthyAndItsMetricsFollowAGame) {
  RunningServer server({"--metrics-port", "0"});
  EXPECT_TRUE(eventually([&] { return http_get(metrics_port(server), "/healthz").status == 200; }));
  EXPECT_EQ(metric(server, "pacman_tick_duration_seconds_count"), 0);

  Client player(server, "Ada");
  const Client spectator(server, "Eve", {"--spectate"});
  player.carries_on();
  for (const char* one : {"pacman_rooms", "pacman_players", "pacman_spectators"}) {
    EXPECT_TRUE(eventually([&] { return metric(server, one) == 1; })) << one;
  }
  for (const char* some : {"pacman_ticks_total", "pacman_tick_lateness_seconds_count",
                           "pacman_round_trip_seconds_count", "pacman_sent_bytes_total",
                           "pacman_received_datagrams_total", "pacman_replay_bytes"}) {
    EXPECT_TRUE(eventually([&] { return metric(server, some) > 0; })) << some;
  }
}

TEST(Logs, InJsonEveryLineIsAnObjectWhateverTheNames) {
  const TempFolder folder;
  Process server({program("pacman-server"), "--bind", "127.0.0.1", "--port", "0", "--log-format",
                  "json", "--data-dir", folder / "two\nlines"});
  const std::string listening = text_in(server.wait_for_err("listening") + "\n", "/message");
  const std::string address = "127.0.0.1:" + std::to_string(port_in(listening));
  const Process player({program("pacman-cli"), "join", address, "--name", "\"}%s{}\\"});
  EXPECT_THAT(text_in(server.wait_for_err("connected") + "\n", "/message"), HasSubstr("}%s{}"));
  server.stop();
  for (const std::string& line : lines(server.err())) EXPECT_NE(text_in(line + "\n", "/level"), "");
}

// With no log to read the port from, these speak to the server through its admin socket.
void expect_to_serve_unheard(Process& server) {
  const Arguments admin{"admin", "--data-dir", server.home() / ".local/share/pacman"};
  for (const Arguments& command :
       {Arguments{"health"}, {"announce", "Hello"}, {"ban", "192.0.2.7"}}) {
    EXPECT_TRUE(eventually([&] { return cli(joined(admin, command)).status == 0; }));
  }
  EXPECT_THAT(cli(joined(admin, {"list"})).out, HasSubstr("192.0.2.7"));
  EXPECT_EQ(server.stop(), 0);
}

TEST(Logs, ClosedStandardStreamsDoNoHarm) {
  Process server({program("pacman-server"), "--bind", "127.0.0.1", "--port", "0"},
                 {.close_standard_streams = true});
  expect_to_serve_unheard(server);
}

TEST(Logs, AFullPipeThatNobodyReadsDoesNoHarm) {
  const TempFolder folder;
  const std::string pipe = folder / "log";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const int held_open = open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  while (write(held_open, "full", 4) > 0) {
  }
  Process server({"sh", "-c", R"(exec "$0" --bind 127.0.0.1 --port 0 2>"$1")",
                  program("pacman-server"), pipe});
  expect_to_serve_unheard(server);
  close(held_open);
}

Launch beside(int sidecar_port) {
  return {.environment = {{"AGONES_SDK_HTTP_PORT", std::to_string(sidecar_port)}}};
}

TEST(UnderAgones, AServerReportsItsWholeLife) {
  const AgonesDouble sidecar;
  RunningServer server({"--max-clients", "8"}, beside(sidecar.port()));
  ASSERT_TRUE(eventually([&] { return sidecar.record().health_pings > 0; }));
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready"));

  const Client player(server, "Ada");
  EXPECT_TRUE(eventually([&] { return sidecar.record().count == 1; }));
  EXPECT_EQ(sidecar.record().capacity, 8);
  EXPECT_EQ(server.stop(), 0);
  EXPECT_TRUE(eventually([&] { return sidecar.record().states.size() == 3; }));
  EXPECT_THAT(sidecar.record().states, ElementsAre("ready", "allocated", "shutdown"));
}

TEST(UnderAgones, AHangingOrAbsentSidecarHoldsUpNeitherPlayNorAStop) {
  std::optional<AgonesDouble> sidecar(AgonesDouble::Behaviour::hanging);
  const Launch launch = beside(sidecar->port());
  {
    RunningServer server({}, launch);
    ASSERT_TRUE(eventually([&] { return sidecar->record().requests > 0; }));
    Client(server, "Ada").carries_on();
    EXPECT_EQ(server.stop(), 0);
  }
  sidecar.reset();
  RunningServer server({}, launch);
  server.wait_for_err("Agones did not accept /ready");
  Client(server, "Ada").carries_on();
  EXPECT_EQ(server.stop(), 0);
}

}  // namespace
}  // namespace pacman::test
