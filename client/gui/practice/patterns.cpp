#include "client/gui/practice/patterns.hpp"

#include <array>

#include <pacman/script.hpp>

namespace pacman::gui {

std::span<const Pattern> published_patterns() {
  static constexpr std::array patterns{
#include "patterns.inc"
  };
  return patterns;
}

Pacer play_out(const Pattern& pattern) {
  const protocol::ReplayHeader header{
      .maze = builtin_maze("arcade"), .maze_name = "arcade", .setup = {.level = pattern.level}};
  const Rules& rules = rules_for(header.rule_set);
  GameState state = new_game(rules, *header.maze, header.setup);
  protocol::ReplayWriter writer(header, state);
  const std::vector<ScriptedTurn> script = parse_script(pattern.script);
  for (auto next = script.begin(); state.phase != Phase::cleared && state.phase != Phase::over;) {
    Inputs inputs;
    if (next != script.end() && next->tick == state.tick) inputs.seats[0].turn = next++->direction;
    advance(rules, *header.maze, state, inputs);
    writer.record(inputs, state);
  }
  writer.finish();
  return Pacer::from_file(writer.take_bytes());
}

}  // namespace pacman::gui
