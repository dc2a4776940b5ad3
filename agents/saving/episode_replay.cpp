#include "agents/saving/episode_replay.hpp"

#include <string>

#include <pacman/input_error.hpp>

#include "protocol/game/replay.hpp"

namespace pacman::agents {
namespace {

std::string_view maze_name_of(const Episode& episode) {
  if (episode.game.random_mazes) return random_maze_name;
  for (const std::string_view name : builtin_maze_names()) {
    if (builtin_maze(name)->text() == episode.maze->text()) return name;
  }
  return "custom";
}

bool is_closing(const GameState& state) {
  return state.phase >= Phase::dying && !is_finished(state) && !state.held;
}

}  // namespace

std::vector<std::uint8_t> replay_of(const Episode& episode, std::int64_t start_time) {
  if (!episode.recording) throw InputError("the episode was not recorded: set the option record");
  const Game& game = episode.game;
  const Rules& rules = *episode.rules;
  const protocol::ReplayHeader header{.rule_set = game.rules,
                                      .maze = episode.maze,
                                      .maze_name = std::string(maze_name_of(episode)),
                                      .setup = setup_of(game, episode.seed, episode.first_level),
                                      .start_time = start_time,
                                      .revision = rules.revision};
  GameState state = new_game(rules, *episode.maze, header.setup);
  protocol::ReplayWriter writer(header, state);
  for (int seat = 0; seat < game.players; ++seat) {
    writer.name_seat(seat, game.players == 1 ? "Agent" : "Agent " + std::to_string(seat));
  }
  const auto play = [&](const Inputs& inputs) {
    advance(rules, *episode.maze, state, inputs);
    writer.record(inputs, state);
  };

  auto next = episode.recording->begin();
  while (state.tick < episode.state.tick) {
    const bool due = next != episode.recording->end() && next->tick == state.tick;
    play(due ? next++->inputs : Inputs{});
  }
  if (state != episode.state)
    throw InputError("the episode's recording does not lead to its state");
  while (is_closing(state)) play({});
  writer.finish();
  return writer.take_bytes();
}

}  // namespace pacman::agents
