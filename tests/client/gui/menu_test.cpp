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
    menu.set_items(
        {heading(tr("Top")), button("go", tr("Go"), [this] { ++presses; }), note(tr("Aside")),
         choice("mode", tr("Mode"), mode,
                [this](int by) {
                  mode = neighbour({"a", "b", "c"}, mode, by);
                }),
         slider("volume", tr("Volume"), volume), text_field("name", tr("Name"), name, 4)});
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
  std::string focus() const { return menu.focused_id(); }

  Menu menu;
  int presses = 0;
  std::string mode = "a";
  int volume = 50;
  std::string name;
};

TEST_F(MenuTest, FocusSkipsHeadingsAndNotesAndWrapsRound) {
  EXPECT_EQ(focus(), "go");
  key("Down");
  EXPECT_EQ(focus(), "mode");
  key("Up");
  key("Up");
  EXPECT_EQ(focus(), "name");
}

TEST_F(MenuTest, AHeldKeyStopsAtTheEndAndNeverPressesAButton) {
  give({Command::confirm, "Enter", true});
  EXPECT_EQ(presses, 0);
  for (int i = 0; i < 9; ++i) give({Command::down, "Down", true});
  EXPECT_EQ(focus(), "name");
}

TEST_F(MenuTest, EnterSpaceGamepadAndClickAllPressAButton) {
  key("Enter");
  key("Space");
  pad(Command::confirm);
  click({5, 15});
  EXPECT_EQ(presses, 4);
}

TEST_F(MenuTest, ChoicesWrapAndSlidersStopAtTheirEnds) {
  menu.focus_on("mode");
  key("Left");
  EXPECT_EQ(mode, "c");
  key("Right");
  EXPECT_EQ(mode, "a");
  menu.focus_on("volume");
  for (int i = 0; i < 9; ++i) key("Right");
  EXPECT_EQ(volume, 100);
}

TEST_F(MenuTest, TheMouseFocusesStepsAndSlides) {
  give({.pointer = Vec{5, 35}});
  EXPECT_EQ(focus(), "mode");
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
  menu.focus_on("mode");
  menu.set_items({button("new", tr("New"), {}), button("mode", tr("Mode"), {})});
  EXPECT_EQ(focus(), "mode");
  menu.set_items({button("other", tr("Other"), {})});
  EXPECT_EQ(focus(), "other");
  menu.set_items({note(tr("Nothing"))});
  EXPECT_EQ(menu.focused(), nullptr);
  EXPECT_EQ(menu.handle({Command::confirm}), Menu::Reaction::ignored);
}

TEST_F(MenuTest, SteeringLettersAreOnlyLettersInAField) {
  menu.focus_on("name");
  give({.command = Command::up, .key = "W", .text = "w"});
  EXPECT_EQ(focus(), "name");
  EXPECT_EQ(name, "w");
}

TEST_F(MenuTest, AFieldCountsAndErasesCharactersNotBytes) {
  menu.focus_on("name");
  give({.text = "さくらんぼ"});
  EXPECT_EQ(name, "さくらん");
  key("Backspace");
  EXPECT_EQ(name, "さくら");
}

TEST_F(MenuTest, PasteLosesItsSpacesAndLineEnds) {
  menu.focus_on("name");
  give({.text = "  a b\r\n"});
  EXPECT_EQ(name, "a b");
}

TEST_F(MenuTest, AGamepadCanWriteInAField) {
  menu.focus_on("name");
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
  menu.focus_on("name");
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
  menu.focus_on("name");
  give({.text = "yz"});
  key("Home");
  give({.text = "ae\u0301c"});
  EXPECT_EQ(name, "ayz");
}

TEST_F(MenuTest, TheCaretKeepsAnAccentWithItsLetterAndAFlagWhole) {
  menu.focus_on("name");
  give({.text = "e\u0301🇨🇿"});
  key("Left");
  key("Backspace");
  EXPECT_EQ(name, "🇨🇿");
  key("Delete");
  EXPECT_EQ(name, "");
}

TEST_F(MenuTest, AClickPutsTheCaretAndComingBackFindsItAtTheEnd) {
  menu.focus_on("name");
  give({.text = "abc"});
  menu.set_places({{"name", {0, 0, 200, 10}, {100, 0, 100, 10}, {{0, 100}, {1, 110}, {2, 120}}}});
  click({112, 5});
  EXPECT_EQ(menu.caret(), 1U);
  key("Up");
  key("Down");
  EXPECT_EQ(menu.caret(), 3U);
}

TEST_F(MenuTest, OnlyAClickTakesTheFocusFromAFieldThatIsBeingEdited) {
  menu.focus_on("name");
  give({.text = "a"});
  give({.pointer = Vec{5, 15}});
  EXPECT_EQ(focus(), "name");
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
