// Who is sent turns in place of states, and how little that takes.

#include <gtest/gtest.h>

#include "tests/network/simulator/world.hpp"

namespace pacman::test {
namespace {

struct Traffic {
  int datagrams = 0;
  std::size_t bytes = 0;
};

// What an address is sent in each second, on average.
Traffic traffic_to(World& world, const Address& address, std::chrono::seconds span) {
  Traffic traffic;
  world.tap_to_client = [&](const Address& to, const Datagram& datagram) {
    if (to != address) return;
    ++traffic.datagrams;
    traffic.bytes += datagram.size();
  };
  world.run_for(span);
  world.tap_to_client = nullptr;
  return {static_cast<int>(traffic.datagrams / span.count()), traffic.bytes / span.count()};
}

TEST(Traffic, IsUnderThreeKilobytesASecondAloneAndFiveAmongFour) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  ann.steer_by(BotKind::greedy);
  EXPECT_LT(traffic_to(world, ann.address, 20s).bytes, 3000U);
  for (int other = 2; other <= 4; ++other)
    world.join(player("P" + std::to_string(other)), poor_wifi).steer_by(BotKind::greedy, other);
  EXPECT_LT(traffic_to(world, ann.address, 20s).bytes, 5000U);
}

TEST(Traffic, OfASpectatorOfARoyaleIsUnderOneAndAHalfKilobytesASecond) {
  World world(server_config({.mode = Mode::royale, .seed = 1}));
  for (int seat = 0; seat < 4; ++seat)
    world.join(player("P" + std::to_string(seat))).steer_by(BotKind::greedy, seat);
  const Peer& watcher = world.join(spectator());
  world.run_for(5s);
  const std::uint64_t states = watcher->view().figures.snapshots;
  EXPECT_LT(traffic_to(world, watcher.address, 20s).bytes, 1500U);
  EXPECT_NEAR(static_cast<double>(watcher->view().figures.snapshots - states), 20 * 30, 10);
}

TEST(WholeSnapshots, StillGoThirtyTimesASecondToWhoeverDoesNotPredict) {
  World world;
  world.join(player("Ann")).steer_by(BotKind::greedy);
  client::SessionOptions options = player("Bob");
  options.predict = false;
  client::SessionOptions watcher = spectator();
  watcher.predict = false;
  for (const Peer* peer : {&world.join(options), &world.join(watcher)}) {
    world.run_for(1s);
    const Traffic traffic = traffic_to(world, peer->address, 2s);
    EXPECT_EQ(traffic.datagrams, 30);
    EXPECT_GT(traffic.bytes, 30U * 200);
  }
}

TEST(TurnStream, GivesEveryStateThatWholeSnapshotsWouldHaveThoughDatagramsAreLost) {
  World world(server_config({.mode = Mode::royale, .seed = 1}));
  Peer& ann = world.join(player("Ann"), {150ms, 20ms, 0.25});
  const Peer& watcher = world.join(spectator());
  ann.steer_by(BotKind::greedy);
  world.join(player("Bob"), poor_wifi).steer_by(BotKind::random);
  world.run_for(30s);

  int compared = 0;
  for (const auto& [when, hash] : watcher.hashes) {
    if (when.second < 300 || when.second > ann.confirmed().tick) continue;
    ASSERT_EQ(ann.hashes[when], hash) << when.second;
    ++compared;
  }
  EXPECT_GT(compared, 700);
}

TEST(TurnStream, GivesWayToAWholeStateForAPlayerTooFarBehind) {
  World world;
  Peer& ann = world.join(player("Ann"));
  const Peer& bob = world.join(player("Bob"));
  world.run_for(5s);
  ann.hears_nothing = true;
  world.run_for(3500ms);
  ann.hears_nothing = false;
  world.run_for(200ms);
  EXPECT_NEAR(ann.confirmed().tick, bob.confirmed().tick, 10);
  EXPECT_EQ(ann->view().figures.reconnections, 0U);
}

TEST(TurnStream, DoesNotPassOnAFloodOfTurnsAsAFlood) {
  World world;
  const Peer& ann = world.join(player("Ann"));
  Peer& bob = world.join(player("Bob"));
  world.run_for(5s);
  bob.frame_time = 1ms;
  unsigned presses = 0;
  bob.each_frame = [&] { bob->press(all_directions[++presses % 4]); };
  EXPECT_LE(traffic_to(world, ann.address, 2s).datagrams, 30);
  EXPECT_GT(presses, 1500U);
}

}  // namespace
}  // namespace pacman::test
