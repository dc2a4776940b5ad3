#include <cstdlib>
#include <new>

#include <gtest/gtest.h>

#include "protocol/game/state_codec.hpp"
#include "tests/common/random_games.hpp"

namespace {
std::size_t allocations = 0;
}

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++allocations;
  if (void* memory = std::malloc(bytes)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

namespace pacman::test {
namespace {

TEST(Heap, IsNotUsedByATickNorByEncodingOrDecodingIt) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    const std::size_t at_start = allocations;
    RandomGame game(seed);
    std::vector<std::uint8_t> bytes(protocol::max_state_bytes);
    protocol::encode_state(*game.maze, game.state, bytes);
    const std::size_t when_warm = allocations;
    ASSERT_GT(when_warm, at_start);

    while (game.state.tick < 4000) {
      game.state = step(game.rules, *game.maze, game.state, random_inputs(game.dice));
      advance_for(game.rules, *game.maze, game.state, {}, 5);
      protocol::encode_state(*game.maze, game.state, bytes);
      game.state = protocol::decode_state(*game.maze, bytes).value();
    }
    EXPECT_EQ(allocations, when_warm) << seed;
  }
}

}  // namespace
}  // namespace pacman::test
