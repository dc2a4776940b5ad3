#include "protocol/game/state_codec.hpp"

#include <bit>
#include <cstddef>
#include <cstring>
#include <functional>

#include <gtest/gtest.h>

#include "tests/common/game.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::test {
namespace {

using protocol::decode_state;

std::vector<std::uint8_t> encoded(const Maze& maze, const GameState& state) {
  std::vector<std::uint8_t> bytes{1, 2, 3};
  protocol::encode_state(maze, state, bytes);
  return bytes;
}

TEST(StateCodec, GivesBackEveryStateOfAnyGameExactly) {
  for (unsigned seed = 0; seed < 45; ++seed) {
    RandomGame game(seed);
    while (game.state.tick < 4000 && !is_finished(game.state)) {
      const auto bytes = encoded(*game.maze, game.state);
      ASSERT_LE(bytes.size(), protocol::max_state_bytes);
      ASSERT_EQ(decode_state(*game.maze, bytes), game.state) << seed;
      advance(game.rules, *game.maze, game.state, random_inputs(game.dice));
    }
  }
}

// A field that is added to the state but not to the codec fails here.
TEST(StateCodec, CarriesEveryByteOfTheState) {
  const Game game(RuleSet::arcade, {.people = 0b1111});
  int carried = 0;
  for (std::size_t place = 0; place < sizeof(GameState); ++place) {
    auto bytes = std::bit_cast<std::array<std::uint8_t, sizeof(GameState)>>(GameState(game));
    bytes[place] ^= 1U;
    const auto altered = std::bit_cast<GameState>(bytes);
    if (!is_valid(*game.maze, altered)) continue;
    try {
      ASSERT_EQ(decode_state(*game.maze, encoded(*game.maze, altered)), altered) << place;
      ++carried;
    } catch (const std::range_error&) {
      EXPECT_EQ(place, offsetof(GameState, fruit_points_left) + 1);  // It travels as one byte.
    }
  }
  EXPECT_GT(carried, 150);
}

TEST(StateCodec, RefusesToWriteAFieldThatHasOutgrownItsPlace) {
  const std::vector<std::function<void(GameState&)>> overflows{
      [](GameState& state) { state.seats[0].lives = max_lives + 1; },
      [](GameState& state) { state.seats[0].waited = versus::max_wait + 1; },
      [](GameState& state) { state.ghosts[clyde].pace.back() = pattern_length; },
      [](GameState& state) { state.fruit_points_left = 256; },
  };
  for (const auto& overflow : overflows) {
    Game game;
    overflow(game);
    EXPECT_THROW(encoded(*game.maze, game), std::range_error) << &overflow - overflows.data();
  }
}

/// What release 1 makes of a State: it knows only the table's first six fields.
std::optional<GameState> as_release_1_reads(const Maze& maze, const GameState& state) {
  auto bytes = encoded(maze, state);
  std::int32_t table = 0;
  std::int32_t back_to_vtable = 0;
  std::memcpy(&table, bytes.data(), sizeof table);
  std::memcpy(&back_to_vtable, &bytes[table], sizeof back_to_vtable);
  bytes[table - back_to_vtable] = 4 + 2 * 6;  // The vtable's length.
  return decode_state(maze, bytes);
}

TEST(StateCodec, ShowsReleaseOneTheSameBoardWhateverTheOptions) {
  in_random_games(45, [](RandomGame& game) {
    while (game.state.tick < 2000) {
      const auto old = as_release_1_reads(*game.maze, game.state);
      ASSERT_TRUE(old && old->options == GameOptions{});
      ASSERT_TRUE(old->pacmen == game.state.pacmen && old->ghosts == game.state.ghosts);
      advance_for(game.rules, *game.maze, game.state, random_inputs(game.dice), 20);
      if (is_finished(game.state)) break;
    }
  });
}

TEST(StateCodec, ShowsReleaseOneNewBotsAsPeopleAndAtMostThreeWins) {
  const Game versus(RuleSet::arcade, {.mode = Mode::versus, .options = {.bots = 1}});
  EXPECT_EQ(as_release_1_reads(*versus.maze, versus).value().seats[4].occupant, Occupant::person);

  Game royale(RuleSet::arcade, {.mode = Mode::royale, .options = {.rounds = 7}});
  royale.seats[1].wins = 6;
  const Seat old = as_release_1_reads(*royale.maze, royale).value().seats[1];
  EXPECT_EQ(old.occupant, Occupant::bot);
  EXPECT_EQ(old.wins, 3);
  EXPECT_EQ(decode_state(*royale.maze, encoded(*royale.maze, royale)), royale.state());
}

TEST(StateCodec, FitsAFullGameOnTheArcadeMazeIn276Bytes) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    const Game game(RuleSet::arcade, {.mode = mode, .people = 0b11111});
    EXPECT_LE(encoded(*game.maze, game).size(), 276U);
  }
}

TEST(StateCodec, ReadsAtAnyAlignment) {
  Game game;
  auto bytes = encoded(*game.maze, game);
  for (std::size_t shift = 1; shift < 8; ++shift) {
    bytes.insert(bytes.begin(), 0);
    EXPECT_EQ(decode_state(*game.maze, std::span(bytes).subspan(shift)), game.state());
  }
}

TEST(StateCodec, RefusesAStateThatIsCutOrMeantForAnotherMaze) {
  const Game game;
  const auto bytes = encoded(*game.maze, game);
  for (std::size_t size = 0; size < bytes.size() - 1; ++size) {  // The last byte is padding.
    EXPECT_FALSE(decode_state(*game.maze, std::span(bytes).first(size))) << size;
  }
  EXPECT_FALSE(decode_state(*builtin_maze("casual"), bytes));
}

TEST(StateCodec, RefusesAStateThatCouldNotBeStepped) {
  const std::vector<std::function<void(GameState&)>> faults{
      [](GameState& state) { state.level = 0; },
      [](GameState& state) { state.wave = 8; },
      [](GameState& state) { state.elroy = 3; },
      [](GameState& state) { state.phase = Phase{6}; },
      [](GameState& state) { state.mode = Mode{3}; },
      [](GameState& state) { state.victor = 6; },
      [](GameState& state) { state.options.skill = Skill{3}; },
      [](GameState& state) { state.seats[1].occupant = Occupant::bot; },
      [](GameState& state) { state.dots[30] = 0xFF; },
      [](GameState& state) { state.seats[4].occupant = Occupant::person; },
      [](GameState& state) { state.seats[0].role = Role::inky; },
      [](GameState& state) {
        state.pacmen[0].position = {3, 4};
      },
      [](GameState& state) { state.pacmen[0].direction = Direction::none; },
      [](GameState& state) { state.pacmen[1] = state.pacmen[0]; },
      [](GameState& state) { ++state.ghosts[blinky].position.y; },
      [](GameState& state) { state.ghosts[clyde].position.y = -1; },
  };
  for (const auto& fault : faults) {
    Game game;
    fault(game);
    EXPECT_FALSE(decode_state(*game.maze, encoded(*game.maze, game))) << &fault - faults.data();
  }
}

TEST(StateCodec, AcceptsOnlyAlteredStatesThatStayValidWhenStepped) {
  int accepted = 0;
  for (unsigned seed = 0; seed < 30; ++seed) {
    RandomGame game(seed);
    while (game.state.tick < 500)
      advance(game.rules, *game.maze, game.state, random_inputs(game.dice));
    for (int trial = 0; trial < 100; ++trial) {
      auto bytes = encoded(*game.maze, game.state);
      bytes[game.dice.below(static_cast<int>(bytes.size()))] =
          static_cast<std::uint8_t>(game.dice.below(256));
      auto state = decode_state(*game.maze, bytes);
      if (!state) continue;
      ++accepted;
      for (int tick = 0; tick < 60; ++tick)
        advance(game.rules, *game.maze, *state, random_inputs(game.dice));
      ASSERT_TRUE(is_valid(*game.maze, *state)) << seed;
    }
  }
  EXPECT_GT(accepted, 500);
}

}  // namespace
}  // namespace pacman::test
