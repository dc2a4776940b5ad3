// Any text is refused, or is a maze that both rule sets can play.

#include <pacman/input_error.hpp>

#include "tests/fuzz/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace pacman;
  std::shared_ptr<const Maze> maze;
  try {
    maze = parse_maze({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  if (parse_maze(maze->text())->text() != maze->text()) std::abort();
  const Rules& rules = rules_for(static_cast<RuleSet>(size % 2));
  GameState state = new_game(rules, *maze, {.mode = static_cast<Mode>(size % 3), .level = 3});
  advance_for(rules, *maze, state, {}, UINT32_MAX);
  test::play_on(rules, *maze, state, 20);
  return 0;
}
