// Large messages, beside a game.

#include <gtest/gtest.h>

#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

// Fills the high scores until their list takes 100 kB.
void store_scores(World& world) {
  protocol::ScoreList list;
  while (protocol::encode(list).size() < 100'000) {
    for (int more = 0; more < 100; ++more) {
      const auto table = static_cast<std::uint8_t>(list.scores.size() / protocol::scores_per_table);
      list.scores.push_back({.name = "Player",
                             .score = 10,
                             .maze_name = "arcade",
                             .maze_hash = {table},
                             .time = 1,
                             .id = 1});
      world.archive.submit_score(0, list.scores.back(), {});
    }
  }
  world.archive.commit();
}

struct Download {
  Duration time;
  std::uint64_t turns = 0;
  std::uint64_t late_turns = 0;
};

// A player who turns ten times a second asks for the list in the middle of a game.
Download download_while_playing(const Conditions& link, std::uint64_t seed) {
  World world(server_config(), seed);
  store_scores(world);
  Peer& ann = world.join(player("Ann"), link);
  world.join(player("Bob"), link).steer_by(BotKind::greedy);
  unsigned frames = 0;
  ann.each_frame = [&] {
    if (++frames % 6 == 0) ann->press(all_directions[frames / 6 % 4]);
  };
  world.run_for(6s);

  const server::Counters before = world.server().counters();
  const Time start = world.now();
  ann->request(protocol::ListScores{});
  EXPECT_TRUE(world.run_until([&] { return ann->view().scores.has_value(); }));
  const server::Counters& after = world.server().counters();
  return {world.now() - start, after.turns - before.turns, after.late_turns - before.late_turns};
}

TEST(LargeMessage, OfAHundredKilobytesCrossesAPoorLinkWithinFourSecondsAndMakesNoTurnLate) {
  Duration longest{};
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Download download = download_while_playing(poor_wifi, seed);
    longest = std::max(longest, download.time);
    EXPECT_GT(download.turns, 10U);
    EXPECT_EQ(download.late_turns, 0U) << seed;
  }
  RecordProperty("longest_ms", static_cast<int>(longest / 1ms));
  EXPECT_LE(longest, 4s);
}

TEST(LargeMessage, DoesNotFillASlowLinksQueue) {
  Conditions slow = poor_wifi;
  slow.bytes_per_second = 30'000;
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    const Download download = download_while_playing(slow, seed);
    EXPECT_LE(download.time, 12s) << seed;
    EXPECT_EQ(download.late_turns, 0U) << seed;
  }
}

TEST(AClientThatDoesNotRead, IsSentLittleAndThenDropped) {
  World world;
  store_scores(world);
  const Address address = address_of_host(9);
  RawClient raw(world, address);
  raw.ask(protocol::Login{.name = "Eve"});

  std::size_t received = 0;
  world.tap_to_client = [&](const Address&, const Datagram& bytes) { received += bytes.size(); };
  protocol::Channel never_acknowledges(0);
  never_acknowledges.send(protocol::share(protocol::encode(protocol::ListScores{})));
  protocol::Channel::Packet packet =
      never_acknowledges.take_packet(world.now()).value_or(protocol::Channel::Packet{});
  const Time start = world.now();
  while (world.server().client_count() > 0 && world.now() - start < 2min) {
    ++packet.number;
    raw.say(packet);
    world.run_for(100ms);
  }
  EXPECT_EQ(world.server().client_count(), 0);
  EXPECT_LT(received, 2'000'000U);
}

}  // namespace
}  // namespace pacman::test
