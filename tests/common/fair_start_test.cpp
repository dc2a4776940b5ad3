// Wherever a maze puts Pac-Man, he has time to get away.

#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include <pacman/summary.hpp>

#include <pacman/bots.hpp>

#include "tests/common/game.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

const std::string start_at_door =
    "#########\n"
    "#o..P..o#\n"
    "#.##-##.#\n"
    "#.#GGG#.#\n"
    "#.#####.#\n"
    "#.......#\n"
    "#########\n";

template <typename Check>
void in_every_kind_of_game(Check check) {
  for (const RuleSet set : {RuleSet::arcade, RuleSet::casual}) {
    for (std::size_t mode = 0; mode < mode_table.size(); ++mode) {
      SCOPED_TRACE(mode_table[mode].name);
      check(rules_for(set), GameSetup{.mode = static_cast<Mode>(mode), .seed = 1});
    }
  }
}

/// With no key pressed.
int ticks_before_a_catch(const Rules& rules, const Maze& maze, const GameSetup& setup, int most) {
  GameState state = new_game(rules, maze, setup);
  advance_for(rules, maze, state, {}, UINT32_MAX);
  int ticks = 0;
  for (; ticks < most && state.events.deaths == 0; ++ticks) advance(rules, maze, state, {});
  return ticks;
}

TEST(AStartAtTheDoor, KeepsBlinkyInsideAndPacmanSafeAfterEveryDeath) {
  Game game(RuleSet::arcade, {}, parse_maze(start_at_door));
  for (int life = 0; life < 2; ++life) {
    EXPECT_TRUE(game.maze->is_house(tile_of(game.ghosts[blinky].position)));
    EXPECT_EQ(game.run_until([&] { return game.pacman().state != PacmanState::safe; }),
              duration::safety);
    game.lose_life();
  }
}

TEST(AStartAtTheDoor, IsSafeInEveryMode) {
  const auto maze = parse_maze(start_at_door);
  in_every_kind_of_game([&](const Rules& rules, const GameSetup& setup) {
    EXPECT_EQ(ticks_before_a_catch(rules, *maze, setup, ticks_per_second), ticks_per_second);
  });
}

TEST(OnAnyMaze, NoGhostBeginsWithinReachOfAPacmanWhoCanBeCaught) {
  in_random_games(200, [](RandomGame& game) {
    const GameState& state = game.state;
    for (const Pacman& pacman : state.pacmen) {
      if (!on_board(pacman)) continue;
      EXPECT_NE(tile_of(pacman.position), tile_of(state.ghosts[blinky].position));
    }
    // Head on at their fastest, two actors close `fair_distance` in no less than this.
    if (summary_of(game.state).rivals) return;
    EXPECT_EQ(ticks_before_a_catch(game.rules, *game.maze, game.setup, 20), 20);
  });
}

TEST(BuiltinMazes, NeedNoHelpAtTheStart) {
  for (const auto name : builtin_maze_names()) {
    const auto maze = builtin_maze(name);
    for (int place = 0; place < max_pacmen; ++place) {
      EXPECT_FALSE(maze->cell_under(maze->start(place)).near_door) << name;
      EXPECT_FALSE(maze->cell_under(maze->rival_start(place)).near_door) << name;
    }
  }
}

/// Every fenced block of the docs that has a house and a start.
std::vector<std::string> mazes_in_the_docs() {
  std::vector<std::string> mazes;
  for (const auto& page : std::filesystem::directory_iterator(PACMAN_SOURCE_DIR "/docs")) {
    if (page.path().extension() != ".md") continue;
    std::ifstream file(page.path());
    std::string block;
    for (std::string line; std::getline(file, line);) {
      if (!line.starts_with("```")) {
        block += line + '\n';
        continue;
      }
      if (block.find("#####") != std::string::npos) mazes.push_back(block);
      block.clear();
    }
  }
  return mazes;
}

TEST(MazesInTheDocs, CanAllBePlayedInEveryMode) {
  const auto pictures = mazes_in_the_docs();
  ASSERT_FALSE(pictures.empty());
  for (const std::string& picture : pictures) {
    SCOPED_TRACE(picture);
    const auto maze = parse_maze(picture);
    EXPECT_TRUE(maze->warning().empty());
    in_every_kind_of_game([&](const Rules& rules, const GameSetup& setup) {
      EXPECT_EQ(ticks_before_a_catch(rules, *maze, setup, ticks_per_second), ticks_per_second);
      GameState state = new_game(rules, *maze, setup);
      Bot bot(BotKind::greedy, 1);
      while (state.tick < 2000 && state.phase != Phase::over) {
        advance(rules, *maze, state, {.seats = {{{bot.choose(rules, *maze, state, 0)}}}});
      }
      EXPECT_GE(state.seats[0].score, 100U);
    });
  }
}

}  // namespace
}  // namespace pacman::test
