#pragma once

#include <cstdlib>

#include <pacman/bots.hpp>
#include <pacman/step.hpp>
#include <pacman/summary.hpp>
#include <pacman/view.hpp>

#include "protocol/game/round_replay.hpp"

namespace pacman::test {

/// Asks all that a window asks of a state.
inline void look_at(const Rules& rules, const Maze& maze, const GameState& state) {
  for (int actor = 0; actor < ghost_count; ++actor) {
    shows_ghost(state, actor);
    shows_pacman(state, actor);
    death_progress(state, actor);
    for (const Tile tile : ghost_path(rules, maze, state, actor, 20)) {
      if (!maze.is_corridor(tile)) std::abort();
    }
  }
  summary_of(state);
  maze_is_white(state);
  fright_is_white(rules, state);
  fruit_on_board(rules, state);
  fruit_points_shown(rules, state);
  fruit_strip(rules, state);
  if (winner(state).value_or(0) >= max_seats || round_winner(state).value_or(0) >= max_seats)
    std::abort();
}

/// Plays on with a bot in seat 0 and every kind of input in the others, and aborts unless the
/// state stays valid.
inline void play_on(const Rules& rules, const Maze& maze, GameState state, int rounds) {
  Bot bot(BotKind::greedy, 0);
  std::uint64_t whim = hash_of(state);
  for (int round = 0; round < rounds; ++round) {
    look_at(rules, maze, state);
    whim = whim * 6364136223846793005 + 1;
    Inputs inputs;
    inputs.seats[0].turn = bot.choose(rules, maze, state, 0);
    SeatInput& other = inputs.seats[(whim >> 56U) % max_seats];
    other.turn = static_cast<Direction>((whim >> 48U) % 5);
    if ((whim >> 40U) % 4 == 0) other.change = static_cast<SeatChange>((whim >> 32U) % 9);
    advance_for(rules, maze, state, inputs, 12);
    if (!is_valid(maze, state)) std::abort();
  }
}

/// Any bytes are refused, or are a replay that can be sought through and checked.
inline void read_through(std::span<const std::uint8_t> bytes) try {
  const protocol::RoundReplay round(bytes);
  const protocol::Replay& replay = round.games().back();
  for (const std::uint32_t tick : {0U, 70U, replay.last_state().tick - 1}) {
    look_at(replay.rules(), replay.maze(), replay.state_at(tick));
    replay.names_at(tick);
    if (round.is_refereed()) round.leaderboard_at(tick, 0, 10);
  }
  round.first_mismatch();
  if (protocol::read_replay_header(bytes).setup != round.games().front().header().setup)
    std::abort();
} catch (const InputError&) {
  return;
}

}  // namespace pacman::test
