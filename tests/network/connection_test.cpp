// Links that drop, sleep or fall silent, and the way back to a seat.

#include <gtest/gtest.h>

#include "tests/network/simulator/endings.hpp"
#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

using client::Status;
using protocol::Cause;
using Kind = client::Ending::Kind;

// Ann has some points, in a game that Bob keeps going.
struct Rejoining : testing::Test {
  static server::Config full_with_two() {
    server::Config config = server_config();
    config.max_clients = 2;
    return config;
  }

  void SetUp() override {
    ann.steer_by(BotKind::greedy);
    ASSERT_TRUE(world.run_until(
        [&] { return ann.is_in(Phase::playing) && ann.confirmed().seats[0].score >= 200; }));
  }

  // Standing still, Bob would end the game too soon.
  Seat ann_goes_silent(bool& how) {
    bob.steer_by(BotKind::search);
    how = true;
    EXPECT_TRUE(
        world.run_until([&] { return bob.confirmed().seats[0].occupant == Occupant::away; }, 8s));
    return bob.confirmed().seats[0];
  }

  void expect_back(const Peer& peer, const Seat& before) {
    ASSERT_TRUE(
        world.run_until([&] { return bob.confirmed().seats[0].occupant == Occupant::person; }, 5s));
    EXPECT_EQ(bob.confirmed().seats[0].score, before.score);
    EXPECT_EQ(bob.confirmed().seats[0].lives, before.lives);
    world.run_for(500ms);
    EXPECT_EQ(peer.room().seat, 0);
    EXPECT_EQ(peer->view().status, Status::connected);
  }

  World world{full_with_two()};
  Peer& ann = world.join(player("Ann"));
  Peer& bob = world.join(player("Bob"));
};

TEST_F(Rejoining, ADroppedPlayerGetsSeatScoreAndLivesBackOnAFullServer) {
  const Seat before = ann_goes_silent(ann.cut_off);
  world.run_for(52s);
  EXPECT_EQ(ann->view().status, Status::reconnecting);
  EXPECT_NE(ann->frame(), nullptr);
  ann.cut_off = false;
  expect_back(ann, before);
  EXPECT_EQ(ann->view().figures.reconnections, 1U);
}

TEST_F(Rejoining, SoDoesARestartedClientWithItsSecretButNoNamesake) {
  const Seat before = ann_goes_silent(ann.frozen);
  EXPECT_EQ(world.join(player("Ann"))->view().ending.cause, Cause::server_full);

  Peer& restarted = world.add(player("Ann"));
  *restarted.keyring = *ann.keyring;
  expect_back(restarted, before);
}

TEST_F(Rejoining, ASecretAlsoLeadsBackFromTheRoomList) {
  const Seat before = ann_goes_silent(ann.frozen);
  Peer& restarted = world.add({.name = "Ann"});
  *restarted.keyring = *ann.keyring;
  expect_back(restarted, before);
}

TEST_F(Rejoining, AfterAMinuteTheSeatIsFreedAndTheClientGivesUp) {
  ann_goes_silent(ann.cut_off);
  ASSERT_TRUE(wait_for_end(world, ann, 70s));
  EXPECT_EQ(ann->view().ending.kind, Kind::lost);
  EXPECT_EQ(world.join(player("Cy")).room().seat, 0);
}

TEST_F(Rejoining, LeavingFreesTheSeatAtOnce) {
  ann->end();
  world.run_for(100ms);
  EXPECT_EQ(bob.confirmed().seats[0].occupant, Occupant::empty);
  EXPECT_EQ(world.server().census().clients, 1);
}

TEST_F(Rejoining, AConnectionSurvivesAChangeOfAddress) {
  ann.address = address_of_host(999, 1234);
  world.run_for(500ms);
  const std::uint32_t tick = ann.confirmed().tick;
  world.run_for(1s);
  EXPECT_NEAR(ann.confirmed().tick - tick, 60, 9);
  EXPECT_EQ(ann->view().figures.reconnections, 0U);
  EXPECT_EQ(world.server().clients().front().address, ann.address);
}

TEST(Silence, ALonePlayersGameWaitsForThem) {
  World world;
  Peer& ann = world.join(player("Ann"));
  world.run_for(5s);
  const std::uint32_t tick = ann.confirmed().tick;
  ann.cut_off = true;
  world.run_for(40s);
  ann.cut_off = false;
  ASSERT_TRUE(world.run_until([&] { return ann.confirmed().tick > tick + 110; }, 5s));
  EXPECT_LT(ann.confirmed().tick, tick + 120);
  EXPECT_EQ(ann.confirmed().seats[0].lives, starting_lives);
}

// As when the lid of the laptop that runs both is shut.
void sleep_together(World& world, Peer& peer, Duration span) {
  world.server_frozen = peer.frozen = true;
  world.run_for(span);
  world.server_frozen = peer.frozen = false;
}

TEST(Sleep, AClientTriesAgainOnWakingEvenIfTheNetworkIsSlowToReturn) {
  for (const Duration span : {Duration(70s), Duration(9h)}) {
    World world;
    Peer& ann = world.join(player("Ann"));
    world.run_for(5s);
    const std::uint32_t game = ann.room().info.game_id;
    const std::uint32_t tick = ann.confirmed().tick;
    ann.cut_off = true;
    world.run_for(100ms);
    sleep_together(world, ann, span);
    world.run_for(10s);
    EXPECT_EQ(ann->view().status, Status::reconnecting);
    ann.cut_off = false;
    world.run_for(3s);
    EXPECT_EQ(ann->view().status, Status::connected);
    EXPECT_EQ(ann.room().info.game_id, game);
    EXPECT_GT(ann.confirmed().tick, tick + 60);
  }
}

TEST(Sleep, InTheMiddleOfDiallingIsNoMissingAnswer) {
  World world;
  Peer& ann = world.add(player("Ann"), {300ms});
  world.run_for(50ms);
  sleep_together(world, ann, 70s);
  EXPECT_TRUE(world.run_until([&] { return ann.is_in_room(); }, 10s));
}

TEST(Sleep, AClientThatWakesToNoServerStillGivesUp) {
  World world;
  Peer& ann = world.join(player("Ann"));
  sleep_together(world, ann, 70s);
  ann.cut_off = true;
  EXPECT_FALSE(wait_for_end(world, ann, 60s));
  ASSERT_TRUE(wait_for_end(world, ann, 10s));
  EXPECT_EQ(ann->view().ending.kind, Kind::lost);
}

TEST(Login, SaysWhetherABotSteers) {
  World world;
  world.join(player("Ann"));
  client::SessionOptions options = player("Robby");
  options.bot = true;
  world.join(options);
  EXPECT_FALSE(world.server().clients().at(0).bot);
  EXPECT_TRUE(world.server().clients().at(1).bot);
}

TEST(Silence, AVanishedSpectatorIsForgottenAndTheEmptyServerSleeps) {
  World world;
  world.run_for(1ms);
  EXPECT_FALSE(world.server().next_deadline());
  world.join(spectator()).frozen = true;
  world.run_for(11s);
  EXPECT_EQ(world.server().census().clients, 0);
  EXPECT_FALSE(world.server().next_deadline());
}

TEST(Silence, AServerThatHasSleptDoesNotRush) {
  World world;
  world.join(player("Ann"))->end();
  world.run_for(10h);
  const std::uint64_t before = world.server().counters().ticks;
  world.join(player("Bob"));
  world.run_for(1s);
  EXPECT_NEAR(static_cast<double>(world.server().counters().ticks - before), 45, 5);
  EXPECT_EQ(world.server().counters().dropped_ticks, 0U);
}

TEST(Silence, TicksDoNotDrift) {
  World world;
  world.join(player("Ann")).steer_by(BotKind::greedy);
  world.run_for(1s);
  const std::uint64_t before = world.server().counters().ticks;
  world.run_for(20s);
  EXPECT_EQ(world.server().counters().ticks - before, 1200U);
}

TEST(Silence, ClientsFindTheirWayBackIntoARestartedServer) {
  World world;
  Peer& ann = world.join(player("Ann", {"den"}));
  world.run_for(8s);
  world.restart_server(server_config());
  world.run_for(7s);
  EXPECT_EQ(ann->view().status, Status::connected);
  EXPECT_EQ(ann.room().info.name, "den");
  EXPECT_GE(ann.confirmed().tick, 7U * ticks_per_second);
}

TEST(Silence, ARoomComesBackAsItWasWhoeverReturnsFirst) {
  World world;
  Peer& maker =
      world.join(player("Ann", {"den", false, {RuleSet::casual, Mode::royale, "orchard"}}));
  world.join(player("Bob", {"den"}));
  maker.frozen = true;
  world.restart_server(server_config());
  world.run_for(7s);
  EXPECT_EQ(
      world.server().rooms().front(),
      (protocol::RoomSummary{
          {}, "den", RuleSet::casual, Mode::royale, "orchard", protocol::Stage::playing, 2, 0}));
}

TEST(Silence, ASeatTakenBeforeARefusedMoveIsKeptOnReconnecting) {
  World world;
  Peer& ann = world.join(spectator("Ann"));
  ann->request(protocol::WantSeat{});
  world.run_for(1s);
  ann->join({"attic", false, {.maze_name = "unknown"}});
  world.run_for(1s);
  ann.cut_off = true;
  world.run_for(6s);
  ann.cut_off = false;
  world.run_for(2s);
  EXPECT_EQ(ann.room().seat, 0);
}

}  // namespace
}  // namespace pacman::test
