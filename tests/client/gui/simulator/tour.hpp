#pragma once

// A tour of every screen, with each of its rows in focus.

#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "tests/client/gui/simulator/devices.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"
#include "tests/support/files.hpp"

namespace pacman::test {

using namespace std::chrono_literals;

inline std::set<std::string> names_of_all_screens() {
  constexpr std::string_view before = "name() const override { return \"";
  std::set<std::string> names;
  for (const auto& file :
       std::filesystem::directory_iterator(PACMAN_SOURCE_DIR "/client/gui/screens")) {
    const std::string text = read_file(file.path());
    for (std::size_t at = 0; (at = text.find(before, at)) != std::string::npos;) {
      at += before.size();
      names.insert(text.substr(at, text.find('"', at) - at));
    }
  }
  return names;
}

class Tour : public testing::Test {
 protected:
  virtual void inspect(Player& player) = 0;

  void tour(gui::Vec size, const gui::LaunchOptions& options = {}) {
    ann.window_size = bob.window_size = size;
    ann.restart(options);
    bob.restart(options);
    tour_the_menus();
    tour_a_server();
    tour_an_evening();
    tour_games_alone();
    tour_pastimes();
    EXPECT_EQ(screens_seen, names_of_all_screens());
  }

  void draw(Player& player) {
    screens_seen.insert(screen = player.screen());
    inspect(player);
  }

  // Each row in turn has the focus, which shows its help and scrolls to it.
  void look(Player& player, const std::string& name) {
    player.wait_for_screen(name);
    const bool has_rows = dynamic_cast<gui::MenuScreen*>(&player.app().screen()) != nullptr;
    const std::vector<std::string> rows = has_rows ? player.rows() : std::vector{name};
    EXPECT_EQ(std::set(rows.begin(), rows.end()).size(), rows.size()) << "An id is used twice.";
    for (std::size_t row = 0; row < rows.size(); ++row) {
      draw(player);
      if (has_rows) player.press("Down");
    }
  }

  void enter(Player& player, const std::string& row, const std::string& name) {
    player.pick(row);
    look(player, name);
  }

  void peek(Player& player, const std::string& row, const std::string& name) {
    enter(player, row, name);
    player.press("Escape");
  }

  // Each phase of the game and each change of roles has words of its own.
  void watch_to_the_end(Player& player) {
    player.wait_for_screen("game");
    party.run_for(100ms);
    std::optional<Phase> phase;
    for (int frame = 0; player.screen() == "game"; ++frame, party.run_frame()) {
      ASSERT_LT(frame, 5 * 60 * ticks_per_second);
      if (std::exchange(phase, player.scene().state().phase) != player.scene().state().phase ||
          frame % 300 == 0)
        draw(player);
    }
    party.run_for(1s);
    look(player, "results");
  }

  void tour_the_menus() {
    ann.machine.folder.files = {{"1", "milk"}};
    ann.app().handle_event(gui::event::PadPolled{0, xbox_pad(), {}});
    look(ann, "title");
    peek(ann, "replays", "replays");
    peek(ann, "high_scores", "scores");
    ann.pick("how_to_play");
    for (int page = 0; page < 8; ++page, ann.press("Right")) draw(ann);
    ann.press("Escape");
    enter(ann, "settings", "settings");
    peek(ann, "access", "access");
    peek(ann, "keys", "keys");
    peek(ann, "gamepads", "gamepads");
    ann.press("Escape");
    enter(ann, "play", "play");
    enter(ann, "options", "solo");
    for (std::size_t mode = 0; mode < mode_table.size(); ++mode) {
      peek(ann, "more_options", "options");
      ann.pick("mode");
    }
    ann.pick("more_options");
    ann.pick("maze_file");
    enter(ann, "entry 1", "file");
    for (int screens = 0; screens < 4; ++screens) ann.press("Escape");
  }

  void tour_a_server() {
    ann.paste_link("1:2:");
    look(ann, "join");
    ann.press("Escape");
    ann.join(party.start_server().address());
    enter(ann, "more", "more");
    enter(ann, "new_room", "new_room");
    enter(ann, "create", "lobby");
    ann.pick("more");
    ann.pick("stand");
    ann.pick("more");
    peek(ann, "broadcast_view", "broadcast");
    ann.pick("more");
    ann.pick("other_rooms");
    party.run_for(1s);
    look(ann, "rooms");
    party.stop_server();
    look(ann, "failure");
    ann.pick("try_again");
    party.run_for(1s);
    look(ann, "connecting");
    party.start_server("1", 1);
    look(ann, "password");
    ann.type("1");
    ann.press("Enter");
    look(ann, "key_changed");
    ann.press("Escape");
    party.run_for(1s);
    look(ann, "join");
    ann.press("Escape");
    party.stop_server();
  }

  void tour_an_evening() {
    enter(ann, "host", "host");
    enter(ann, "start", "lobby");
    peek(ann, "invite_friends", "invite");
    bob.join({"10.0.0.1"});
    look(bob, "lobby");
    enter(ann, "change_game", "change_game");
    ann.set("mode", "versus");
    ann.pick("more_options");
    ann.set("target", "1000");
    ann.press("Escape");
    enter(ann, "done", "lobby");
    enter(ann, "chat", "chat");
    peek(ann, "quick_phrase", "phrases");
    ann.press("Escape");
    enter(ann, "people", "people");
    peek(ann, "add_a_player_here", "add_person");
    enter(ann, bob.row(), "person");
    peek(ann, "ban", "question");
    ann.press("Escape");
    enter(ann, "own 0", "own_person");
    peek(ann, "change_name", "name");
    ann.press("Escape");

    for (Player* player : {&ann, &bob}) player->steer_by(BotKind::greedy);
    enter(ann, "start", "game");
    ann.press("N");
    ann.press("Escape");
    enter(ann, "pause_for_all", "pause");
    draw(bob);
    ann.pick("back");
    watch_to_the_end(bob);
    look(ann, "results");
    peek(ann, "watch_the_replay", "replay");
    enter(ann, "leave", "question");
    ann.pick("yes");
    look(bob, "standings");
    enter(ann, "back", "host");
    ann.press("Escape");
  }

  void tour_games_alone() {
    ann.steer_by(BotKind::idle);
    ann.pick("play");
    for (const char* mode : {"coop", "royale", "race", "knockout"}) {
      ann.app().context().settings().game.options_by_mode[2].rounds = 2;
      ann.app().context().settings().game.options_by_mode[3].minutes = 1;
      ann.pick(mode);
      watch_to_the_end(ann);
      if (has_own_mazes(ann.room().game.mode)) peek(ann, "table", "table");
      ann.pick("leave");
    }
    ann.press("Escape");
    peek(ann, "replays", "replays");
    peek(ann, "high_scores", "scores");
  }

  void tour_pastimes() {
    const auto back_to = [this](const std::string& name) {
      while (ann.screen() != name) ann.press("Escape");
    };
    enter(ann, "daily", "daily");
    back_to("title");
    ann.paste_link("10.0.0.200/#score=1");
    look(ann, "score_replay");
    back_to("title");
    ann.pick("replays");
    ann.press("Enter");
    ann.press("P");
    look(ann, "replay_menu");
    back_to("title");
    ann.pick("play");
    enter(ann, "practice", "practice_menu");
    enter(ann, "pattern 1", "practice");
    ann.press("Enter");
    party.run_for(3s);
    draw(ann);
    ann.press("Escape");
    look(ann, "tools");
    ann.pick("leave");
    back_to("play");
    enter(ann, "mazes", "mazes");
    enter(ann, "new", "new_maze");
    enter(ann, "draw", "editor");
    ann.press("6");
    ann.press("Enter");
    draw(ann);
    ann.press("Escape");
    look(ann, "maze");
    const auto tiny =
        parse_maze("#########\n#       #\n# ##-## #\n# #GGG# #\n# ##### #\n#  .P   #\n#########\n");
    ann.app().context().navigator().play({{.maze_name = "tiny"}, tiny});
    look(ann, "intermission");
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
  Player& bob = party.add_player("Bob");
  std::string screen;
  std::set<std::string> screens_seen;
  std::set<std::string> faults;
};

}  // namespace pacman::test
