// Faults that other Pac-Man programs have shipped, checked under both rule sets.

#include <algorithm>

#include <gtest/gtest.h>

#include <pacman/names.hpp>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

class BothRuleSets : public testing::TestWithParam<RuleSet> {
 protected:
  bool anyone_is_blue() const {
    return game.fright_left > 0 || std::ranges::any_of(game.ghosts, &Ghost::frightened);
  }
  int tunnel_row() const { return GetParam() == RuleSet::arcade ? 14 : 10; }

  Game game{GetParam()};
};

TEST_P(BothRuleSets, AnEatenGhostLeavesTheHouseAgain) {
  game.lose_life();
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    game.energize();
    game.meet(ghost);
    ASSERT_EQ(game.ghosts[ghost].state, GhostState::eyes);
    EXPECT_LT(game.run_until_ghost_is(ghost, GhostState::roaming), 1000);
  }
}

TEST_P(BothRuleSets, EyesDoNotCircleABlockForEver) {
  // From the right, steering straight for the door goes round the lower block without end.
  Game trapped(GetParam(), {},
               parse_maze("#################\n"
                          "#P..............#\n"
                          "#.###-#########.#\n"
                          "#.##GGG########.#\n"
                          "###############.#\n"
                          "###.....#######.#\n"
                          "###.###.#######.#\n"
                          "###.###.........#\n"
                          "###.....#########\n"
                          "#################\n"));
  trapped.put_ghost(blinky, Tile{10, 7}, left);
  trapped.ghosts[blinky].state = GhostState::eyes;
  EXPECT_LT(trapped.run_until_ghost_is(blinky, GhostState::entering), 250);
}

TEST_P(BothRuleSets, GhostsInTheHouseTurnBlueToo) {
  game.energize();
  ASSERT_EQ(game.ghosts[clyde].state, GhostState::waiting);
  EXPECT_TRUE(std::ranges::all_of(game.ghosts, &Ghost::frightened));
}

TEST_P(BothRuleSets, ASecondEnergizerRestartsTheTimeAndTheLadder) {
  game.energize();
  const int whole = game.fright_left;
  game.meet(blinky);
  game.run(150);
  game.energize();
  EXPECT_NEAR(game.fright_left, whole, 1);  // It may be eaten in either half-step.
  game.meet(pinky);
  EXPECT_EQ(game.events.ghost_points, 200);
}

TEST_P(BothRuleSets, ARevivedGhostHuntsWhileTheOthersStillFlee) {
  game.energize();
  game.meet(blinky);
  game.run_until([&] { return !is_eyes(game.ghosts[blinky]); });
  ASSERT_TRUE(game.ghosts[clyde].frightened);
  EXPECT_FALSE(game.ghosts[blinky].frightened);
  game.meet(blinky);
  EXPECT_EQ(game.phase, Phase::dying);
}

TEST_P(BothRuleSets, FrightSurvivesNeitherADeathNorALevelNorAGame) {
  game.energize();
  game.lose_life();
  EXPECT_FALSE(anyone_is_blue());
  game.energize();
  game.clear_level();
  EXPECT_FALSE(anyone_is_blue());
  game.energize();
  game.change(0, SeatChange::leave);
  EXPECT_FALSE(anyone_is_blue());
  EXPECT_EQ(Game(GetParam()).fright_left, 0);
}

TEST_P(BothRuleSets, EatenEnergizersAndDotsStayEatenAfterADeath) {
  game.energize();
  game.eat_dots(3);
  const auto dots = game.dots;
  game.lose_life();
  EXPECT_EQ(game.dots, dots);
  EXPECT_EQ(game.dots_left, game.maze->dot_count() - 4);
}

TEST_P(BothRuleSets, PressingIntoASideWallDoesNotStopPacman) {
  Game unpressed = game;
  game.press(GetParam() == RuleSet::arcade ? down : up);
  game.run(20);
  unpressed.run(21);
  EXPECT_EQ(game.pacman(), unpressed.pacman());
  EXPECT_NE(game.pacman().position, game.maze->start(0));
}

TEST_P(BothRuleSets, ReversingOffScreenTrapsNobody) {
  const int width = game.maze->width() * tile_size;
  const auto on_screen = [&](Pixel place) { return place.x >= 8 && place.x < width - 8; };
  for (int x = -16; x < width + 16; x = x == 0 ? width : x + 1) {
    for (const Direction way : {left, right}) {
      const Pixel place = pixel_at(x, centre_of({0, tunnel_row()}).y);
      game.put_pacman(place, way);
      game.put_ghost(blinky, place, way);
      game.ghosts[blinky].must_reverse = true;
      game.press(opposite(way));
      EXPECT_LT(game.run_until([&] { return on_screen(game.pacman().position); }), 80);
      EXPECT_LT(game.run_until([&] { return on_screen(game.ghosts[blinky].position); }), 160);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(, BothRuleSets, testing::Values(RuleSet::arcade, RuleSet::casual),
                         [](const auto& instance) { return std::string(name_of(instance.param)); });

}  // namespace
}  // namespace pacman::test
