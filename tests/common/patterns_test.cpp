// Routes that players of the cabinet learn by heart. Each works only if every ghost is where it
// should be on every frame.

#include <fstream>
#include <optional>
#include <sstream>

#include <gtest/gtest.h>

#include <pacman/script.hpp>
#include <pacman/step.hpp>

namespace pacman::test {
namespace {

constexpr std::uint32_t first_tick_of_play = duration::opening + duration::ready;

/// The frame on which the last dot goes, or nothing if he is caught first.
std::optional<std::uint32_t> clearing_frame(const Rules& rules, const std::string& name,
                                            int level) {
  std::ostringstream text;
  text << std::ifstream(PACMAN_SOURCE_DIR "/common/patterns/" + name + ".txt").rdbuf();
  const auto script = parse_script(text.str());
  const auto maze = builtin_maze("arcade");
  GameState state = new_game(rules, *maze, {.level = level});
  for (auto line = script.begin(); state.dots_left > 0;) {
    Inputs inputs;
    if (line != script.end() && line->tick == state.tick)
      inputs.seats[0].turn = (line++)->direction;
    advance(rules, *maze, state, inputs);
    if (state.phase == Phase::dying) return std::nullopt;
  }
  EXPECT_EQ(state.seats[0].score, 12'600U) << name;
  return state.tick - first_tick_of_play;
}

TEST(PublishedPatterns, ClearTheirLevelsOnTheCabinetsFrames) {
  const Rules& arcade = rules_for(RuleSet::arcade);
  EXPECT_EQ(clearing_frame(arcade, "level17", 17), 3419U);
  EXPECT_EQ(clearing_frame(arcade, "level21-a", 21), 3040U);
  EXPECT_EQ(clearing_frame(arcade, "level21-b", 21), 3543U);
  EXPECT_TRUE(clearing_frame(arcade, "level21-goodrich", 21));  // No frame is published.
}

TEST(PublishedPatterns, AreFatalUnderTheFirstRevisionOfTheRules) {
  EXPECT_FALSE(clearing_frame(*rules_at_revision(RuleSet::arcade, 1), "level17", 17));
}

}  // namespace
}  // namespace pacman::test
