// Files that each release wrote. They must open for ever, so never write them again.

#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include "protocol/game/replay.hpp"

namespace pacman::test {
namespace {

std::vector<std::uint8_t> stored(const std::string& name) {
  std::ifstream file(PACMAN_SOURCE_DIR "/tests/data/" + name + ".pacreplay", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

protocol::Replay whole(const std::string& name, std::uint32_t ticks, std::uint32_t score) {
  protocol::Replay replay(stored(name));
  EXPECT_TRUE(replay.complete() && !replay.damaged()) << name;
  EXPECT_EQ(replay.first_mismatch(), std::nullopt) << name;
  EXPECT_EQ(replay.last_state().tick, ticks) << name;
  EXPECT_EQ(replay.score(), score) << name;
  EXPECT_EQ(protocol::read_replay_header(stored(name)).setup, replay.header().setup) << name;
  return replay;
}

TEST(StoredReplay, OfTheFirstReleaseOpensUnderItsOwnRules) {
  const auto replay = whole("v1/royale", 1500, 5910);
  EXPECT_EQ(replay.header().setup, (GameSetup{Mode::royale, 7, 2, 0b11}));
  EXPECT_EQ(replay.header().maze_name, "crossroads");
  EXPECT_EQ(replay.rules().revision, 1);
}

class StoredReplayOf : public testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(EachFormat, StoredReplayOf, testing::Values("v1.1", "v1.2"));

TEST_P(StoredReplayOf, BotsOnARandomMazeOpens) {
  const auto replay = whole(GetParam() + "/bots", 2400, 1400);
  EXPECT_EQ(replay.header().setup.options,
            (GameOptions{.target = 3000, .bots = 3, .skill = Skill::hard, .sight = Sight::nearby}));
  EXPECT_EQ(replay.last_state().seats[4].occupant, Occupant::bot);
  EXPECT_EQ(replay.maze().text(), generate_maze(5)->text());
}

TEST_P(StoredReplayOf, OptionsOnAMazeFileOpens) {
  const auto replay = whole(GetParam() + "/options", 1500, 940);
  EXPECT_EQ(replay.header().rule_set, RuleSet::casual);
  EXPECT_EQ(replay.header().setup, (GameSetup{Mode::coop, 6, 3, 1, {.lives = 1}}));
  EXPECT_EQ(replay.maze().width(), 9);
}

TEST_P(StoredReplayOf, ASkippedRoundOpensWithItsNamesAndItsLeaver) {
  const auto replay = whole(GetParam() + "/skipped", 4198, 1750);
  EXPECT_EQ(replay.inputs_at(3000).seats[1].change, SeatChange::leave);
  EXPECT_EQ(replay.inputs_at(4197).seats[0].change, SeatChange::skip);
  EXPECT_EQ(replay.last_state().phase, Phase::cleared);
  EXPECT_EQ(replay.names_at(0), (std::array<std::string, max_seats>{"Zo\xC3\xAB", "Bob"}));
  EXPECT_EQ(replay.colours_at(0), (std::array<std::optional<int>, max_seats>{3}));
  EXPECT_EQ(replay.header().room, "den");
  EXPECT_EQ(replay.header().start_time, 1'798'675'200);
}

TEST(StoredReplay, OfFormat1CutOrAlteredAtAnyByteKeepsWhatCameBefore) {
  const auto bytes = stored("v1.1/options");
  const protocol::Replay original(bytes);
  std::uint32_t kept = 0;
  for (std::size_t at = 600; at < bytes.size(); at += 5) {
    auto altered = bytes;
    altered[at] ^= static_cast<std::uint8_t>(1U << (at % 8));
    const protocol::Replay shorter({bytes.data(), at});
    const protocol::Replay broken(altered);
    ASSERT_FALSE(shorter.complete() || shorter.damaged() || broken.complete()) << at;
    ASSERT_TRUE(broken.damaged()) << at;
    ASSERT_GE(shorter.last_state().tick, kept);
    kept = shorter.last_state().tick;
    ASSERT_EQ(shorter.last_state(), original.state_at(kept));
    ASSERT_EQ(broken.last_state(), shorter.last_state());
  }
  EXPECT_EQ(kept, 1500U);
  EXPECT_THROW(protocol::Replay({bytes.data(), 200}), InputError);
}

}  // namespace
}  // namespace pacman::test
