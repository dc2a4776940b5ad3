// Near and far players in one room.

#include <gtest/gtest.h>

#include "tests/network/simulator/match_audit.hpp"
#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

constexpr Conditions overseas{300ms, 20ms, 0.05};

class EveryMode : public testing::TestWithParam<Mode> {};

TEST_P(EveryMode, LooksRightToNearAndFarPlayersOverPoorWifi) {
  const bool four = mode_info(GetParam()).usual_players > 0;
  const MatchAudit audit =
      audit_matches({.mode = GetParam(), .players = four ? 4 : 2, .longest = 3min}, 4);
  for (const SeatAudit& seat : {audit.near, audit.far}) {
    ASSERT_GT(seat.sightings, 10'000U);
    ASSERT_GE(seat.catch_late_ms.size(), 3U);
    EXPECT_LT(share(seat.misplaced, seat.sightings), 0.05);
    EXPECT_LE(quantile(seat.catch_late_ms, 0.5), has_winner(GetParam()) ? 120 : 0);
    EXPECT_LE(quantile(seat.pulled_back_tiles, 0.5), 1);
    EXPECT_LE(seat.deaths_taken_back, 1U);
    EXPECT_GE(share(seat.turns_on_time, seat.turns_sent), 0.998);
    EXPECT_LT(static_cast<double>(seat.bytes_received) / seat.seconds, 5000);
  }
}

INSTANTIATE_TEST_SUITE_P(, EveryMode, testing::Values(Mode::coop, Mode::versus, Mode::royale),
                         [](const auto& instance) { return std::string(name_of(instance.param)); });

// Ann is beside the server, in a game that goes on.
struct LatencyEqualizer : testing::Test {
  Peer& add_player(const Conditions& conditions) {
    Peer& peer = world.join(player("P" + std::to_string(++added)), conditions);
    peer.steer_by(BotKind::search, added);
    return peer;
  }

  int ticks_ahead_of_the_server(const Peer& peer) {
    return static_cast<int>(peer->view().present_tick.value_or(0) -
                            world.server().counters().ticks);
  }
  static int input_delay_ticks(const Peer& peer) {
    return static_cast<int>(peer->view().present_tick.value_or(0) + 1 - peer->frame()->state.tick);
  }

  World world;
  int added = 0;
  Peer& ann = add_player(lan);
};

TEST_F(LatencyEqualizer, HasNearAndFarPlayersOnTheSameTick) {
  const Peer& far = add_player(overseas);
  world.run_for(10s);
  EXPECT_GT(ticks_ahead_of_the_server(ann), 10);
  EXPECT_NEAR(ticks_ahead_of_the_server(ann), ticks_ahead_of_the_server(far), 2);
  EXPECT_NEAR(input_delay_ticks(ann), 3, 1);
}

TEST_F(LatencyEqualizer, CostsALonePlayerNoInputDelayEvenAfterOthersHaveBeen) {
  ann.conditions = overseas;
  world.run_for(5s);
  EXPECT_LE(input_delay_ticks(ann), 0);
  Peer& visitor = add_player(overseas);
  world.run_for(5s);
  EXPECT_GE(input_delay_ticks(ann), 2);
  visitor->end();
  world.run_for(5s);
  EXPECT_LE(input_delay_ticks(ann), 0);
}

TEST_F(LatencyEqualizer, KeepsTurnsOnTimeWhenAFarPlayerJoinsMidGame) {
  world.run_for(10s);
  add_player(overseas);
  world.run_for(20s);
  world.run_until([&] { return !ann->view().has_unconfirmed_turns; });
  EXPECT_GT(ann->view().figures.turns_sent, 20U);
  EXPECT_EQ(ann->view().figures.turns_on_time, ann->view().figures.turns_sent);
}

TEST_F(LatencyEqualizer, RunsOnSmoothlyWhileAFarPlayerComesDropsOutAndGoes) {
  world.run_for(5s);
  std::uint32_t shown = ann->frame()->state.tick;
  int frames_still = 0;
  ann.each_frame = [&] {
    const std::uint32_t before = std::exchange(shown, ann->frame()->state.tick);
    const std::uint32_t ticks = shown - before;
    frames_still = ticks == 0 ? frames_still + 1 : 0;
    ASSERT_LE(ticks, 2U);
    ASSERT_LE(frames_still, 1);
  };
  Peer& far = add_player(overseas);
  for (const bool cut_off : {false, true, false}) {
    far.cut_off = cut_off;
    world.run_for(cut_off ? 3s : 8s);
  }
  far->end();
  world.run_for(15s);
  EXPECT_LE(ticks_ahead_of_the_server(ann), 4);
}

TEST_F(LatencyEqualizer, KeepsATurnFinalHoweverManyFollowIt) {
  add_player(overseas);
  world.run_for(10s);
  ann.autopilot.reset();
  world.run_for(1s);
  const std::uint32_t tick = ann->view().present_tick.value_or(0) + 30;
  ann->press(Direction::down, tick);
  for (int count = 0; count < 100; ++count) ann->press(Direction::up, tick + 1);
  world.run_for(3s);
  EXPECT_EQ(world.archive.replay(0).inputs_at(tick).seats[0].turn, Direction::down);
}

TEST_F(LatencyEqualizer, IsNotDraggedDownByOneTerribleLink) {
  Peer& bob = add_player(lan);
  add_player({1500ms, 100ms, 0.2});
  world.run_for(15s);
  EXPECT_LE(ticks_ahead_of_the_server(ann), protocol::ticks_in(protocol::max_trail) + 3);
  EXPECT_LE(input_delay_ticks(ann), 4);

  // Ann has Bob's turn before she comes to draw its tick.
  ann.autopilot.reset();
  bob.autopilot.reset();
  world.run_for(1s);
  const Direction turn = opposite(ann->frame()->state.seats[1].turn);
  const std::uint32_t tick = bob->view().present_tick.value_or(0);
  bob->press(turn);
  ASSERT_TRUE(world.run_until([&] { return ann->frame()->state.tick > tick; }, 1s));
  EXPECT_EQ(ann->frame()->state.seats[1].turn, turn);
}

TEST_F(LatencyEqualizer, GivesNothingToANearPlayerWhoHoldsTurnsBack) {
  add_player(overseas);
  world.run_for(25s);
  ann.autopilot.reset();
  world.run_for(1s);
  // The server has not come to these ticks, but Ann has already seen what the others did on them.
  constexpr std::uint32_t backdating = 8;
  std::vector<std::uint32_t> presses;
  for (int press = 0; press < 9; ++press) {
    presses.push_back(ann->view().present_tick.value_or(0));
    ASSERT_GT(presses.back() - backdating, world.server().counters().ticks);
    ann->press(Direction::down, presses.back() - backdating);
    world.run_for(345ms);
  }
  world.server().stop();

  const protocol::Replay replay = world.archive.replay(0);
  std::vector<double> ticks_gained;
  for (const std::uint32_t present : presses) {
    std::uint32_t applied = present - backdating;
    while (applied <= present && replay.inputs_at(applied).seats[0].turn != Direction::down)
      ++applied;
    ASSERT_LE(applied, present);
    ticks_gained.push_back(present - applied);
  }
  // The margin that any link is allowed. Where a press falls within its tick can add one.
  EXPECT_LE(quantile(ticks_gained, 0.5), 3);
  EXPECT_LE(quantile(ticks_gained, 1), 4);
}

TEST_F(LatencyEqualizer, DoesNotWaitForAPlayerWhoseLinkCannotBeMeasured) {
  world.run_for(5s);
  RawClient liar(world, address_of_host(77));
  liar.ask(protocol::Login{.name = "Liar"});
  liar.ask(protocol::Join{});
  for (std::uint32_t stamp = 0; stamp < 50; ++stamp) {
    liar.say(protocol::Input{
        .stamp = stamp, .game_id = ann.room().info.game_id, .state_tick = ann.confirmed().tick});
    world.run_for(100ms);
  }
  ASSERT_EQ(ann.confirmed().seats[1].occupant, Occupant::person);
  EXPECT_LE(ticks_ahead_of_the_server(ann), 6);
  EXPECT_LE(input_delay_ticks(ann), 0);
}

}  // namespace
}  // namespace pacman::test
