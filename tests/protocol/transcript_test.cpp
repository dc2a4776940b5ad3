#include "protocol/wire/transcript.hpp"

#include <gtest/gtest.h>

#include <pacman/bots.hpp>

namespace pacman::protocol {
namespace {

struct Recorded {
  std::string transcript;
  std::vector<std::uint8_t> file;
};

// The bot steers only between those two ticks.
Recorded record_game(std::uint32_t steers_from, std::uint32_t ticks,
                     int revision = rules_revision) {
  const ReplayHeader header{
      RuleSet::arcade, builtin_maze("arcade"), "arcade", {Mode::royale, 3}, "den", 1000, revision};
  const Rules& rules = rules_for(header.rule_set);
  GameState state = new_game(rules, *header.maze, header.setup);
  TranscriptWriter transcript(header, state);
  ReplayWriter file(header, state);
  transcript.name_seat(0, "Zoë", 4);
  file.name_seat(0, "Zoë", 4);
  Bot bot(BotKind::greedy, 1);
  while (state.tick < ticks) {
    Inputs inputs;
    if (state.tick >= steers_from) inputs.seats[0].turn = bot.choose(rules, *header.maze, state, 0);
    advance(rules, *header.maze, state, inputs);
    transcript.record(inputs);
    file.record(inputs, state);
  }
  file.finish();
  return {transcript.finish(state), file.take_bytes()};
}

TEST(Transcript, MakesTheSameFileFromAFifthOfItsBytesWhateverItsSilences) {
  for (const std::uint32_t steers_from : {0, 255, 256, 1000, 9000}) {
    const auto [transcript, file] = record_game(steers_from, 3600);
    EXPECT_EQ(replay_from_transcript(bytes_of(transcript)), file);
    EXPECT_LT(5 * transcript.size(), file.size());
  }
}

TEST(Transcript, GivesNothingIfItIsCutOrOfOtherRules) {
  const std::string whole = record_game(0, 600).transcript;
  EXPECT_EQ(replay_from_transcript(bytes_of(whole.substr(0, whole.size() / 2))), std::nullopt);
  EXPECT_EQ(replay_from_transcript({}), std::nullopt);
  const std::string later = record_game(0, 600, rules_revision + 1).transcript;
  EXPECT_EQ(replay_from_transcript(bytes_of(later)), std::nullopt);
}

TEST(Transcript, IsGivenUpPastItsLimitsAndFitsUpToThem) {
  const ReplayHeader header{RuleSet::arcade, builtin_maze("arcade"), "arcade"};
  const GameState state = new_game(rules_for(header.rule_set), *header.maze, header.setup);
  TranscriptWriter writer(header, state);
  for (std::size_t count = 0; count < max_transcript_names; ++count)
    writer.name_seat(1, std::string(64, 'x'), 1);
  const Inputs turn{{{{Direction::up}}}};
  for (std::size_t count = 0; count < max_transcript_inputs; ++count) writer.record(turn);
  const std::size_t size = writer.finish(state).size();
  EXPECT_GT(size, 0U);
  EXPECT_LE(size + replay_header_bytes, max_transcript_bytes);
  // Those turns do not lead to that state.
  EXPECT_EQ(replay_from_transcript(bytes_of(writer.finish(state))), std::nullopt);
  writer.record(turn);
  EXPECT_EQ(writer.finish(state), "");
}

}  // namespace
}  // namespace pacman::protocol
