// What becomes of a round or a life: skipping, restocking, who caught whom, and a match's length.

#include <gtest/gtest.h>

#include "tests/common/game.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

TEST(Skipping, DoesNothingWhileAnyPersonIsInTheRound) {
  Game game(RuleSet::arcade, {.mode = Mode::royale, .people = 0b11});
  game.meet(blinky, 0);
  EXPECT_FALSE(can_skip(game));
  Game unasked = game;
  unasked.run(1);
  game.change(0, SeatChange::skip);
  EXPECT_EQ(game.state(), unasked.state());
}

TEST(Skipping, GivesTheRoundToTheSurvivorWithMostPoints) {
  Game game(RuleSet::arcade, {.mode = Mode::royale});
  game.meet(blinky, 0);
  game.seats[0].round_score = 900;
  game.seats[2].round_score = 500;
  ASSERT_TRUE(can_skip(game));
  game.change(2, SeatChange::skip);
  EXPECT_EQ(game.phase, Phase::playing) << "a bot's seat cannot ask";
  game.change(0, SeatChange::skip);
  EXPECT_EQ(game.phase, Phase::cleared);
  EXPECT_EQ(round_winner(game), 2);
  EXPECT_FALSE(can_skip(game));
}

class Restocking : public testing::Test {
 protected:
  void eat_every_energizer() {
    for (int dot = 0; dot < game.maze->dot_count(); ++dot) {
      if (game.maze->dots()[dot].energizer) game.set_dot(dot, false);
    }
  }

  Game game{RuleSet::arcade, {.mode = Mode::versus, .people = 0b111}};
};

TEST_F(Restocking, ANewPacmanGetsAFullMazeWhenUnderAQuarterIsLeft) {
  game.leave_dots(61);
  game.lose_life();
  EXPECT_EQ(game.dots_left, 61);
  game.leave_dots(60);
  game.lose_life();
  EXPECT_EQ(game.dots_left, 244);
  EXPECT_EQ(game.level, 1);
}

TEST_F(Restocking, ANewPacmanGetsAFullMazeWhenNoEnergizerIsLeft) {
  eat_every_energizer();
  game.change(seat_of_pacman(game, 0).value(), SeatChange::leave);
  EXPECT_EQ(game.dots_left, 244);
}

TEST_F(Restocking, APacmanWhoKeepsTheRoleKeepsHisMaze) {
  game.change(seat_of_ghost(game, blinky).value(), SeatChange::leave);
  game.change(seat_of_ghost(game, pinky).value(), SeatChange::leave);
  eat_every_energizer();
  game.lose_life();
  EXPECT_EQ(game.dots_left, 240);
}

std::vector<Catch> catches_of_a_tick(Game& game) {
  std::vector<Catch> catches;
  advance_noting_catches(game.rules, *game.maze, game, {}, catches);
  return catches;
}

TEST(Catches, NameTheSeatOfAGhostThatHasOne) {
  Game game(RuleSet::arcade, {.mode = Mode::versus, .people = 0b11});
  const Catch::Actor pacman{seat_of_pacman(game, 0).value(), Role::pacman};
  const Catch::Actor rival{seat_of_ghost(game, blinky).value(), Role::blinky};
  game.put_ghost(blinky, tile_of(game.pacman().position), Direction::left);
  game.put_ghost(inky, tile_of(game.pacman().position), Direction::left);
  Game with_a_blue_one = game;
  with_a_blue_one.ghosts[inky].frightened = true;
  EXPECT_EQ(catches_of_a_tick(with_a_blue_one),
            (std::vector<Catch>{{pacman, {no_seat, Role::inky}}}));
  game.put_in_house(inky);
  EXPECT_EQ(catches_of_a_tick(game), (std::vector<Catch>{{rival, pacman}}));
}

TEST(Catches, NameTheRivalWhoAteAnother) {
  Game game(RuleSet::arcade, {.mode = Mode::royale, .people = 0b1111});
  game.energize(2);
  game.put_pacman(game.pacmen[2].position, Direction::down, 1);
  game.put_pacman(screen(1, 4), Direction::up, 0);
  game.put_pacman(screen(26, 4), Direction::up, 3);
  EXPECT_EQ(catches_of_a_tick(game), (std::vector<Catch>{{{2}, {1}}}));
}

TEST(Catches, AccountForEveryDeathAndEatenGhostAndChangeNothing) {
  std::size_t total = 0;
  in_random_games(30, [&](RandomGame& game) {
    std::vector<Catch> catches;
    while (game.state.tick < 2000) {
      const Inputs inputs = random_inputs(game.dice);
      const GameState unwatched = step(game.rules, *game.maze, game.state, inputs);
      advance_noting_catches(game.rules, *game.maze, game.state, inputs, catches);
      ASSERT_EQ(game.state, unwatched);
    }
    EXPECT_EQ(std::ssize(catches), game.state.events.deaths + game.state.events.ghosts);
    total += catches.size();
  });
  EXPECT_GT(total, 50U);
}

TEST(MatchLength, StopsGrowingWhenTheGameIsOver) {
  Game game(RuleSet::arcade, {.options = {.lives = 1}});
  EXPECT_EQ(match_ticks(game), game.tick);
  game.meet(blinky);
  game.run_to(Phase::over);
  const std::uint32_t length = game.tick;
  for (; !is_finished(game); game.run(1)) ASSERT_EQ(match_ticks(game), length);
  EXPECT_EQ(match_ticks(game), length);
}

}  // namespace
}  // namespace pacman::test
