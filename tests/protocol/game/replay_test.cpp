#include "protocol/game/replay.hpp"

#include <fstream>
#include <iterator>

#include <gtest/gtest.h>

#include <pacman/bots.hpp>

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
  explicit Recording(const ReplayHeader& from = arcade_header, std::uint32_t first_tick = 0)
      : header(from),
        rules(rules_for(from.rule_set)),
        states{first_state(first_tick)},
        writer(header, states[0]) {}

  GameState first_state(std::uint32_t tick) const {
    GameState state = new_game(rules, *header.maze, header.setup);
    state.tick = tick;
    return state;
  }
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
  Rules rules;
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
  recording.play_greedily(6000);
  const Bytes bytes = recording.finish();
  const ReplayHeader header =
      protocol::read_replay_header(std::span(bytes).first(protocol::replay_header_bytes));
  EXPECT_EQ(header.maze->text(), arcade_header.maze->text());
  EXPECT_EQ(header.maze_name, "arcade");
  EXPECT_EQ(header.setup, arcade_header.setup);
  EXPECT_EQ(header.room, arcade_header.room);
  EXPECT_EQ(header.start_time, arcade_header.start_time);
  EXPECT_EQ(header.revision, rules_revision);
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

TEST(Replay, TakesUnder40kBAMinuteEvenWithATurnOnEveryTick) {
  Recording recording;
  for (int tick = 0; tick < 3600; ++tick) recording.step({.seats = {{{all_directions[tick % 4]}}}});
  EXPECT_LT(recording.finish().size(), 40'000U);
}

TEST(Replay, LeftUnfinishedPlaysToItsLastSecondAndSaysItIsIncomplete) {
  Recording recording;
  recording.play_greedily(659);
  const Replay replay(recording.writer.take_bytes());
  EXPECT_FALSE(replay.complete());
  EXPECT_FALSE(replay.damaged());
  EXPECT_EQ(replay.last_state(), recording.states[600]);
}

TEST(Replay, CutOrAlteredAtAnyByteKeepsWhatCameBefore) {
  Recording recording;
  const std::size_t start = Recording().writer.take_bytes().size();
  recording.play_greedily(400);
  const Bytes whole = recording.finish();
  const std::size_t most_a_second = 300;

  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes altered = whole;
    altered[at] ^= static_cast<std::uint8_t>(1U << (at % 8));
    const auto cut = std::span(whole).first(at);
    if (at < start) {
      EXPECT_THROW(Replay{cut}, InputError) << at;
      EXPECT_THROW(Replay{altered}, InputError) << at;
      continue;
    }
    const Replay shorter(cut);
    const Replay broken(altered);
    ASSERT_FALSE(shorter.complete() || shorter.damaged() || broken.complete()) << at;
    ASSERT_TRUE(broken.damaged()) << at;
    ASSERT_GE(shorter.last_state().tick, (at - start) / most_a_second * 60);
    ASSERT_EQ(shorter.last_state(), recording.states[shorter.last_state().tick]);
    ASSERT_EQ(broken.last_state(), shorter.last_state());
  }
}

TEST(Replay, WithAScoreThatWasNeverEarnedDoesNotHold) {
  Recording recording;
  recording.play_greedily(400);
  recording.states.back().seats[0].score += 5000;
  recording.play_greedily(100);
  EXPECT_EQ(Replay(recording.finish()).first_mismatch(), 420U);
}

TEST(Replay, OfAnotherRulesRevisionStillPlaysToItsRecordedFinalScore) {
  ReplayHeader header = arcade_header;
  header.revision = rules_revision + 1;
  Recording recording(header);
  recording.rules.dot_pause = 0;
  recording.play_greedily(2000);

  const Replay replay(recording.finish());
  EXPECT_EQ(replay.header().revision, rules_revision + 1);
  EXPECT_NE(replay.first_mismatch(), std::nullopt);
  for (std::uint32_t tick = 0; tick < 2000; tick += 60) {
    EXPECT_EQ(replay.state_at(tick), recording.states[tick]);
    EXPECT_EQ(replay.state_at(tick + 19).tick, tick + 19);
  }
  EXPECT_GT(best_score(recording.states.back()), 1000U);
  EXPECT_EQ(replay.state_at(2000), recording.states.back());
}

TEST(Replay, CarriesOnThroughTheWrapOfTheTickCounter) {
  Recording recording(arcade_header, UINT32_MAX - 300);
  recording.play_greedily(600);
  const Replay replay(recording.finish());
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  for (const GameState& state : recording.states) ASSERT_EQ(replay.state_at(state.tick), state);
}

TEST(Replay, OfAnUnknownFormatIsRefusedByName) {
  Bytes bytes = Recording().finish();
  bytes[0] = 2;
  try {
    const Replay replay(bytes);
    FAIL();
  } catch (const InputError& error) {
    EXPECT_STREQ(error.what(), "this replay is in format 2, which this release cannot read");
  }
}

// Written by the first release. It must open for ever, so never write it again.
TEST(Replay, OfTheFirstFormatStillOpens) {
  std::ifstream file(PACMAN_SOURCE_DIR "/tests/data/v1/royale.pacreplay", std::ios::binary);
  const Replay replay(Bytes(std::istreambuf_iterator<char>(file), {}));
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.header().setup, (GameSetup{Mode::royale, 7, 2, 0b11}));
  EXPECT_EQ(replay.header().maze_name, "crossroads");
  EXPECT_EQ(replay.last_state().tick, 1500U);
  EXPECT_EQ(best_score(replay.state_at(1500)), 5910U);
  if (replay.header().revision == rules_revision) {
    EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  }
}

}  // namespace
}  // namespace pacman::test
