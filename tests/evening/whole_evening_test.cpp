// Three matches in three modes, with two people at one window, a guest and a spectator, on the
// simulated network and clock. tests/end_to_end/window plays one at real windows.

#include <gmock/gmock.h>

#include <array>
#include <map>
#include <random>

#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;

class WholeEvening : public testing::Test {
 protected:
  void choose(const std::string& mode, const std::string& option, const std::string& value) {
    ann.set("mode", mode);
    ann.pick("more_options");
    ann.set(option, value);
    ann.set("bots", "0");
    ann.press("Escape");
  }

  void arrive(Player& guest) {
    guest.paste_link(ann.machine.clipboard);
    guest.wait_for_screen("lobby");
    party.run_for(1s);
  }

  void gather() {
    ann.wait_for_screen("lobby");
    ann.press("W");
    ann.pick("copy_the_link");
    arrive(bob);
    arrive(dot);
    dot.pick("more");
    dot.pick("stand");
    party.run_for(1s);
  }

  void everybody_sees(const std::string& screen) {
    for (Player* player : {&ann, &bob, &dot}) player->wait_for_screen(screen);
  }

  // Everybody runs about until it is over.
  void play(Mode mode) {
    ann.pick("start");
    everybody_sees("game");
    party.run_for(1s);
    EXPECT_EQ(ann.scene().own_seats, 0b011);
    EXPECT_EQ(bob.scene().own_seats, 0b100);
    EXPECT_EQ(dot.scene().own_seats, 0);
    EXPECT_EQ(dot.scene().state().mode, mode);

    const std::array arrows{"Up", "Left", "Down", "Right"};
    const std::array letters{"W", "A", "S", "D"};
    for (auto left = 12min + 0ms; ann.screen() == "game" && left > 0ms; left -= 300ms) {
      ann.act({ann.stroke(arrows.at(random() % 4)), ann.stroke(letters.at(random() % 4))});
      if (bob.screen() == "game") bob.press(arrows.at(random() % 4));
      party.run_for(300ms);
    }
    everybody_sees("results");
    party.run_for(2s);
  }

  void count_the_win() {
    const std::string summary = dot.summary();
    ASSERT_THAT(summary, HasSubstr(" wins!"));
    ++wins[summary.substr(0, summary.find(" wins!"))];
  }

  void change_to_coop_on_a_file() {
    ann.machine.folder.files = {{"den.txt", generate_maze(7)->text()}};
    ann.pick("change_game");
    choose("coop", "lives", "1");
    for (const char* id : {"more_options", "maze_file", "entry den.txt"}) ann.pick(id);
    ann.press("Escape");
    ann.pick("done");
    everybody_sees("lobby");
  }

  void chat_and_kick_a_fourth() {
    bob.pick("chat");
    bob.type("good game, <b>all</b>");
    bob.press("Enter");
    bob.press("Escape");
    Player& eve = party.add_player("Eve");
    arrive(eve);
    EXPECT_THAT(dot.chat(), Contains("Bob: good game, <b>all</b>"));
    ann.pick("people");
    ann.pick(eve.row());
    ann.pick("kick");
    ann.pick("yes");
    eve.wait_for_screen("failure");
    ann.press("Escape");
  }

  void play_the_evening() {
    gather();
    play(Mode::versus);
    count_the_win();

    // The guest is still watching when the next match begins, and is in it.
    bob.pick("watch_the_replay");
    bob.wait_for_screen("replay");
    ann.pick("change_game");
    ann.set("maze", "random");
    choose("royale", "rounds", "1");
    ann.pick("done");
    play(Mode::royale);
    count_the_win();

    change_to_coop_on_a_file();
    chat_and_kick_a_fourth();
    play(Mode::coop);

    ASSERT_EQ(bob.machine.archive.replays.size(), 3U);
    for (int game = 0; game < 3; ++game)
      EXPECT_EQ(bob.machine.archive.replay(game).first_mismatch(), std::nullopt);
    ann.pick("more");
    ann.pick("close_the_room");
    ann.pick("yes");
    everybody_sees("standings");
    EXPECT_EQ(wins["Ann"] + wins["Player 2"] + wins["Bob"], 2);
    for (const char* name : {"Ann", "Player 2", "Bob"})
      EXPECT_THAT(bob.summary(), HasSubstr(name + (": " + std::to_string(wins[name])) + " win"));
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
  Player& bob = party.add_player("Bob");
  Player& dot = party.add_player("Dot");
  std::minstd_rand random{1};
  std::map<std::string, int> wins;
};

TEST_F(WholeEvening, IsHostedFromAWindow) {
  ann.pick("host");
  choose("versus", "target", "1000");
  ann.pick("start");
  play_the_evening();
}

TEST_F(WholeEvening, IsHeldInAnUnlistedRoom) {
  ann.join(party.start_server().address());
  ann.pick("more");
  ann.pick("new_room");
  ann.set("unlisted", "on");
  choose("versus", "target", "1000");
  ann.pick("create");
  party.run_for(1s);
  play_the_evening();
}

}  // namespace
}  // namespace pacman::test
