// An evening that somebody is in charge of, from the menus alone.

#include <gmock/gmock.h>

#include "tests/client/gui/simulator/lan_party.hpp"

#include "protocol/sentences.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class OwnedEvening : public testing::Test {
 protected:
  void ann_hosts() {
    ann.pick("host");
    ann.pick("start");
    ann.wait_for_screen("lobby");
  }

  void follow_anns_link(Player& guest) {
    ann.pick("copy_the_link");
    guest.paste_link(ann.machine.clipboard);
    guest.wait_for_screen("lobby");
    party.wait_for("Ann to see the guest", [&] { return ann.visit().has_guests(); });
  }

  void gather() {
    ann_hosts();
    follow_anns_link(bob);
  }

  void ann_makes_an_unlisted_room() {
    ann.join(party.start_server().address());
    ann.pick("more");
    ann.pick("new_room");
    ann.set("unlisted", "on");
    ann.pick("create");
    party.wait_for("the room", [&] { return ann.screen() == "lobby" && ann.room().is_unlisted(); });
  }

  void change_to_short_versus() {
    ann.pick("change_game");
    ann.set("mode", "versus");
    ann.pick("more_options");
    ann.set("target", "1000");
    ann.press("Escape");
    ann.pick("done");
  }

  void play_to_the_end() {
    ann.steer_by(BotKind::greedy);
    bob.steer_by(BotKind::greedy);
    ann.pick("start");
    bob.wait_for_screen("game");
    bob.wait_for_screen("results");
    party.run_for(1s);
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
  Player& bob = party.add_player("Bob");
};

TEST_F(OwnedEvening, AGuestsReadyDoesNotStartItAndTheOwnersStartDoes) {
  gather();
  bob.pick("ready");
  party.run_for(25s);
  ASSERT_EQ(bob.screen(), "lobby");
  ann.pick("start");
  bob.wait_for_screen("game");
}

TEST_F(OwnedEvening, OnlyTheOwnerIsOfferedTheOwnersPowers) {
  gather();
  EXPECT_THAT(bob.rows(), ElementsAre("ready", "chat", "people", "more", "leave"));
  bob.pick("people");
  bob.pick(ann.row());
  EXPECT_THAT(bob.rows(), ElementsAre("mute", "back"));
  ann.pick("start");
  bob.wait_for_screen("game");
  bob.press("Escape");
  EXPECT_THAT(bob.rows(), ElementsAre("back", "stand", "people", "more", "leave"));
}

TEST_F(OwnedEvening, TheOwnerPausesForAllAndEndsAGameBackToTheLobby) {
  gather();
  ann.pick("start");
  ann.wait_for_screen("game");
  ann.press("Escape");
  ann.pick("pause_for_all");
  party.wait_for("a pause", [&] { return bob.room().paused; });
  ann.pick("back");
  party.wait_for("its end", [&] { return !bob.room().paused; });
  ann.press("Escape");
  ann.pick("end_the_game");
  ann.pick("yes");
  bob.wait_for_screen("lobby");
}

TEST_F(OwnedEvening, AChangeOfGameReachesAGuestWithoutCuttingTheirSentence) {
  gather();
  change_to_short_versus();
  play_to_the_end();
  bob.pick("chat");
  bob.type("one");
  ann.pick("change_game");
  ann.set("mode", "royale");
  ann.set("maze", "random");
  ann.press("Escape");
  party.wait_for("royale", [&] { return bob.room().game.mode == Mode::royale; });
  party.run_for(1s);
  bob.type(" ");
  bob.type("more");
  bob.press("Enter");
  party.wait_for("the line", [&] { return ann.chat().back() == "Bob: one more"; });
  EXPECT_EQ(bob.room().maze->text(), ann.room().maze->text());
  bob.press("Escape");
  EXPECT_EQ(bob.screen(), "lobby");
}

TEST_F(OwnedEvening, AMazeFileReachesTheGuestAndABadOneIsExplained) {
  const std::string text = generate_maze(7)->text();
  ann.machine.folder.files = {{"den.txt", text}, {"notes.txt", "milk, eggs"}};
  ann_makes_an_unlisted_room();
  follow_anns_link(bob);
  ann.pick("change_game");
  ann.pick("more_options");
  ann.pick("maze_file");
  ann.pick("entry notes.txt");
  ASSERT_EQ(ann.screen(), "file");
  EXPECT_THAT(ann.summary(), HasSubstr("notes.txt: "));
  ann.pick("entry den.txt");
  EXPECT_THAT(ann.summary(), HasSubstr("does not count"));
  ann.press("Escape");
  ann.pick("done");
  party.wait_for("the maze", [&] { return bob.room().game.maze_name == "den"; });
  EXPECT_EQ(bob.room().maze->text(), text);
}

TEST_F(OwnedEvening, ANewRoomCanBeginOnAMazeFileThatWasRemembered) {
  ann.machine.folder.files = {{"den.txt", generate_maze(7)->text()}};
  ann.app().context().settings().game.maze_file = "den.txt";
  ann_makes_an_unlisted_room();
  party.wait_for("the maze", [&] { return ann.room().game.maze_name == "den"; });
}

TEST_F(OwnedEvening, EachModesChoicesAreRememberedApart) {
  ann_hosts();
  change_to_short_versus();
  ann.restart();
  ann_hosts();
  EXPECT_EQ(ann.room().game.mode, Mode::versus);
  EXPECT_EQ(ann.room().game.options, (GameOptions{.target = 1000, .sight = pacman::Sight::nearby}));
  ann.restart();
  ann.pick("play");
  ann.pick("coop");
  ann.wait_for_screen("game");
  EXPECT_TRUE(ann.room().ranked);
}

TEST_F(OwnedEvening, WhoeverIsKickedStaysOutAndTheRestAreTold) {
  gather();
  ann.pick("people");
  ann.pick(bob.row());
  ann.pick("kick");
  ann.pick("yes");
  bob.wait_for_screen("failure");
  EXPECT_EQ(bob.session().ending.cause, protocol::Cause::kicked_from_room);
  bob.pick("try_again");
  party.run_for(3s);
  EXPECT_EQ(bob.visit().room(), nullptr);
  EXPECT_FALSE(ann.visit().has_guests());
  EXPECT_THAT(ann.chat().back(), HasSubstr("Bob"));
}

TEST_F(OwnedEvening, AnUnlistedRoomTakesItsLinkAndNoStranger) {
  ann_makes_an_unlisted_room();
  follow_anns_link(bob);
  Player& eve = party.add_player("Eve");
  eve.paste_link("http://10.0.0.200:19800/#room=Ann's%20room");
  party.run_for(3s);
  EXPECT_FALSE(eve.visit().room() && eve.room().is_unlisted());
  EXPECT_EQ(ann.room().info.people.size(), 2U);
  eve.restart();
  eve.join({"10.0.0.200"});
  eve.pick("more");
  eve.pick("other_rooms");
  eve.go_to("room main");
  EXPECT_THAT(eve.rows(), Not(Contains("room Ann's room")));
}

TEST_F(OwnedEvening, ARoomPassesOnWithItsMenuWhenItsOwnerLeaves) {
  ann_makes_an_unlisted_room();
  follow_anns_link(bob);
  ann.pick("leave");
  EXPECT_EQ(ann.screen(), "join");
  bob.pick("start");
  bob.wait_for_screen("game");
}

TEST_F(OwnedEvening, ResultsNameTheWinnerAndEndingItShowsGuestsTheStandings) {
  gather();
  change_to_short_versus();
  play_to_the_end();
  const bool ann_won = ann.room().results.winner == ann.room().seat;
  const std::string winner = ann_won ? "Ann" : "Bob";
  EXPECT_THAT((ann_won ? ann : bob).summary(), HasSubstr("You win!"));
  EXPECT_THAT((ann_won ? bob : ann).summary(), HasSubstr(winner + " wins!"));

  ann.pick("leave");
  ann.press("Enter");
  party.run_for(1s);
  ASSERT_EQ(bob.screen(), "results");
  ann.pick("leave");
  ann.pick("yes");
  bob.wait_for_screen("standings");
  ann.wait_for_screen("standings");
  ann.press("Enter");
  party.run_for(1s);
  EXPECT_THAT(bob.summary(), HasSubstr(winner + ": 1 win\n"));
  EXPECT_THAT(bob.machine.log, testing::IsEmpty());
}

TEST_F(OwnedEvening, AHostMindsGuestsInAnotherRoomAndIsInChargeAgainAfterAVisit) {
  gather();
  for (const char* id : {"more", "new_room", "create"}) bob.pick(id);
  party.run_for(2s);
  ann.pick("leave");
  EXPECT_THAT(ann.summary(), HasSubstr("1 person in another room will be cut off"));
  ann.pick("back");
  for (const char* room : {"room Bob's room", "room main"}) {
    for (const char* id : {"more", "other_rooms", room}) ann.pick(id);
    party.run_for(1s);
  }
  EXPECT_TRUE(ann.room().is_ours());
}

TEST_F(OwnedEvening, ClosingTheHostsWindowAsksOnce) {
  gather();
  ann.app().ask_to_quit();
  EXPECT_EQ(ann.screen(), "question");
  EXPECT_FALSE(ann.app().context().navigator().quitting());
  ann.app().ask_to_quit();
  EXPECT_TRUE(ann.app().context().navigator().quitting());
}

TEST_F(OwnedEvening, AGuestKeepsTheReplayAndWatchingItCostsNoMatch) {
  gather();
  change_to_short_versus();
  play_to_the_end();
  bob.pick("watch_the_replay");
  bob.wait_for_screen("replay");
  ASSERT_EQ(bob.machine.archive.replays.size(), 1U);
  EXPECT_EQ(bob.machine.archive.replay(0).last_state(), ann.machine.archive.replay(0).last_state());
  EXPECT_EQ(ann.machine.archive.replays.size(), 1U);
  ann.pick("start");
  bob.wait_for_screen("game");
  EXPECT_EQ(bob.room().seat, 1);
}

TEST_F(OwnedEvening, ANewNameShowsToAllAndIsRemembered) {
  gather();
  bob.pick("people");
  bob.pick("own 0");
  bob.pick("change_name");
  bob.type("Rob");
  bob.press("Enter");
  party.wait_for("the name", [&] { return ann.room().info.players.at(1).name == "Rob"; });
  EXPECT_EQ(bob.app().context().settings().name, "Rob");
}

TEST_F(OwnedEvening, WhoeverIsMutedIsNotSeenUntilUnmuted) {
  gather();
  const auto bob_says = [&](const std::string& text) {
    bob.type(text);
    bob.press("Enter");
    party.run_for(2s);
  };
  bob.press("C");
  bob_says("one");
  ASSERT_THAT(ann.chat(), Contains("Bob: one"));
  ann.pick("people");
  ann.pick(bob.row());
  ann.pick("mute");
  bob_says("two");
  ann.pick("mute");
  bob_says("three");
  EXPECT_THAT(ann.chat(), Contains(HasSubstr("Bob: ")).Times(1));
  EXPECT_EQ(ann.chat().back(), "Bob: three");

  ann.app().context().settings().chat = false;
  bob_says("four");
  EXPECT_THAT(ann.chat(), Not(Contains(HasSubstr("Bob: "))));
}

TEST_F(OwnedEvening, AQuickPhraseGoesByKeyPadOrFingerAndHangsThereAWhile) {
  gather();
  ann.pick("start");
  bob.wait_for_screen("game");
  const auto ann_sees = [&](const Sentence& phrase) {
    party.wait_for("a phrase", [&] { return ann.scene().phrases[1] == phrase; });
    party.wait_for("it to go", [&] { return ann.scene().phrases[1].empty(); });
  };
  party.run_for(1s);
  bob.press("3");
  ann_sees(protocol::quick_phrase(2));

  const gui::Device pad{gui::Device::Kind::pad};
  for (const auto command : {gui::Command::next, gui::Command::next, gui::Command::confirm})
    bob.act({{.command = command, .device = pad}});
  ann_sees(protocol::quick_phrase(1));

  bob.app().context().set_finger_size(44);
  party.run_for(1s);
  bob.tap({20, 20});
  bob.tap({320 + 132, 470});
  ann_sees(protocol::quick_phrase(5));
}

TEST_F(OwnedEvening, AGuestGetsEverywhereByPointerAlone) {
  ann_hosts();
  bob.app().context().set_finger_size(44);
  bob.click("join");
  party.run_for(1s);
  bob.click("found 10.0.0.1:19800");
  bob.wait_for_screen("lobby");
  for (const char* id : {"chat", "quick_phrase", "phrase 1", "back", "ready"}) bob.click(id);
  party.wait_for("the phrase", [&] { return ann.chat().back() == "Bob: Help!"; });
  ann.pick("start");
  bob.wait_for_screen("game");
  bob.tap({630, 10});
  bob.click("leave");
  EXPECT_EQ(bob.screen(), "join");
}

TEST_F(OwnedEvening, ASilenceCountsDownTheSeatAndThenOnlySaysThatItGoesOn) {
  gather();
  party.network.conditions.loss = 1;
  party.run_for(5500ms);
  EXPECT_THAT(bob.drawn_text(), HasSubstr("Your seat is held for 55 s."));
  party.run_for(5s);
  EXPECT_THAT(bob.drawn_text(), HasSubstr("Your seat is held for 50 s."));
  party.run_for(60s);
  EXPECT_THAT(bob.drawn_text(), HasSubstr("The server does not answer. Still trying."));
}

TEST_F(OwnedEvening, TheTitleOffersRejoinAfterACrashAndNotAfterLeaving) {
  ann_makes_an_unlisted_room();
  follow_anns_link(bob);
  const std::string left_behind = bob.machine.bookmark;
  bob.restart();
  EXPECT_EQ(bob.focus(), "play");

  bob.machine.bookmark = left_behind;
  bob.restart();
  ASSERT_EQ(bob.focus(), "rejoin");
  bob.press("Enter");
  bob.wait_for_screen("lobby");
  EXPECT_EQ(bob.room().info.name, "Ann's room");
  bob.pick("leave");
  EXPECT_THAT(bob.rows(), Not(Contains("rejoin")));

  bob.machine.bookmark = left_behind.substr(0, 30);
  bob.restart();
  EXPECT_EQ(bob.focus(), "play");
}

}  // namespace
}  // namespace pacman::test
