// Reloads, crashes, restarts and absent owners, as the screens show them.

#include <gmock/gmock.h>

#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Interruption : public testing::Test {
 protected:
  void wait_to_read(Player& player, const std::string& words) {
    for (int looks = 0; looks < 400 && player.drawn_text().find(words) == std::string::npos;
         ++looks)
      party.run_for(100ms);
    EXPECT_THAT(player.drawn_text(), HasSubstr(words));
  }

  void bob_follows_anns_link() {
    ann.pick("copy_the_link");
    bob.paste_link(ann.machine.clipboard);
    bob.wait_for_screen("lobby");
    party.run_for(1s);
  }

  void meet_in_anns_room() {
    ann.join(party.start_server().address());
    for (const char* id : {"more", "new_room", "create"}) ann.pick(id);
    bob_follows_anns_link();
  }

  void start_match() {
    ann.pick("start");
    bob.wait_for_screen("game");
    party.run_for(7s);
  }

  // Returns the state that it has come to.
  GameState play_alone() {
    ann.pick("play");
    ann.pick("coop");
    party.run_for(7s);
    return *ann.session().confirmed;
  }

  void expect_to_continue(const GameState& left) {
    ASSERT_EQ(ann.focus(), "continue");
    ann.press("Enter");
    wait_to_read(ann, "The game goes on in 3");
    EXPECT_NEAR(ann.scene().state().tick, left.tick, 2 * ticks_per_second);
    EXPECT_GT(ann.scene().state().seats[0].score, 0U);
    party.run_for(6s);
    EXPECT_GT(ann.scene().state().tick, left.tick);
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
  Player& bob = party.add_player("Bob");
};

TEST_F(Interruption, ALoneGameContinuesAfterLeaveAndEndsAsOneReplayThatVerifies) {
  const GameState left = play_alone();
  ann.press("Escape");
  ann.pick("leave");
  EXPECT_THAT(ann.summary(), HasSubstr("A new game ends your saved one."));
  ann.press("Escape");
  ann.go_to("continue");
  expect_to_continue(left);
  ann.wait_for_screen("results");
  ann.pick("leave");
  EXPECT_THAT(ann.rows(), Not(Contains("continue")));
  ASSERT_EQ(ann.machine.archive.replays.size(), 1U);
  EXPECT_EQ(ann.machine.archive.replay(0).last_state().phase, Phase::over);
  EXPECT_EQ(ann.machine.archive.replay(0).first_mismatch(), std::nullopt);
}

TEST_F(Interruption, ALoneGameContinuesAfterAReload) {
  const GameState left = play_alone();
  ann.reload();
  expect_to_continue(left);
}

TEST_F(Interruption, ALoneGameContinuesAfterACrashAndAfterHosting) {
  const GameState left = play_alone();
  ann.crash();
  for (const char* id : {"host", "start", "leave"}) ann.pick(id);
  ann.restart();
  expect_to_continue(left);
}

TEST_F(Interruption, EverybodyOnTheSofaContinuesInTheirOwnSeat) {
  ann.restart({.people = 2});
  const GameState left = play_alone();
  ann.restart();
  expect_to_continue(left);
  EXPECT_THAT(ann.visit().party().names(), ElementsAre("Ann", "Player 2"));
  EXPECT_EQ(ann.visit().party().seat(1), 1);
}

TEST_F(Interruption, ANewGameTakesThePlaceOfTheSavedOneWhoseScoreIsKept) {
  play_alone();
  ann.restart();
  ann.pick("play");
  ann.pick("versus");
  ann.wait_for_screen("game");
  EXPECT_EQ(ann.room().game.mode, Mode::versus);
  EXPECT_THAT(ann.machine.archive.scores()->listed(),
              Contains(testing::Field(&protocol::HighScore::mode, Mode::coop)));
}

TEST_F(Interruption, AHostReopensTheLastRoomWithItsWinsUnlessItWasClosed) {
  gui::GamePreferences& game = ann.app().context().settings().game;
  game.mode = Mode::versus;
  game.options().target = 1000;
  ann.pick("host");
  EXPECT_THAT(ann.rows(), Not(Contains("last_room")));
  ann.pick("start");
  bob_follows_anns_link();
  for (Player* player : {&ann, &bob}) player->steer_by(BotKind::greedy);
  start_match();
  ann.wait_for_screen("results");
  party.run_for(1s);
  const auto wins = [](const Player& player) {
    std::map<std::string, int> by_name;
    for (const protocol::Person& person : player.room().info.people)
      by_name[person.name] = person.wins;
    return by_name;
  };
  const auto tally = wins(ann);
  ASSERT_EQ(tally.at("Ann") + tally.at("Bob"), 1);
  ann.pick("leave");
  ann.pick("leave");
  bob.wait_for_screen("failure");

  ann.pick("last_room");
  bob.pick("try_again");
  bob.wait_for_screen("lobby");
  EXPECT_EQ(wins(bob), tally);
  EXPECT_TRUE(ann.room().is_ours());

  for (const char* id : {"more", "close_the_room", "yes"}) ann.pick(id);
  ann.wait_for_screen("standings");
  ann.press("Enter");
  EXPECT_THAT(ann.rows(), Not(Contains("last_room")));
}

TEST_F(Interruption, ARoomThatHadAPasswordIsReopenedWithNoneOnlyIfTheHostAgrees) {
  const auto crash_and_come_back = [&] {
    ann.wait_for_screen("lobby");
    party.run_for(2s);
    ann.crash();
    ann.pick("host");
  };
  const auto type_the_password = [&] {
    ann.go_to("password");
    ann.type("sesame");
  };
  ann.pick("host");
  type_the_password();
  ann.pick("start");

  crash_and_come_back();
  ann.pick("last_room");
  ASSERT_EQ(ann.screen(), "question");
  ann.press("Enter");
  EXPECT_EQ(ann.machine.hosted_server(), nullptr);
  type_the_password();
  ann.pick("last_room");

  crash_and_come_back();
  ann.pick("last_room");
  ann.pick("yes");
  bob.join({"10.0.0.1"});
  bob.wait_for_screen("lobby");
}

TEST_F(Interruption, AServerThatRestartsIsWaitedForAndTheMatchCountsDown) {
  meet_in_anns_room();
  start_match();
  bob.window_size = {360, 560};
  party.stop_server_for_restart();
  wait_to_read(bob, "The server has stopped. The game goes on when it is back.");
  party.start_server();
  for (const char* words : {"goes on in 3", "goes on in 2", "goes on in 1"})
    wait_to_read(bob, words);
  const std::uint32_t tick = bob.session().confirmed->tick;
  party.run_for(2s);
  EXPECT_GT(bob.session().confirmed->tick, tick);
  EXPECT_EQ(bob.room().seat, 1);
}

TEST_F(Interruption, AMatchGoesOnAfterItsServerIsKilledAndAGuestHasCrashed) {
  meet_in_anns_room();
  start_match();
  const std::uint32_t tick = bob.session().confirmed->tick;
  party.kill_server();
  bob.crash();
  party.start_server();
  bob.pick("rejoin");
  wait_to_read(bob, "goes on in 1");
  EXPECT_NEAR(bob.session().confirmed->tick, tick, 2 * ticks_per_second);
  EXPECT_EQ(bob.room().seat, 1);
}

TEST_F(Interruption, AnAbsentOwnersRoomPassesOnAfterACountdown) {
  meet_in_anns_room();
  ann.reload();
  wait_to_read(bob, "Waiting for Ann. Somebody else gets the room in 20 s.");
  party.run_for(21s);
  EXPECT_THAT(bob.rows(), Contains("start"));
  EXPECT_THAT(bob.drawn_text(), Not(HasSubstr("Waiting for Ann")));
}

TEST_F(Interruption, AnIdleFounderIsWarnedAndTakesTheRoomBack) {
  meet_in_anns_room();
  bob.pick("ready");
  party.run_for(90s);
  wait_to_read(ann, "The others are waiting.");
  party.run_for(31s);
  ASSERT_TRUE(bob.room().is_ours());
  ann.pick("take_back");
  party.run_for(1s);
  EXPECT_TRUE(ann.room().is_ours());
  EXPECT_THAT(bob.rows(), Not(Contains("take_back")));
}

TEST_F(Interruption, AnOwnerHandsTheRoomOver) {
  meet_in_anns_room();
  ann.pick("people");
  ann.pick(bob.row());
  ann.pick("hand_over");
  ann.pick("yes");
  bob.go_to("change_game");
  EXPECT_FALSE(ann.room().is_ours());
}

TEST_F(Interruption, ALinkToAClosedRoomSaysSoAndLeadsToTheOthers) {
  meet_in_anns_room();
  for (const char* id : {"more", "close_the_room", "yes"}) ann.pick(id);
  bob.wait_for_screen("standings");
  bob.reload();
  bob.paste_link(ann.machine.clipboard);
  bob.wait_for_screen("standings");
  EXPECT_EQ(bob.summary(), "Final standings\nThat room has closed.\nNobody here won a match.");
  bob.pick("other_rooms");
  bob.pick("room main");
  bob.wait_for_screen("lobby");
}

TEST_F(Interruption, AReloadKeepsTheSeatAndOldChatIsNoNews) {
  meet_in_anns_room();
  ann.visit().request(protocol::Say{.text = "stale"});
  start_match();
  bob.reload();
  bob.paste_link(ann.machine.clipboard);
  bob.wait_for_screen("game");
  party.run_for(500ms);
  EXPECT_EQ(bob.room().seat, 1);
  EXPECT_THAT(bob.chat(), Contains("Ann: stale"));
  EXPECT_THAT(bob.drawn_text(), Not(HasSubstr("stale")));
  ann.visit().request(protocol::Say{.text = "fresh"});
  wait_to_read(bob, "Ann: fresh");
}

TEST_F(Interruption, WhoeverCannotBeRememberedIsToldSo) {
  bob.machine.secret.will_be_lost = true;
  meet_in_anns_room();
  EXPECT_THAT(bob.drawn_text(), HasSubstr("you will be a new player next time"));
}

TEST_F(Interruption, AScoreThatCannotBeSavedIsSaidOnTheResults) {
  ann.machine.storage_problem = std::string("The disk is full.");
  play_alone();
  ann.wait_for_screen("results");
  EXPECT_THAT(ann.summary(), HasSubstr("The disk is full."));
}

TEST_F(Interruption, TheNewRoomFormOutlastsATakenNameAndAGameThatStarts) {
  meet_in_anns_room();
  Player& cy = party.add_player("Cy");
  cy.paste_link("http://10.0.0.200:19800/#room=main");
  for (const char* id : {"more", "new_room"}) cy.pick(id);
  cy.type("Ann's room");
  cy.visit().request(protocol::SetReady{});
  party.wait_for("a game", [&] { return cy.room().info.stage == protocol::Stage::playing; });
  cy.pick("create");
  wait_to_read(cy, "There is already a room of that name.");
  ASSERT_EQ(cy.screen(), "new_room");
  cy.type("2");
  cy.pick("create");
  cy.wait_for_screen("lobby");
  EXPECT_EQ(cy.room().info.name, "Ann's room2");
}

TEST_F(Interruption, ADraftOutlastsAGameAndARefusal) {
  meet_in_anns_room();
  const auto draft = [&] { return bob.app().screen().field()->text; };
  bob.pick("chat");
  bob.type("half");
  start_match();
  ann.press("Escape");
  for (const char* id : {"end_the_game", "yes"}) ann.pick(id);
  bob.wait_for_screen("lobby");
  bob.pick("chat");
  EXPECT_EQ(draft(), "half");
  for (int line = 0; line < 30; ++line) {
    bob.press("Enter");
    party.run_for(50ms);
    if (!draft().empty()) break;
    bob.type("again");
  }
  EXPECT_THAT(bob.drawn_text(), HasSubstr("too much at once"));
  EXPECT_EQ(draft(), "again");
}

TEST_F(Interruption, AMazeFileIsReadAgainForEachGame) {
  const auto edit = [&](int seed) {
    return ann.machine.folder.files["den.txt"] = generate_maze(seed)->text();
  };
  edit(1);
  ann.app().context().settings().game.maze_file = "den.txt";
  ann.pick("play");
  const std::string second = edit(2);
  ann.pick("coop");
  ann.wait_for_screen("game");
  EXPECT_EQ(ann.room().maze->text(), second);
  ann.wait_for_screen("results");
  const std::string third = edit(3);
  ann.pick("start");
  ann.wait_for_screen("game");
  EXPECT_EQ(ann.room().maze->text(), third);
}

TEST_F(Interruption, SettingsThatTwoWindowsChangeBothStandAndAreSavedAtOnce) {
  ann.app().context().settings().volume = 10;
  party.run_frame();
  gui::SettingsFile& file = ann.machine.services().storage.settings_file();
  const gui::Settings before = gui::load_settings(file).settings;
  gui::Settings elsewhere = before;
  elsewhere.game.level = 5;
  gui::save_settings(file, elsewhere, before);
  ann.app().context().settings().game.mode = Mode::royale;
  party.run_frame();
  const gui::Settings stored = gui::load_settings(file).settings;
  EXPECT_EQ(std::tuple(stored.volume, stored.game.level, stored.game.mode),
            std::tuple(10, 5, Mode::royale));
}

}  // namespace
}  // namespace pacman::test
