#include "client/core/best_score.hpp"

#include <gtest/gtest.h>

namespace pacman::client {
namespace {

const Rules& rules = rules_for(RuleSet::arcade);
const auto maze = builtin_maze("arcade");

GameState scored(std::uint32_t tick, std::uint32_t seat_one, Phase phase = Phase::playing) {
  GameState state{.tick = tick, .phase = phase};
  state.seats[0] = {.score = 5000, .occupant = Occupant::person};
  state.seats[1] = {.score = seat_one, .occupant = Occupant::person};
  return state;
}

TEST(BestScore, IsTheBestSeatsOnlyUntilTheClientSitsDown) {
  BestScore score;
  score.observe(rules, *maze, 1, protocol::unseated, scored(400, 900));
  EXPECT_EQ(score.value(), 5000U);
  score.observe(rules, *maze, 1, 1, scored(402, 900));
  EXPECT_EQ(score.value(), 0U);
  score.observe(rules, *maze, 1, 1, scored(404, 10));
  score.observe(rules, *maze, 1, 1, scored(900, 70, Phase::over));
  score.observe(rules, *maze, 2, 1, scored(0, 0));
  score.observe(rules, *maze, 2, 1, scored(300, 20));
  EXPECT_EQ(score.value(), 70U);
}

TEST(BestScore, LeavesOutAGameThatWasOverOnArrival) {
  BestScore score;
  score.observe(rules, *maze, 1, 1, scored(400, 900, Phase::over));
  score.observe(rules, *maze, 1, 1, scored(460, 900, Phase::over));
  EXPECT_EQ(score.value(), 0U);
}

TEST(BestScore, CountsWhatWasEatenBetweenTheLastSnapshotAndLeaving) {
  Inputs leave;
  leave.seats[0].change = SeatChange::leave;
  for (const std::uint8_t people : {std::uint8_t{0b1}, std::uint8_t{0b11}}) {
    int unseen_meals = 0;
    GameState seen = new_game(rules, *maze, {.people = people});
    for (; seen.tick < 400; seen = step(rules, *maze, seen, {})) {
      if (seen.phase != Phase::playing) continue;
      for (int stay = 0; stay < 4; ++stay) {
        GameState state = seen;
        for (int tick = 0; tick < stay; ++tick) state = step(rules, *maze, state, {});
        const std::uint32_t recorded = state.seats[0].score;
        state = step(rules, *maze, state, leave);
        // A server steps no further once its last player has left.
        while (people != 0b1 && state.tick < seen.tick + 4) state = step(rules, *maze, state, {});

        BestScore score;
        score.observe(rules, *maze, 1, 0, scored(0, 0));
        score.observe(rules, *maze, 1, 0, seen);
        score.observe(rules, *maze, 1, protocol::unseated, state);
        ASSERT_EQ(score.value(), recorded) << seen.tick << " + " << stay;
        unseen_meals += recorded > seen.seats[0].score ? 1 : 0;
      }
    }
    EXPECT_GT(unseen_meals, 10);
  }
}

}  // namespace
}  // namespace pacman::client
