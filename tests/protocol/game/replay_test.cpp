#include "protocol/game/replay.hpp"

#include <algorithm>
#include <iterator>

#include <gtest/gtest.h>

#include <pacman/bots.hpp>

#include "protocol/game/replay_format.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

using protocol::Replay;
using protocol::ReplayHeader;
using protocol::ReplayWriter;
using Bytes = std::vector<std::uint8_t>;

const ReplayHeader arcade_header{.maze = builtin_maze("arcade"),
                                 .maze_name = "arcade",
                                 .setup = {.seed = 3},
                                 .room = "h\xC3\xB4tel",
                                 .start_time = 1'800'000'000};

/// A game being recorded, with every state kept to compare.
struct Recording {
  explicit Recording(const ReplayHeader& from = arcade_header)
      : header(from),
        rules(*rules_at_revision(from.rule_set, from.revision)),
        states{new_game(rules, *from.maze, from.setup)},
        writer(header, states[0]) {}

  void step(const Inputs& inputs) {
    states.push_back(pacman::step(rules, *header.maze, states.back(), inputs));
    writer.record(inputs, states.back());
  }
  void play_greedily(int ticks) {
    Bot bot(BotKind::greedy, 1);
    for (; ticks > 0; --ticks)
      step({.seats = {{{bot.choose(rules, *header.maze, states.back(), 0)}}}});
  }
  Bytes finish() {
    writer.finish();
    return writer.take_bytes();
  }

  ReplayHeader header;
  const Rules& rules;
  std::vector<GameState> states;
  ReplayWriter writer;
};

TEST(Replay, GivesBackEveryTickOfAnyGame) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    RandomGame game(seed);
    Recording recording({.rule_set = game.rules.set, .maze = game.maze, .setup = game.setup});
    for (unsigned tick = 0; tick < 600 + seed; ++tick) recording.step(random_inputs(game.dice));

    const Replay replay(recording.finish());
    EXPECT_TRUE(replay.complete());
    EXPECT_FALSE(replay.damaged());
    EXPECT_EQ(replay.first_mismatch(), std::nullopt);
    for (const GameState& state : recording.states)
      ASSERT_EQ(replay.state_at(state.tick), state) << seed;
    EXPECT_EQ(replay.state_at(1'000'000), recording.states.back());
  }
}

TEST(Replay, ItsScoreCountsAPlayerWhoLeft) {
  Recording recording;
  recording.play_greedily(700);
  const std::uint32_t score = recording.states.back().seats[0].score;
  recording.step({.seats = {{{.change = SeatChange::leave}, {.change = SeatChange::join}}}});
  for (int tick = 0; tick < 100; ++tick) recording.step({});
  ASSERT_LT(best_score(recording.states.back()), score);
  EXPECT_EQ(Replay(recording.finish()).score(), score);
}

TEST(Replay, KeepsItsHeaderWhichCanBeReadAlone) {
  Recording recording;
  const ReplayHeader header = protocol::read_replay_header(recording.writer.take_bytes());
  EXPECT_EQ(header.maze->text(), arcade_header.maze->text());
  EXPECT_EQ(header.maze_name, "arcade");
  EXPECT_EQ(header.setup, arcade_header.setup);
  EXPECT_EQ(header.room, arcade_header.room);
  EXPECT_EQ(header.start_time, arcade_header.start_time);
  EXPECT_EQ(header.revision, rules_for(RuleSet::arcade).revision);
}

TEST(Replay, NamesEachSeatAsItWasAtEachTick) {
  Recording recording;
  recording.writer.name_seat(0, "Ada");
  recording.play_greedily(100);
  recording.writer.name_seat(0, "Bo");
  recording.writer.name_seat(3, "Cy", 6);
  const Replay replay(recording.finish());
  EXPECT_EQ(replay.names_at(0), (std::array<std::string, max_seats>{"Ada"}));
  EXPECT_EQ(replay.names_at(99)[0], "Ada");
  EXPECT_EQ(replay.names_at(100), (std::array<std::string, max_seats>{"Bo", "", "", "Cy"}));
  EXPECT_EQ(replay.colours_at(100), (std::array<std::optional<int>, max_seats>{{{}, {}, {}, 6}}));
}

TEST(Replay, KeepsItsOptionsAndASkippedRound) {
  ReplayHeader header = arcade_header;
  header.setup = {.mode = Mode::royale, .options = {.rounds = 5, .skill = Skill::hard}};
  Recording recording(header);
  while (!can_skip(recording.states.back())) recording.step({});
  recording.step({.seats = {{{.change = SeatChange::skip}}}});
  ASSERT_EQ(recording.states.back().phase, Phase::cleared);
  const Replay replay(recording.finish());
  EXPECT_EQ(replay.header().setup, header.setup);
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
}

TEST(Replay, HoldsAPictureOnlyOfAMazeThatItsNameDoesNotGive) {
  const auto size_with = [](const std::string& name, const std::shared_ptr<const Maze>& maze) {
    const Bytes bytes = Recording({.maze = maze, .maze_name = name, .setup = {.seed = 3}}).finish();
    EXPECT_EQ(Replay(bytes).maze().text(), maze->text());
    return bytes.size();
  };
  EXPECT_LT(size_with("orchard", builtin_maze("orchard")), 64U);
  EXPECT_LT(size_with("random", generate_maze(3)), 64U);
  EXPECT_GT(size_with("random", generate_maze(4)), 800U);
  EXPECT_GT(size_with("arcade", generate_maze(3)), 800U);
}

TEST(Replay, OfFiveMinutesAtThreeTurnsASecondFitsALinkOf2000Characters) {
  Recording recording;
  recording.writer.name_seat(0, "Annabel", 1);
  for (int tick = 0; tick < 5 * 3600; ++tick) {
    recording.step(
        {.seats = {{{tick % 20 == 0 ? all_directions[tick / 20 % 4] : Direction::none}}}});
  }
  EXPECT_LT(recording.finish().size(), 1450U);  // At six bits a character.
}

TEST(Replay, SeeksFromStoredStatesInAnyOrder) {
  ReplayHeader header = arcade_header;
  header.setup = {.mode = Mode::royale, .options = {.rounds = 7}};
  Recording recording(header);
  recording.play_greedily(8000);
  const Bytes bytes = recording.finish();
  EXPECT_EQ(protocol::replay_format::read_contents(bytes, nullptr).states.size(), 3U);
  const Replay replay(bytes);
  Dice dice(1);
  for (int seek = 0; seek < 200; ++seek) {
    const int tick = dice.below(8001);
    ASSERT_EQ(replay.state_at(tick), recording.states[tick]);
  }
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
}

TEST(Replay, LeftUnfinishedPlaysToItsLastSecondAndSaysItIsIncomplete) {
  Recording recording;
  recording.play_greedily(659);
  const Replay replay(recording.writer.take_bytes());
  EXPECT_FALSE(replay.complete());
  EXPECT_FALSE(replay.damaged());
  EXPECT_EQ(replay.last_state(), recording.states[600]);
}

TEST(Replay, CutAtAnyByteLosesOnlyTheSecondThatWasBeingWritten) {
  Recording recording;
  Bytes whole = recording.writer.take_bytes();
  std::vector ends{whole.size()};
  for (int second = 0; second < 45; ++second) {
    recording.play_greedily(60);
    std::ranges::copy(recording.writer.take_bytes(), std::back_inserter(whole));
    ends.push_back(whole.size());
  }
  std::ranges::copy(recording.finish(), std::back_inserter(whole));

  for (std::size_t size = 0; size < whole.size(); ++size) {
    const auto cut = std::span(whole).first(size);
    if (size < ends[0]) {
      EXPECT_THROW(Replay{cut}, InputError) << size;
      continue;
    }
    const Replay replay(cut);
    const auto seconds = std::ranges::upper_bound(ends, size) - ends.begin() - 1;
    ASSERT_FALSE(replay.complete() || replay.damaged()) << size;
    ASSERT_EQ(replay.last_state(), recording.states.at(60 * seconds)) << size;
  }
}

TEST(Replay, WithAnyBitAlteredSaysSoAndKeepsOnlyWhatIsTrue) {
  const std::size_t start = Recording().writer.take_bytes().size();
  Recording recording;
  recording.writer.name_seat(0, "Ada");
  recording.play_greedily(2500);
  const Bytes whole = recording.finish();
  std::uint32_t most_kept = 0;
  for (std::size_t bit = 0; bit < 8 * whole.size(); ++bit) {
    Bytes altered = whole;
    altered[bit / 8] ^= static_cast<std::uint8_t>(1U << (bit % 8));
    if (bit / 8 < start) {
      EXPECT_THROW(Replay{altered}, InputError) << bit;
      continue;
    }
    const Replay replay(altered);
    ASSERT_TRUE(replay.damaged() && !replay.complete()) << bit;
    ASSERT_EQ(replay.last_state(), recording.states.at(replay.last_state().tick)) << bit;
    most_kept = std::max(most_kept, replay.last_state().tick);
  }
  EXPECT_EQ(most_kept, 2500U);
}

TEST(Replay, WithAScoreThatWasNeverEarnedDoesNotHold) {
  Recording recording;
  recording.play_greedily(400);
  recording.states.back().seats[0].score += 5000;
  recording.play_greedily(1500);
  EXPECT_EQ(Replay(recording.finish()).first_mismatch(), 1800U);
}

TEST(Replay, OfAnEarlierRevisionPlaysUnderItsOwnRules) {
  ReplayHeader header = arcade_header;
  header.revision = 1;
  Recording recording(header);
  recording.play_greedily(2000);
  const Replay replay(recording.finish());
  EXPECT_EQ(replay.rules().revision, 1);
  EXPECT_EQ(replay.last_state(), recording.states.back());
}

TEST(Replay, OfRulesThatThisReleaseLacksIsRefusedAsSuch) {
  for (int change = 0; change < 4; ++change) {
    ReplayHeader header = arcade_header;
    if (change == 0) ++header.revision;
    if (change == 1) header.rule_set = RuleSet{200};
    if (change == 2) header.setup.mode = Mode{200};
    if (change == 3) header.setup.options.lives = 200;
    EXPECT_THROW(Replay{ReplayWriter(header, {}).take_bytes()}, protocol::UnknownRules) << change;
  }
}

TEST(Replay, OfAnUnknownFormatIsRefusedByName) {
  Bytes bytes = Recording().finish();
  bytes[0] = 3;
  try {
    const Replay replay(bytes);
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "this replay is in format 3, which this release cannot read");
  }
}

/// A header, and then so many frames of these bytes, with good checksums.
Bytes with_frames(const Bytes& body, std::uint32_t count = 1) {
  Bytes file = Recording().writer.take_bytes();
  std::uint32_t sum = protocol::packing::checksum(file);
  for (; count > 0; --count) protocol::replay_format::append_frame(file, sum, body);
  return file;
}

TEST(Replay, PassesOverAnOptionalRecordButNotAnEssentialOne) {
  const Replay replay(with_frames({0xFF, 64, 2, 9, 9, 4 * 7 + 2}));
  EXPECT_FALSE(replay.damaged());
  EXPECT_EQ(replay.inputs_at(7).seats[0].turn, Direction::down);
  EXPECT_THROW(Replay{with_frames({0xFF, 63, 0})}, protocol::UnknownRules);
}

TEST(Replay, TakesAFrameThatMakesNoSenseForDamage) {
  const Bytes turns_out_of_order{40, 4};
  const Bytes no_such_seat{245, 4};
  const Bytes too_many_ticks{0xFF, 0, 1, 61};
  const Bytes turn_after_the_end{40, 0xFF, 0, 1, 10};
  const Bytes no_state{0xFF, 2, 1, 0};
  const Bytes record_cut_short{0xFF, 1, 4, 0};
  for (const Bytes& body : {turns_out_of_order, no_such_seat, too_many_ticks, turn_after_the_end,
                            no_state, record_cut_short}) {
    const Replay replay(with_frames(body));
    EXPECT_TRUE(replay.damaged()) << testing::PrintToString(body);
    EXPECT_EQ(replay.last_state().tick, 0U);
  }
}

TEST(Replay, ThatClaimsDaysOfPlayIsPlayedForTenMinutesAtMost) {
  const Replay replay(with_frames({}, protocol::max_replay_seconds));
  EXPECT_TRUE(replay.damaged());
  EXPECT_EQ(replay.last_state().tick, 10U * 3600);
  EXPECT_THROW(Replay{with_frames({}, protocol::max_replay_seconds + 1)}, InputError);
}

TEST(Replay, ThatOverstatesALeaversScoreDoesNotHold) {
  const auto leaving_with = [](std::uint8_t score) {
    return Replay(
        with_frames({0xFF, 3, 3, 0, static_cast<std::uint8_t>(SeatChange::leave), score}));
  };
  EXPECT_EQ(leaving_with(0).first_mismatch(), std::nullopt);
  EXPECT_EQ(leaving_with(100).first_mismatch(), 60U);
}

}  // namespace
}  // namespace pacman::test
