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

const protocol::Snapshot watching{.game_id = 1};
const protocol::Snapshot seated{.game_id = 1, .seat = 1};

TEST(BestScore, IsTheBestSeatsOnlyUntilTheClientSitsDown) {
  BestScore score;
  score.observe(watching, scored(400, 900));
  EXPECT_EQ(score.value(), 5000U);
  score.observe(seated, scored(402, 900));
  EXPECT_EQ(score.value(), 0U);
  score.observe(seated, scored(404, 10));
  score.observe(seated, scored(900, 70, Phase::over));
  score.observe({.game_id = 2, .seat = 1}, scored(0, 0));
  score.observe({.game_id = 2, .seat = 1}, scored(300, 20));
  EXPECT_EQ(score.value(), 70U);
}

TEST(BestScore, LeavesOutAGameThatWasOverOnArrival) {
  BestScore score;
  score.observe(seated, scored(400, 900, Phase::over));
  score.observe(seated, scored(460, 900, Phase::over));
  EXPECT_EQ(score.value(), 0U);
}

TEST(BestScore, CountsWhatWasEatenBetweenTheLastSnapshotAndLeaving) {
  BestScore score;
  score.observe(seated, scored(0, 0));
  score.observe(seated, scored(400, 90));
  EXPECT_TRUE(score.is_open());
  score.observe({.game_id = 1, .score_on_leaving = 100}, scored(404, 0));
  EXPECT_FALSE(score.is_open());
  EXPECT_EQ(score.value(), 100U);
}

}  // namespace
}  // namespace pacman::client
