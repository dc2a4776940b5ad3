#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;
constexpr auto join = SeatChange::join;
constexpr auto leave = SeatChange::leave;
constexpr auto away = SeatChange::away;
constexpr auto back = SeatChange::back;

class Coop : public testing::Test {
 protected:
  Game game{RuleSet::arcade, {.people = 0b11}};
};

TEST_F(Coop, EachPlayerHasAScoreAndATurnOfTheirOwn) {
  game.press(right, 1);
  game.run(41);
  EXPECT_EQ(game.pacmen[0].direction, left);
  EXPECT_EQ(game.pacmen[1].direction, right);
  EXPECT_EQ(game.seats[0].score, 40U);
  EXPECT_EQ(game.seats[1].score, 40U);
  EXPECT_EQ(game.dots_left, 236);
}

TEST_F(Coop, GhostsHuntTheNearestPacman) {
  game.hold_chase();
  game.put_pacman(screen(1, 32), left, 0);
  game.put_pacman(screen(12, 8), left, 1);
  EXPECT_EQ(ghost_target(game.rules, *game.maze, game, blinky), screen(12, 8));
  game.put_ghost(blinky, screen(6, 29), left);
  EXPECT_EQ(ghost_target(game.rules, *game.maze, game, blinky), screen(1, 32));
}

TEST_F(Coop, AMealFreezesNobody) {
  game.energize(1);
  game.meet(blinky, 1);
  EXPECT_EQ(game.phase, Phase::playing);
  EXPECT_EQ(game.ghosts[blinky].state, GhostState::eyes);
  EXPECT_EQ(game.events.ghost_points, 200);
}

TEST_F(Coop, ADeathFreezesNobodyAndTheDeadReturnWithAMomentsSafety) {
  game.put_pacman(screen(1, 32), left, 1);
  game.meet(blinky, 1);
  EXPECT_EQ(game.phase, Phase::playing);
  game.run_until([&] { return is_alive(game.pacmen[1]); });
  EXPECT_EQ(game.seats[0].lives, 3);
  EXPECT_EQ(game.seats[1].lives, 2);
  EXPECT_EQ(game.pacmen[1].position, game.maze->start(1));

  game.meet(blinky, 1);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::safe);
  game.run(duration::safety);
  game.meet(blinky, 1);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::dying);
}

TEST_F(Coop, EndsWhenTheLastLifeOfTheLastPlayerIsLost) {
  game.mortal = true;
  game.run_to(Phase::over);
  EXPECT_EQ(game.events.deaths, 6);
  EXPECT_EQ(game.seats[0].lives + game.seats[1].lives, 0);
}

TEST_F(Coop, ADeathStillCostsALifeIfTheLevelEndsDuringIt) {
  game.put_pacman(screen(1, 32), left, 1);
  game.meet(blinky, 1);
  game.clear_level();
  EXPECT_EQ(game.seats[1].lives, 2);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::alive);
}

TEST_F(Coop, ANewcomerStartsAfreshEvenInASeatJustLeft) {
  game.eat(false, 1);
  game.seats[1].lives = 1;
  game.change(1, leave);
  EXPECT_FALSE(on_board(game.pacmen[1]));
  game.change(1, join);
  EXPECT_EQ(game.seats[1].score, 0U);
  EXPECT_EQ(game.seats[1].lives, 3);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::safe);
}

TEST_F(Coop, SomeoneAwayKeepsSeatScoreAndLivesOutOfHarmsWay) {
  game.eat(false, 1);
  const Seat before = game.seats[1];
  game.change(1, away);
  game.change(1, join);
  game.run(2000);
  EXPECT_FALSE(on_board(game.pacmen[1]));
  game.change(1, back);
  EXPECT_EQ(game.seats[1], before);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::safe);
}

TEST_F(Coop, GoingAwayDoesNotUndoADeath) {
  game.put_pacman(screen(1, 32), left, 1);
  game.meet(blinky, 1);
  game.change(1, away);
  EXPECT_EQ(game.seats[1].lives, 2);
}

TEST_F(Coop, ChangesThatDoNotFitASeatAreIgnored) {
  Game untouched = game;
  game.change(0, join);
  game.change(2, leave);
  game.change(3, back);
  game.change(4, join);
  game.press(up, 2);
  untouched.run(5);
  EXPECT_EQ(game.state(), untouched.state());
}

TEST(AnyMode, HoldsWhileEveryoneIsAwayAndResumesWithACountdown) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    Game game(RuleSet::arcade, {.mode = mode});
    game.run(30);
    const GameState before = game;
    game.change(0, away);
    game.run(3600);
    game.change(0, back);
    EXPECT_EQ(game.run_to(Phase::playing), duration::ready - 1);
    EXPECT_EQ(game.pacmen, before.pacmen);
    EXPECT_EQ(game.ghosts, before.ghosts);
    EXPECT_EQ(game.seats, before.seats);
  }
}

TEST(AnyMode, EndsWithNoWinnerWhenNobodyIsLeft) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    Game game(RuleSet::arcade, {.mode = mode, .people = 0b101});
    game.change(0, leave);
    game.change(2, away);
    EXPECT_NE(game.phase, Phase::over);
    game.change(2, leave);
    EXPECT_EQ(game.phase, Phase::over);
    EXPECT_EQ(winner(game), std::nullopt);
    EXPECT_EQ(new_game(game.rules, *game.maze, {.mode = mode, .people = 0}).phase, Phase::over);
  }
}

TEST(HighScores, CountOnlyPeopleInGamesFromLevelOne) {
  Game game(RuleSet::arcade, {.mode = Mode::royale});
  EXPECT_TRUE(counts_for_high_score(game, 0));
  EXPECT_FALSE(counts_for_high_score(game, 1));
  EXPECT_FALSE(counts_for_high_score(game, 4));
  EXPECT_FALSE(counts_for_high_score(Game(2), 0));
}

TEST(Predicting, CanSpareOnePacmanWhileAnotherIsCaught) {
  Game game(RuleSet::arcade, {.people = 0b11});
  game.put_ghost(blinky, game.pacmen[0].position, Direction::left);
  advance(game.rules, *game.maze, game, {.spared = 0b10});
  EXPECT_EQ(game.pacmen[0].state, PacmanState::dying);
  EXPECT_EQ(game.pacmen[1].state, PacmanState::alive);
}

}  // namespace
}  // namespace pacman::test
