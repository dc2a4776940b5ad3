#include "engine/royale.hpp"

#include <algorithm>
#include <cstdlib>

#include "bots/greedy.hpp"
#include "engine/meals.hpp"
#include "engine/seats.hpp"
#include "engine/sequences.hpp"

namespace pacman {
namespace {

/// From one point to another, through the tunnel if that is shorter.
Pixel offset(const Maze& maze, Pixel from, Pixel to) {
  int x = to.x - from.x;
  if (2 * std::abs(x) > maze.wrap_width()) x += x > 0 ? -maze.wrap_width() : maze.wrap_width();
  return pixel_at(x, to.y - from.y);
}

/// Along corridors, for points near enough to touch.
int gap(const Maze& maze, Pixel a, Pixel b) {
  const Pixel between = offset(maze, a, b);
  return std::abs(between.x) + std::abs(between.y);
}

void recoil(Pacman& pacman) {
  pacman.direction = opposite(pacman.direction);
  pacman.recoil = royale::recoil_pixels;
}

/// The survivor with most points this round; `no_seat` if there is none, or two are level.
int best_survivor(const GameState& state) {
  int best = no_seat;
  int most = -1;
  for (int seat = 0; seat < max_pacmen; ++seat) {
    const int points = state.seats[seat].round_score;
    if (!is_alive(state.pacmen[seat]) || points < most) continue;
    best = points > most ? seat : no_seat;
    most = points;
  }
  return best;
}

}  // namespace

void start_round(const Rules& rules, const Maze& maze, GameState& state) {
  ++state.round;
  state.time_left = royale::round_ticks;
  for (Seat& seat : state.seats) {
    seat.round_score = 0;
    seat.lives = seat.occupant == Occupant::person || seat.occupant == Occupant::bot ? 1 : 0;
  }
  start_level(rules, maze, state);
}

void after_round(const Rules& rules, const Maze& maze, GameState& state) {
  const int first = leader(state);
  const bool decided = first == no_seat || state.seats[first].wins >= royale::wins_needed;
  if (decided || state.round >= royale::max_rounds) return end_game(state, first);
  start_round(rules, maze, state);
}

int rival_place(const GameState& state, int seat) {
  // The seed also picks who neighbours whom, since a weak neighbour is an advantage.
  std::array order{0, 1, 2, 3};
  for (auto turns = state.seed / max_pacmen % 6; turns > 0; --turns)
    std::ranges::next_permutation(order);
  return in_turn(state, order[seat], max_pacmen);
}

void steer_bots(const Rules& rules, const Maze& maze, GameState& state) {
  // Each thinks on one tick in four, which is at least once a tile.
  const int seat = in_turn(state, state.time_left, max_pacmen);
  if (state.seats[seat].occupant != Occupant::bot || !is_alive(state.pacmen[seat])) return;
  state.seats[seat].turn = greedy_pacman_turn(rules, maze, state, seat);
}

bool bounces(const Maze& maze, GameState& state, int pacman, Pixel next) {
  Pacman& mover = state.pacmen[pacman];
  for (Pacman& rival : state.pacmen) {
    if (&rival == &mover || rival.state != mover.state) continue;
    const int closing_to = gap(maze, next, rival.position);
    if (closing_to >= royale::contact_pixels) continue;
    if (closing_to >= gap(maze, mover.position, rival.position)) continue;

    if (mover.recoil == 0) ++state.events.bounces;
    const Pixel towards = offset(maze, rival.position, mover.position);
    if (towards.x * dx(rival.direction) + towards.y * dy(rival.direction) > 0) recoil(rival);
    recoil(mover);
    return true;
  }
  return false;
}

void eat_rivals(const Rules& rules, const Maze& maze, GameState& state) {
  for (int place = 0; place < max_pacmen; ++place) {
    const int eater = in_turn(state, place, max_pacmen);
    if (state.pacmen[eater].state != PacmanState::powered) continue;
    for (int rival = 0; rival < max_pacmen; ++rival) {
      if (state.pacmen[rival].state != PacmanState::alive) continue;
      if (gap(maze, state.pacmen[eater].position, state.pacmen[rival].position) >=
          royale::contact_pixels) {
        continue;
      }
      kill_pacman(state, rival);
      award(rules, state, eater, royale::rival_points);
    }
  }
}

void judge_round(const Maze& maze, GameState& state) {
  if (state.time_left > 0) --state.time_left;
  if (state.time_left > 0 && std::ranges::count_if(state.pacmen, is_alive) > 1) {
    if (state.dots_left == 0 || state.time_left % royale::refill_ticks == 0) fill_dots(maze, state);
    return;
  }
  state.victor = static_cast<std::uint8_t>(best_survivor(state));
  if (state.victor != no_seat) ++state.seats[state.victor].wins;
  enter(state, Phase::cleared, duration::cleared);
}

}  // namespace pacman
