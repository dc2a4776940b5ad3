// All of the text is drawn, and a slip of the hand does no harm.

#include <gmock/gmock.h>

#include "tests/client/gui/recording.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

class Slips : public testing::Test {
 protected:
  Player& guest_of_ann(const std::string& name) {
    ann.pick("host");
    ann.pick("start");
    Player& guest = party.add_player(name);
    guest.join({"10.0.0.1"});
    guest.wait_for_screen("lobby");
    party.run_for(1s);
    return guest;
  }

  void say(Player& player, const std::string& text) {
    player.visit().request(protocol::Say{.text = text});
    party.run_for(1s);
  }

  static gui::Rect place_of(Player& player, const std::string& words) {
    for (const auto& [line, area] : player.drawn_lines()) {
      if (line == words) return area;
    }
    throw std::runtime_error(words + " is not among: " + player.drawn_text());
  }

  void press_s() { ann.app().handle_event(gui::event::KeyDown{"S", "s"}); }

  LanParty party;
  Player& ann = party.add_player("Ann");
};

TEST_F(Slips, EveryWordOfALongLineIsDrawnWhicheverFontsItNeeds) {
  Player& guest = guest_of_ann("Жо");
  ann.pick("chat");
  for (const char* text : {"ii il li ill lil iii lll ili illi lili ii il li ill",
                           "WWW MMM WMW MWM WWM MMW WMM MWW Ж WW MM"}) {
    say(guest, text);
    for (const float width : {360.F, 390.F, 640.F}) {
      ann.window_size = {width, 700};
      EXPECT_THAT(ann.drawn_text(), testing::Not(HasSubstr("…")));
      std::string rows;  // They are drawn from the bottom up.
      for (const auto& [line, area] : ann.drawn_lines()) {
        if (line != "Жо:") rows.insert(0, line + ' ');
      }
      EXPECT_THAT(rows, HasSubstr(text));
    }
  }
}

TEST_F(Slips, AKeycapEmojiArrivesWhole) {
  say(guest_of_ann("Bob"), "1\uFE0F\u20E3");
  EXPECT_EQ(ann.chat().back(), "Bob: 1\uFE0F\u20E3");
}

TEST_F(Slips, OurSentencesRunRightwardsAndWhatIsSaidRunsItsOwnWay) {
  Player& guest = guest_of_ann("مريم");
  ann.pick("chat");
  say(guest, "שלום!");
  EXPECT_THAT(ann.drawn_text(), HasSubstr("\u200Eمريم joined."));
  EXPECT_GT(place_of(ann, "שלום!").x, place_of(ann, "مريم:").x);
}

TEST_F(Slips, ADoubleClickOnANameDoesNothingToThem) {
  guest_of_ann("Bob");
  ann.pick("people");
  const gui::Vec name = place_of(ann, "Bob").centre();
  ann.tap(name);
  const std::string focus = ann.focus();
  ann.tap(name);
  EXPECT_EQ(std::pair(ann.screen(), ann.focus()), std::pair(std::string("person"), focus));
  party.run_for(1s);
  ann.tap(name);
  EXPECT_EQ(ann.screen(), "question");
}

TEST_F(Slips, SGoesDownTheSettingsAndTypesOnlyInANameThatIsBeingEdited) {
  ann.pick("settings");
  for (std::size_t row = 0; row < 2 * ann.rows().size(); ++row) press_s();
  ASSERT_EQ(ann.focus(), "name");
  ann.press("Enter");
  press_s();
  EXPECT_EQ(ann.app().context().settings().name, "Anns");
}

TEST_F(Slips, SOnSolosResultsMovesTheFocus) {
  ann.pick("play");
  ann.pick("coop");
  ann.wait_for_screen("results");
  press_s();
  EXPECT_EQ(ann.visit().party().size(), 1U);
  EXPECT_NE(ann.focus(), "start");
}

TEST_F(Slips, TheVolumeAndAReplaysTimelineFollowAFinger) {
  ann.pick("settings");
  const float row = place_of(ann, "Volume").centre().y;
  for (int x = 300; x < 640; x += 10)
    ann.app().handle_event(gui::event::Dragged{{gui::to_float(x), row}});
  EXPECT_EQ(ann.app().context().settings().volume, 100);
  ann.press("Escape");
  ann.machine.archive.replays.push_back(gui::record_game({}, "arcade", 1200));
  ann.pick("replays");
  ann.press("Enter");
  ann.press("Space");
  ann.app().handle_event(gui::event::Dragged{{258, 438}});
  EXPECT_EQ(ann.focus(), "paused at 600");
}

TEST_F(Slips, NoButtonCoversTheGamesText) {
  ann.app().context().settings().game.mode = Mode::versus;
  ann.app().context().settings().game.options().bots = 3;
  Player& bob = guest_of_ann("Bob");
  for (const char* id : {"more", "stand"}) bob.pick(id);
  ann.pick("start");
  party.run_for(10s);

  ann.window_size = {360, 560};
  ann.app().context().set_finger_size(44);
  for (const auto& [line, area] : ann.drawn_lines())
    EXPECT_FALSE(overlap(area, {0, 0, 44, 44}) || overlap(area, {316, 0, 44, 44})) << line;

  bob.window_size = {800, 600};
  const gui::Rect offer = place_of(bob, "Enter: Take a seat").inset(-6);
  const auto is_under = [&](const auto& line) { return overlap(line.second, offer); };
  EXPECT_EQ(std::ranges::count_if(bob.drawn_lines(), is_under), 1);
}

TEST_F(Slips, AGuestIsNotOfferedToResumeWhatTheyDidNotPause) {
  Player& bob = guest_of_ann("Bob");
  ann.pick("start");
  bob.wait_for_screen("game");
  bob.press("Escape");
  EXPECT_EQ(bob.app().screen().focus().english(), "Back to the game");
}

}  // namespace
}  // namespace pacman::test
