#include "client/core/best_score.hpp"

#include <gtest/gtest.h>

namespace pacman::client {
namespace {

GameState scored(std::uint32_t tick, std::uint32_t seat_one, Phase phase = Phase::playing) {
  GameState state{.tick = tick, .phase = phase};
  state.seats[0] = {.score = 5000, .occupant = Occupant::person};
  state.seats[1] = {.score = seat_one, .occupant = Occupant::person};
  return state;
}

TEST(BestScore, IsTheBestSeatsOnlyUntilTheClientSitsDown) {
  BestScore score;
  score.observe(1, protocol::unseated, scored(400, 900));
  EXPECT_EQ(score.value(), 5000U);
  score.observe(1, 1, scored(402, 900));
  EXPECT_EQ(score.value(), 0U);
  score.observe(1, 1, scored(404, 10));
  score.observe(1, 1, scored(900, 70, Phase::over));
  score.observe(2, 1, scored(0, 0));
  score.observe(2, 1, scored(300, 20));
  EXPECT_EQ(score.value(), 70U);
}

TEST(BestScore, LeavesOutAGameThatWasOverOnArrival) {
  BestScore score;
  score.observe(1, 1, scored(400, 900, Phase::over));
  score.observe(1, 1, scored(460, 900, Phase::over));
  EXPECT_EQ(score.value(), 0U);
}

}  // namespace
}  // namespace pacman::client
