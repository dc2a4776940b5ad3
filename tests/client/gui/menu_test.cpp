#include "client/gui/menu/menu.hpp"

#include <gtest/gtest.h>

#include "client/gui/input/keys.hpp"
#include "client/gui/view/playback.hpp"

namespace pacman::gui {
namespace {

class MenuTest : public testing::Test {
 protected:
  void SetUp() override { refresh(); }

  void refresh() {
    menu.set_items({heading("Top"), button("Go", [this] { ++presses; }), note("Aside"),
                    choice("Mode", mode, {"a", "b", "c"}), slider("Volume", volume),
                    text_field("Name", name, 4)});
    std::vector<RowPlace> places;
    for (const Item& item : menu.items()) {
      const float y = 10 * to_float(places.size());
      places.push_back({item.id, {0, y, 200, 10}, {100, y, 100, 10}});
    }
    menu.set_places(places);
  }

  void give(const Input& input) {
    menu.handle(input);
    refresh();
  }
  void key(const std::string& key_name) { give({Keys().command_for(key_name), key_name}); }
  void pad(Command command) { give({.command = command, .device = {Device::Kind::pad}}); }
  void click(Vec at) { give({.pointer = at, .click = true}); }
  std::string focus() const { return menu.focused()->label; }

  Menu menu;
  int presses = 0;
  std::string mode = "a";
  int volume = 50;
  std::string name;
};

TEST_F(MenuTest, FocusSkipsHeadingsAndNotesAndWrapsRound) {
  EXPECT_EQ(focus(), "Go");
  key("Down");
  EXPECT_EQ(focus(), "Mode");
  key("Up");
  key("Up");
  EXPECT_EQ(focus(), "Name");
}

TEST_F(MenuTest, AHeldKeyStopsAtTheEndAndNeverPressesAButton) {
  give({Command::confirm, "Enter", true});
  EXPECT_EQ(presses, 0);
  for (int i = 0; i < 9; ++i) give({Command::down, "Down", true});
  EXPECT_EQ(focus(), "Name");
}

TEST_F(MenuTest, EnterSpaceGamepadAndClickAllPressAButton) {
  key("Enter");
  key("Space");
  pad(Command::confirm);
  click({5, 15});
  EXPECT_EQ(presses, 4);
}

TEST_F(MenuTest, ChoicesWrapAndSlidersStopAtTheirEnds) {
  menu.focus_on("Mode");
  key("Left");
  EXPECT_EQ(mode, "c");
  key("Right");
  EXPECT_EQ(mode, "a");
  menu.focus_on("Volume");
  for (int i = 0; i < 9; ++i) key("Right");
  EXPECT_EQ(volume, 100);
}

TEST_F(MenuTest, TheMouseFocusesStepsAndSlides) {
  give({.pointer = Vec{5, 35}});
  EXPECT_EQ(focus(), "Mode");
  EXPECT_EQ(mode, "a");
  click({102, 35});
  EXPECT_EQ(mode, "c");
  click({198, 35});
  EXPECT_EQ(mode, "a");
  click({120, 45});
  EXPECT_EQ(volume, 20);
  give({.pointer = Vec{190, 45}, .drag = true});
  EXPECT_EQ(volume, 90);
}

TEST_F(MenuTest, AClickOnANoteOrOutsidePressesNothing) {
  click({5, 25});
  click({500, 15});
  EXPECT_EQ(presses, 0);
}

TEST_F(MenuTest, FocusStaysWithItsRowAsOthersComeAndGo) {
  menu.focus_on("Mode");
  menu.set_items({button("New", {}), button("Mode", {})});
  EXPECT_EQ(focus(), "Mode");
  menu.set_items({button("Other", {})});
  EXPECT_EQ(focus(), "Other");
  menu.set_items({note("Nothing")});
  EXPECT_EQ(menu.focused(), nullptr);
  EXPECT_EQ(menu.handle({Command::confirm}), Menu::Outcome::ignored);
}

TEST_F(MenuTest, SteeringLettersAreOnlyLettersInAField) {
  menu.focus_on("Name");
  give({.command = Command::up, .key = "W", .text = "w"});
  EXPECT_EQ(focus(), "Name");
  EXPECT_EQ(name, "w");
}

TEST_F(MenuTest, AFieldCountsAndErasesCharactersNotBytes) {
  menu.focus_on("Name");
  give({.text = "さくらんぼ"});
  EXPECT_EQ(name, "さくらん");
  key("Backspace");
  EXPECT_EQ(name, "さくら");
}

TEST_F(MenuTest, PasteLosesItsSpacesAndLineEnds) {
  menu.focus_on("Name");
  give({.text = "  a b\r\n"});
  EXPECT_EQ(name, "a b");
}

TEST_F(MenuTest, AGamepadCanWriteInAField) {
  menu.focus_on("Name");
  pad(Command::right);
  pad(Command::next);
  pad(Command::right);
  pad(Command::previous);
  pad(Command::previous);
  EXPECT_EQ(name, "b9");
  pad(Command::left);
  EXPECT_EQ(name, "b");
}

TEST_F(MenuTest, TextGoesInAndOutAtTheCaret) {
  name = "bd";
  refresh();
  menu.focus_on("Name");
  key("Left");
  give({.text = "c"});
  key("Home");
  key("Left");
  key("Backspace");
  give({.text = "a"});
  EXPECT_EQ(name, "abcd");
  key("Right");
  key("Delete");
  key("End");
  key("Right");
  key("Delete");
  give({.text = "e"});
  EXPECT_EQ(name, "abde");
}

TEST_F(MenuTest, APasteThatDoesNotFitPushesNothingOut) {
  menu.focus_on("Name");
  give({.text = "yz"});
  key("Home");
  give({.text = "ae\u0301c"});
  EXPECT_EQ(name, "ayz");
}

TEST_F(MenuTest, TheCaretKeepsAnAccentWithItsLetterAndAFlagWhole) {
  menu.focus_on("Name");
  give({.text = "e\u0301🇨🇿"});
  key("Left");
  key("Backspace");
  EXPECT_EQ(name, "🇨🇿");
  key("Delete");
  EXPECT_EQ(name, "");
}

TEST_F(MenuTest, AClickPutsTheCaretAndComingBackFindsItAtTheEnd) {
  menu.focus_on("Name");
  give({.text = "abc"});
  menu.set_places({{"Name", {0, 0, 200, 10}, {100, 0, 100, 10}, {{0, 100}, {1, 110}, {2, 120}}}});
  click({112, 5});
  EXPECT_EQ(menu.caret(), 1U);
  key("Up");
  key("Down");
  EXPECT_EQ(menu.caret(), 3U);
}

TEST_F(MenuTest, OnlyAClickTakesTheFocusFromAFieldThatIsBeingEdited) {
  menu.focus_on("Name");
  give({.text = "a"});
  give({.pointer = Vec{5, 15}});
  EXPECT_EQ(focus(), "Name");
  click({5, 15});
  EXPECT_EQ(presses, 1);
}

TEST(Playback, RunsFromAQuarterToEightfoldSpeed) {
  Playback playback(0, 6000);
  playback.change_speed(-9);
  playback.advance(1);
  EXPECT_EQ(playback.tick(), 15U);
  EXPECT_EQ(playback.speed_name(), "1/4×");
  playback.change_speed(9);
  playback.advance(1);
  EXPECT_EQ(playback.tick(), 15U + 480);
  EXPECT_EQ(playback.speed_name(), "8×");
}

TEST(Playback, SteppingPausesOnAWholeTickAndStaysInside) {
  Playback playback(0, 100);
  playback.seek(10.5);
  playback.step(1);
  playback.advance(1);
  EXPECT_EQ(playback.position(), 11);
  playback.step(-99);
  EXPECT_EQ(playback.position(), 0);
}

TEST(Playback, PausesAtTheEndAndThenPlaysFromTheStart) {
  Playback playback(20, 100);
  playback.advance(9);
  EXPECT_TRUE(playback.paused());
  EXPECT_EQ(playback.share(), 1);
  playback.toggle_pause();
  EXPECT_EQ(playback.tick(), 20U);
}

}  // namespace
}  // namespace pacman::gui
