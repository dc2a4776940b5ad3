#include "client/core/frame.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include <pacman/step.hpp>

#include "client/core/easing.hpp"

namespace pacman::client {
namespace {

using namespace std::chrono_literals;

struct Blending : testing::Test {
  GameState with_pacman_at(Pixel place, std::uint32_t tick) const {
    GameState state = new_game(rules_for(RuleSet::arcade), maze, {});
    state.phase = Phase::playing;
    state.tick = tick;
    state.pacmen[0].state = PacmanState::alive;
    state.pacmen[0].position = place;
    return state;
  }

  Frame still_at(Tile tile) const {
    const GameState state = with_pacman_at(centre_of(tile), 0);
    return blend(maze, state, state, 0);
  }

  bool is_in_a_corridor(Point point) const {
    return maze.is_corridor(tile_of(
        pixel_at(static_cast<int>(std::lround(point.x)), static_cast<int>(std::lround(point.y)))));
  }

  const Maze& maze = *builtin_maze("arcade");
};

TEST_F(Blending, PlacesAnActorBetweenPixels) {
  const Frame frame = blend(maze, with_pacman_at({20, 12}, 7), with_pacman_at({21, 12}, 8), 0.25F);
  EXPECT_EQ(frame.pacmen[0], (Point{20.25F, 12}));
}

TEST_F(Blending, GoesRoundACornerAcrossLostSnapshots) {
  const Frame frame = blend(maze, with_pacman_at(centre_of({3, 1}), 0),
                            with_pacman_at(centre_of({1, 3}), 24), 0.5F);
  EXPECT_EQ(frame.pacmen[0], point_of(centre_of({1, 1})));
}

TEST_F(Blending, NeverSlidesAcrossTheScreenAtTheTunnel) {
  const GameState left = with_pacman_at({-16, 116}, 0);
  const GameState right = with_pacman_at({239, 116}, 2);
  EXPECT_EQ(blend(maze, left, right, 0.4F).pacmen[0].x, -16);
  EXPECT_EQ(blend(maze, left, right, 0.6F).pacmen[0].x, 239);
}

TEST_F(Blending, NeverSlidesToARespawnHoweverNear) {
  GameState dying = with_pacman_at({20, 12}, 0);
  dying.pacmen[0].state = PacmanState::dying;
  EXPECT_EQ(blend(maze, dying, with_pacman_at({24, 12}, 2), 0.6F).pacmen[0].x, 24);
}

TEST_F(Blending, AWrongGuessIsEasedOutRoundTheWallAndSoonGone) {
  Easing easing;
  Point shown = easing.apply(maze, still_at({4, 1}), false, 16ms).pacmen[0];
  const Frame truth = still_at({1, 4});
  int frames = 0;
  for (; shown != truth.pacmen[0] && frames < 100; ++frames) {
    const Point next = easing.apply(maze, truth, frames == 0, 16ms).pacmen[0];
    EXPECT_TRUE(is_in_a_corridor(next));
    EXPECT_LT(std::hypot(next.x - shown.x, next.y - shown.y), 10);
    shown = next;
  }
  EXPECT_GT(frames, 5);
  EXPECT_LT(frames, 25);
}

TEST_F(Blending, AGuessTooWrongToEaseIsJustPutRight) {
  Easing easing;
  easing.apply(maze, still_at({1, 1}), false, 16ms);
  EXPECT_EQ(easing.apply(maze, still_at({26, 29}), true, 16ms).pacmen[0],
            point_of(centre_of({26, 29})));
}

}  // namespace
}  // namespace pacman::client
