#include "protocol/game/state_codec.hpp"

#include <cstddef>
#include <functional>
#include <set>

#include <gtest/gtest.h>

#include "protocol/game/packing.hpp"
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

TEST(StateCodec, CarriesAndHashesEveryField) {
  Game game(RuleSet::arcade, {.people = 0b1111});
  std::set<std::uint64_t> hashes{hash_of(game)};
  std::size_t altered_states = 0;
  int carried = 0;
  for (std::size_t place = 0; place < sizeof(GameState); ++place) {
    GameState altered = game;
    reinterpret_cast<std::uint8_t*>(&altered)[place] ^= 1U;
    if (altered == game.state()) continue;  // Padding.
    ++altered_states;
    hashes.insert(hash_of(altered));
    if (!is_valid(*game.maze, altered)) continue;
    ASSERT_EQ(decode_state(*game.maze, encoded(*game.maze, altered)), altered) << place;
    ++carried;
  }
  EXPECT_EQ(hashes.size(), 1 + altered_states);
  EXPECT_GT(carried, 150);
}

TEST(StateCodec, SpendsNothingOnADefaultAndNeitherDoesTheHash) {
  EXPECT_EQ(encoded(*builtin_maze("arcade"), {}), std::vector<std::uint8_t>{0});
  EXPECT_EQ(hash_of({}), 0U);
}

// The example in docs/replays.md.
TEST(StateCodec, WritesWhichFieldsArePresentAndThenEach) {
  GameState state{.tick = 300, .level = 2};
  EXPECT_EQ(encoded(*builtin_maze("arcade"), state),
            (std::vector<std::uint8_t>{0x41, 0xAC, 0x02, 0x02}));
}

TEST(StateCodec, FitsAFullGameOnTheArcadeMazeIn240Bytes) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    Game game(RuleSet::arcade, {.mode = mode, .people = 0b11111});
    Dice dice(1);
    while (game.tick < 3000) {
      game.apply(random_inputs(dice));
      ASSERT_LE(encoded(*game.maze, game).size(), 240U);
    }
  }
}

TEST(StateCodec, RefusesAFieldThatThisReleaseLacksAndBytesLeftOver) {
  const Game game;
  auto bytes = encoded(*game.maze, game);
  bytes.push_back(0);
  EXPECT_FALSE(decode_state(*game.maze, bytes));

  protocol::packing::Unpacker in({bytes.data(), bytes.size() - 1});
  std::vector<std::uint8_t> later;
  protocol::packing::append_numbers(later, in.number<std::uint64_t>() | std::uint64_t{1} << 63U);
  later.insert(later.end(), in.rest().begin(), in.rest().end());
  EXPECT_FALSE(decode_state(*game.maze, later));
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
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(decode_state(*game.maze, std::span(bytes).first(size))) << size;
  }
  EXPECT_FALSE(decode_state(*builtin_maze("casual"), bytes));
}

TEST(StateCodec, RefusesAStateThatCouldNotBeStepped) {
  const std::vector<std::function<void(GameState&)>> faults{
      [](GameState& state) { state.level = 0; },
      [](GameState& state) { state.wave = 8; },
      [](GameState& state) { state.seats[0].lives = max_lives + 1; },
      [](GameState& state) { state.seats[0].waited = versus::max_wait + 1; },
      [](GameState& state) { state.ghosts[clyde].pace.back() = pattern_length; },
      [](GameState& state) { state.options.lives = 0; },
      [](GameState& state) { state.elroy = 3; },
      [](GameState& state) { state.phase = Phase{6}; },
      [](GameState& state) { state.mode = Mode{mode_table.size()}; },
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
    for (int trial = 0; trial < 200; ++trial) {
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
