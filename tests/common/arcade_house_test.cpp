#include <set>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

bool waits(const Game& game, int ghost) { return game.ghosts[ghost].state == GhostState::waiting; }

int dots_until_release(Game& game, int ghost) {
  game.park();
  game.run(1);
  int dots = 0;
  for (; waits(game, ghost); ++dots) game.eat_dots(1);
  return dots;
}

TEST(House, WaitingGhostsBobAPixelEverySecondTick) {
  Game game;
  std::set<int> heights;
  for (int beat = 0; beat < 32; ++beat) {
    EXPECT_EQ(game.travel(game.ghosts[clyde].position, 2), 1);
    heights.insert(game.ghosts[clyde].position.y + 24);
  }
  EXPECT_EQ(*heights.begin(), 136);
  EXPECT_EQ(*heights.rbegin(), 144);
}

TEST(House, IsLeftSidewaysThenUpwardsThenToTheLeft) {
  Game game(21);
  const Ghost& ghost = game.ghosts[inky];
  game.run(32);
  EXPECT_EQ(ghost.position, screen_pixel(111, 140));
  EXPECT_EQ(game.run_until_ghost_is(inky, GhostState::roaming), 48);
  EXPECT_EQ(ghost.position, screen_pixel(111, 116));
  EXPECT_EQ(ghost.direction, left);
}

TEST(House, IsEnteredFromEitherSideAndEachRevivesInItsOwnPlace) {
  const std::array xs{111, 111, 95, 127};
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    for (const auto& [column, heading] : {std::pair{11, right}, std::pair{16, left}}) {
      Game game;
      game.put_ghost(ghost, screen(column, 14), heading);
      game.ghosts[ghost].state = GhostState::eyes;
      game.run_until_ghost_is(ghost, GhostState::entering);
      EXPECT_EQ(game.ghosts[ghost].position, screen_pixel(111, 116));
      const int ticks = game.run_until([&] { return !is_eyes(game.ghosts[ghost]); });
      EXPECT_EQ(ticks, (28 + std::abs(xs[ghost] - 111)) / 2);
      EXPECT_EQ(game.ghosts[ghost].position.x, xs[ghost]);
      EXPECT_NEAR(game.ghosts[ghost].position.y + 24, 144, 1);  // It may have had a beat since.
    }
  }
}

TEST(House, DoorIsAWallToPacmanAndToAGhostsChoice) {
  Game game;
  game.put_pacman(screen(13, 14), right);
  game.press(down);
  game.run(20);
  EXPECT_EQ(game.pacman().position.y + 24, 116);
  EXPECT_FALSE(contains(game.maze->cell(screen(14, 14)).exits, down));
}

TEST(PersonalCounters, CreditEachDotToTheFirstWaitingGhostAlone) {
  for (const auto& [level, inky_dots, clyde_dots] :
       {std::array{1, 30, 60}, std::array{2, 0, 50}, std::array{3, 0, 0}, std::array{5, 0, 0}}) {
    Game game(level);
    EXPECT_EQ(dots_until_release(game, pinky), 0);
    EXPECT_EQ(dots_until_release(game, inky), inky_dots);
    EXPECT_EQ(dots_until_release(game, clyde), clyde_dots);
  }
}

TEST(PersonalCounters, CountEnergizersAndStartAgainOnlyWithALevel) {
  Game game;
  game.run(1);
  game.energize();
  EXPECT_EQ(dots_until_release(game, inky), 29);
  game.put_in_house(inky);
  EXPECT_EQ(dots_until_release(game, inky), 0);
  game.eat_dots(10);
  game.clear_level();
  EXPECT_EQ(dots_until_release(game, clyde), 50);
}

TEST(GlobalCounter, FreesPinkyAt7AndInkyAt17ThenHandsBackAt32) {
  Game game;
  game.run(1);
  game.eat_dots(30 + 20);
  game.lose_life();
  EXPECT_EQ(dots_until_release(game, pinky), 7);
  EXPECT_EQ(dots_until_release(game, inky), 10);
  EXPECT_EQ(dots_until_release(game, clyde), 15 + (60 - 20));
}

TEST(GlobalCounter, StaysOnIfClydeIsOutAt32SoThatOnlyTheTimerFreesThem) {
  Game game(3);
  game.lose_life();
  game.put_ghost(clyde, screen(6, 29), up);
  game.eat_dots(33);
  game.put_in_house(pinky);
  game.eat_dots(40);
  EXPECT_TRUE(waits(game, pinky));
  EXPECT_EQ(game.run_until_ghost_is(pinky, GhostState::leaving), 239);
}

TEST(GlobalCounter, NeverHoldsBlinkyAndEndsWithTheLevel) {
  Game game(3);
  game.lose_life();
  game.ghosts[blinky].state = GhostState::entering;
  game.run_until([&] { return !is_eyes(game.ghosts[blinky]); });
  EXPECT_EQ(game.ghosts[blinky].state, GhostState::leaving);
  game.clear_level();
  EXPECT_EQ(dots_until_release(game, clyde), 0);
}

TEST(InactivityTimer, FreesTheFirstWaitingGhostEachTimeItRunsOut) {
  for (const auto& [level, limit] : {std::pair{1, 240}, std::pair{4, 240}, std::pair{5, 180}}) {
    Game game(level);
    game.lose_life();
    game.park();
    for (const int ghost : {pinky, inky, clyde}) {
      EXPECT_EQ(game.run_until_ghost_is(ghost, GhostState::leaving), limit);
    }
  }
}

TEST(InactivityTimer, StartsAgainAtEachDot) {
  Game game;
  game.park();
  game.run(200);
  game.eat_dots(1);
  EXPECT_EQ(game.run_until_ghost_is(inky, GhostState::leaving), 239);
}

}  // namespace
}  // namespace pacman::test
