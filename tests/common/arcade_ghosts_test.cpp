#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

/// Brings a ghost to the centre before `tile` and returns its plan for that tile.
Direction plan_for(Game& game, int ghost, Tile tile, Direction heading) {
  game.put_ghost(ghost, moved(tile, opposite(heading)), heading);
  game.ghosts[ghost].pace.fill(2);  // Every ghost pattern moves in the second tick.
  game.pacman().pause = 2;
  game.run(1);
  return game.ghosts[ghost].plan;
}

struct WorkedCase {
  int ghost;
  Tile look_ahead;
  Direction heading;
  Tile pacman;
  Direction facing;
  Tile target;
  Direction choice;
};

TEST(Ghost, ChoosesAsInTheWorkedCases) {
  const std::vector<WorkedCase> cases{
      {blinky, screen(6, 8), right, screen(9, 11), up, screen(9, 11), down},
      {blinky, screen(6, 8), up, screen(6, 17), up, screen(6, 17), left},
      {blinky, screen(12, 14), left, screen(12, 8), left, screen(12, 8), left},
      {pinky, screen(6, 8), down, screen(9, 11), up, screen(5, 7), left},
      {pinky, screen(6, 8), down, screen(9, 11), right, screen(13, 11), right},
      {inky, screen(21, 23), down, screen(15, 26), up, screen(8, 28), left},
      {clyde, screen(6, 8), right, screen(14, 8), left, screen(14, 8), right},
      {clyde, screen(6, 8), right, screen(13, 8), left, screen(0, 34), down},
  };
  for (const WorkedCase& worked : cases) {
    SCOPED_TRACE(&worked - cases.data());
    Game game;
    game.hold_chase();
    game.put_ghost(blinky, screen(18, 20), down);
    game.put_pacman(worked.pacman, worked.facing);
    EXPECT_EQ(plan_for(game, worked.ghost, worked.look_ahead, worked.heading), worked.choice);
    EXPECT_EQ(ghost_target(game.rules, *game.maze, game, worked.ghost), worked.target);
  }
}

TEST(Ghost, BreaksATieUpwardsFirst) {
  Game game;
  game.hold_chase();
  game.put_pacman(screen(6, 8), left);
  EXPECT_EQ(plan_for(game, blinky, screen(6, 8), left), up);
}

TEST(Ghost, KeepsItsPlanWhenTheTargetMovesAndTurnsOnTheCentre) {
  Game game;
  game.hold_chase();
  game.put_pacman(screen(6, 20), down);
  ASSERT_EQ(plan_for(game, blinky, screen(6, 8), right), down);
  game.put_pacman(screen(6, 4), up);
  game.run_until([&] { return game.ghosts[blinky].direction != right; });
  EXPECT_EQ(game.ghosts[blinky].position, moved(centre_of(screen(6, 8)), down));
}

TEST(Ghost, SettlesIntoItsScatterLoop) {
  struct Loop {
    std::size_t tiles;
    Tile first, last;
  };
  const std::array<Loop, 4> loops{{{18, screen(21, 4), screen(26, 8)},
                                   {18, screen(1, 4), screen(6, 8)},
                                   {34, screen(15, 26), screen(26, 32)},
                                   {34, screen(1, 26), screen(12, 32)}}};
  Game game(3);
  game.park();
  game.wave_left = 0;
  game.run(1500);
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    std::set<int> xs;
    std::set<int> ys;
    std::set<int> tiles;
    for (int tick = 0; tick < 600; ++tick) {
      game.run(1);
      const Tile tile = tile_of(game.ghosts[ghost].position);
      xs.insert(tile.x);
      ys.insert(tile.y);
      tiles.insert(Maze::index_of(tile));
    }
    EXPECT_EQ(tiles.size(), loops[ghost].tiles);
    EXPECT_EQ((Tile{*xs.begin(), *ys.begin()}), loops[ghost].first);
    EXPECT_EQ((Tile{*xs.rbegin(), *ys.rbegin()}), loops[ghost].last);
  }
}

TEST(Ghost, ShowsThePathThatItThenTakes) {
  Game game;
  game.hold_chase();
  game.park();
  game.run(5);
  const auto path = ghost_path(game.rules, *game.maze, game, blinky, 100);
  ASSERT_EQ(path.back(), tile_of(game.pacman().position));
  for (const Tile tile : path) {
    EXPECT_NO_THROW(
        game.run_until([&] { return tile_of(game.ghosts[blinky].position) == tile; }, 10));
  }
}

TEST(UpwardBan, SparesFrightenedGhostsAndReversalsAndTheWayDown) {
  Game game;
  game.hold_chase();
  game.put_pacman(screen(12, 8), left);
  game.put_ghost(blinky, screen(12, 14), down);
  game.ghosts[blinky].must_reverse = true;
  game.run(3);
  EXPECT_EQ(game.ghosts[blinky].direction, up);

  game.park();
  EXPECT_EQ(plan_for(game, blinky, screen(12, 13), down), down);

  game.ghosts[blinky].frightened = true;
  std::set<Direction> ways;
  for (int draw = 0; draw < 50; ++draw) ways.insert(plan_for(game, blinky, screen(12, 14), left));
  EXPECT_EQ(ways, (std::set{up, left}));
}

TEST(UpwardBan, SparesEyes) {
  EXPECT_EQ(builtin_maze("arcade")->cell(screen(12, 26)).way_home(left), up);
}

TEST(Reversal, ComesAtTheNextCentreAndTwoSignalsMakeOne) {
  Game game;
  game.park();
  game.put_ghost(blinky, moved(centre_of(screen(3, 32)), right), right);
  game.wave_left = 1;
  game.run(1);
  game.wave_left = 1;
  game.run_until([&] { return game.ghosts[blinky].direction == left; }, 10);
  EXPECT_EQ(game.ghosts[blinky].position, moved(centre_of(screen(4, 32)), left));
  game.run(20);
  EXPECT_EQ(game.ghosts[blinky].direction, left);
}

TEST(Reversal, FollowsEachEnergizerButNotTheEndOfFright) {
  for (const int level : {1, 17}) {
    Game game(level);
    for (int energizer = 0; energizer < 2; ++energizer) {
      game.put_ghost(blinky, moved(centre_of(screen(5, 32)), right), right);
      game.energize();
      game.run(16);
      EXPECT_EQ(game.ghosts[blinky].direction, left);
    }
    game.run_until([&] { return game.fright_left == 0; });
    EXPECT_FALSE(game.ghosts[blinky].must_reverse);
  }
}

TEST(Reversal, BindsEyes) {
  Game game;
  game.put_ghost(blinky, screen(5, 32), right);
  game.ghosts[blinky].state = GhostState::eyes;
  game.wave_left = 1;
  game.run(6);
  EXPECT_EQ(game.ghosts[blinky].direction, left);
}

TEST(Reversal, WaitsWithAGhostInTheHouseUntilTheFirstCentreOutside) {
  Game game;
  game.wave_left = 1;
  game.run_until_ghost_is(pinky, GhostState::roaming);
  EXPECT_EQ(game.ghosts[pinky].direction, left);
  game.run_until([&] { return game.ghosts[pinky].direction == right; }, 8);
  EXPECT_EQ(game.ghosts[pinky].position, moved(centre_of(screen(13, 14)), right));
}

TEST(Waves, StopDuringFrightAndRestartAtEachLifeAndLevel) {
  Game game;
  game.run(100);
  game.energize();
  const int remaining = game.wave_left;
  game.put_pacman(screen(1, 32), down);
  EXPECT_EQ(game.run_until([&] { return is_chase(game); }), 359 + remaining);
  game.lose_life();
  EXPECT_EQ(game.run_until([&] { return is_chase(game); }), 420);
  game.clear_level();
  EXPECT_EQ(game.run_until([&] { return is_chase(game); }), 420);
}

TEST(Elroy, HuntsThroughScatterYetStillReverses) {
  Game game(3);
  game.leave_dots(41);
  game.eat_dots(1);
  ASSERT_FALSE(is_chase(game));
  EXPECT_EQ(ghost_target(game.rules, *game.maze, game, blinky), tile_of(game.pacman().position));
  game.wave_left = 1;
  game.run(1);
  EXPECT_TRUE(game.ghosts[blinky].must_reverse);
}

TEST(Elroy, EndsWithALifeAndReturnsWhenClydeStartsForTheDoor) {
  Game game(3);
  game.leave_dots(20);
  game.eat_dots(1);
  ASSERT_EQ(game.elroy, 2);
  game.lose_life();
  game.park();
  game.run_until([&] { return game.elroy != 0; });
  EXPECT_EQ(game.elroy, 2);
  EXPECT_EQ(game.ghosts[clyde].state, GhostState::leaving);
  game.put_in_house(clyde);
  game.eat_dots(1);
  EXPECT_EQ(game.elroy, 2);
}

TEST(Fright, EndsEarlyOnceAllFourAreEatenAndRevived) {
  Game game;
  game.energize();
  game.put_pacman(screen(12, 14), down);
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    game.meet(ghost);
    game.run_to(Phase::playing);
  }
  EXPECT_GT(game.fright_left, 600);
  game.run_until([&] { return std::ranges::none_of(game.ghosts, is_eyes); }, 250);
  EXPECT_EQ(game.fright_left, 0);
}

TEST(Fright, TogglesColourEveryFourteenTicksNearItsEnd) {
  Game game;
  game.energize();
  game.put_pacman(screen(1, 32), down);
  const auto white = [&] { return fright_is_white(game.rules, game); };
  EXPECT_EQ(game.run_until(white), 238);
  EXPECT_EQ(game.run_until([&] { return !white(); }), 14);
  EXPECT_EQ(game.run_until(white), 14);
}

TEST(Fright, DrawsWithTheOriginalsBiasThenTriesClockwise) {
  // At a crossroads only the way back is barred, and its share goes to the next clockwise.
  const std::map<Direction, std::map<Direction, int>> percents{
      {up, {{right, 25}, {left, 29 + 30}, {up, 16}}},
      {down, {{right, 16 + 25}, {down, 29}, {left, 30}}},
      {right, {{right, 25}, {down, 29}, {up, 30 + 16}}}};
  for (const auto& [heading, expected] : percents) {
    Game game;
    game.park();
    game.ghosts[blinky].frightened = true;
    std::map<Direction, int> counts;
    for (int draw = 0; draw < 10'000; ++draw)
      ++counts[plan_for(game, blinky, screen(6, 8), heading)];
    ASSERT_EQ(counts.size(), 3U);
    for (const auto& [way, percent] : expected) EXPECT_NEAR(counts[way], percent * 100, 150);
  }
}

TEST(Fright, DrawsInCorridorsTooFromAGeneratorThatRestartsWithEachLife) {
  Game game(RuleSet::arcade, {.seed = 5});
  const auto first = game.random;
  game.ghosts[blinky].frightened = true;
  plan_for(game, blinky, screen(5, 32), right);
  EXPECT_NE(game.random, first);
  game.lose_life();
  EXPECT_EQ(game.random, first);
  EXPECT_NE(Game(RuleSet::arcade, {.seed = 6}).random, first);
}

TEST(Eyes, SteerStraightForTheDoorAndReachItWithin48Tiles) {
  const auto maze = builtin_maze("arcade");
  const Tile door = screen(13, 14);
  int longest = 0;
  for (int index = 0; index < 28 * 31; ++index) {
    const Tile start{index % 28, index / 28};
    for (Direction heading : all_directions) {
      if (!contains(maze->cell(start).exits, opposite(heading))) continue;
      int steps = 0;
      for (Tile tile = start; tile != door && steps < 100; ++steps) {
        const Direction way = maze->cell(tile).way_home(heading);
        for (const Direction other : all_directions) {
          if (other == opposite(heading) || !contains(maze->cell(tile).exits, other)) continue;
          ASSERT_LE(squared_distance(moved(tile, way), door),
                    squared_distance(moved(tile, other), door));
        }
        heading = way;
        tile = maze->neighbour(tile, way);
      }
      longest = std::max(longest, steps);
    }
  }
  EXPECT_LE(longest, 48);
}

TEST(Ghost, IsSlowInTheTunnelOnlyWhileOnScreen) {
  Game game;
  game.put_ghost(blinky, screen(3, 17), left);
  EXPECT_EQ(game.travel(game.ghosts[blinky].position, 16), 8);
  game.put_ghost(blinky, pixel_at(-1, game.ghosts[blinky].position.y), left);
  EXPECT_EQ(game.travel(game.ghosts[blinky].position, 16), 15);
}

TEST(Ghost, IsFrightenedForAHalfStepOnALevelWithNoBlueTime) {
  Game game(21);
  const auto frightened_pace = [&] { return game.ghosts[blinky].pace[3]; };
  ASSERT_EQ(frightened_pace(), 0);
  game.energize();
  EXPECT_EQ(frightened_pace(), 1);
  EXPECT_FALSE(game.ghosts[blinky].frightened);
}

TEST(Eyes, MoveTwoPixelsATickEvenInTheTunnelAndHarmNobody) {
  Game game;
  game.mortal = true;
  game.put_pacman(screen(2, 17), left);
  game.put_ghost(blinky, screen(0, 17), right);
  game.ghosts[blinky].state = GhostState::eyes;
  EXPECT_EQ(game.travel(game.ghosts[blinky].position, 12), 24);
  EXPECT_EQ(game.phase, Phase::playing);
  EXPECT_EQ(game.score(), 0);
}

}  // namespace
}  // namespace pacman::test
