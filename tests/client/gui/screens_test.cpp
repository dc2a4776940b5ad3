// One player at the real screens, on the simulated network and clock.

#include <gmock/gmock.h>

#include "client/gui/screens/roster.hpp"
#include "tests/client/gui/recording.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using gui::Command;
using testing::HasSubstr;

class Screens : public testing::Test {
 protected:
  void start_lone_game() {
    ann.press("Enter");
    ann.press("Enter");
    ann.wait_for_screen("game");
  }

  gui::Settings& settings() { return ann.app().context().settings(); }

  LanParty party;
  Player& ann = party.add_player("Ann");
};

TEST_F(Screens, PlayIsTwoKeysFromAGameThatIsRecordedAndOpensNoPort) {
  start_lone_game();
  party.run_for(6s);
  EXPECT_EQ(ann.scene().own_seats, 1);
  EXPECT_EQ(party.network.open_sockets(), 0U);
  ann.press("Escape");
  ann.pick("leave");
  EXPECT_EQ(ann.screen(), "play");
  ASSERT_EQ(ann.machine.archive.replays.size(), 1U);
  EXPECT_TRUE(ann.machine.archive.replay(0).complete());
}

TEST_F(Screens, ALonePlayerPausesByKeyOrByLookingAway) {
  start_lone_game();
  ann.press("P");
  party.wait_for("a pause", [&] { return ann.room().paused; });
  ann.press("P");
  party.wait_for("the pause to end", [&] { return !ann.room().paused; });
  ann.app().look_away();
  party.wait_for("another pause", [&] { return ann.room().paused; });
  EXPECT_EQ(ann.screen(), "pause");
}

TEST_F(Screens, EveryTapWithinOneFrameTakesATickOfItsOwn) {
  start_lone_game();
  party.run_for(6s);
  ann.act({ann.stroke("Up"), ann.stroke("S"), ann.stroke("D")});
  party.run_for(2s);

  const protocol::Replay replay = ann.machine.archive.replay(0);
  std::vector<Direction> taken;
  for (std::uint32_t tick = 0; tick < replay.last_state().tick; ++tick) {
    const Direction turn = replay.inputs_at(tick).seats[0].turn;
    if (turn != Direction::none) taken.push_back(turn);
  }
  EXPECT_EQ(taken, (std::vector{Direction::up, Direction::down, Direction::right}));
}

TEST_F(Screens, APortInUseIsASentenceWithAWayBack) {
  const SimulatedSocket squatter(party.network, {SimulatedNetwork::ip_of_machine(1), 20500});
  ann.restart({.port = 20500});
  ann.pick("host");
  ann.pick("start");
  ASSERT_EQ(ann.screen(), "failure");
  EXPECT_THAT(ann.machine.log, testing::ElementsAre(HasSubstr("in use")));
  ann.press("Escape");
  EXPECT_EQ(ann.screen(), "host");
}

TEST_F(Screens, AnUnknownHostIsASentence) {
  ann.join({"nowhere.example"});
  ann.wait_for_screen("failure");
  EXPECT_THAT(ann.visit().failure().english(), HasSubstr("Unknown host nowhere.example"));
}

TEST_F(Screens, AnAddressPastedFromAChatJoinsAndIsRememberedPlain) {
  party.start_server();
  ann.pick("join");
  ann.type("<http://10.0.0.200：19800/>\u00A0");
  ann.press("Enter");
  ann.wait_for_screen("lobby");
  EXPECT_THAT(settings().recent_servers, testing::ElementsAre("10.0.0.200:19800"));
}

TEST_F(Screens, JoinListsAServerOnlyWhileItAnswers) {
  party.start_server();
  ann.pick("join");
  ann.go_to("found 10.0.0.200:19800");
  party.stop_server();
  party.run_for(3s);
  EXPECT_EQ(ann.focus(), "found 10.0.0.200:19800");
  party.run_for(2s);
  EXPECT_NE(ann.focus(), "found 10.0.0.200:19800");
}

TEST_F(Screens, AServerThatStopsIsASentenceAndCanBeTriedAgain) {
  ann.join(party.start_server().address());
  ann.wait_for_screen("lobby");
  party.stop_server();
  ann.wait_for_screen("failure");
  EXPECT_EQ(ann.visit().failure().english(), "The host has left.");
  party.start_server();
  ann.pick("try_again");
  ann.wait_for_screen("lobby");
}

TEST_F(Screens, APasswordIsAskedForUntilItIsRight) {
  ann.join(party.start_server("sésame").address());
  ann.wait_for_screen("password");
  ann.type("wrong");
  ann.press("Enter");
  ann.wait_for_screen("password");
  EXPECT_EQ(ann.session().ending.cause, protocol::Cause::wrong_password);
  ann.type("sésame");
  ann.press("Enter");
  ann.wait_for_screen("lobby");
}

TEST_F(Screens, APasswordFromTheCommandLineGoesToItsServerAndToNoOther) {
  const protocol::HostAndPort address = party.start_server("secret").address();
  ann.restart({.server = protocol::HostAndPort{"10.0.0.99"}, .password = "secret"});
  ann.join(address);
  ann.wait_for_screen("password");
  EXPECT_EQ(ann.session().ending.cause, protocol::Cause::password_needed);

  ann.restart({.server = address, .password = "secret"});
  ann.join(address);
  ann.wait_for_screen("lobby");
}

TEST_F(Screens, AServerWhoseKeyChangedGetsThePasswordOnlyIfThePlayerAgrees) {
  ann.join(party.start_server().address());
  ann.pick("leave");
  SimulatedServer& another = party.start_server("secret", 1);
  const auto offer_password = [&] {
    ann.pick("recent 10.0.0.200:19800");
    ann.wait_for_screen("password");
    ann.type("secret");
    ann.press("Enter");
    ann.wait_for_screen("key_changed");
  };

  offer_password();
  ann.press("Enter");
  EXPECT_EQ(ann.screen(), "join");

  offer_password();
  ann.pick("trust_the_new_key");
  ann.wait_for_screen("lobby");
  EXPECT_EQ(ann.session().fingerprint, another.core().fingerprint());
}

TEST_F(Screens, ALinkWithANewKeyForAKnownServerAsksBeforeThePasswordGoes) {
  ann.join(party.start_server().address());
  ann.pick("leave");
  ann.restart();
  ann.paste_link("http://10.0.0.200:19800/#key=" +
                 party.start_server("secret", 1).core().fingerprint());
  ann.wait_for_screen("password");
  ann.type("secret");
  ann.press("Enter");
  ann.wait_for_screen("key_changed");
  ann.pick("trust_the_new_key");
  ann.wait_for_screen("lobby");
}

TEST_F(Screens, ARoomIsMadeWithTheGameThatWasPicked) {
  ann.join(party.start_server().address());
  ann.pick("more");
  ann.pick("new_room");
  ann.type("MAIN");
  party.run_for(1s);
  ann.pick("create");
  ASSERT_EQ(ann.focus(), "name");
  ann.app().handle_event(gui::event::FieldEdited{"den"});
  ann.pick("mode");
  ann.pick("rules");
  ann.go_to("maze");
  ann.press("Right");
  ann.pick("create");
  ann.wait_for_screen("lobby");
  const protocol::GameChoice& made = ann.room().game;
  EXPECT_EQ(std::tie(ann.room().info.name, made.mode, made.rule_set, made.maze_name),
            std::tuple("den", Mode::versus, RuleSet::casual, "orchard"));

  ann.pick("more");
  ann.pick("other_rooms");
  ann.pick("room main");
  ann.wait_for_screen("lobby");
  EXPECT_EQ(ann.room().info.name, "main");
}

TEST_F(Screens, ASpectatorIsToldSoAndTakesASeatWithEnter) {
  const protocol::HostAndPort address = party.start_server().address();
  Player& bob = party.add_player("Bob");
  bob.join(address);
  bob.wait_for_screen("lobby");
  bob.pick("ready");

  ann.paste_link("http://" + to_string(address) + "/#watch");
  ann.wait_for_screen("game");
  party.run_for(1s);
  EXPECT_TRUE(ann.scene().caption.english().starts_with("Watching"));
  EXPECT_EQ(ann.scene().names[0], "Bob");
  EXPECT_EQ(ann.scene().spectators, 1);
  ann.press("Enter");
  party.wait_for("a seat", [&] { return ann.scene().own_seats[1]; });
  EXPECT_EQ(ann.scene().caption.english(), "");
}

TEST_F(Screens, JoinListsTheRoomsOnceThereIsMoreThanOne) {
  const protocol::HostAndPort address = party.start_server().address();
  Player& bob = party.add_player("Bob");
  bob.join(address);
  for (const char* id : {"more", "new_room", "create"}) bob.pick(id);
  party.run_for(1s);
  ann.join(address);
  ann.wait_for_screen("rooms");
  ann.go_to("room main");
  ann.set("purpose", "watch");
  ann.pick("room Bob's room");
  ann.wait_for_screen("lobby");
  EXPECT_EQ(ann.room().seat, protocol::unseated);
}

TEST_F(Screens, WhoeverGaveUpASeatIsNotToldToWaitForAFreeOne) {
  const protocol::HostAndPort address = party.start_server().address();
  Player& bob = party.add_player("Bob");
  bob.steer_by(BotKind::greedy);
  for (Player* player : {&ann, &bob}) player->join(address);
  for (Player* player : {&ann, &bob}) player->pick("ready");
  ann.wait_for_screen("game");
  party.wait_for(
      "a lost life", [&] { return ann.scene().state().seats[0].lives == 2; }, 2min);
  ann.press("Escape");
  ann.pick("stand");
  party.run_for(1s);
  EXPECT_EQ(ann.scene().caption.english(), "Watching");
  ann.press("Enter");
  party.run_for(1s);
  EXPECT_EQ(ann.scene().caption.english(), "Watching until the next game");
}

TEST_F(Screens, SettingsAndKeysAreThereAfterARestart) {
  ann.pick("settings");
  ann.type("ë");
  ann.pick("colour_blind");
  ann.pick("keys");
  ann.pick("bind up");
  ann.press("M");
  ann.restart();
  EXPECT_EQ(settings().name, "Annë");
  EXPECT_EQ(ann.app().context().look().palette, &gui::colour_blind_palette);
  EXPECT_EQ(settings().keys.command_for("M"), Command::up);
}

TEST_F(Screens, ADamagedSettingsFileIsReportedAndOutlastsARun) {
  const std::string damaged = "{\n\"name\": \"Zoë\",\n\"volume\": 30,\n}";
  ann.machine.settings_text = damaged;
  ann.restart();
  EXPECT_EQ(settings(), gui::Settings());
  EXPECT_THAT(ann.machine.log,
              testing::ElementsAre(HasSubstr("line 4"), HasSubstr("usual settings")));
  ann.type("Ann");
  ann.press("Enter");
  party.run_for(2s);
  EXPECT_EQ(settings().name, "Ann");
  EXPECT_THAT(ann.machine.log.back(), HasSubstr("could not be saved"));
  ann.restart();
  EXPECT_EQ(ann.machine.settings_text, damaged);
}

TEST_F(Screens, TheReplayViewerPausesStepsSeeksAndChangesSpeed) {
  ann.machine.archive.replays.push_back(gui::record_game({}, "arcade", 1200));
  ann.pick("replays");
  ann.press("Enter");
  ASSERT_EQ(ann.screen(), "replay");
  ann.press("Up");
  EXPECT_EQ(ann.focus(), "2×");
  for (const char* key : {"Space", "Home", "Right", ".", ".", ","}) ann.press(key);
  EXPECT_EQ(ann.focus(), "paused at 301");
  ann.act({{.pointer = gui::Vec{258, 438}, .click = true}});
  EXPECT_EQ(ann.focus(), "paused at 600");
  ann.press("Escape");
  EXPECT_EQ(ann.screen(), "replays");
}

TEST_F(Screens, ACutReplayPlaysAndAJunkOneLeavesTheListOpen) {
  std::vector<std::uint8_t> cut = gui::record_game({}, "arcade", 1200);
  cut.resize(cut.size() * 3 / 4);
  const std::uint32_t last = protocol::Replay(cut).last_state().tick;
  ASSERT_LT(last, 1200U);
  ann.machine.archive.replays = {cut, {'j', 'u', 'n', 'k'}};

  ann.pick("replays");
  ann.pick("replay 1");
  EXPECT_EQ(ann.screen(), "replays");
  ann.pick("replay 0");
  ann.press("End");
  EXPECT_EQ(ann.focus(), "paused at " + std::to_string(last));
}

TEST(LobbyStatus, CountsDownFromTheWholeWaitToOne) {
  client::RoomView room;
  room.info.players.resize(2);
  room.info.players[0].ready = true;
  room.starts_in_ticks = 20 * ticks_per_second;
  EXPECT_EQ(gui::status_of(room).english(), "1 of 2 ready · starts in 20");
  room.starts_in_ticks = 1;
  EXPECT_EQ(gui::status_of(room).english(), "1 of 2 ready · starts in 1");
}

}  // namespace
}  // namespace pacman::test
