// Any text is refused, or gives real turns in order of tick.

#include <cstdlib>

#include <pacman/input_error.hpp>
#include <pacman/script.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pacman;
  try {
    std::int64_t last_tick = -1;
    for (const ScriptedTurn& turn : parse_script({reinterpret_cast<const char*>(data), size})) {
      if (turn.tick <= last_tick || turn.direction >= Direction::none) std::abort();
      last_tick = turn.tick;
    }
  } catch (const InputError&) {
  }
  return 0;
}
