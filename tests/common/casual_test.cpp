#include <algorithm>
#include <map>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

class Casual : public testing::Test {
 protected:
  /// The way that a ghost leaves a centre.
  Direction choice_at(int ghost, Tile tile, Direction heading) {
    game.put_ghost(ghost, tile, heading);
    game.run_until([&] { return game.ghosts[ghost].position != centre_of(tile); });
    return game.ghosts[ghost].direction;
  }
  Tile target(int ghost) { return ghost_target(game.rules, *game.maze, game, ghost).value(); }

  Game game{RuleSet::casual};
};

TEST_F(Casual, MazeIsSymmetricWithATunnelOnRowTenAndFourEnergizers) {
  const Maze& maze = *game.maze;
  ASSERT_EQ(maze.width(), 19);
  ASSERT_EQ(maze.height(), 21);
  EXPECT_EQ(maze.energizer_count(), 4);
  for (int y = 0; y < 21; ++y) {
    EXPECT_EQ(maze.is_corridor({-1, y}), y == 10);
    for (int x = 0; x < 9; ++x) EXPECT_EQ(maze.terrain({x, y}), maze.terrain({18 - x, y}));
  }
}

TEST_F(Casual, PacmanTurnsOnlyOnACentre) {
  game.put_pacman(moved(centre_of({5, 3}), left, 3), right);
  game.press(down);
  game.run_until([&] { return game.pacman().direction == down; });
  EXPECT_EQ(game.pacman().position, moved(centre_of({5, 3}), down));
}

TEST_F(Casual, PacmanReversesOnlyOnACentre) {
  game.put_pacman(moved(centre_of({5, 3}), right), right);
  game.press(left);
  game.run_until([&] { return game.pacman().direction == left; });
  EXPECT_EQ(game.pacman().position, moved(centre_of({6, 3}), left));
}

TEST_F(Casual, PacmanKeepsHisFacingWhenStoppedAndLeavesOnceATurnIsOpen) {
  game.put_pacman(Tile{3, 19}, left);
  game.press(down);
  game.run(60);
  EXPECT_EQ(game.pacman().position, centre_of({1, 19}));
  EXPECT_EQ(game.pacman().direction, left);
  game.press(up);
  game.run(1);
  EXPECT_EQ(game.pacman().direction, up);
  EXPECT_LT(game.pacman().position.y, centre_of({1, 19}).y);
}

TEST_F(Casual, SpeedsAreTheSameOnEveryLevelOverDotsInTunnelsAndWithFewDotsLeft) {
  for (const int level : {1, 30}) {
    Game run(RuleSet::casual, {.level = level});
    const auto tiles_a_second = [&](const Pixel& position, int ticks) {
      return run.travel(position, ticks) * 60.0 / ticks / tile_size;
    };
    run.put_pacman(Tile{1, 19}, right);
    EXPECT_NEAR(tiles_a_second(run.pacman().position, 64), 5.6, 0.1);
    run.put_ghost(clyde, Tile{1, 3}, right);
    run.leave_dots(6);
    run.eat_dots(1);
    run.put_ghost(blinky, Tile{-1, 10}, right);
    EXPECT_NEAR(tiles_a_second(run.ghosts[blinky].position, 32), 4.6, 0.1);
    run.energize();
    run.put_ghost(blinky, Tile{6, 19}, right);
    EXPECT_NEAR(tiles_a_second(run.ghosts[blinky].position, 32), 3.1, 0.1);
  }
}

TEST_F(Casual, GhostChoosesOnTheCentreByWherePacmanIsThen) {
  game.hold_chase();
  game.put_pacman(Tile{17, 3}, right);
  game.put_ghost(blinky, Tile{4, 3}, right);
  game.run_until([&] { return game.ghosts[blinky].position == centre_of({5, 3}); });
  game.put_pacman(Tile{5, 19}, down);
  game.run(2);
  EXPECT_EQ(game.ghosts[blinky].direction, down);
}

TEST_F(Casual, GhostBreaksTiesUpLeftDownRightAndNeverTurnsBack) {
  game.hold_chase();
  game.put_pacman(Tile{5, 3}, up);
  game.pacman().pause = 255;
  EXPECT_EQ(choice_at(blinky, {5, 3}, right), up);
  EXPECT_EQ(choice_at(blinky, {5, 3}, down), left);
  game.pacman().position = centre_of({7, 5});
  EXPECT_EQ(choice_at(blinky, {5, 3}, right), down);
}

TEST_F(Casual, GhostIgnoresUpwardBans) {
  Game arcade_maze(RuleSet::casual, {}, builtin_maze("arcade"));
  arcade_maze.put_ghost(pinky, screen(12, 26), left);
  arcade_maze.run(2);
  EXPECT_EQ(arcade_maze.ghosts[pinky].direction, up);
}

TEST_F(Casual, GhostIsNeverForcedToReverse) {
  game.put_ghost(blinky, Tile{6, 19}, right);
  game.wave_left = 1;
  game.run(1);
  game.energize();
  game.run(25);
  EXPECT_EQ(game.ghosts[blinky].direction, right);
}

TEST(Ghost, ReversesInADeadEnd) {
  for (const RuleSet set : {RuleSet::casual, RuleSet::arcade}) {
    Game game(set, {}, parse_maze("#######\n#P....#\n###-###\n##GGG##\n#######\n"));
    game.run_until([&] { return game.ghosts[blinky].direction == right; });
    EXPECT_EQ(game.ghosts[blinky].position, moved(centre_of({1, 1}), right));
  }
}

TEST_F(Casual, TargetsAreTheCornersThenPacmanWithNoOverflow) {
  game.put_pacman(Tile{5, 15}, up);
  game.put_ghost(blinky, Tile{3, 3}, left);
  game.put_ghost(pinky, Tile{3, 3}, left);
  game.put_ghost(inky, Tile{3, 3}, left);
  game.put_ghost(clyde, Tile{5, 7}, up);
  EXPECT_EQ(target(blinky), (Tile{18, 0}));
  EXPECT_EQ(target(pinky), (Tile{0, 0}));
  EXPECT_EQ(target(inky), (Tile{18, 20}));
  EXPECT_EQ(target(clyde), (Tile{0, 20}));

  game.hold_chase();
  EXPECT_EQ(target(blinky), (Tile{5, 15}));
  EXPECT_EQ(target(pinky), (Tile{5, 11}));
  EXPECT_EQ(target(inky), (Tile{7, 23}));
  EXPECT_EQ(target(clyde), (Tile{0, 20}));
  game.put_ghost(clyde, Tile{5, 6}, up);
  EXPECT_EQ(target(clyde), (Tile{5, 15}));
}

TEST_F(Casual, ScatterAndChaseAlternateForEver) {
  for (int cycle = 0; cycle < 10; ++cycle) {
    EXPECT_EQ(game.run_until([&] { return is_chase(game); }), 7 * 60);
    EXPECT_EQ(game.run_until([&] { return !is_chase(game); }), 20 * 60);
  }
}

TEST_F(Casual, FrightLastsSevenSecondsOnEveryLevelAndPaysTheLadder) {
  Game late(RuleSet::casual, {.level = 40});
  late.energize();
  late.put_pacman(Tile{1, 19}, down);
  EXPECT_NEAR(late.run_until([&] { return late.fright_left == 0; }), 7 * 60, 1);

  game.energize();
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    game.meet(ghost);
    EXPECT_EQ(game.events.ghost_points, 200 << ghost);
    game.run_to(Phase::playing);
  }
  EXPECT_EQ(game.score(), 50 + 3000);
}

TEST_F(Casual, FrightenedGhostsChooseFairly) {
  game.park();
  game.ghosts[blinky].frightened = true;
  std::map<Direction, int> counts;
  for (int draw = 0; draw < 6000; ++draw) ++counts[choice_at(blinky, {5, 3}, right)];
  for (const Direction way : {up, down, right}) EXPECT_NEAR(counts[way], 2000, 120);
}

TEST_F(Casual, GhostsLeaveTheHouseByTheClock) {
  EXPECT_EQ(game.run_until_ghost_is(pinky, GhostState::leaving), 90);
  EXPECT_EQ(game.run_until_ghost_is(inky, GhostState::leaving), 210 - 90);
  EXPECT_EQ(game.run_until_ghost_is(clyde, GhostState::leaving), 330 - 210);
  game.energize();
  game.meet(blinky);
  game.run_until_ghost_is(blinky, GhostState::waiting);
  EXPECT_NEAR(game.run_until_ghost_is(blinky, GhostState::leaving), 90, 1);
}

TEST_F(Casual, HasNoFruitAndNoExtraLifeButHasLevelsAndAnEnd) {
  game.seats[0].score = 9990;
  game.eat_dots(game.maze->dot_count() - 4);
  EXPECT_FALSE(fruit_on_board(game.rules, game));
  EXPECT_TRUE(fruit_strip(game.rules, game).empty());
  game.clear_level();
  EXPECT_EQ(game.level, 2);
  EXPECT_EQ(game.dots_left, game.maze->dot_count());
  game.mortal = true;
  game.run_to(Phase::over);
  EXPECT_EQ(game.events.deaths, 3);
}

}  // namespace
}  // namespace pacman::test
