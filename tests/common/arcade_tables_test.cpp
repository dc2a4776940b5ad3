#include <algorithm>
#include <bit>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;
using enum Fruit;

const Rules& arcade = rules_for(RuleSet::arcade);

struct Row {
  Fruit fruit;
  int points;
  int pacman, pacman_fright, ghost, ghost_fright, tunnel;
  int elroy1_dots, elroy1, elroy2_dots, elroy2;
  int fright_seconds, flashes;
};

// The Pac-Man Dossier's table A.1. A speed of 0 is never used.
const std::vector<Row> table{
    {cherries, 100, 80, 90, 75, 50, 40, 20, 80, 10, 85, 6, 5},
    {strawberry, 300, 90, 95, 85, 55, 45, 30, 90, 15, 95, 5, 5},
    {peach, 500, 90, 95, 85, 55, 45, 40, 90, 20, 95, 4, 5},
    {peach, 500, 90, 95, 85, 55, 45, 40, 90, 20, 95, 3, 5},
    {apple, 700, 100, 100, 95, 60, 50, 40, 100, 20, 105, 2, 5},
    {apple, 700, 100, 100, 95, 60, 50, 50, 100, 25, 105, 5, 5},
    {grapes, 1000, 100, 100, 95, 60, 50, 50, 100, 25, 105, 2, 5},
    {grapes, 1000, 100, 100, 95, 60, 50, 50, 100, 25, 105, 2, 5},
    {galaxian, 2000, 100, 100, 95, 60, 50, 60, 100, 30, 105, 1, 3},
    {galaxian, 2000, 100, 100, 95, 60, 50, 60, 100, 30, 105, 5, 5},
    {bell, 3000, 100, 100, 95, 60, 50, 60, 100, 30, 105, 2, 5},
    {bell, 3000, 100, 100, 95, 60, 50, 80, 100, 40, 105, 1, 3},
    {key, 5000, 100, 100, 95, 60, 50, 80, 100, 40, 105, 1, 3},
    {key, 5000, 100, 100, 95, 60, 50, 80, 100, 40, 105, 3, 5},
    {key, 5000, 100, 100, 95, 60, 50, 100, 100, 50, 105, 1, 3},
    {key, 5000, 100, 100, 95, 60, 50, 100, 100, 50, 105, 1, 3},
    {key, 5000, 100, 0, 95, 0, 50, 100, 100, 50, 105, 0, 0},
    {key, 5000, 100, 100, 95, 60, 50, 100, 100, 50, 105, 1, 3},
    {key, 5000, 100, 0, 95, 0, 50, 120, 100, 60, 105, 0, 0},
    {key, 5000, 100, 0, 95, 0, 50, 120, 100, 60, 105, 0, 0},
    {key, 5000, 90, 0, 95, 0, 50, 120, 100, 60, 105, 0, 0},
};

const std::map<int, std::string> pixels_by_tick{
    {40, "0101010101010101"}, {45, "0110101011010101"},  {50, "0110110101101101"},
    {55, "0110110110110111"}, {60, "0111011101110111"},  {75, "0111111111111111"},
    {80, "1111111111111111"}, {85, "1111111121111111"},  {90, "1111211111112111"},
    {95, "1111211112111121"}, {100, "1121112111211121"}, {105, "1121121121121121"},
};

std::string sixteen_ticks_of(Game& game, const Pixel& position) {
  std::string pixels;
  while (pixels.size() < 16) pixels += std::to_string(game.travel(position, 1));
  return pixels;
}

class EachLevel : public testing::Test {
 protected:
  template <typename Check>
  static void on_each(Check check) {
    for (const int level :
         {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 255}) {
      SCOPED_TRACE(level);
      Game game(level);
      game.park();
      check(game, table[std::min(level, 21) - 1]);
    }
  }

  static std::string blinky_from(Game& game, Tile tile) {
    game.put_ghost(blinky, tile, right);
    return sixteen_ticks_of(game, game.ghosts[blinky].position);
  }
  static std::string blinky_in_the_open(Game& game) { return blinky_from(game, screen(2, 32)); }
  static std::string pacman_without_dots(Game& game) {
    game.put_pacman(screen(10, 20), right);
    return sixteen_ticks_of(game, game.pacman().position);
  }
};

TEST_F(EachLevel, MovesEveryoneByItsPatterns) {
  on_each([](Game& game, const Row& row) {
    EXPECT_EQ(pacman_without_dots(game), pixels_by_tick.at(row.pacman));
    EXPECT_EQ(blinky_in_the_open(game), pixels_by_tick.at(row.ghost));
    EXPECT_EQ(blinky_from(game, screen(0, 17)), pixels_by_tick.at(row.tunnel));
  });
}

TEST_F(EachLevel, ChangesSpeedsDuringFright) {
  on_each([](Game& game, const Row& row) {
    if (row.fright_seconds == 0) return;
    game.energize();
    EXPECT_EQ(pacman_without_dots(game), pixels_by_tick.at(row.pacman_fright));
    EXPECT_EQ(blinky_in_the_open(game), pixels_by_tick.at(row.ghost_fright));
    EXPECT_EQ(blinky_from(game, screen(0, 17)), pixels_by_tick.at(row.tunnel));
  });
}

TEST_F(EachLevel, StartsEachElroyStageAtItsDotCount) {
  on_each([](Game& game, const Row& row) {
    game.put_ghost(clyde, screen(6, 29), up);
    for (const auto& [left_over, before, after] :
         {std::array{row.elroy1_dots, row.ghost, row.elroy1},
          std::array{row.elroy2_dots, row.elroy1, row.elroy2}}) {
      game.leave_dots(left_over + 2);
      game.eat_dots(1);
      EXPECT_EQ(blinky_in_the_open(game), pixels_by_tick.at(before));
      game.eat_dots(1);
      EXPECT_EQ(blinky_in_the_open(game), pixels_by_tick.at(after));
    }
    EXPECT_EQ(blinky_from(game, screen(0, 17)), pixels_by_tick.at(row.tunnel));
  });
}

TEST_F(EachLevel, FrightensForItsTimeWithItsFlashes) {
  on_each([](Game& game, const Row& row) {
    game.energize();
    game.put_pacman(screen(1, 32), down);
    int ticks = 0;
    int flashes = 0;
    for (bool white = false; game.ghosts[clyde].frightened; ++ticks) {
      const bool was_white = std::exchange(white, fright_is_white(game.rules, game));
      if (white && !was_white) ++flashes;
      game.run(1);
    }
    EXPECT_EQ(ticks, row.fright_seconds * 60);
    EXPECT_EQ(flashes, row.flashes);
    EXPECT_EQ(game.score(), 50);
  });
}

TEST_F(EachLevel, OffersItsFruit) {
  on_each([](Game& game, const Row& row) {
    game.leave_dots(244 - 69);
    game.eat_dots(1);
    EXPECT_EQ(fruit_on_board(game.rules, game), row.fruit);
    game.put_pacman(screen(12, 20), right);
    game.run(8);
    EXPECT_EQ(game.score(), 10 + row.points);
    EXPECT_EQ(fruit_points_shown(game.rules, game), row.points);
  });
}

TEST(Patterns, AreTheOriginalsWords) {
  std::vector<std::uint32_t> words;
  for (const LevelRules& level : arcade.levels) {
    for (const Speed& speed : level.pacman_speed) words.push_back(speed.pattern() & 0xFFFFFFFF);
    for (const Speed& speed : level.ghost_speed) words.push_back(speed.pattern() & 0xFFFFFFFF);
  }
  std::ranges::sort(words, {}, [](std::uint32_t word) { return std::popcount(word); });
  words.erase(std::unique(words.begin(), words.end()), words.end());
  EXPECT_EQ(words, (std::vector<std::uint32_t>{0x22222222, 0x24489122, 0x24922492, 0x24924925,
                                               0x25252525, 0x2AAA5555, 0x55555555, 0x6AAAD555,
                                               0x6AD56AD5, 0x5AD6B5AD, 0x6D6D6D6D, 0x6DB6DB6D}));
}

TEST(Patterns, AdvanceOnlyWhileInUseAndReloadAtEachLife) {
  Game game;
  game.run(3);
  const auto before = game.ghosts[blinky].pace;
  game.ghosts[blinky].frightened = true;
  game.run(5);
  EXPECT_EQ(game.ghosts[blinky].pace[0], before[0]);
  EXPECT_EQ(game.ghosts[blinky].pace[3], 10);
  game.lose_life();
  EXPECT_EQ(game.ghosts[blinky].pace, Ghost{}.pace);
  EXPECT_EQ(game.pacman().pace, Pacman{}.pace);
}

TEST(Waves, FollowEachLevelsScheduleAndEndInChaseForEver) {
  const std::map<int, std::vector<int>> schedules{{1, {420, 1200, 420, 1200, 300, 1200, 300}},
                                                  {2, {420, 1200, 420, 1200, 300, 61994, 1}},
                                                  {4, {420, 1200, 420, 1200, 300, 61994, 1}},
                                                  {5, {300, 1200, 300, 1200, 300, 62234, 1}}};
  for (const auto& [level, lengths] : schedules) {
    Game game(level);
    bool chase = false;
    for (const int length : lengths) {
      EXPECT_EQ(game.run_until([&] { return is_chase(game) != chase; }), length) << level;
      chase = !chase;
    }
    EXPECT_TRUE(is_chase(game));
    EXPECT_EQ(game.wave_left, 0);
    game.run(2000);
    EXPECT_TRUE(is_chase(game));
  }
}

TEST(Score, OfAPerfectRunIsTheKnownOne) {
  const auto maze = builtin_maze("arcade");
  const int whole_maze = (maze->dot_count() - 4) * dot_points + 4 * energizer_points;
  int total = 0;
  for (int number = 1; number <= 255; ++number) {
    const LevelRules& level = arcade.level(number);
    total += whole_maze + 2 * level.fruit_points +
             (level.fright_ticks > 0 ? 4 * 15 * first_ghost_points : 0);
  }
  EXPECT_EQ(whole_maze, 2600);
  EXPECT_EQ(total, 3'326'600);
}

TEST(ArcadeMaze, HasTheOriginalsShape) {
  const auto maze = builtin_maze("arcade");
  ASSERT_EQ(maze->width(), 28);
  ASSERT_EQ(maze->height(), 31);
  std::array<int, 5> tiles_by_exits{};
  std::vector<Tile> energizers;
  std::vector<Tile> no_upward;
  for (int y = 0; y < 31; ++y) {
    for (int x = 0; x < 28; ++x) {
      const Cell& cell = maze->cell({x, y});
      if (cell.terrain == Terrain::corridor) ++tiles_by_exits[std::popcount(cell.exits)];
      if (cell.energizer) energizers.push_back({x, y + 3});
      if (cell.no_upward) no_upward.push_back({x, y + 3});
      EXPECT_EQ(cell.slow, y + 3 == 17 && (x <= 4 || x >= 23));
      EXPECT_EQ(maze->is_door({x, y}), y + 3 == 15 && (x == 13 || x == 14));
      EXPECT_EQ(maze->is_house({x, y}), y + 3 >= 16 && y + 3 <= 18 && x >= 11 && x <= 16);
    }
  }
  EXPECT_EQ(maze->dot_count(), 244);
  EXPECT_EQ(tiles_by_exits[0] + tiles_by_exits[1], 0);
  EXPECT_EQ(tiles_by_exits[3] + tiles_by_exits[4], 34);
  EXPECT_EQ(tiles_by_exits[2], 300 - 34);
  EXPECT_EQ(energizers, (std::vector<Tile>{{1, 6}, {26, 6}, {1, 26}, {26, 26}}));
  EXPECT_EQ(no_upward, (std::vector<Tile>{{12, 14}, {15, 14}, {12, 26}, {15, 26}}));
  EXPECT_EQ(maze->fruit_place(), screen_pixel(111, 164));
  EXPECT_EQ(centre_of(screen(5, 7)), screen_pixel(43, 60));
  EXPECT_EQ(tile_of(Pixel{-1, 0}).x, -1);
}

TEST(ArcadeMaze, StartsEveryoneWhereTheOriginalDoes) {
  Game game;
  EXPECT_EQ(game.pacman().position, screen_pixel(111, 212));
  EXPECT_EQ(game.pacman().direction, left);
  const std::array places{screen_pixel(111, 116), screen_pixel(111, 140), screen_pixel(95, 140),
                          screen_pixel(127, 140)};
  const std::array headings{left, down, up, up};
  const std::array corners{screen(25, -1), screen(2, -1), screen(27, 34), screen(0, 34)};
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    EXPECT_EQ(game.ghosts[ghost].position, places[ghost]);
    EXPECT_EQ(game.ghosts[ghost].direction, headings[ghost]);
    game.put_ghost(ghost, screen(6, 8), right);
    EXPECT_EQ(ghost_target(game.rules, *game.maze, game, ghost), corners[ghost]);
  }
}

}  // namespace
}  // namespace pacman::test
