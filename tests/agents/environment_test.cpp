#include <gmock/gmock.h>

#include <set>

#include <pacman/input_error.hpp>

#include "tests/agents/playing.hpp"
#include "tests/support/error_of.hpp"

namespace pacman::agents::testing {
namespace {

using ::testing::HasSubstr;

TEST(Environment, PlaysTheSameGameAsTheRulesDoTickByTick) {
  Environment environment(exact(), 3);
  const Episode& episode = environment.episode();
  const Rules& rules = rules_for(RuleSet::arcade);
  GameState game = new_game(rules, *episode.maze, {.seed = episode.seed});
  while (game.phase != Phase::playing) advance(rules, *episode.maze, game, {});
  while (!episode.over) {
    ASSERT_EQ(episode.state, game);
    ASSERT_EQ(game.phase, Phase::playing);
    const Direction action = all_directions[hash_of(game) % all_directions.size()];
    environment.step(action);
    advance(rules, *episode.maze, game, {.seats = {{{action}}}});
    for (int tick = 1; tick < 8 && game.phase == Phase::playing; ++tick) {
      advance(rules, *episode.maze, game, {});
    }
    while (game.phase != Phase::playing && game.phase != Phase::over) {
      advance(rules, *episode.maze, game, {});
    }
  }
  EXPECT_EQ(episode.state, game);
  EXPECT_EQ(game.events.deaths, starting_lives);
}

TEST(Environment, RewardsAddUpToEachPlayersScoreInEveryKindOfGameAndEpisode) {
  for (const Game& game : games_of_every_kind()) {
    for (const Lasts lasts : {Lasts::life, Lasts::level, Lasts::game}) {
      if (game.mode == Mode::knockout && lasts != Lasts::game) continue;
      Environment environment({.game = game, .episode = lasts}, 1);
      const Tally tally = play_randomly(environment, 1);
      for (int seat = 0; seat < game.players; ++seat) {
        EXPECT_EQ(tally.rewards[seat], environment.info(seat).score);
        EXPECT_TRUE(tally.last[seat].terminated);
        EXPECT_FALSE(tally.last[seat].truncated);
      }
    }
  }
}

TEST(Environment, AsksOnlyWhenSomePlayerCanAct) {
  for (const Game& game : games_of_every_kind()) {
    Environment environment({.game = game}, 2);
    for (unsigned step = 0; !environment.episode().over; ++step) {
      bool can_act = false;
      for (int seat = 0; seat < game.players; ++seat) {
        const std::span states = environment.episode().states();
        can_act |= environment.takes_part(seat) &&
                   (states.size() > 1 ? is_in_play(states[seat], 0) : is_in_play(states[0], seat));
      }
      ASSERT_TRUE(can_act);
      play_randomly(environment, step, 1);
    }
  }
}

TEST(Environment, ClipsThePointsOfAStepAndThenTakesOffThePenalty) {
  Options options = exact();
  Environment plain(options);
  options.reward_clip = 1;
  options.death_penalty = 7;
  Environment shaped(options);
  while (!plain.episode().over) {
    const Direction action = plain.advice(BotKind::random, 0);
    const int lives = plain.info(0).lives;
    const double points = plain.step(action).reward;
    ASSERT_EQ(shaped.step(action).reward, (points > 0 ? 1 : 0) - 7 * (lives - plain.info(0).lives));
  }
  EXPECT_EQ(plain.info(0).lives, 0);
}

TEST(Environment, ALifeEndsAtTheCatch) {
  Environment environment({.episode = Lasts::life});
  play_randomly(environment, 1);
  EXPECT_EQ(environment.episode().state.phase, Phase::dying);
  EXPECT_EQ(environment.info(0).lives, starting_lives - 1);
}

TEST(Environment, InCompanyEachLifeEndsByItselfAndCostsOnePenalty) {
  Environment environment({.game = {.players = 4}, .episode = Lasts::life, .death_penalty = 0.5},
                          1);
  const Tally tally = play_randomly(environment, 1);
  EXPECT_EQ(environment.episode().state.events.deaths, 4);
  for (int seat = 0; seat < 4; ++seat) {
    EXPECT_EQ(tally.rewards[seat], environment.info(seat).score - 0.5);
  }
}

TEST(Environment, ALevelEndsWhenItIsCleared) {
  Options options = exact({.options = {.lives = max_lives}});
  options.episode = Lasts::level;
  options.ticks_per_step = 2;
  Environment environment(options);
  while (!environment.step(environment.advice(BotKind::greedy, 0)).terminated) continue;
  EXPECT_EQ(environment.episode().state.dots_left, 0);
  EXPECT_EQ(environment.info(0).level, 1);
}

TEST(Environment, EitherTimeLimitTruncatesAnEpisode) {
  Options by_ticks = exact();
  by_ticks.max_ticks = 258 + 80;
  Options by_steps = exact();
  by_steps.max_episode_steps = 10;
  for (const Options& options : {by_ticks, by_steps}) {
    Environment environment(options);
    const Outcome last = play_randomly(environment, 1).last[0];
    EXPECT_TRUE(last.truncated);
    EXPECT_FALSE(last.terminated);
    EXPECT_EQ(environment.episode().steps, 10);
    EXPECT_THROW(environment.step(Direction::up), InputError);
  }
}

TEST(Environment, AnActionSticksAtEachTickWithTheChanceGiven) {
  Environment environment({.ticks_per_step = 1, .sticky_actions = 0.25});
  constexpr int trials = 2000;
  int stuck = 0;
  for (int trial = 0; trial < trials; ++trial) {
    environment.reset();
    environment.step(Direction::right);
    stuck += environment.episode().state.seats[0].turn == Direction::left ? 1 : 0;
  }
  EXPECT_NEAR(stuck, trials * 0.25, 60);
}

TEST(Environment, StartsAfterEveryDelayUpToTheLongest) {
  Environment environment({.max_start_delay = 3});
  std::set<std::uint32_t> ticks;
  for (int episode = 0; episode < 50; ++episode) {
    environment.reset();
    ticks.insert(environment.info(0).tick);
  }
  EXPECT_THAT(ticks, ::testing::ElementsAre(258, 259, 260, 261));
}

TEST(Environment, ASeedGivesTheSameEpisodesWhateverIsPlayed) {
  const Options options{.game = {.random_mazes = true}};
  Environment played(options, 9);
  Environment idle(options, 9);
  const std::string first_maze = played.episode().maze->text();
  play_randomly(played, 1);
  played.reset();
  idle.reset();
  EXPECT_EQ(played.episode().state, idle.episode().state);
  EXPECT_EQ(played.episode().maze->text(), generate_maze(idle.episode().seed)->text());
  EXPECT_NE(played.episode().maze->text(), first_maze);
}

TEST(Environment, RefusesAnEpisodeOfAnotherGame) {
  const std::vector<Game> games = games_of_every_kind();
  for (const Game& saved : games) {
    const Episode episode = Environment({.game = saved}).episode();
    for (const Game& ours : games) {
      Environment environment({.game = ours, .observation = Observation::vector});
      EXPECT_THAT(test::error_of<InputError>([&] { environment.restore(episode); }),
                  HasSubstr(&saved == &ours ? "no error" : "from another game"));
    }
  }
}

}  // namespace
}  // namespace pacman::agents::testing
