// The list of rooms, and the rooms that the server picks.

#include <gmock/gmock.h>

#include <pacman/summary.hpp>

#include "tests/network/simulator/crowd.hpp"

namespace pacman::test {
namespace {

using protocol::Pick;

const client::RoomRequest quick_play{.pick = Pick::quick};

bool is_on_the_board(const Peer& peer) {
  return peer->view().present_tick && peer.is_in(Phase::playing) &&
         !summary_of(peer.confirmed()).seats[peer.room().seat].out;
}

TEST(QuickPlay, OnAnEmptyServerIsAGameAgainstBotsWithinTenSeconds) {
  World world;
  const Peer& ann = world.add(person("Ann", quick_play));
  ASSERT_TRUE(world.run_until([&] { return is_on_the_board(ann); }, 10s));
  EXPECT_EQ(ann.room().leaderboard.value().players, 8);
}

// The first round lasts three minutes, so these come at every part of it and of the next's start.
TEST(QuickPlay, BringsPeopleTogetherWheneverTheyComeUnlessThatWouldTakeTooLong) {
  World world;
  const Peer& ann = world.join(player("Ann", quick_play));
  int together = 0;
  for (int visit = 0; visit < 20; ++visit) {
    const Peer& visitor = world.add(person("Bob", quick_play));
    const Time came = world.now();
    ASSERT_TRUE(world.run_until([&] { return is_on_the_board(visitor); }, 10s)) << visit;
    together += visitor.room().info.name == ann.room().info.name ? 1 : 0;
    visitor->end();
    world.run_for(came + 10s - world.now());
  }
  EXPECT_GE(together, 18);
}

TEST(QuickPlay, StartsTheGameOfSomebodyWhoIsWaitingInALobby) {
  World world;
  world.join(person("Ann", {}));
  const Peer& bob = world.add(person("Bob", quick_play));
  ASSERT_TRUE(world.run_until([&] { return is_on_the_board(bob); }, 10s));
  EXPECT_EQ(bob.room().info.name, "main");
}

TEST(QuickPlay, KeepsOutOfUnlistedRoomsAnOwnersLobbyAndAKnockoutUnderWay) {
  OwnedRoom secret({.mode = Mode::race}, /*unlisted=*/true);
  World& world = secret.world;
  ASSERT_TRUE(secret.start());
  world.join(person("Cat", {.name = "waiting", .own = true}));
  world.join(player("Dan", {.name = "late", .game = {.mode = Mode::knockout}}));
  world.run_for(10s);
  EXPECT_EQ(world.join(person("Bob", quick_play)).room().info.name, "quick-1");
}

TEST(RoomList, HasTheLiveliestFirstWithItsLeadersAndTimeLeft) {
  World world;
  world.join(player("Ann", {.name = "zoo", .game = {.mode = Mode::race}}))
      .steer_by(BotKind::greedy);
  const Peer& visitor = world.add({.name = "Bob"});
  world.run_for(15s);
  visitor->request(protocol::ListRooms{});
  world.run_for(1s);
  const protocol::RoomSummary& first = visitor->view().rooms.value().at(0);
  EXPECT_EQ(first.name, "zoo");
  EXPECT_EQ(first.leaders.at(0).name, "Ann");
  EXPECT_GT(first.leaders.at(0).score, 100U);
  EXPECT_NEAR(first.seconds_left.value(), 170, 2);
}

TEST(Watcher, HopsFromGameToGameUnannouncedUntilTheyTakeASeat) {
  World world;
  const Peer& ann = world.join(player("Ann", {"a"}));
  world.join(player("Bob", {"b"}));
  world.join(player("Cat", {"b"}));
  world.run_for(2s);
  take_lines(ann);
  const Peer& fan =
      world.join(person("Fan", {.spectate = true, .pick = Pick::best, .quietly = true}));
  EXPECT_EQ(fan.room().info.name, "b");
  for (const char* name : {"a", "b", "a"}) {
    fan->join({.spectate = true, .pick = Pick::next, .quietly = true});
    world.run_for(1s);
    EXPECT_EQ(fan.room().info.name, name);
  }
  EXPECT_THAT(take_lines(ann), testing::IsEmpty());
  fan->request(protocol::WantSeat{});
  world.run_for(1s);
  EXPECT_THAT(take_lines(ann), testing::ElementsAre("Fan joined."));
}

}  // namespace
}  // namespace pacman::test
