// A short evening at real windows, with nothing but key presses. No step waits for a time, and none
// depends on who wins. tests/evening plays a long one on the simulated clock.

#include <gmock/gmock.h>

#include <array>
#include <map>
#include <nlohmann/json.hpp>
#include <random>

#include "tests/end_to_end/window/game_window.hpp"

namespace pacman::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class WindowEvening : public testing::Test {
 protected:
  void SetUp() override {
    if (!lan_.problem().empty()) GTEST_SKIP() << lan_.problem();
  }

  std::unique_ptr<GameWindow> open_window(int machine, const Arguments& flags) {
    return std::make_unique<GameWindow>(joined({"--trace", "--size", "320x240"}, flags),
                                        unpainted(), lan_.on(machine));
  }

  static void follow(GameWindow& window, const std::string& link, const char* screen = "lobby") {
    window.open("Join", "join");
    window.paste(link);
    window.press({"Return"});
    window.wait_for_shown("screen", screen);
  }

  std::unique_ptr<GameWindow> arrive(const std::string& name) {
    auto window = open_window(1, {});
    window->wait_for_shown("screen", "name");
    window->enter(name);
    window->wait_for_shown("screen", "title");
    follow(*window, link_);
    return window;
  }

  // The host has the rows of a game before them.
  void choose(const std::string& mode, const std::string& option, const std::string& value) {
    const std::string screen = host_->shown("screen");
    host_->set("Mode", mode);
    host_->open("More options", "options");
    host_->set(option, value);
    host_->set("Bots", "0");
    host_->back_to(screen);
  }

  void everybody_sees(const std::string& key, const json& value) {
    for (GameWindow* window : {host_.get(), guest_.get(), watcher_.get()})
      window->wait_for_shown(key, value);
  }

  void gather() {
    host_->press({"w"});
    host_->pick("Copy the link");
    link_ = host_->shown("link");
    ASSERT_TRUE(eventually([&] { return host_->clipboard() == link_; }));
    host_->wait_for_shown("people", tally_of({"Ann", "Player 2"}));
    guest_ = arrive("Bob");
    watcher_ = arrive("Dot");
    watcher_->open("More", "more");
    watcher_->open("Watch instead", "lobby");
    watcher_->go_to("Take a seat");
  }

  void start() {
    host_->pick("Start");
    everybody_sees("screen", "game");
  }

  // Each of the three steers a seat of their own.
  void check_the_keys() {
    host_->press_until("Up", [](const Traced& now) { return now.seat == 0 && now.turn == "up"; });
    host_->press_until("d", [](const Traced& now) { return now.second_turn == "right"; });
    guest_->press_until("Down",
                        [](const Traced& now) { return now.seat == 2 && now.turn == "down"; });
  }

  // Everybody runs about until it is over. The winner is read off the spectator's results.
  void finish() {
    const std::array<std::string, 4> arrows{"Up", "Left", "Down", "Right"};
    const std::array<std::string, 4> letters{"w", "a", "s", "d"};
    std::minstd_rand random(1);
    const auto is_over = [&] {
      host_->press({"--delay", "100", arrows.at(random() % 4), letters.at(random() % 4)});
      guest_->press({"--delay", "100", arrows.at(random() % 4)});
      return host_->shown("screen") == "results";
    };
    ASSERT_TRUE(eventually(is_over, 3 * patience));
    everybody_sees("screen", "results");
    // Keys are taken in order, so once the chat has opened no stray one is left to move the focus.
    for (GameWindow* window : {host_.get(), guest_.get()}) {
      window->press({"c"});
      window->wait_for_shown("screen", "chat");
      window->back_to("results");
    }
    std::string winner;
    ASSERT_TRUE(eventually([&] {
      const std::string summary = watcher_->shown("summary");
      winner = summary.substr(0, summary.find(" wins!"));
      return winner != summary;
    }));
    ++wins_[winner];
  }

  json tally_of(const std::vector<std::string>& names) {
    json people = json::array();
    for (const std::string& name : names) people.push_back({{"name", name}, {"wins", wins_[name]}});
    return people;
  }

  void switch_to_coop_on_a_file() {
    const TempFolder folder;
    const std::string file =
        folder.write("den.txt", run({program("pacman-cli"), "maze", "--generate", "7"}).out);
    host_->open("Change game", "change_game");
    choose("coop", "Lives", "1");
    host_->open("More options", "options");
    host_->open("Maze file", "file");
    host_->enter(file);
    host_->wait_for_shown("screen", "options");
    host_->back_to("change_game");
    host_->open("Done", "lobby");
    everybody_sees("mode", "coop");
    everybody_sees("maze", "den");
  }

  void say(GameWindow& window, const std::string& name, const std::string& text) {
    window.open("Chat", "chat");
    window.enter(text);
    everybody_sees("chat", name + ": " + text);
    window.back_to("lobby");
  }

  void kick_a_fourth() {
    const auto eve = arrive("Eve");
    host_->open("People", "people");
    host_->open("Eve", "person");
    host_->open("Kick", "question");
    host_->open("Kick", "people");
    host_->back_to("lobby");
    eve->wait_for_shown("screen", "failure");
    eve->pick("Try again");
    ASSERT_TRUE(eventually([&] { return lines(eve->process().err()).size() == 2; }));
    EXPECT_THAT(lines(eve->process().err()), testing::Each(HasSubstr("kicked")));
    everybody_sees("people", tally_of({"Ann", "Player 2", "Bob", "Dot"}));
  }

  void end_with_the_standings() {
    host_->open("More", "more");
    host_->open("Close the room", "question");
    host_->pick("Close it");
    everybody_sees("screen", "standings");
    const std::string standings = guest_->shown("summary");
    for (const char* name : {"Ann", "Player 2", "Bob"})
      EXPECT_THAT(standings, HasSubstr(name + (": " + std::to_string(wins_[name])) + " win"));
    EXPECT_EQ(guest_->process().stop(), 0);
  }

  Lan lan_;
  std::unique_ptr<GameWindow> host_;
  std::unique_ptr<GameWindow> guest_;
  std::unique_ptr<GameWindow> watcher_;
  std::string link_;
  std::map<std::string, int> wins_;
};

TEST_F(WindowEvening, IsHostedFromAWindow) {
  host_ = open_window(0, {"--host", "--name", "Ann", "--mode", "royale", "--rounds", "1", "--bots",
                          "0", "--seed", "1"});
  host_->wait_for_shown("screen", "lobby");
  gather();
  start();
  check_the_keys();
  finish();

  guest_->open("Watch the replay", "replay");
  guest_->back_to("results");
  const auto replays = find_files(guest_->process().home(), ".pacreplay");
  ASSERT_EQ(replays.size(), 1U);
  EXPECT_EQ(run({program("pacman-cli"), "verify", replays[0]}).status, 0);

  switch_to_coop_on_a_file();
  say(*guest_, "Bob", "good game, <b>all</b>");
  say(*host_, "Ann", "one more");
  kick_a_fourth();
  EXPECT_EQ(wins_["Ann"] + wins_["Player 2"] + wins_["Bob"], 1);
  end_with_the_standings();
}

TEST_F(WindowEvening, IsHeldInAnUnlistedRoomThatAStrangerCanNeitherListNorEnter) {
  Process server(joined(lan_.on(0), {program("pacman-server"), "--data-dir", "data"}));
  server.wait_for_err("listening on");
  host_ = open_window(0, {"--name", "Ann"});
  follow(*host_, "10.9.0.1", "rooms");
  host_->open("New room", "new_room");
  host_->type("hideout");
  host_->set("Unlisted", "on");
  choose("versus", "Target", "1000");
  host_->pick("Create");
  host_->wait_for_shown("room", "hideout");
  gather();

  const Arguments stranger = joined(lan_.on(1), {program("pacman-cli")});
  const Finished listed = run(joined(stranger, {"rooms", "10.9.0.1"}));
  EXPECT_THAT(listed.out, HasSubstr("main"));
  EXPECT_THAT(listed.out, Not(HasSubstr("hideout")));
  const Finished refused = run(joined(
      stranger, {"join", "10.9.0.1", "--room", "hideout", "--name", "Mal", "--seconds", "20"}));
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, HasSubstr("That room is private."));
  start();
  check_the_keys();
  EXPECT_THAT(host_->process().out(), Not(HasSubstr("Mal")));
}

}  // namespace
}  // namespace pacman::test
