#pragma once

#include <string>
#include <vector>

#include <pacman/bots.hpp>

#include "client/gui/view/scene.hpp"
#include "protocol/game/replay.hpp"

namespace pacman::gui {

// The replay of bots playing in people's seats, to the end or to `ticks`.
inline std::vector<std::uint8_t> record_game(const GameSetup& setup, const std::string& maze_name,
                                             std::uint32_t ticks) {
  const protocol::ReplayHeader header{RuleSet::arcade, builtin_maze(maze_name), maze_name, setup};
  const Rules& rules = rules_for(header.rule_set);
  GameState state = new_game(rules, *header.maze, setup);
  protocol::ReplayWriter writer(header, state);
  const std::array names{"Ada", "WWWWWWWWWWWWWWWW", "さくら", "مريم", "Zoë"};
  std::vector<Bot> bots;
  for (int seat = 0; seat < max_seats; ++seat) {
    bots.emplace_back(BotKind::greedy, setup.seed + seat);
    writer.name_seat(seat, names[seat]);
  }
  while (!is_finished(state) && state.tick < ticks) {
    Inputs inputs;
    for (int seat = 0; seat < max_seats; ++seat) {
      if (state.seats[seat].occupant != Occupant::person) continue;
      inputs.seats[seat].turn = bots[seat].choose(rules, *header.maze, state, seat);
    }
    advance(rules, *header.maze, state, inputs);
    writer.record(inputs, state);
  }
  writer.finish();
  return writer.take_bytes();
}

// As the player in the first seat saw it.
inline Scene scene_at(const protocol::Replay& replay, std::uint32_t tick) {
  const GameState state = replay.state_at(tick);
  Scene scene{&replay.rules(), replay.header().maze, client::blend(replay.maze(), state, state, 0),
              replay.names_at(tick)};
  scene.own_seats.set(0);
  return scene;
}

}  // namespace pacman::gui
