// One player's maze in a race, and in a knockout.

#include <gtest/gtest.h>

#include <algorithm>

#include <pacman/bots.hpp>
#include <pacman/summary.hpp>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

Game race_of(int minutes) {
  return Game(RuleSet::arcade, {.mode = Mode::race, .options = {.minutes = minutes}});
}

Game knockout_maze() { return Game(RuleSet::arcade, {.mode = Mode::knockout}); }

int spikes_in(const GameState& state) {
  return static_cast<int>(
      std::ranges::count_if(state.trouble.spikes, [](Spike spike) { return spike.age > 0; }));
}

// Two tiles to the left of his start, where he is heading.
void lay_spike(Game& game, int age) {
  const Tile tile = moved(tile_of(game.pacman().position), Direction::left, 2);
  game.trouble.spikes[0] = {static_cast<std::uint8_t>(tile.x), static_cast<std::uint8_t>(tile.y),
                            static_cast<std::uint8_t>(age)};
}

TEST(Race, EndsOnItsLastTickHoweverOftenHeDies) {
  Game game = race_of(2);
  game.mortal = true;
  EXPECT_EQ(summary_of(game).time_left, 2 * ticks_per_minute);
  EXPECT_EQ(game.run_to(Phase::over), 2 * ticks_per_minute);
  EXPECT_GT(game.events.deaths, starting_lives);
  EXPECT_EQ(summary_of(game).time_left, 0);
}

TEST(Race, ItsClockRunsWhileALatecomerIsAway) {
  Game game = race_of(1);
  game.change(0, SeatChange::away);
  GameState skipped = game;
  advance_for(game.rules, *game.maze, skipped, {}, 10 * ticks_per_minute);
  EXPECT_EQ(game.run_to(Phase::over), ticks_per_minute - 1);
  EXPECT_EQ(skipped, game.state());
}

TEST(Race, IsTheOrdinaryGameUntilALifeIsLost) {
  Game race = race_of(3);
  Game ordinary;
  Bot bot(BotKind::greedy, 1);
  for (int tick = 0; tick < 3000; ++tick) {
    const Direction turn = bot.choose(ordinary.rules, *ordinary.maze, ordinary, 0);
    race.press(turn);
    ordinary.press(turn);
  }
  EXPECT_GT(race.score(), 2000);
  EXPECT_EQ(race.score(), ordinary.score());
  EXPECT_EQ(race.ghosts, ordinary.ghosts);
}

TEST(Knockout, ASpikeIsAnnouncedTwoSecondsBeforeItCanHurtAndNeverAtHisFeet) {
  Game game = knockout_maze();
  for (int tries = 0; tries < 50; ++tries) {
    game.trouble.spikes = {};
    const Tile pacman = tile_of(game.pacman().position);
    game.change(0, SeatChange::spike);
    if (spikes_in(game) == 0) continue;
    const Tile spike = tile_of(game.trouble.spikes[0]);
    EXPECT_TRUE(game.maze->is_corridor(spike));
    EXPECT_GE(std::abs(spike.x - pacman.x) + std::abs(spike.y - pacman.y), 4);
  }
  ASSERT_EQ(spikes_in(game), 1);
  EXPECT_EQ(game.run_until([&] { return is_sharp(game.trouble.spikes[0]); }) + 1,
            2 * ticks_per_second);
}

TEST(Knockout, OnlyASharpSpikeTakesALifeAndThatClearsTheMaze) {
  for (const bool sharp : {false, true}) {
    Game game = knockout_maze();
    lay_spike(game, sharp ? knockout::warning_ticks + 1 : 1);
    game.run(40 + duration::death_in_company);
    EXPECT_EQ(game.seats[0].lives, knockout::lives - (sharp ? 1 : 0));
    EXPECT_EQ(spikes_in(game), sharp ? 0 : 1);
  }
}

TEST(Knockout, NobodyGoesOutInTheFirstMinute) {
  Game game = knockout_maze();
  game.mortal = true;
  EXPECT_GE(game.run_until([&] { return game.seats[0].lives == 0; }), ticks_per_minute);
  EXPECT_GT(game.events.deaths, knockout::lives);
}

TEST(Knockout, WhileTheGhostsAreBlueHeEatsSpikes) {
  Game game = knockout_maze();
  lay_spike(game, knockout::warning_ticks + 1);
  game.fright_left = 200;
  game.run(40);
  EXPECT_EQ(spikes_in(game), 0);
  EXPECT_EQ(game.trouble.eaten, 1);
  EXPECT_TRUE(is_alive(game.pacman()));
}

TEST(Knockout, EachGhostOfAChainSendsOneSpikeMoreAndThe32ndWinsALife) {
  Game game = knockout_maze();
  game.trouble.sent = 22;
  game.fright_left = 600;
  for (const int total : {1, 3, 6, 10}) {
    const int ghost = game.events.ghosts;
    game.ghosts[ghost].frightened = true;
    game.put_ghost(ghost, centre_of(tile_of(game.pacman().position)), Direction::left);
    game.run_until([&] { return game.events.ghosts > ghost; }, 5);
    EXPECT_EQ(game.trouble.sent, 22 + total);
    EXPECT_EQ(game.seats[0].lives, knockout::lives + (total == 10 ? 1 : 0));
  }
}

TEST(Knockout, WhoeverIsOutPlaysOnForNoPointsAndGetsNoSpikesOrLives) {
  Game game = knockout_maze();
  game.change(0, SeatChange::late);
  game.change(0, SeatChange::spike);
  game.change(0, SeatChange::reward);
  game.run(120);
  EXPECT_TRUE(summary_of(game).seats[0].out);
  EXPECT_GT(game.events.dots, 0);
  EXPECT_EQ(game.score(), 0);
  EXPECT_EQ(spikes_in(game), 0);
  game.mortal = true;
  game.run_until([&] { return game.events.deaths == 2; });
  EXPECT_EQ(game.phase, Phase::playing);
}

TEST(Knockout, TheStormEndsTheBestBotWithNoRivalsHelp) {
  Game game = knockout_maze();
  game.mortal = true;
  Bot bot(BotKind::survivor, 1);
  while (game.seats[0].lives > 0 && game.phase != Phase::over)
    game.press(bot.choose(game.rules, *game.maze, game, 0));
  EXPECT_LT(game.tick, 6U * ticks_per_minute);
}

TEST(OwnMazes, RulingsChangeNothingInAnyOtherMode) {
  Game ruled;
  Game plain;
  for (const SeatChange ruling : {SeatChange::spike, SeatChange::reward, SeatChange::finish}) {
    ruled.change(0, ruling);
    plain.run(1);
  }
  EXPECT_EQ(ruled.state(), plain.state());
}

TEST(OwnMazes, BotsMakeUpAKnockoutsFieldAndNoneOfThemSitsInAMaze) {
  EXPECT_EQ(bot_count(Mode::knockout, {}, 3), 13);
  EXPECT_EQ(bot_count(Mode::knockout, {}, 24), 0);
  EXPECT_EQ(bot_count(Mode::knockout, {.bots = 0}, 1), 1);
  EXPECT_EQ(bot_count(Mode::knockout, in_effect(Mode::knockout, {.bots = 15}), 9), 15);
  EXPECT_EQ(bot_count(Mode::race, {}, 1), 0);
  EXPECT_EQ(bot_count(Mode::race, {.bots = 99}, 40), 60);
  EXPECT_EQ(std::ranges::count(knockout_maze().seats, Occupant::bot, &Seat::occupant), 0);
}

}  // namespace
}  // namespace pacman::test
