// From what a platform reports to what the player means.

#include "client/gui/input/controls.hpp"

#include <gmock/gmock.h>

#include "tests/client/gui/simulator/devices.hpp"

namespace pacman::test {
namespace {

using gui::Command;
using gui::Device;
using gui::Keys;
using gui::PadModel;
using testing::ElementsAre;
using testing::IsEmpty;
namespace event = gui::event;

TEST(Keys, TheUsualOnesGoByPlaceOnAnyLayout) {
  for (const gui::KeyboardLayout& layout : {gui::KeyboardLayout(), azerty(), dvorak(), russian()}) {
    for (const gui::Bindable& each : gui::bindables) {
      EXPECT_EQ(Keys().command_for(each.usual_key, layout), each.command) << each.id;
    }
    EXPECT_EQ(Keys().command_for(",", layout), Command::previous);
    EXPECT_EQ(Keys().command_for("E", layout), Command::none);
  }
}

TEST(Keys, AUsualLetterWorksTooWhereItHasNoOtherJob) {
  EXPECT_EQ(Keys().command_for(";", azerty()), Command::mute);
  EXPECT_EQ(Keys().command_for("R", dvorak()), Command::pause);
}

TEST(Keys, AreNamedForWhatIsPrintedOnThem) {
  EXPECT_EQ(Keys().label_for(Command::up, azerty()).english(), "Z");
  EXPECT_EQ(Keys().label_for(Command::up, russian()).english(), "Ц");
}

TEST(Keys, ALetterThatWasStoredStaysThatLetter) {
  Keys keys;
  keys.bind(Command::pause, "Z");
  keys.bind(Command::mute, "2");
  keys.bind(Command::down, "I");
  EXPECT_EQ(keys.command_for("W", azerty()), Command::pause);
  EXPECT_EQ(keys.command_for("Z", azerty()), Command::up);
  EXPECT_EQ(keys.label_for(Command::up, azerty()).english(), "W");
  EXPECT_EQ(keys.command_for("2", azerty()), Command::mute);
  EXPECT_EQ(keys.command_for("I", russian()), Command::down);
}

TEST(Keys, ANewBindingKeepsItsPlaceWhenTheLayoutChanges) {
  Keys keys;
  ASSERT_TRUE(keys.bind_place(Command::pause, "Q", azerty()));
  EXPECT_EQ(keys.label_for(Command::pause, azerty()).english(), "A");
  EXPECT_EQ(keys.command_for("Q", {}), Command::pause);
  EXPECT_EQ(keys.command_for("P", {}), Command::none);
}

TEST(Keys, TakingAnotherCommandsKeySwapsTheTwo) {
  Keys keys;
  ASSERT_TRUE(keys.bind_place(Command::up, "P", azerty()));
  EXPECT_EQ(keys.command_for("P", azerty()), Command::up);
  EXPECT_EQ(keys.command_for("W", azerty()), Command::pause);
  keys.bind_place(Command::up, "W", azerty());
  EXPECT_EQ(keys, Keys());
}

TEST(Keys, ThoseThatMenusNeedCannotBeTaken) {
  Keys keys;
  for (const char* key : {"Enter", "Escape", "Down", ""}) {
    EXPECT_FALSE(keys.bind(Command::up, key));
    EXPECT_FALSE(keys.bind_place(Command::up, key, {}));
  }
  EXPECT_EQ(keys, Keys());
}

class ControlsTest : public testing::Test {
 protected:
  Command held_way() const {
    return controls.held().empty() ? Command::none : controls.held().back().way;
  }
  std::vector<Command> give(const gui::Event& event) {
    std::vector<Command> commands;
    for (const gui::Input& input : controls.translate(event, now))
      commands.push_back(input.command);
    return commands;
  }
  std::vector<Command> poll(const gui::PadState& state, unsigned pad = 0) {
    return give(event::PadPolled{pad, model, state});
  }
  std::vector<Command> lean(float x, float y, unsigned pad = 0) { return poll({{x, y}}, pad); }
  std::vector<Command> tap(unsigned button) {
    poll({});
    return poll(pressing({button}));
  }

  Keys keys;
  gui::PadButtons buttons;
  gui::Controls controls{keys, buttons};
  PadModel model = xbox_pad();
  double now = 0;
};

TEST_F(ControlsTest, TheNewestWayStillHeldSteersOnAnyDevice) {
  poll({});
  give(event::KeyDown{"Left"});
  give(event::KeyDown{"W"});
  lean(100, 0);
  give(event::KeyDown{"M"});
  give(event::KeyDown{.place = "Left", .repeat = true});
  EXPECT_EQ(held_way(), Command::right);
  lean(0, 0);
  EXPECT_EQ(held_way(), Command::up);
  give(event::KeyUp{"W"});
  EXPECT_EQ(held_way(), Command::left);
  give(event::KeyUp{"Left"});
  EXPECT_EQ(held_way(), Command::none);
}

TEST_F(ControlsTest, LettingGoOfOneOfTwoKeysForAWayLeavesItHeld) {
  for (const char* key : {"Up", "Left", "A"}) give(event::KeyDown{key});
  give(event::KeyUp{"A"});
  EXPECT_EQ(held_way(), Command::left);
}

TEST_F(ControlsTest, NothingStaysHeldOnceTheFocusOrThePadIsGone) {
  give(event::KeyDown{"Left"});
  give(event::FocusLost{});
  EXPECT_EQ(held_way(), Command::none);
  EXPECT_THAT(tap(0), IsEmpty());

  give(event::FocusGained{});
  EXPECT_THAT(give(event::KeyHeld{"Up"}), IsEmpty());
  lean(0, 0);
  lean(100, 0);
  give(event::PadUnplugged{0});
  EXPECT_EQ(held_way(), Command::up);
}

TEST_F(ControlsTest, EachInputNamesItsDevice) {
  const auto device = [&](const gui::Event& event) {
    return controls.translate(event, 0).at(0).device;
  };
  EXPECT_EQ(device(event::KeyDown{"Up"}), Device{Device::Kind::arrows});
  EXPECT_EQ(device(event::KeyDown{"W"}), Device{Device::Kind::bound_keys});
  poll({}, 3);
  EXPECT_EQ(device(event::PadPolled{3, model, pressing({0})}), (Device{Device::Kind::pad, 3}));
}

TEST_F(ControlsTest, PasteIsByPlaceOrByLetter) {
  give(event::LayoutChanged{russian()});
  EXPECT_THAT(give(event::KeyDown{.place = "V", .control = true}), ElementsAre(Command::paste));
  give(event::LayoutChanged{dvorak()});
  EXPECT_THAT(give(event::KeyDown{.place = ".", .control = true}), ElementsAre(Command::paste));
}

TEST_F(ControlsTest, AChordIsNoShortcutButStillSteers) {
  EXPECT_THAT(give(event::KeyDown{.place = "M", .alt = true}), ElementsAre(Command::none));
  EXPECT_THAT(give(event::KeyDown{.place = "A", .control = true}), ElementsAre(Command::left));
}

TEST_F(ControlsTest, ASidewaysSwipeDoesNothingAndSmallOnesAddUp) {
  EXPECT_THAT(give(event::Scrolled{{1, 0}}), IsEmpty());
  EXPECT_THAT(give(event::Scrolled{{-3, 1}}), IsEmpty());
  EXPECT_THAT(give(event::Scrolled{{0, -0.6F}}), IsEmpty());
  EXPECT_THAT(give(event::Scrolled{{0, -0.6F}}), ElementsAre(Command::down));
}

TEST_F(ControlsTest, AnAxisOrAButtonCountsOnceSeenAtRest) {
  gui::PadState stuck = pressing({0});
  stuck.stick = stuck.hat = {-100, -100};
  give(event::KeyDown{"Right"});
  for (; now < 2; ++now) EXPECT_THAT(poll(stuck), IsEmpty());
  EXPECT_EQ(held_way(), Command::right);

  lean(-100, 0);
  EXPECT_THAT(lean(-100, 70), ElementsAre(Command::down));
  EXPECT_THAT(tap(0), ElementsAre(Command::confirm));
}

TEST_F(ControlsTest, APadsMotionSensorIsNoPad) {
  model = {"Sony Interactive Entertainment Wireless Controller Motion Sensors", 0x054c, 0, false};
  lean(0, 0);
  EXPECT_THAT(lean(100, 0), IsEmpty());
}

TEST_F(ControlsTest, ADriftingOrTremblingStickPressesNothing) {
  lean(0, 0);
  EXPECT_THAT(lean(40, 0), IsEmpty());
  EXPECT_THAT(lean(56, 0), ElementsAre(Command::right));
  for (const float x : {50.F, 58.F, 0.F}) EXPECT_THAT(lean(x, 0), IsEmpty());
  EXPECT_THAT(lean(58, 0), ElementsAre(Command::right));
}

TEST_F(ControlsTest, OnePushIsOneStepWhileAnotherPadTrembles) {
  lean(0, 0);
  EXPECT_THAT(lean(0, 80), ElementsAre(Command::down));
  for (const float y : {3.F, -2.F, 4.F}) {
    EXPECT_THAT(lean(0, y, 1), IsEmpty());
    EXPECT_THAT(lean(0, 90 + y), IsEmpty());
  }
  EXPECT_THAT(lean(0, 80, 1), ElementsAre(Command::down));
}

TEST_F(ControlsTest, APushThatIsAskewGoesItsMainWay) {
  lean(0, 0);
  EXPECT_THAT(lean(75, -65), ElementsAre(Command::right));
  lean(0, 0);
  lean(0, 80);
  lean(60, 100);
  EXPECT_EQ(held_way(), Command::down);
}

TEST_F(ControlsTest, ADiagonalSteersTheNewWayButIsNoSecondStep) {
  lean(0, 0);
  lean(100, 0);
  EXPECT_THAT(lean(70, -70), IsEmpty());
  EXPECT_EQ(held_way(), Command::up);
  EXPECT_THAT(lean(100, 0), IsEmpty());
  EXPECT_EQ(held_way(), Command::right);
}

TEST_F(ControlsTest, AHeldWayRepeatsUntilItIsLetGo) {
  const gui::PadState down{.hat = {0, 100}};
  poll({});
  poll(down);
  now = 0.2;
  EXPECT_THAT(poll(down), IsEmpty());
  now = 0.5;
  EXPECT_THAT(poll(down), ElementsAre(Command::down));
  now = 9;
  EXPECT_THAT(poll({}), IsEmpty());
}

TEST_F(ControlsTest, TheCommonPadsWorkAsLabelled) {
  struct Known {
    PadModel model;
    unsigned confirm, back, start, trigger;
  };
  // Over Bluetooth, SFML has no vendor to give.
  for (const Known& pad : std::vector<Known>{
           {xbox_pad(), 0, 1, 7, 9},
           {{"Controller (XBOX 360 For Windows)", 0x045e, 10}, 0, 1, 7, 9},
           {{"Controller (Gamepad F310)", 0x046d, 10}, 0, 1, 7, 9},
           {{"Xbox Wireless Controller", 0, 15}, 0, 1, 11, 9},
           {{"Xbox Wireless Controller", 0, 11}, 0, 1, 7, 9},
           {{"Wireless Controller", 0, 13}, 0, 1, 9, 7},
           {{"DualSense Wireless Controller", 0x8087, 13}, 0, 1, 9, 7},
           {{"Sony Interactive Entertainment Wireless Controller", 0x054c, 14}, 1, 2, 9, 7},
           {{"Nintendo Switch Pro Controller", 0x057e, 14}, 1, 0, 10, 7},
           {{"Pro Controller", 0, 16}, 1, 0, 9, 7}}) {
    SCOPED_TRACE(pad.model.name);
    model = pad.model;
    EXPECT_THAT(tap(pad.confirm), ElementsAre(Command::confirm));
    EXPECT_THAT(tap(pad.back), ElementsAre(Command::back));
    EXPECT_THAT(tap(pad.start), ElementsAre(Command::pause));
    EXPECT_THAT(tap(pad.trigger), ElementsAre(Command::none));
  }
}

TEST_F(ControlsTest, ACrossThatReportsButtonsSteers) {
  model = {"Sony PLAYSTATION(R)3 Controller", 0x054c, 17, false};
  EXPECT_THAT(tap(14), ElementsAre(Command::down));
  EXPECT_EQ(held_way(), Command::down);
  model = {"Xbox 360 Wireless Receiver", 0x045e, 15, false};
  EXPECT_THAT(tap(11), ElementsAre(Command::left));
}

TEST_F(ControlsTest, BindingAButtonSwapsItAndLeavesOtherModelsAlone) {
  ASSERT_TRUE(buttons.bind(model, Command::pause, 0));
  EXPECT_THAT(tap(0), ElementsAre(Command::pause));
  EXPECT_THAT(tap(7), ElementsAre(Command::confirm));
  EXPECT_EQ(buttons.label_for(model, Command::confirm).english(), "Start");
  EXPECT_FALSE(buttons.bind(model, Command::mute, 7));
  model.name = "Another";
  EXPECT_THAT(tap(0), ElementsAre(Command::confirm));
}

}  // namespace
}  // namespace pacman::test
