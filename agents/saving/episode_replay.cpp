#include "agents/saving/episode_replay.hpp"

#include <string>

#include <pacman/input_error.hpp>

#include "protocol/game/replay.hpp"
#include "protocol/game/round_file.hpp"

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

GameSetup setup_of(const Episode& episode) {
  return setup_of(episode.game, episode.seed, episode.first_level);
}

std::span<const RecordedInput> recording_of(const Episode& episode) {
  if (!episode.recording)
    throw InputError("the episode was not recorded: it must begin with the option record");
  return *episode.recording;
}

std::string name_of_player(const Game& game, int player) {
  return game.players == 1 ? "Agent" : "Agent " + std::to_string(player);
}

std::vector<std::uint8_t> replay_of_one_maze(const Episode& episode,
                                             const protocol::ReplayHeader& header) {
  GameState state = new_game(*episode.rules, *episode.maze, header.setup);
  protocol::ReplayWriter writer(header, state);
  for (int seat = 0; seat < episode.game.players; ++seat)
    writer.name_seat(seat, name_of_player(episode.game, seat));
  const auto play = [&](const Inputs& inputs) {
    advance(*episode.rules, *episode.maze, state, inputs);
    writer.record(inputs, state);
  };

  for (std::span left = recording_of(episode); state.tick < episode.state.tick;) {
    Inputs inputs;
    for (; !left.empty() && left.front().tick == state.tick; left = left.subspan(1))
      inputs.seats[left.front().player] = left.front().input;
    play(inputs);
  }
  if (state != episode.state)
    throw InputError("the episode's recording does not lead to its state");
  while (is_closing(state)) play({});
  writer.finish();
  return writer.take_bytes();
}

std::vector<std::uint8_t> replay_of_knockout(const Episode& episode,
                                             const protocol::ReplayHeader& header) {
  const int players = episode.game.players;
  std::vector writers(
      episode.states().size(),
      protocol::ReplayWriter(header, new_game(*episode.rules, *episode.maze, header.setup)));
  for (int player = 0; player < players; ++player)
    writers[player].name_seat(0, name_of_player(episode.game, player));
  const Lockstep::Watcher record = [&](int maze, const Inputs& inputs, const GameState& after) {
    writers[maze].record(inputs, after);
  };
  Lockstep mazes = play_knockout_again(episode, record);
  while (mazes.is_decided() && !is_finished(mazes.states().front()))
    mazes.advance(*episode.rules, *episode.maze, {}, record);

  std::vector<std::uint8_t> file = protocol::begin_round_file();
  for (int maze = 0; maze < std::ssize(writers); ++maze) {
    writers[maze].finish();
    protocol::append_to_round(file, maze, maze < players ? Entry::person : Entry::bot,
                              writers[maze].take_bytes());
  }
  return file;
}

}  // namespace

std::vector<std::uint8_t> replay_of(const Episode& episode, std::int64_t start_time) {
  const protocol::ReplayHeader header{.rule_set = episode.game.rules,
                                      .maze = episode.maze,
                                      .maze_name = std::string(maze_name_of(episode)),
                                      .setup = setup_of(episode),
                                      .start_time = start_time,
                                      .revision = episode.rules->revision};
  return episode.knockout ? replay_of_knockout(episode, header)
                          : replay_of_one_maze(episode, header);
}

Lockstep play_knockout_again(const Episode& episode, const Lockstep::Watcher& watch) {
  Lockstep mazes(*episode.rules, *episode.maze, setup_of(episode), episode.game.players);
  std::span left = recording_of(episode);
  std::vector<Direction> turns;
  for (std::uint32_t tick = 0; tick < episode.state.tick; ++tick) {
    turns.assign(episode.game.players, Direction::none);
    for (; !left.empty() && left.front().tick == tick; left = left.subspan(1))
      turns[left.front().player] = left.front().input.turn;
    mazes.advance(*episode.rules, *episode.maze, turns, watch);
  }
  return mazes;
}

}  // namespace pacman::agents
