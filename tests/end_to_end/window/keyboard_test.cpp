// Real keys on other layouts than the US one, and what else only the real window can show.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/end_to_end/window/game_window.hpp"

namespace pacman::test {
namespace {

// X11's keycodes, which stand for places on any layout.
const std::string place_w = "25";
const std::string place_s = "39";
const std::string place_p = "33";

// A window at its title, whose settings a test can read.
class WindowKeys : public testing::Test {
 protected:
  void use_layout(const Arguments& layout) {
    ASSERT_EQ(window.run_here(joined({"setxkbmap"}, layout)).status, 0);
  }

  nlohmann::json settings_at_exit() {
    window.press({"Escape"});
    window.wait_for_screen("title");
    window.process().stop();
    return nlohmann::json::parse(read_file(folder / "pacman/settings.json"));
  }

  TempFolder folder;
  // Nobody has this locale, as happens in containers and over SSH.
  GameWindow window{{"--trace", "--name", "Keys", "--size", "320x240"},
                    {.environment = {{"XDG_CONFIG_HOME", folder / ""}, {"LC_ALL", "xx_XX.UTF-8"}}}};
};

TEST_F(WindowKeys, TheUsualOnesWorkByPlaceOnAnyLayout) {
  for (const char* layout : {"fr", "de", "ru", "gr", "us(dvorak)"}) {
    SCOPED_TRACE(layout);
    use_layout({layout});
    window.press({place_s});
    window.wait_for_focus("Daily");
    window.press({place_w});
    window.wait_for_focus("Play");
  }
  window.open("Play", "play");
  window.open("Solo", "game");
  window.press({place_p});
  window.wait_for_screen("pause");
}

TEST_F(WindowKeys, ANameIsWhatWasTyped) {
  use_layout({"cz", "-option", "compose:menu"});
  window.open("Settings", "settings");
  window.press({"19", "14", "13"});                   // The digit row has é, ř and č.
  window.press({"21", "38", "Multi_key", "o", "e"});  // A dead acute and A, then a sequence.
  window.press({"Home", "Right", "Delete", "x"});
  EXPECT_EQ(settings_at_exit()["name"], "éxčáœ");
}

TEST_F(WindowKeys, PasteLandsAtTheCaretOnACyrillicLayout) {
  window.open("Settings", "settings");
  window.press({"a", "b", "Down"});
  window.wait_for_focus("Language");
  use_layout({"ru"});
  window.press({"Up", "Left"});
  window.paste("猫", "ctrl+55");
  EXPECT_EQ(settings_at_exit()["name"], "a猫b");
}

TEST_F(WindowKeys, AHeldKeySteersAgainAfterATap) {
  window.open("Play", "play");
  window.open("Solo", "game");
  window.run_here({"xdotool", "keydown", "Right", "keydown", "Down"});
  const int tapped =
      window.wait_for_state([](const Traced& now) { return now.turn == "down"; }).tick;
  window.run_here({"xdotool", "keyup", "Down"});
  const auto held = [&](const Traced& now) { return now.tick > tapped && now.turn == "right"; };
  EXPECT_EQ(window.wait_for_state(held).turn, "right");
}

TEST_F(WindowKeys, ASidewaysSwipeLeavesTheMenuAlone) {
  window.go_to("Join");
  window.run_here({"xdotool", "mousemove", "--window", window.id(), "2", "2", "click", "6", "click",
                   "7", "click", "7", "click", "5"});
  window.wait_for_focus("Replays");
  EXPECT_THAT(window.process().out(), testing::Not(testing::HasSubstr(R"("focus":"High scores")")));
}

TEST_F(WindowKeys, FullscreenResizesTheSameWindowAndBack) {
  window.wait_for_screen("title");
  for (const char* size : {"640x480", "320x240"}) {
    window.press({"F11"});
    EXPECT_TRUE(eventually([&] {
      return window.run_here({"xdotool", "getwindowgeometry", window.id()}).out.find(size) !=
             std::string::npos;
    })) << size;
  }
}

}  // namespace
}  // namespace pacman::test
