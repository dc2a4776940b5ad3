#include <set>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

/// Ticks for which something holds, from now.
template <typename Condition>
int ticks_while(Game& game, Condition condition) {
  return game.run_until([&] { return !condition(); });
}

TEST(Pacman, RemembersATurnUntilItsWayOpens) {
  Game game;
  game.put_pacman(screen(9, 32), right);
  game.press(up);
  game.run(10);
  EXPECT_EQ(game.pacman().direction, right);
  game.run(30);
  EXPECT_EQ(game.pacman().direction, up);
  EXPECT_EQ(game.pacman().position.x, centre_of(screen(12, 32)).x);
}

TEST(Pacman, HeedsATurnPressedDuringReadyButNoneFromTheLastLife) {
  Game game;
  game.press(right);
  game.meet(blinky);
  game.run_to(Phase::ready);
  EXPECT_EQ(game.seats[0].turn, left);
  game.press(right);
  game.run_to(Phase::playing);
  game.run(2);
  EXPECT_EQ(game.pacman().position, screen_pixel(112, 212));
}

TEST(Pacman, StandsForAHalfStepWhenPlayBegins) {
  Game game;
  game.run(1);
  EXPECT_EQ(game.pacman().pace[0], 1);
  game.lose_life();
  game.run(1);
  EXPECT_EQ(game.pacman().pace[0], 1);
}

TEST(Pacman, ReversesAtOnceAndHaltsOnTheCentreBeforeAWall) {
  Game game;
  game.run(3);
  game.press(right);
  EXPECT_EQ(game.pacman().position.x, 110);
  game.run(200);
  EXPECT_EQ(game.pacman().position, centre_of(screen(21, 26)));
  EXPECT_EQ(game.pacman().direction, right);
}

TEST(Pacman, CutsCornersFromEveryPixelOfATile) {
  const Tile crossing = screen(6, 8);
  for (const auto& [heading, early, turn] : {std::tuple{right, 3, up}, std::tuple{left, 4, down},
                                             std::tuple{down, 4, left}, std::tuple{up, 3, right}}) {
    for (int offset = -early - 1; offset <= 8 - early; ++offset) {
      Game game;
      game.leave_dots(4);
      game.put_pacman(moved(centre_of(crossing), heading, offset), heading);
      game.press(turn);
      const bool in_tile = offset >= -early && offset < 8 - early;
      ASSERT_EQ(game.pacman().direction == turn, in_tile);
      for (int steps = 1; in_tile && steps <= 6; ++steps, game.run(1)) {
        const int still_off =
            offset < 0 ? std::min(offset + steps, 0) : std::max(offset - steps, 0);
        EXPECT_EQ(game.pacman().position,
                  moved(moved(centre_of(crossing), turn, steps), heading, still_off));
      }
    }
  }
}

TEST(Pacman, EatsOnEnteringATileThenStandsTwoHalfStepsOrSevenWhileGhostsMove) {
  for (const auto& [row, points, pixels] :
       {std::tuple{7, 10, "10111"}, std::tuple{6, 50, "10000"}}) {
    Game game;
    game.put_pacman(screen_pixel(11, 8 * row + 8), up);
    std::string moves = std::to_string(game.travel(game.pacman().position, 1));
    EXPECT_EQ(game.score(), points);
    EXPECT_EQ(game.pacman().pause, points == energizer_points ? 7 : 2);
    const auto pace = game.pacman().pace;
    const Pixel ghost = game.ghosts[blinky].position;
    moves += std::to_string(game.travel(game.pacman().position, 1));
    EXPECT_EQ(game.pacman().pace, pace);
    while (moves.size() < 5) moves += std::to_string(game.travel(game.pacman().position, 1));
    EXPECT_EQ(moves, pixels);
    EXPECT_NE(game.ghosts[blinky].position, ghost);
  }
}

TEST(Tunnel, WrapsAt256PixelsWithoutSlowingPacmanOrLettingHimTurnOff) {
  Game game;
  game.put_pacman(screen_pixel(7, 140), left);
  game.press(up);
  game.run(22);
  EXPECT_EQ(game.pacman().position, screen_pixel(-16, 140));
  game.press(down);
  EXPECT_EQ(game.pacman().position, screen_pixel(239, 140));
  game.press(right);
  EXPECT_EQ(game.pacman().position, screen_pixel(-16, 140));
}

TEST(Collision, NeedsTheSameTileHoweverNearTheyAre) {
  Game game;
  game.mortal = true;
  game.put_pacman(screen(1, 32), left);
  game.put_ghost(blinky, screen(3, 32), left);
  game.run_to(Phase::dying);
  EXPECT_EQ(game.ghosts[blinky].position.x, 15);
}

TEST(Collision, MissesTwoWhoSwapTilesInOneHalfStep) {
  Game game;
  game.mortal = true;
  game.put_pacman(screen_pixel(87, 164), right);
  game.put_ghost(blinky, screen_pixel(88, 164), left);
  game.ghosts[blinky].pace[0] = 16;  // In step with Pac-Man's pattern.
  game.run(10);
  EXPECT_EQ(game.phase, Phase::playing);
  EXPECT_GT(game.pacman().position.x, game.ghosts[blinky].position.x);
}

TEST(Collision, EatsGhostsOnOneTileInTurnFromClydeUpTheLadder) {
  Game game;
  game.energize();
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    game.put_ghost(ghost, tile_of(game.pacman().position), left);
  }
  for (const auto& [ghost, points] : {std::pair{clyde, 200}, std::pair{inky, 400},
                                      std::pair{pinky, 800}, std::pair{blinky, 1600}}) {
    const int before = game.score();
    game.run(1);
    EXPECT_EQ(game.events.eaten_ghost, ghost);
    EXPECT_EQ(game.events.ghost_points, points);
    EXPECT_EQ(game.score() - before, points);
    EXPECT_FALSE(shows_ghost(game, ghost) || shows_pacman(game, 0));
    EXPECT_EQ(game.run_to(Phase::playing), 60);
  }
}

TEST(Freeze, StopsAllButEarlierEyesAndTheFruitTimer) {
  Game game;
  game.energize();
  game.fruit_left = 500;
  game.put_ghost(pinky, screen(1, 32), right);
  game.ghosts[pinky].state = GhostState::eyes;
  game.ghosts[pinky].frightened = false;
  game.meet(blinky);
  const GameState before = game;
  game.run(60);
  EXPECT_EQ(game.fright_left, before.fright_left);
  EXPECT_EQ(game.wave_left, before.wave_left);
  EXPECT_EQ(game.pacmen, before.pacmen);
  EXPECT_EQ(game.ghosts[blinky], before.ghosts[blinky]);
  EXPECT_EQ(game.ghosts[clyde], before.ghosts[clyde]);
  EXPECT_NE(game.ghosts[pinky].position, before.ghosts[pinky].position);
  EXPECT_EQ(game.fruit_left, before.fruit_left - 60);
}

TEST(LastDot, OutranksACollisionInTheSameTick) {
  Game game;
  game.mortal = true;
  game.clear_dots();
  game.set_dot(game.maze->cell(screen(5, 32)).dot, true);
  game.put_pacman(screen_pixel(39, 260), right);
  game.pacman().pace[0] = 1;  // He eats in the first half-step, and meets Blinky in the second.
  game.put_ghost(blinky, screen(5, 32), left);
  game.run(2);
  EXPECT_EQ(game.phase, Phase::cleared);
  EXPECT_EQ(game.events.deaths, 0);
}

TEST(Lives, AreThreeAndOneMoreOnceAtTenThousand) {
  Game game;
  game.seats[0].score = 9980;
  game.eat_dots(1);
  EXPECT_EQ(game.seats[0].lives, 3);
  game.eat_dots(1);
  EXPECT_EQ(game.seats[0].lives, 4);
  game.seats[0].score = 19'990;
  game.eat_dots(2);
  EXPECT_EQ(game.seats[0].lives, 4);
  EXPECT_EQ(game.events.extra_lives, 1);
}

TEST(Fruit, ComesAt70And170Dots) {
  Game game;
  std::vector<int> arrivals;
  for (int eaten = 1; eaten <= 240; ++eaten) {
    game.eat_dots(1);
    if (std::exchange(game.fruit_left, 0) > 0) arrivals.push_back(eaten);
  }
  EXPECT_EQ(arrivals, (std::vector{70, 170}));
}

TEST(Fruit, Stays541To600TicksByTheClockAlone) {
  std::set<int> stays;
  for (int wait = 0; wait < 60; ++wait) {
    Game game;
    game.park();
    game.run(wait);
    game.leave_dots(244 - 69);
    game.eat_dots(1);
    stays.insert(ticks_while(game, [&] { return fruit_on_board(game.rules, game); }));
  }
  EXPECT_EQ(stays.size(), 60U);
  EXPECT_EQ(*stays.begin(), 541);
  EXPECT_EQ(*stays.rbegin(), 600);
}

TEST(Fruit, IsTakenOnEnteringItsTileWithNoFreezeAndShowsItsPointsFor120Ticks) {
  Game game;
  game.fruit_left = 500;
  game.put_pacman(screen_pixel(103, 164), right);
  game.run(1);
  EXPECT_EQ(game.score(), 100);
  EXPECT_EQ(game.phase, Phase::playing);
  EXPECT_EQ(ticks_while(game, [&] { return fruit_points_shown(game.rules, game); }), 120);
}

TEST(Fruit, IsLostForGoodWithALife) {
  Game game;
  game.eat_dots(70);
  game.lose_life();
  game.eat_dots(1);
  EXPECT_FALSE(fruit_on_board(game.rules, game));
}

TEST(Fruit, StripShowsTheLastSevenLevels) {
  using enum pacman::Fruit;
  const Rules& rules = rules_for(RuleSet::arcade);
  EXPECT_EQ(fruit_strip(rules, Game(2)), (std::vector{cherries, strawberry}));
  EXPECT_EQ(fruit_strip(rules, Game(9)),
            (std::vector{peach, peach, apple, apple, grapes, grapes, galaxian}));
}

TEST(Sequence, OfANewGameIs138TicksWithoutActorsThen120With) {
  Game game;
  game.state() = new_game(game.rules, *game.maze, {});
  EXPECT_EQ(ticks_while(game, [&] { return !shows_pacman(game, 0) && !shows_ghost(game, blinky); }),
            138);
  EXPECT_EQ(game.run_to(Phase::playing), 120);
}

TEST(Sequence, OfADeathIs220Ticks) {
  Game game;
  game.meet(blinky);
  EXPECT_EQ(ticks_while(game, [&] { return shows_ghost(game, blinky); }), 60);
  game.run(30);
  EXPECT_EQ(death_progress(game, 0), 0);
  EXPECT_EQ(ticks_while(game, [&] { return shows_pacman(game, 0); }), 82);
  EXPECT_EQ(game.run_to(Phase::ready), 48);
  EXPECT_EQ(game.seats[0].lives, 2);
  EXPECT_EQ(game.run_to(Phase::playing), 120);
}

TEST(Sequence, OfAClearedLevelFlashesFourTimes) {
  Game game(255);
  game.clear_dots();
  game.run(1);
  EXPECT_EQ(ticks_while(game, [&] { return shows_ghost(game, blinky); }), 120);
  for (int flash = 0; flash < 4; ++flash) {
    EXPECT_EQ(ticks_while(game, [&] { return maze_is_white(game); }), 12);
    EXPECT_EQ(ticks_while(game, [&] { return !maze_is_white(game) && !maze_is_blank(game); }), 12);
  }
  EXPECT_EQ(ticks_while(game, [&] { return maze_is_blank(game); }), 18);
  EXPECT_EQ(game.run_to(Phase::playing), 120);
  EXPECT_EQ(game.level, 256);
  EXPECT_EQ(game.dots_left, 244);
}

TEST(Sequence, OfGameOverIs120TicksAfterTheThirdDeath) {
  Game game;
  game.lose_life();
  game.lose_life();
  game.meet(blinky);
  EXPECT_EQ(game.run_to(Phase::over), 220);
  EXPECT_EQ(game.run_until([&] { return is_finished(game); }), 120);
  EXPECT_EQ(winner(game), std::nullopt);
}

TEST(Animation, BlinksEnergizersEveryTenTicksAndSkirtsEveryEight) {
  Game game;
  ticks_while(game, [&] { return energizers_lit(game); });
  ticks_while(game, [&] { return !energizers_lit(game); });
  EXPECT_EQ(ticks_while(game, [&] { return energizers_lit(game); }), 10);
  EXPECT_EQ(ticks_while(game, [&] { return !energizers_lit(game); }), 10);
  ticks_while(game, [&] { return ghost_frame(game) == 1; });
  ticks_while(game, [&] { return ghost_frame(game) == 0; });
  EXPECT_EQ(ticks_while(game, [&] { return ghost_frame(game) == 1; }), 8);
}

}  // namespace
}  // namespace pacman::test
