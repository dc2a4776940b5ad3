#include <algorithm>
#include <vector>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

bool is_out_of_walls(const Maze& maze, const GameState& state) {
  const auto pacman_is = [&](const Pacman& pacman) {
    return !on_board(pacman) || maze.is_corridor(tile_of(pacman.position));
  };
  const auto ghost_is = [&](const Ghost& ghost) {
    const Tile tile = tile_of(ghost.position);
    const bool abroad = ghost.state == GhostState::roaming || ghost.state == GhostState::eyes;
    return maze.is_corridor(tile) || (!abroad && (maze.is_house(tile) || maze.is_door(tile)));
  };
  return std::ranges::all_of(state.pacmen, pacman_is) &&
         std::ranges::all_of(state.ghosts, ghost_is);
}

TEST(InAnyGame, NobodyEntersAWallAndTheStateStaysValid) {
  in_random_games(120, [](RandomGame& game) {
    while (game.state.tick < 4000 && !is_finished(game.state)) {
      advance(game.rules, *game.maze, game.state, random_inputs(game.dice));
      ASSERT_TRUE(is_out_of_walls(*game.maze, game.state)) << game.state.tick;
      ASSERT_TRUE(is_valid(*game.maze, game.state)) << game.state.tick;
    }
  });
}

TEST(InAnyGame, TheSameInputsGiveTheSameStatesWhateverWasPlayedInBetween) {
  in_random_games(30, [](RandomGame& game) {
    const GameState first = game.state;
    std::vector<std::pair<Inputs, std::uint64_t>> ticks;
    while (game.state.tick < 2000) {
      const Inputs inputs = random_inputs(game.dice);
      advance(game.rules, *game.maze, game.state, inputs);
      ticks.emplace_back(inputs, hash_of(game.state));
    }
    GameState again = first;
    for (const auto& [inputs, hash] : ticks) {
      advance(game.rules, *game.maze, game.state, inputs);
      again = step(game.rules, *game.maze, again, inputs);
      ASSERT_EQ(hash_of(again), hash) << again.tick;
    }
  });
}

TEST(OnAnyMaze, EyesGetHomeFromAnywhereAndTheGhostComesOutAgain) {
  in_random_games(80, [](RandomGame& random) {
    const Maze& maze = *random.maze;
    const Game fresh(random.rules.set, {}, random.maze);
    for (int trial = 0; trial < 12; ++trial) {
      const Tile tile = maze.dots()[random.dice.below(maze.dot_count())].tile;
      const Direction heading = all_directions[random.dice.below(4)];
      Game game = fresh;
      game.pacman().pause = 255;
      game.put_ghost(blinky, tile, heading);
      game.ghosts[blinky].state = GhostState::eyes;
      game.ghosts[blinky].must_reverse = random.dice.one_in(2);
      EXPECT_LT(game.run_until([&] { return !is_eyes(game.ghosts[blinky]); }), 2000);
      EXPECT_LT(game.run_until_ghost_is(blinky, GhostState::roaming), 500);
    }
  });
}

TEST(OnAnyMaze, TheWayHomeFromEveryTileAndHeadingReachesTheDoor) {
  in_random_games(60, [](RandomGame& game) {
    const Maze& maze = *game.maze;
    for (int index = 0; index < maze.width() * maze.height(); ++index) {
      const Tile start{index % maze.width(), index / maze.width()};
      for (Direction heading : all_directions) {
        if (!contains(maze.cell(start).exits, opposite(heading))) continue;
        int steps = 0;
        for (Tile tile = start; tile != tile_of(maze.house().exit);
             tile = maze.neighbour(tile, heading)) {
          heading = maze.cell(tile).way_home(heading);
          ASSERT_TRUE(contains(maze.cell(tile).exits, heading) && ++steps < 4 * Maze::max_cells);
        }
      }
    }
  });
}

TEST(OnAnyMaze, TheCanonicalTextIsTheSameMaze) {
  in_random_games(40, [](RandomGame& game) {
    EXPECT_EQ(parse_maze(game.maze->text())->text(), game.maze->text());
  });
}

}  // namespace
}  // namespace pacman::test
