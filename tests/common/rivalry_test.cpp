// The two modes in which people play against each other.

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

using enum Direction;

class Versus : public testing::Test {
 protected:
  int pacman_seat() const { return seat_of_pacman(game, 0).value(); }
  int seat_of(int ghost) const { return seat_of_ghost(game, ghost).value(); }
  void caught_by(int ghost) {
    game.meet(ghost);
    game.run_to(Phase::playing);
  }

  Game game{RuleSet::arcade, {.mode = Mode::versus, .people = 0b111}};
};

TEST_F(Versus, OnePersonIsPacmanAndTheUsualGhostsTakeTheEmptySeats) {
  EXPECT_EQ((std::set{pacman_seat(), seat_of(blinky), seat_of(pinky)}), (std::set{0, 1, 2}));
  EXPECT_FALSE(seat_of_ghost(game, inky) || seat_of_ghost(game, clyde));
  EXPECT_EQ(std::ranges::count_if(game.pacmen, on_board), 1);
}

TEST_F(Versus, EverySeatIsAsLikelyToBeginAsPacman) {
  std::array<int, max_seats> firsts{};
  for (std::uint64_t seed = 0; seed < 5000; ++seed) {
    ++firsts[*seat_of_pacman(new_game(game.rules, *game.maze, {Mode::versus, seed, 1, 0b11111}),
                             0)];
  }
  for (const int count : firsts) EXPECT_NEAR(count, 1000, 90);
}

TEST_F(Versus, APersonsGhostTakesItsBufferedTurnAtAJunctionEvenUpwards) {
  game.press(up, seat_of(blinky));
  game.run_until([&] { return game.ghosts[blinky].direction == up; });
  EXPECT_EQ(game.ghosts[blinky].position, moved(centre_of(screen(12, 14)), up));
}

TEST_F(Versus, APersonsGhostNeitherReversesNorStops) {
  game.put_ghost(blinky, screen(4, 32), left);
  game.wave_left = 1;
  game.press(right, seat_of(blinky));
  game.run(40);
  EXPECT_EQ(game.ghosts[blinky].direction, up);
  EXPECT_EQ(tile_of(game.ghosts[blinky].position).x, 1);
}

TEST_F(Versus, APersonsGhostNeverWaitsInTheHouse) {
  caught_by(inky);
  game.run(1);
  EXPECT_EQ(game.ghosts[pinky].state, GhostState::leaving);
  EXPECT_EQ(game.ghosts[inky].state, GhostState::waiting);
}

TEST_F(Versus, WhoeverCatchesPacmanBecomesHim) {
  const int victim = pacman_seat();
  const int catcher = seat_of(pinky);
  caught_by(pinky);
  EXPECT_EQ(pacman_seat(), catcher);
  EXPECT_EQ(seat_of(pinky), victim);
  EXPECT_EQ(game.seats[catcher].score, 200U);
  game.eat_dots(1);
  EXPECT_EQ(game.seats[catcher].score, 210U);
}

TEST_F(Versus, AComputersCatchPassesTheRoleToWhoeverHasWaitedLongest) {
  const int first = pacman_seat();
  const int overlooked = seat_of(blinky);
  caught_by(pinky);
  const int second = pacman_seat();
  game.change(4, SeatChange::join);
  for (const int next : {overlooked, first, 4, second, overlooked}) {
    caught_by(clyde);
    EXPECT_EQ(pacman_seat(), next);
  }
}

TEST_F(Versus, TheRolePassesOnWhenPacmanLeavesOrIsAway) {
  for (const SeatChange change : {SeatChange::away, SeatChange::leave}) {
    const int last = pacman_seat();
    game.change(last, change);
    EXPECT_NE(pacman_seat(), last);
    EXPECT_EQ(game.seats[pacman_seat()].occupant, Occupant::person);
    EXPECT_EQ(game.phase, Phase::ready);
    game.run_to(Phase::playing);
  }
}

TEST_F(Versus, TheGhostOfSomeoneAwayIsTheComputersAndEarnsNothing) {
  const int absent = seat_of(blinky);
  game.change(absent, SeatChange::away);
  EXPECT_TRUE(ghost_target(game.rules, *game.maze, game, blinky));
  caught_by(blinky);
  EXPECT_EQ(game.seats[absent].score, 0U);
  EXPECT_NE(pacman_seat(), absent);
}

TEST_F(Versus, TheFirstToTheTargetWins) {
  game.seats[pacman_seat()].score = game.target_score - 20;
  game.eat_dots(1);
  EXPECT_EQ(winner(game), std::nullopt);
  game.eat_dots(1);
  EXPECT_EQ(winner(game), pacman_seat());
}

TEST_F(Versus, TheBestScoreWinsAtTheTimeLimit) {
  game.seats[seat_of(pinky)].score = 1000;
  EXPECT_EQ(game.run_to(Phase::over), versus::time_limit);
  EXPECT_EQ(winner(game), seat_of(pinky));
}

class Royale : public testing::Test {
 protected:
  void SetUp() override {
    game.put_pacman(screen(1, 4), up, 2);
    game.put_pacman(screen(26, 4), up, 3);
  }
  void face_each_other(int gap) {
    game.pacmen[0].position = centre_of(screen(9, 20));
    game.pacmen[1].position = moved(game.pacmen[0].position, right, gap);
    game.pacmen[0].direction = game.seats[0].turn = right;
    game.pacmen[1].direction = game.seats[1].turn = left;
  }
  void win_round(int seat) {
    game.run_to(Phase::playing);
    for (int rival = 0; rival < max_pacmen; ++rival) {
      if (rival != seat) game.meet(rival, rival);
    }
  }

  Game game{RuleSet::arcade, {.mode = Mode::royale, .people = 0b1111}};
};

TEST_F(Royale, EqualsBounceApartAndNeverPassThrough) {
  for (int gap = 8; gap < 40; ++gap) {
    face_each_other(gap);
    const int bounces = game.events.bounces;
    for (int tick = 0; tick < 60; ++tick) {
      game.run(1);
      ASSERT_GE(game.pacmen[1].position.x - game.pacmen[0].position.x, royale::contact_pixels);
    }
    EXPECT_NE(game.events.bounces, bounces);
  }
}

TEST_F(Royale, EqualsBounceAcrossTheTunnelsSeam) {
  game.put_pacman(screen(-1, 17), left, 0);
  game.put_pacman(screen(28, 17), right, 1);
  game.run(16);
  EXPECT_EQ(game.events.bounces, 1);
  EXPECT_EQ(game.pacmen[0].direction, right);
  EXPECT_EQ(game.pacmen[1].direction, left);
}

TEST_F(Royale, AnEnergizerLetsYouEatRivalsForAWhile) {
  game.energize(0);
  game.mortal = true;
  face_each_other(20);
  const auto before = game.seats[0].score;
  game.run_until([&] { return !is_alive(game.pacmen[1]); }, 20);
  EXPECT_EQ(game.seats[0].score - before, 1000U);
  game.mortal = false;
  EXPECT_LT(game.run_until([&] { return game.pacmen[0].state == PacmanState::alive; }),
            royale::power_ticks);
  EXPECT_FALSE(on_board(game.pacmen[1]));
}

TEST_F(Royale, APredictingClientSeesNobodyEaten) {
  game.energize(0);
  face_each_other(20);
  game.run(20);
  EXPECT_TRUE(is_alive(game.pacmen[1]));
}

TEST_F(Royale, TwoWhoAreBothPoweredAreEquals) {
  game.energize(0);
  game.energize(1);
  game.mortal = true;
  face_each_other(20);
  game.run(10);
  EXPECT_EQ(game.events.bounces, 1);
  EXPECT_EQ(game.events.deaths, 0);
}

TEST_F(Royale, DotsRefillOnTheClockAndWhenNoneAreLeft) {
  game.leave_dots(100);
  EXPECT_EQ(game.run_until([&] { return game.dots_left == 244; }), royale::refill_ticks);
  game.clear_dots();
  game.run(1);
  EXPECT_EQ(game.dots_left, 244);
  EXPECT_EQ(game.phase, Phase::playing);
}

TEST_F(Royale, TheLastAliveTakesTheRoundAndTheFirstToThreeTheMatch) {
  for (const int seat : {2, 1, 2, 1, 2}) {
    win_round(seat);
    ASSERT_EQ(game.phase, Phase::cleared);
    EXPECT_EQ(round_winner(game), seat);
    EXPECT_EQ(winner(game), std::nullopt);
    game.run(duration::cleared);
  }
  EXPECT_EQ(winner(game), 2);
  EXPECT_EQ(game.seats[1].wins, 2);
}

TEST_F(Royale, AtTheTimeLimitTheSurvivorWithMostPointsInTheRoundTakesIt) {
  game.seats[0].score = 50'000;
  game.seats[1].round_score = 1000;
  game.seats[3].round_score = 2000;
  game.meet(blinky, 3);
  EXPECT_EQ(game.run_to(Phase::cleared), royale::round_ticks - 1);
  EXPECT_EQ(round_winner(game), 1);
}

TEST_F(Royale, AMatchOfNothingButDrawsStillEnds) {
  game.run_until([&] {
    for (Seat& seat : game.seats) seat.round_score = 0;
    return game.phase == Phase::over;
  });
  EXPECT_EQ(game.round, royale::max_rounds);
  EXPECT_TRUE(winner(game));
}

TEST_F(Royale, EverySeatGetsEachStartInFourRounds) {
  std::set<std::pair<int, int>> starts;
  for (int round = 0; round < 4; ++round) {
    win_round(round);
    game.run_to(Phase::ready);
    starts.emplace(game.pacmen[1].position.x, game.pacmen[1].position.y);
  }
  EXPECT_EQ(starts.size(), 4U);
}

TEST_F(Royale, BotsFillEmptySeatsAndGiveWayWithoutTheirPointsOrWins) {
  game.change(1, SeatChange::leave);
  ASSERT_EQ(game.seats[1].occupant, Occupant::bot);
  game.run(200);
  EXPECT_GT(game.seats[1].score, 100U);
  game.seats[1].wins = 2;
  game.change(1, SeatChange::join);
  EXPECT_EQ(game.seats[1].occupant, Occupant::person);
  EXPECT_LE(game.seats[1].score, 50U);
  EXPECT_EQ(game.seats[1].wins, 0);
  EXPECT_TRUE(is_alive(game.pacmen[1]));
}

TEST_F(Royale, SomeoneWhoWasAwayRejoinsAtTheNextRoundWithTheirWins) {
  game.seats[1].wins = 2;
  game.change(1, SeatChange::away);
  game.change(1, SeatChange::back);
  EXPECT_FALSE(on_board(game.pacmen[1]));
  game.run_to(Phase::ready);
  EXPECT_TRUE(is_alive(game.pacmen[1]));
  EXPECT_EQ(game.seats[1].wins, 2);
}

}  // namespace
}  // namespace pacman::test
