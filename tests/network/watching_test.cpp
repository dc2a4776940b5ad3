// Following a match, and a round's recording as it grows.

#include <gmock/gmock.h>

#include "tests/network/simulator/crowd.hpp"

namespace pacman::test {
namespace {

std::shared_ptr<const protocol::RoundReplay> recording_of(const Peer& peer) {
  return peer->recording().of_game(peer.room().info.game_id).value_or(nullptr);
}

TEST(Follow, SendsAWatcherThatMatchAndAPlayerStillTheirOwn) {
  World world(server_config({.mode = Mode::race}));
  const std::vector<Peer*> crowd = add_crowd(world, 5, BotKind::greedy);
  const Peer& fan = world.join(spectator());
  world.run_for(8s);
  const int own = crowd[0]->room().own_match.value();
  const protocol::Follow follow{.game_id = fan.room().info.game_id,
                                .match = static_cast<std::uint8_t>((own + 2) % 5)};
  fan->request(follow);
  (*crowd[0])->request(follow);
  world.run_for(1s);
  EXPECT_EQ(fan.room().shown_match, follow.match);
  EXPECT_EQ(crowd[0]->room().shown_match, own);

  fan->request(protocol::Follow{.game_id = follow.game_id, .match = 200});
  world.run_for(1s);
  EXPECT_LT(fan.room().shown_match, 5);
}

class LiveRecording : public testing::TestWithParam<Mode> {};
INSTANTIATE_TEST_SUITE_P(, LiveRecording, testing::Values(Mode::royale, Mode::race, Mode::knockout),
                         [](const auto& mode) { return std::string(name_of(mode.param)); });

TEST_P(LiveRecording, KeepsUpOnABadLinkPastLatecomersAndEndsAsTheStoredReplay) {
  protocol::GameChoice game{
      .mode = GetParam(), .options = {.rounds = 1, .bots = 1, .skill = Skill::easy, .minutes = 1}};
  game.options = in_effect(game.mode, game.options);
  World world(server_config(game));
  const std::vector<Peer*> crowd = add_crowd(world, 6, BotKind::random);
  world.run_for(7s);
  const Peer& fan = world.join(spectator(), poor_wifi);
  fan->recording().set_wanted(true);
  ASSERT_TRUE(world.run_until([&] { return recording_of(fan) != nullptr; }, 3s));
  const auto recording = recording_of(fan);
  if (recording->is_refereed()) recording->moment_at(recording->settled_tick());
  world.join(player("Late"));
  world.run_for(3s);
  EXPECT_GT(recording->settled_tick() + 3 * ticks_per_second, fan.confirmed().tick);

  ASSERT_TRUE(world.run_until([&] { return recording->complete(); }, 10min));
  const protocol::RoundReplay stored(world.archive.replays.front());
  ASSERT_EQ(recording->games().size(), stored.games().size());
  for (std::size_t number = 0; number < stored.games().size(); ++number)
    EXPECT_EQ(recording->games()[number].last_state(), stored.games()[number].last_state());
  EXPECT_EQ(recording->first_mismatch(), std::nullopt);
}

TEST(Race, AllOfAHundredReachTheBroadcastViewInUnderFourKilobytesASecond) {
  World world(server_config({.mode = Mode::race, .options = {.bots = 99}}));
  world.join(player("Ann")).steer_by(BotKind::greedy);
  const Peer& fan = world.join(spectator());
  fan->recording().set_wanted(true);
  world.run_for(10s);
  const std::uint64_t before = fan->view().figures.bytes_received;
  world.run_for(20s);
  const std::uint64_t bytes = (fan->view().figures.bytes_received - before) / 20;
  RecordProperty("bytes_a_second", static_cast<int>(bytes));
  EXPECT_LT(bytes, 4000U);
  EXPECT_EQ(recording_of(fan)->games().size(), 100U);
}

}  // namespace
}  // namespace pacman::test
