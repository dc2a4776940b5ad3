// Whatever decode_state accepts encodes back to itself, and is safe to step and to draw.

#include "protocol/game/state_codec.hpp"
#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pacman;
  for (const RuleSet set : {RuleSet::arcade, RuleSet::casual}) {
    const Rules& rules = rules_for(set);
    const auto maze = builtin_maze(default_maze_name(set));
    const auto state = protocol::decode_state(*maze, {data, size});
    if (!state) continue;
    std::vector<std::uint8_t> bytes;
    protocol::encode_state(*maze, *state, bytes);
    if (protocol::decode_state(*maze, bytes) != state) std::abort();
    test::play_on(rules, *maze, *state, 10);
  }
  return 0;
}
