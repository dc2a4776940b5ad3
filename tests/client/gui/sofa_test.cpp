// Several people at one window.

#include <gmock/gmock.h>

#include "tests/client/gui/simulator/devices.hpp"
#include "tests/client/gui/simulator/lan_party.hpp"

namespace pacman::test {
namespace {

using namespace std::chrono_literals;
using gui::Command;
using gui::Device;
using testing::ElementsAre;

constexpr Device arrow_keys{Device::Kind::arrows};
constexpr Device letter_keys{Device::Kind::bound_keys};
constexpr Device pad(unsigned number) { return {Device::Kind::pad, number}; }

TEST(Sofa, SomebodyAloneSteersWithEverything) {
  gui::Sofa sofa(1, pad(0));
  for (const Device device : {arrow_keys, letter_keys, pad(0), pad(1)})
    EXPECT_EQ(sofa.hand_out(device), 0U);
}

TEST(Sofa, PadsGoToEmptyHandsFirstAndThenToThoseAtTheKeyboard) {
  gui::Sofa sofa(3);
  EXPECT_EQ(sofa.hand_out(letter_keys), 1U);
  EXPECT_EQ(sofa.hand_out(pad(4)), 2U);
  EXPECT_EQ(sofa.hand_out(pad(1)), 0U);
  EXPECT_EQ(sofa.hand_out(pad(2)), 1U);
  EXPECT_EQ(sofa.hand_out(pad(4)), 2U);
}

TEST(Sofa, ANewcomerNeverTakesAllThatAnotherHas) {
  gui::Sofa sofa;
  EXPECT_FALSE(sofa.can_seat(arrow_keys));
  sofa.hand_out(letter_keys);
  ASSERT_TRUE(sofa.can_seat(arrow_keys));
  sofa.seat(arrow_keys);
  EXPECT_THAT(sofa.devices_of(0), ElementsAre(letter_keys));
  EXPECT_EQ(sofa.holder_of(arrow_keys), 1U);
}

class OneSofa : public testing::Test {
 protected:
  void open_lobby() {
    ann.pick("play");
    ann.pick("friends_on_the_sofa");
    ann.wait_for_screen("lobby");
  }
  void use(Device device, Command command) { ann.act({{.command = command, .device = device}}); }
  void wait_for_players(std::size_t count) {
    party.wait_for("the players", [&] { return ann.room().info.players.size() == count; });
  }
  void wait_for_play() {
    ann.wait_for_screen("game");
    party.wait_for("play", [&] { return ann.scene().state().phase == Phase::playing; });
  }
  std::vector<Direction> turns_taken(std::size_t seats) {
    party.run_for(300ms);
    std::vector<Direction> turns;
    turns.reserve(seats);
    for (std::size_t seat = 0; seat < seats; ++seat)
      turns.push_back(ann.session().confirmed->seats.at(seat).turn);
    return turns;
  }

  LanParty party;
  Player& ann = party.add_player("Ann");
};

TEST_F(OneSofa, FiveJoinByPressingAndEachSteersTheirOwnSeatWithNoPortOpen) {
  ann.app().context().settings().game.mode = Mode::versus;
  open_lobby();
  const std::vector devices{arrow_keys, letter_keys, pad(0), pad(1), pad(2)};
  for (std::size_t person = 1; person < devices.size(); ++person) {
    use(devices[person], Command::left);
    wait_for_players(person + 1);
  }
  use(pad(3), Command::left);
  EXPECT_THAT(ann.visit().party().names(),
              ElementsAre("Ann", "Player 2", "Player 3", "Player 4", "Player 5"));
  party.wait_for("them to be ready", [&] { return ann.room().info.players.back().ready; });
  ann.pick("start");
  wait_for_play();
  const std::vector ways{Command::up, Command::down, Command::right, Command::down, Command::up};
  for (std::size_t person = 0; person < devices.size(); ++person)
    use(devices[person], ways[person]);
  EXPECT_THAT(turns_taken(5), ElementsAre(Direction::up, Direction::down, Direction::right,
                                          Direction::down, Direction::up));
  EXPECT_EQ(ann.scene().own_seats.count(), 5U);
  EXPECT_EQ(party.network.open_sockets(), 0U);
}

TEST_F(OneSofa, OnesHeldKeyIsNotUndoneByTheOthers) {
  ann.restart({.people = 2});
  ann.pick("play");
  ann.press("Enter");
  wait_for_play();
  for (const char* key : {"Up", "S", "D"}) ann.app().handle_event(gui::event::KeyDown{key});
  ann.app().handle_event(gui::event::KeyUp{"D"});
  EXPECT_THAT(turns_taken(2), ElementsAre(Direction::up, Direction::down));
  ann.press("Escape");
  party.wait_for("a pause", [&] { return ann.room().paused; });
}

TEST_F(OneSofa, WhoeverCameByTheLettersIsNotTakenForANewcomer) {
  for (const char* key : {"Enter", "W", "W", "Enter"}) ann.press(key);
  ann.wait_for_screen("lobby");
  ann.press("S");
  EXPECT_EQ(ann.visit().party().size(), 1U);
  ann.press("Down");
  EXPECT_EQ(ann.visit().party().size(), 2U);
}

TEST_F(OneSofa, ANewcomerIsNamedRememberedAndCanStop) {
  open_lobby();
  ann.pick("people");
  ann.pick("add_a_player_here");
  ann.press("A");
  ann.type("Cy");
  ann.press("Enter");
  party.wait_for("Cy", [&] { return ann.room().info.players.back().name == "Cy"; });
  ann.pick("own 1");
  ann.pick("stop_playing");
  wait_for_players(1);
  ann.restart({.people = 3});
  open_lobby();
  EXPECT_THAT(ann.visit().party().names(), ElementsAre("Ann", "Cy", "Player 3"));
}

TEST_F(OneSofa, APadThatDropsOutPausesAndComesBackToItsPlayer) {
  open_lobby();
  for (const gui::PadState& state : {gui::PadState(), pressing({0}), gui::PadState()})
    ann.app().handle_event(gui::event::PadPolled{0, xbox_pad(), state});
  wait_for_players(2);
  ann.pick("start");
  wait_for_play();
  ann.press("Up");
  ann.app().handle_event(gui::event::PadUnplugged{0});
  ASSERT_EQ(ann.screen(), "pause");
  ann.pick("back");
  use(pad(1), Command::down);
  EXPECT_EQ(ann.visit().sofa().holder_of(pad(1)), 1U);
}

TEST_F(OneSofa, IsReadyThoughItsFirstPersonOnlyWatches) {
  ann.restart({.people = 2});
  ann.join(party.start_server().address());
  ann.wait_for_screen("lobby");
  wait_for_players(2);
  ann.pick("more");
  ann.pick("stand");
  wait_for_players(1);
  ann.pick("ready");
  ann.wait_for_screen("game");
}

TEST_F(OneSofa, TwoAtAGuestsWindowAreReadyTogetherAndOneCanBeKickedAlone) {
  Player& host = party.add_player("Bob");
  host.pick("host");
  host.pick("start");
  ann.restart({.people = 2});
  ann.join({"10.0.0.2"});
  ann.wait_for_screen("lobby");
  wait_for_players(3);
  ann.pick("ready");
  party.wait_for("both", [&] { return host.room().info.players.at(2).ready; });
  host.pick("people");
  host.pick("person " + std::to_string(host.room().info.players.at(2).person));
  host.pick("kick");
  host.pick("yes");
  wait_for_players(2);
  party.run_for(1s);
  EXPECT_THAT(ann.visit().party().names(), ElementsAre("Ann"));
  EXPECT_EQ(ann.screen(), "lobby");
}

}  // namespace
}  // namespace pacman::test
