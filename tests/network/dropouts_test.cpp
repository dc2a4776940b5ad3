// A link that fails for a moment, in one direction or both.

#include <gtest/gtest.h>

#include "tests/network/simulator/match_audit.hpp"

namespace pacman::test {
namespace {

// Ann and Bob are playing, and Ann's link is about to fail.
struct TwoPlayers {
  explicit TwoPlayers(Mode mode) : world(server_config({.mode = mode, .seed = 1})) {
    ann.steer_by(BotKind::greedy);
    bob.steer_by(BotKind::greedy, 2);
    world.run_for(7s);
  }

  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  Peer& bob = world.join(player("Bob"));
};

TEST(AShortDropout, LeavesAPlayerOnTheBoardAndInTheirRoleInEveryMode) {
  for (std::size_t mode = 0; mode < mode_table.size(); ++mode) {
    if (mode_table[mode].own_mazes) continue;
    SCOPED_TRACE(mode_table[mode].name);
    TwoPlayers game(static_cast<Mode>(mode));
    const Seat before = game.bob.confirmed().seats[0];
    game.bob.each_frame = [&] {
      // Off the board or safe, he would have dodged whatever was coming.
      ASSERT_EQ(game.bob.confirmed().seats[0].occupant, Occupant::person);
      ASSERT_NE(game.bob.confirmed().pacmen[0].state, PacmanState::absent);
      ASSERT_NE(game.bob.confirmed().pacmen[0].state, PacmanState::safe);
    };
    game.ann.cut_off = true;
    game.world.run_for(1800ms);
    EXPECT_TRUE(game.bob.room().info.players.at(0).away);
    game.ann.cut_off = false;
    game.world.run_for(1s);

    const Seat after = game.bob.confirmed().seats[0];
    EXPECT_FALSE(game.bob.room().info.players.at(0).away);
    EXPECT_EQ(after.role, before.role);
    EXPECT_EQ(after.lives, before.lives);
    EXPECT_GT(after.score, before.score);
  }
}

TEST(AShortDropout, EveryHalfMinuteCostsLittleInRoyale) {
  const auto drop_out = [](World& world, Peer& peer) {
    peer.each_frame = [&] { peer.cut_off = world.now().time_since_epoch() % 30s > 28200ms; };
  };
  const MatchAudit audit =
      audit_matches({.mode = Mode::royale, .players = 4, .prepare = drop_out}, 16);
  EXPECT_GE(audit.far.wins, 4);
}

TEST(ALongDropout, TakesThePlayerOutOfHarmsWay) {
  TwoPlayers game(Mode::coop);
  game.ann.cut_off = true;
  game.world.run_for(8s);
  EXPECT_EQ(game.bob.confirmed().seats[0].occupant, Occupant::away);
  EXPECT_FALSE(on_board(game.bob.confirmed().pacmen[0]));
}

TEST(ALoneGame, HoldsWhenOnlyTheDownlinkFailsAndThenGoesOn) {
  World world;
  Peer& ann = world.join(player("Ann"), {50ms});
  ann.steer_by(BotKind::greedy);
  world.run_for(20s);
  const std::uint64_t ticks = world.server().counters().ticks;
  ann.hears_nothing = true;
  world.run_for(3s);
  EXPECT_LT(world.server().counters().ticks - ticks, 70U);

  ann.hears_nothing = false;
  world.run_for(5s);
  EXPECT_GT(ann.confirmed().tick, ticks + 200);
  EXPECT_EQ(ann.confirmed().events.deaths, 0);
}

TEST(ALossyLink, IsNotMistakenForADropout) {
  for (const double loss : {0.02, 0.05, 0.25}) {
    World world;
    Peer& ann = world.join(player("Ann"), {150ms, 20ms, loss});
    ann.steer_by(BotKind::greedy);
    ann.each_frame = [&] { ASSERT_FALSE(ann.room().paused) << loss; };
    world.run_for(3min);
  }
}

}  // namespace
}  // namespace pacman::test
