#include "engine/versus.hpp"

#include <algorithm>
#include <utility>

#include "engine/ghost_choice.hpp"
#include "engine/meals.hpp"
#include "engine/seats.hpp"
#include "engine/sequences.hpp"
#include "random.hpp"

namespace pacman {
namespace {

/// Lower where more people share the points, and where a small maze has fewer to give.
std::uint16_t target_score(const Maze& maze, int people) {
  constexpr std::array<int, max_seats + 1> thousands{0, 10, 9, 8, 8, 8};
  const int full = thousands[people];
  return static_cast<std::uint16_t>(1000 * std::clamp(maze.scaled(full), full / 2, full));
}

void lengthen_waits(GameState& state) {
  for (Seat& seat : state.seats) {
    if (seat.occupant != Occupant::empty && seat.waited < versus::max_wait) ++seat.waited;
  }
}

bool is_present_ghost(const Seat& seat) {
  return seat.occupant == Occupant::person && seat.role != Role::pacman;
}

int next_pacman(const GameState& state) {
  if (state.victor != no_seat && is_present_ghost(state.seats[state.victor])) return state.victor;
  int next = no_seat;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!is_present_ghost(state.seats[seat])) continue;
    if (next == no_seat || state.seats[seat].waited > state.seats[next].waited) next = seat;
  }
  return next;
}

}  // namespace

void start_versus(const Maze& maze, GameState& state, std::uint8_t people) {
  std::array<int, max_seats> order{};
  int count = 0;
  std::uint32_t generator = ~state.seed;
  for (int seat = 0; seat < max_seats; ++seat) {
    if ((people >> seat & 1) == 0) continue;
    order[count++] = seat;
    std::swap(order[count - 1], order[draw(generator, count)]);
  }
  for (int place = 0; place < count; ++place) change_seat(state, order[place], SeatChange::join);
  state.target_score = target_score(maze, count);
  state.time_left = versus::time_limit;
}

Seat versus_newcomer(GameState& state) {
  const auto is_free = [&](Role role) {
    return std::ranges::none_of(state.seats, [&](const Seat& seat) {
      return seat.occupant != Occupant::empty && seat.role == role;
    });
  };
  // Only the first to sit down is Pac-Man by right. A later one is, if four ghosts are taken.
  const bool first = std::ranges::all_of(
      state.seats, [](const Seat& seat) { return seat.occupant == Occupant::empty; });
  Seat seat{.occupant = Occupant::person, .lives = 1};
  for (const Role role : {Role::clyde, Role::inky, Role::pinky, Role::blinky}) {
    if (!first && is_free(role)) seat.role = role;
  }
  lengthen_waits(state);
  return seat;
}

void credit_catch(const Rules& rules, GameState& state, int ghost) {
  const auto catcher = steering_seat(state, ghost);
  if (!catcher) return;
  state.victor = static_cast<std::uint8_t>(*catcher);
  award(rules, state, *catcher, versus::catch_points);
}

void pass_pacman_role(GameState& state) {
  const int next = next_pacman(state);
  state.victor = no_seat;
  if (next == no_seat) return;
  lengthen_waits(state);
  if (const auto last = seat_of_pacman(state, 0)) {
    state.seats[*last].role = state.seats[next].role;
    state.seats[*last].waited = 0;
  }
  state.seats[next].role = Role::pacman;
}

void review_versus(const Rules& rules, const Maze& maze, GameState& state) {
  state.release_test_due = true;
  const auto seat = seat_of_pacman(state, 0);
  const bool attended = seat && state.seats[*seat].occupant == Occupant::person;
  if (!attended) pass_pacman_role(state);
  const bool restart_due =
      state.phase == Phase::cleared || (attended && state.phase == Phase::dying);
  if (!restart_due && !(attended && on_board(state.pacmen[0]))) start_life(rules, maze, state);
}

void judge_versus(GameState& state) {
  if (state.time_left > 0) --state.time_left;
  if (state.time_left == 0 || best_score(state) >= state.target_score) {
    end_game(state, leader(state));
  }
}

}  // namespace pacman
