// The shortcut behind `advance_for` must give exactly what `advance` gives.

#include <utility>

#include <gtest/gtest.h>

#include <pacman/bots.hpp>

#include "shortcut/glide.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

TEST(AdvancingForManyTicks, IsAdvancingThatManyTimes) {
  in_random_games(200, [](RandomGame& game) {
    while (game.state.tick < 3000) {
      GameState slow = game.state;
      Inputs inputs = random_inputs(game.dice);
      const std::uint32_t most = game.dice.from(1, 70);
      std::vector<LaterTurn> later;
      for (std::uint32_t tick = 1; (tick += game.dice.below(12)) < most;)
        later.push_back(
            {slow.tick + tick, game.dice.below(max_seats), all_directions[game.dice.below(4)]});
      const auto ticks = advance_for(game.rules, *game.maze, game.state, inputs, most, later);
      ASSERT_TRUE(ticks == most || game.state.phase != slow.phase || is_finished(game.state));
      for (std::uint32_t tick = 0; tick < ticks; ++tick) {
        for (const LaterTurn& each : later) {
          if (each.tick == slow.tick) inputs.seats[each.seat].turn = each.turn;
        }
        advance(game.rules, *game.maze, slow, std::exchange(inputs, {}));
      }
      ASSERT_EQ(game.state, slow);
    }
  });
}

TEST(AdvancingForManyTicks, MeetsAGhostThatHeTurnsBackInto) {
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  GameState start = new_game(rules, *maze, {});
  advance_for(rules, *maze, start, {}, UINT32_MAX);
  advance_for(rules, *maze, start, {}, 10);
  // He is about to turn up a side corridor, with Blinky behind him.
  start.pacmen[0].direction = Direction::right;
  start.seats[0].turn = Direction::up;
  for (int place = 0; place < tile_size * 32; ++place) {
    start.pacmen[0].position = moved(centre_of({12, 29}), Direction::left, place % tile_size);
    start.pacmen[0].pause = static_cast<std::uint8_t>(place / tile_size % 2 * 2);
    start.ghosts[blinky] = {moved(centre_of({9, 29}), Direction::right, place / tile_size / 2),
                            Direction::right, Direction::right, GhostState::roaming};
    for (std::uint32_t turn = 1; turn < 5; ++turn) {
      const std::array back{LaterTurn{start.tick + turn, 0, Direction::left}};
      GameState slow = start;
      for (std::uint32_t ticks = 1; ticks < 10 && slow.phase == Phase::playing; ++ticks) {
        advance(rules, *maze, slow,
                {.seats = {{{ticks > turn ? Direction::left : Direction::none}}}});
        GameState fast = start;
        advance_for(rules, *maze, fast, {}, ticks, back);
        ASSERT_EQ(fast, slow) << place << ' ' << turn << ' ' << ticks;
      }
    }
  }
}

/// Glides after every tick, in any mode, and alone in coop half of the time. Returns the number of
/// ticks glided.
std::uint32_t check_glides(RandomGame& game) {
  GameState& state = game.state;
  if (game.dice.one_in(2))
    state = new_game(game.rules, *game.maze, {.seed = game.setup.seed, .level = game.setup.level});
  std::vector<Bot> bots;
  bots.reserve(max_seats);
  for (int seat = 0; seat < max_seats; ++seat)
    bots.emplace_back(game.dice.one_in(2) ? BotKind::greedy : BotKind::random,
                      game.setup.seed + seat);
  std::uint32_t glided = 0;
  while (state.tick < 5000 && state.phase != Phase::over && !testing::Test::HasFailure()) {
    Inputs inputs{.spared = static_cast<std::uint8_t>(state.tick < 3000 ? 0b1111 : 0)};
    for (int seat = 0; seat < max_seats; ++seat)
      inputs.seats[seat].turn = bots[seat].choose(game.rules, *game.maze, state, seat);
    advance(game.rules, *game.maze, state, inputs);
    if (state.phase != Phase::playing || state.held) continue;

    GameState slow = state;
    engine::Game fast{game.rules, *game.maze, state};
    shortcut::LaterTurns none;
    shortcut::glide(fast, game.dice.from(1, 40), none);
    glided += state.tick - slow.tick;
    while (slow.tick < state.tick) advance(game.rules, *game.maze, slow, {});
    EXPECT_EQ(state, slow) << state.tick;
  }
  return glided;
}

TEST(Gliding, GivesExactlyWhatTicksGiveOnAnyMaze) {
  std::uint32_t glided = 0;
  in_random_games(200, [&](RandomGame& game) { glided += check_glides(game); });
  EXPECT_GT(glided, 100'000U);
}

TEST(Gliding, GivesExactlyWhatTicksGiveOnGeneratedMazes) {
  std::uint32_t glided = 0;
  in_random_games(100, [&](RandomGame& game) {
    game.maze = generate_maze(game.setup.seed);
    game.state = new_game(game.rules, *game.maze, game.setup);
    glided += check_glides(game);
  });
  EXPECT_GT(glided, 100'000U);
}

TEST(Gliding, IsOnlyForRulesThatItKnows) {
  const auto maze = builtin_maze("arcade");
  const auto can_glide = [&](const Rules& rules, const GameSetup& setup) {
    GameState state = new_game(rules, *maze, setup);
    return shortcut::can_glide({rules, *maze, state});
  };
  const Rules& arcade = rules_for(RuleSet::arcade);
  EXPECT_TRUE(can_glide(arcade, {}));
  EXPECT_TRUE(can_glide(rules_for(RuleSet::casual), {}));
  const auto altered = std::make_unique<Rules>(arcade);
  EXPECT_FALSE(can_glide(*altered, {}));
}

}  // namespace
}  // namespace pacman::test
