// Keys that are held and pads that are pushed, at the real screens.

#include <gmock/gmock.h>

#include "tests/client/gui/simulator/devices.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
namespace event = gui::event;

class Hands : public testing::Test {
 protected:
  gui::App::Request give(const gui::Event& event) {
    const gui::App::Request request = ann.app().handle_event(event);
    party.run_frame();
    return request;
  }
  void tap(const std::string& place, const std::string& text = "") {
    give(event::KeyDown{place, text});
    give(event::KeyUp{place});
  }
  void poll(const gui::PadState& state) { give(event::PadPolled{0, xbox_pad(), state}); }
  void push(const gui::PadState& state) {
    for (const gui::PadState& each : {gui::PadState(), state, gui::PadState()}) poll(each);
  }

  const GameState& state() { return *ann.session().confirmed; }
  void wait_for_phase(Phase phase) {
    party.wait_for(
        "a phase", [&] { return ann.session().confirmed && state().phase == phase; }, 2min);
  }
  void play() {
    ann.pick("play");
    ann.pick("coop");
    wait_for_phase(Phase::playing);
  }
  Direction turn_taken() {
    party.run_for(500ms);
    return state().seats[0].turn;
  }
  gui::Settings& settings() { return ann.app().context().settings(); }

  LanParty party;
  Player& ann = party.add_player("Ann");
};

TEST_F(Hands, AHeldKeySteersAgainAfterATapAndIsSentOnlyOnce) {
  play();
  give(event::KeyDown{"Left"});
  give(event::KeyDown{"D"});
  EXPECT_EQ(turn_taken(), Direction::right);
  give(event::KeyUp{"D"});
  EXPECT_EQ(turn_taken(), Direction::left);
  EXPECT_EQ(ann.session().figures.turns_sent, 3U);
}

TEST_F(Hands, AKeyHeldFromBeforeTheGameSteersInEachLife) {
  give(event::KeyDown{"Right"});
  play();
  EXPECT_EQ(state().seats[0].turn, Direction::right);
  wait_for_phase(Phase::ready);
  wait_for_phase(Phase::playing);
  EXPECT_EQ(state().seats[0].turn, Direction::right);
}

TEST_F(Hands, AKeyPressedDuringAPauseSteersAfterIt) {
  play();
  tap("P");
  give(event::KeyDown{"Right"});
  tap("P");
  party.wait_for(
      "the turn", [&] { return state().seats[0].turn == Direction::right; }, 5s);
  EXPECT_EQ(ann.session().figures.turns_sent, 1U);
}

TEST_F(Hands, AKeyLetGoInAnotherWindowSteersNoMore) {
  play();
  give(event::KeyDown{"Right"});
  give(event::FocusLost{});
  ASSERT_EQ(ann.screen(), "pause");
  give(event::FocusGained{});
  tap("Enter");
  party.run_for(3s);
  tap("Up");
  EXPECT_EQ(turn_taken(), Direction::up);
}

TEST_F(Hands, APadAloneGetsFromTheTitleToAGameAndBack) {
  push(pressing({0}));
  push(pressing({0}));
  ann.wait_for_screen("game");
  push(pressing({7}));
  push({.hat = {0, -100}});
  push(pressing({0}));
  push(pressing({1}));
  EXPECT_EQ(ann.screen(), "title");
}

TEST_F(Hands, LosingThePadInUsePausesALoneGame) {
  play();
  poll({});
  give(event::PadUnplugged{0});
  EXPECT_EQ(ann.screen(), "game");
  push({.stick = {100, 0}});
  give(event::PadUnplugged{0});
  EXPECT_EQ(ann.screen(), "pause");
}

TEST_F(Hands, PadsStayOffOnceTurnedOff) {
  ann.pick("settings");
  ann.pick("gamepads");
  ann.pick("use_gamepads");
  ann.restart();
  push(pressing({0}));
  EXPECT_EQ(ann.screen(), "title");
}

TEST_F(Hands, AnyButtonCanBeBoundAndStaysBound) {
  poll({});
  ann.pick("settings");
  ann.pick("gamepads");
  ann.pick("bind down");
  push(pressing({10}));
  ann.pick("bind pause");
  push(pressing({1}));
  EXPECT_EQ(ann.screen(), "gamepads");
  ann.restart();
  push(pressing({10}));
  EXPECT_EQ(ann.focus(), "daily");
  EXPECT_EQ(settings().pad_buttons.command_for(xbox_pad(), 1), gui::Command::pause);
}

TEST_F(Hands, TheLetterThatMovesToAFieldIsNotTypedInIt) {
  ann.pick("settings");
  tap("Down");
  tap("W", "ц");
  tap("T", "е");
  EXPECT_EQ(settings().name, "Annе");
  EXPECT_FALSE(ann.app().context().look().targets);
}

TEST_F(Hands, TheClipboardIsAskedForOnlyInAField) {
  const event::KeyDown paste{.place = "V", .control = true};
  EXPECT_EQ(give(paste), gui::App::Request::none);
  ann.pick("settings");
  EXPECT_EQ(give(paste), gui::App::Request::paste);
}

}  // namespace
}  // namespace pacman::test
