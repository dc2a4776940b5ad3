// What a host can change about a game: lives, target, rounds, bots and sight.

#include <algorithm>

#include <gtest/gtest.h>

#include <pacman/names.hpp>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

Game game_of(Mode mode, const GameOptions& options, std::uint8_t people = 1) {
  return Game(RuleSet::arcade, {.mode = mode, .people = people, .options = options});
}

/// A letter for each seat: empty, person, away or bot.
std::string seating(const GameState& state) {
  std::string letters;
  for (const Seat& seat : state.seats) letters += name_of(seat.occupant).front();
  return letters;
}

TEST(Options, AreValidOnlyWithinTheirBounds) {
  EXPECT_TRUE(is_valid(GameOptions{}));
  EXPECT_TRUE(is_valid(GameOptions{1, min_target, 1, 0, Skill::easy, Sight::all}));
  EXPECT_TRUE(is_valid(
      GameOptions{max_lives, max_target, max_rounds_to_win, max_bots, Skill::hard, Sight::nearby}));
  for (const GameOptions& options :
       std::initializer_list<GameOptions>{{.lives = 0},
                                          {.lives = max_lives + 1},
                                          {.target = min_target - 1},
                                          {.target = max_target + 1},
                                          {.rounds = 0},
                                          {.rounds = max_rounds_to_win + 1},
                                          {.bots = -2},
                                          {.bots = max_bots + 1},
                                          {.skill = Skill{3}},
                                          {.sight = Sight{2}}}) {
    EXPECT_FALSE(is_valid(options));
  }
}

TEST(Options, ThatMakeNoDifferenceLeaveTheGameStandard) {
  const GameOptions of_others{
      .target = 2000, .rounds = 1, .bots = 0, .skill = Skill::hard, .sight = Sight::nearby};
  EXPECT_EQ(game_of(Mode::coop, of_others).state(), game_of(Mode::coop, {}).state());
  EXPECT_TRUE(is_standard(Mode::coop, 1, of_others));
  EXPECT_TRUE(is_standard(Mode::royale, 1, {.lives = 1, .bots = 3}));
  EXPECT_TRUE(is_standard(Mode::versus, 1, {.sight = Sight::nearby}));
  EXPECT_FALSE(is_standard(Mode::coop, 2, {}));
}

TEST(Options, ThatChangeTheGameKeepItFromTheHighScoresAndChangeItsHash) {
  for (const auto& [mode, options] : std::initializer_list<std::pair<Mode, GameOptions>>{
           {Mode::coop, {.lives = 5}},
           {Mode::coop, {.bots = 1}},
           {Mode::versus, {.target = 2000}},
           {Mode::royale, {.rounds = 1}},
           {Mode::royale, {.bots = 2}},
           {Mode::royale, {.skill = Skill::easy}}}) {
    GameState state = game_of(mode, options).state();
    EXPECT_FALSE(counts_for_high_score(state, 0));
    const std::uint64_t hash = hash_of(state);
    state.options = {};
    EXPECT_NE(hash_of(state), hash);
  }
}

TEST(Lives, AreThoseChosenForNewcomersToo) {
  Game game = game_of(Mode::coop, {.lives = 6});
  game.change(1, SeatChange::join);
  EXPECT_EQ(game.seats[0].lives, 6);
  EXPECT_EQ(game.seats[1].lives, 6);
}

TEST(Lives, WithOnlyOneTheFirstDeathEndsTheGame) {
  Game game = game_of(Mode::coop, {.lives = 1});
  game.meet(blinky);
  EXPECT_EQ(game.run_to(Phase::over), duration::death);
}

TEST(Target, WinsVersusAndAHighOneGetsMoreTime) {
  Game game = game_of(Mode::versus, {.target = 1000});
  EXPECT_EQ(game.time_left, versus::time_limit);
  game.seats[0].score = 990;
  game.eat_dots(1);
  EXPECT_EQ(winner(game), 0);
  EXPECT_EQ(game_of(Mode::versus, {.target = max_target}).time_left, 3 * versus::time_limit);
}

TEST(Rounds, AreWonUntilSomebodyHasAsManyAsWereChosen) {
  for (const int rounds : {1, max_rounds_to_win}) {
    Game game = game_of(Mode::royale, {.rounds = rounds, .bots = 0}, 0b11);
    while (game.phase != Phase::over) {
      game.meet(blinky, 1);
      game.run_until([&] { return game.phase == Phase::playing || game.phase == Phase::over; });
    }
    EXPECT_EQ(game.round, rounds);
    EXPECT_EQ(game.seats[0].wins, rounds);
    EXPECT_EQ(winner(game), 0);
  }
}

TEST(SeatBots, TakeTheHighestSeatsThatPeopleLeave) {
  EXPECT_EQ(seating(game_of(Mode::coop, {})), "peeee");
  EXPECT_EQ(seating(game_of(Mode::coop, {.bots = 2}, 0b1000)), "ebbpe");
  EXPECT_EQ(seating(game_of(Mode::coop, {.bots = 4}, 0b11)), "ppbbe");
  EXPECT_EQ(seating(game_of(Mode::versus, {.bots = 2})), "peebb");
  EXPECT_EQ(seating(game_of(Mode::royale, {})), "pbbbe");
  EXPECT_EQ(seating(game_of(Mode::royale, {.bots = 0}, 0b11)), "ppeee");
}

TEST(SeatBots, NobodyIsLeftInRoyaleWithNoRival) {
  EXPECT_EQ(seating(game_of(Mode::royale, {.bots = 0})), "peebe");
  Game game = game_of(Mode::royale, {.bots = 0}, 0b111);
  game.change(2, SeatChange::leave);
  game.change(1, SeatChange::leave);
  EXPECT_EQ(seating(game), "pbeee");
}

TEST(SeatBots, GiveWayToAPersonAndComeBackOnlyUpToTheirNumber) {
  Game game = game_of(Mode::versus, {.bots = 1}, 0b11);
  const Role role = game.seats[4].role;
  game.seats[4].score = 500;
  game.change(4, SeatChange::join);
  EXPECT_EQ(game.seats[4].role, role);
  EXPECT_EQ(game.seats[4].score, 0U);
  game.change(4, SeatChange::leave);
  game.change(1, SeatChange::leave);
  EXPECT_EQ(seating(game), "peeeb");
}

TEST(SeatBots, InVersusTheyPlayPacmanAndSoLetALonePersonBeAGhost) {
  Game game = game_of(Mode::versus, {.bots = 1});
  if (seat_of_pacman(game, 0) == 0) game.lose_life();
  game.run(120);
  EXPECT_EQ(seat_of_pacman(game, 0), 4);
  EXPECT_GT(game.seats[4].score, 50U);
  game.meet(ghost_of_seat(game, 0).value());
  game.run_to(Phase::playing);
  EXPECT_EQ(seat_of_pacman(game, 0), 0);
}

TEST(SeatBots, InCoopTheyEatButDoNotPlayOnAlone) {
  Game game = game_of(Mode::coop, {.lives = 1, .bots = 1});
  game.run(120);
  EXPECT_GT(game.seats[3].score, 50U);
  game.meet(blinky);
  EXPECT_LE(game.run_to(Phase::over), duration::death_in_company);
}

TEST(Sight, WhenNearItEndsAtARadius) {
  Game game = game_of(Mode::versus, {.sight = Sight::nearby});
  const Pixel edge = moved(game.ghosts[blinky].position, Direction::left, versus::sight_radius);
  EXPECT_TRUE(ghost_sees(game, blinky, edge));
  EXPECT_FALSE(ghost_sees(game, blinky, moved(edge, Direction::left)));
  EXPECT_TRUE(ghost_sees(game_of(Mode::versus, {}), blinky, {}));
}

TEST(Sight, BindsBotsToo) {
  // Where Blinky goes from the middle of the top corridor, with Pac-Man in a bottom corner.
  const auto blinkys_way = [](Sight sight, int column) {
    Game game = game_of(Mode::versus, {.bots = 1, .skill = Skill::hard, .sight = sight});
    game.seats[0].role = Role::pacman;
    game.seats[4].role = Role::blinky;
    game.put_pacman(screen(column, 32), Direction::down);
    game.put_ghost(blinky, screen(12, 6), Direction::down);
    game.run(90);
    return game.ghosts[blinky].position;
  };
  EXPECT_NE(blinkys_way(Sight::all, 1), blinkys_way(Sight::all, 26));
  EXPECT_EQ(blinkys_way(Sight::nearby, 1), blinkys_way(Sight::nearby, 26));
}

}  // namespace
}  // namespace pacman::test
