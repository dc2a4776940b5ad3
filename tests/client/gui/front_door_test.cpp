// A public server, as a first-time visitor meets it.

#include "tests/client/gui/classroom.hpp"

namespace pacman::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class FrontDoor : public Classroom {
 protected:
  FrontDoor() { ann.machine.settings_text.reset(); }

  void come(const std::string& fragment = "") {
    ann.restart();
    ann.press("Escape");
    ann.paste_link("http://10.0.0.200:19800/" + fragment);
  }

  SimulatedServer& server = party.start_public_server(
      {.welcome = "Races on Fridays", .blocked_words = server::Blocklist("turnip")});
};

TEST_F(FrontDoor, ShowsTheLiveGamesAndQuickPlayLeadsIntoOneAndLeaveBack) {
  add_pupils(3, BotKind::greedy, "10.0.0.200", {.name = "den", .game = {.mode = Mode::race}});
  party.run_for(20s);
  come();
  wait_for("rooms");
  EXPECT_THAT(look(ann, "front-door"), AllOf(HasSubstr("Races on Fridays"), HasSubstr("3 people"),
                                             HasSubstr("2:4"), HasSubstr("Zoe1")));
  EXPECT_EQ(ann.focus(), "quick_play");
  ann.press("Enter");
  ann.type("Ann");
  ann.press("Enter");
  wait_for("game");
  EXPECT_EQ(ann.room().info.name, "den");
  EXPECT_EQ(ann.room().info.players.back().name, "Ann");
  ann.press("Escape");
  ann.pick("leave");
  wait_for("rooms");
}

TEST_F(FrontDoor, AWatchLinkAsksForANameOnlyWithASeat) {
  add_pupils(1, BotKind::greedy, "10.0.0.200", {"den"});
  party.run_for(2s);
  come("#room=den&watch");
  wait_for("game");
  ann.press("Enter");
  ann.type("Ann");
  ann.press("Enter");
  party.run_for(1s);
  EXPECT_EQ(ann.room().info.players.at(1).name, "Ann");
}

TEST_F(FrontDoor, ABlockedNameCanBeChangedOnTheSpot) {
  come("#room=main");
  ann.type("Turnip");
  ann.press("Enter");
  wait_for("failure");
  ann.pick("change_name");
  ann.type("Ann");
  ann.press("Enter");
  wait_for("lobby");
}

TEST_F(FrontDoor, AnAnnouncementIsMarkedAndStaysInTheChatOfEveryRoom) {
  come();
  wait_for("rooms");
  server.core().announce("Pizza at eight");
  party.run_for(1s);
  EXPECT_THAT(look(ann, "announcement"), HasSubstr("Pizza at eight SERVER"));
  ann.pick("room main");
  ann.press("Enter");
  wait_for("lobby");
  party.run_for(20s);
  EXPECT_THAT(look(ann, "announcement-chat"), HasSubstr("SERVER"));
  EXPECT_THAT(ann.chat(), testing::Contains("SERVER: Pizza at eight"));
}

}  // namespace
}  // namespace pacman::test
