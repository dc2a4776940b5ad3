// Generated mazes, judged from the loaded maze alone.

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <set>

#include <gtest/gtest.h>

#include <pacman/bots.hpp>
#include <pacman/step.hpp>

#include "maze/flood.hpp"

namespace pacman::test {
namespace {

/// PACMAN_MAZES asks for more than a quick run has time for.
std::uint64_t sample_size() {
  const char* const asked = std::getenv("PACMAN_MAZES");
  return asked != nullptr ? std::stoull(asked) : 400;
}

template <typename Check>
void in_generated_mazes(Check check) {
  for (std::uint64_t seed = 0; seed < sample_size() && !testing::Test::HasFailure(); ++seed) {
    const auto maze = generate_maze(seed);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + maze->text());
    check(*maze);
  }
}

template <typename Check>
void at_each_tile(const Maze& maze, Check check) {
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) check(Tile{x, y});
  }
}

TEST(GeneratedMazes, AreSymmetric) {
  in_generated_mazes([](const Maze& maze) {
    at_each_tile(maze, [&](Tile tile) {
      const Tile image{maze.width() - 1 - tile.x, tile.y};
      ASSERT_EQ(maze.terrain(tile), maze.terrain(image));
      ASSERT_EQ(maze.cell(tile).dot == no_dot, maze.cell(image).dot == no_dot);
    });
  });
}

TEST(GeneratedMazes, HaveCorridorsOneTileWideWithThickWallsAndNoDeadEnd) {
  in_generated_mazes([](const Maze& maze) {
    at_each_tile(maze, [&](Tile tile) {
      const auto is_open = [&](int x, int y) { return maze.is_corridor({tile.x + x, tile.y + y}); };
      ASSERT_NE(maze.terrain(tile), Terrain::pocket);
      if (!is_open(0, 0)) return;
      ASSERT_GE(std::popcount(maze.cell(tile).exits), 2);
      ASSERT_FALSE(is_open(1, 0) && is_open(0, 1) && is_open(1, 1));
      ASSERT_FALSE(!is_open(1, 0) && is_open(2, 0));
      ASSERT_FALSE(!is_open(0, 1) && is_open(0, 2));
    });
  });
}

TEST(GeneratedMazes, HaveTunnelsFourEnergizersAndAboutTheArcadesDots) {
  in_generated_mazes([](const Maze& maze) {
    int tunnels = 0;
    for (int y = 0; y < maze.height(); ++y) tunnels += maze.is_corridor({-1, y}) ? 1 : 0;
    EXPECT_TRUE(tunnels == 1 || tunnels == 2);
    EXPECT_EQ(maze.energizer_count(), 4);
    EXPECT_NEAR(maze.dot_count(), 250, 22);
    EXPECT_TRUE(maze.warning().empty());
  });
}

TEST(GeneratedMazes, HaveFourStartsThatAreAsGoodAsEachOther) {
  in_generated_mazes([](const Maze& maze) {
    std::array<int, max_pacmen> to_energizer{};
    for (int place = 0; place < max_pacmen; ++place) {
      EXPECT_FALSE(maze.cell_under(maze.rival_start(place)).near_door);
      Flood walk(maze);
      walk.add(tile_of(maze.rival_start(place)), 0);
      walk.run();
      to_energizer[place] = Flood::unreached;
      for (const Dot& dot : maze.dots()) {
        if (dot.energizer)
          to_energizer[place] = std::min(to_energizer[place], walk.distance(dot.tile));
      }
      for (int other = 0; other < place; ++other) {
        EXPECT_GE(walk.distance(tile_of(maze.rival_start(other))), 12);
      }
    }
    EXPECT_LE(std::ranges::max(to_energizer) - std::ranges::min(to_energizer), 2);
  });
}

TEST(GeneratedMazes, DifferFromSeedToSeed) {
  std::set<std::string> pictures;
  in_generated_mazes([&](const Maze& maze) { pictures.insert(maze.text()); });
  EXPECT_GE(pictures.size() * 100, sample_size() * 99);
}

TEST(GeneratedMazes, AreMostlyClearedByTheGreedyBot) {
  const Rules& rules = rules_for(RuleSet::arcade);
  std::uint64_t cleared = 0;
  in_generated_mazes([&](const Maze& maze) {
    GameState state = new_game(rules, maze, {});
    Bot bot(BotKind::greedy, 1);
    while (state.level == 1 && state.phase != Phase::over && state.tick < 20'000) {
      advance(rules, maze, state, {.seats = {{{bot.choose(rules, maze, state, 0)}}}});
    }
    cleared += state.level > 1 ? 1 : 0;
  });
  RecordProperty("cleared", std::to_string(cleared));
  EXPECT_GT(cleared * 10, sample_size() * 8);
}

TEST(GeneratedMazes, NeverChangeForASeed) {
  std::uint64_t digest = 0;
  for (const std::uint64_t seed : {std::uint64_t{0}, std::uint64_t{1}, UINT64_MAX}) {
    const auto maze = generate_maze(seed);
    for (const char mark : maze->text()) digest = digest * 31 + mark;
  }
  EXPECT_EQ(digest, 7694975508329852935U);
}

// Replays hold only a maze's name, or its seed. A maze that changes needs a new name.
TEST(NamedMazes, NeverChange) {
  std::uint64_t digest = 0;
  const auto add = [&](const std::shared_ptr<const Maze>& maze) {
    for (const char mark : maze->text()) digest = digest * 31 + mark;
  };
  for (const char* name : {"arcade", "casual", "orchard", "crossroads"}) add(builtin_maze(name));
  for (std::uint64_t seed = 0; seed < 500; ++seed) add(generate_maze(seed));
  EXPECT_EQ(digest, 9928121706956678679U);
}

}  // namespace
}  // namespace pacman::test
