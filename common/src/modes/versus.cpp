// One Pac-Man against people who steer ghosts. Whoever catches him takes his place.

#include <algorithm>
#include <utility>

#include "engine/ghost_choice.hpp"
#include "engine/meals.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"
#include "random.hpp"

namespace pacman {
namespace versus {
namespace {

using engine::Game;

/// Lower where more people share the points, and where a small maze has fewer to give.
std::uint16_t target_score(const Maze& maze, int people) {
  constexpr std::array<int, max_seats + 1> thousands{0, 10, 9, 8, 8, 8};
  const int full = thousands[people];
  return static_cast<std::uint16_t>(1000 * std::clamp(maze.scaled(full), full / 2, full));
}

/// In an order drawn from the seed, since the first is Pac-Man.
void seat_people(Game& game, std::uint8_t people) {
  std::array<int, max_seats> order{};
  int count = 0;
  std::uint32_t generator = ~game.state.seed;
  for (int seat = 0; seat < max_seats; ++seat) {
    if ((people >> seat & 1) == 0) continue;
    order[count++] = seat;
    std::swap(order[count - 1], order[draw(generator, count)]);
  }
  for (int place = 0; place < count; ++place) change_seat(game, order[place], SeatChange::join);
  game.state.target_score = target_score(game.maze, count);
  game.state.time_left = time_limit;
}

void lengthen_waits(GameState& state) {
  for (Seat& seat : state.seats) {
    if (seat.occupant != Occupant::empty && seat.waited < max_wait) ++seat.waited;
  }
}

/// The first free role, and last in line to be Pac-Man.
Seat newcomer(Game& game, int /*seat*/) {
  const auto& seats = game.state.seats;
  const auto is_empty = [](const Seat& seat) { return seat.occupant == Occupant::empty; };
  const auto is_free = [&](Role role) {
    return std::ranges::all_of(
        seats, [&](const Seat& seat) { return is_empty(seat) || seat.role != role; });
  };
  // Only the first to sit down is Pac-Man by right. A later one is, if four ghosts are taken.
  const bool first = std::ranges::all_of(seats, is_empty);
  Seat seat{.occupant = Occupant::person, .lives = 1};
  for (const Role role : {Role::clyde, Role::inky, Role::pinky, Role::blinky}) {
    if (!first && is_free(role)) seat.role = role;
  }
  lengthen_waits(game.state);
  return seat;
}

bool is_present_ghost(const Seat& seat) {
  return seat.occupant == Occupant::person && seat.role != Role::pacman;
}

/// Whoever caught Pac-Man, or else has waited longest.
int next_pacman(const GameState& state) {
  if (state.victor != no_seat && is_present_ghost(state.seats[state.victor])) return state.victor;
  int next = no_seat;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!is_present_ghost(state.seats[seat])) continue;
    if (next == no_seat || state.seats[seat].waited > state.seats[next].waited) next = seat;
  }
  return next;
}

void swap_roles(Game& game) {
  GameState& state = game.state;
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

/// Finds a new Pac-Man if the last has left or is away.
void review_board(Game& game) {
  GameState& state = game.state;
  state.release_test_due = true;
  const auto seat = seat_of_pacman(state, 0);
  const bool attended = seat && state.seats[*seat].occupant == Occupant::person;
  if (!attended) swap_roles(game);
  const bool restart_due =
      state.phase == Phase::cleared || (attended && state.phase == Phase::dying);
  if (!restart_due && !(attended && on_board(state.pacmen[0]))) start_life(game);
}

void credit_catch(Game& game, int ghost) {
  const auto catcher = engine::person_steering_ghost(game.state, ghost);
  if (!catcher) return;
  game.state.victor = static_cast<std::uint8_t>(*catcher);
  award(game, *catcher, catch_points);
}

/// Ends the match at the target score or the time limit.
void judge(Game& game) {
  GameState& state = game.state;
  engine::count_down(state.time_left);
  if (state.time_left == 0 || best_score(state) >= state.target_score) {
    engine::end_game(state, engine::leader(state));
  }
}

}  // namespace
}  // namespace versus

constinit const ModeHooks versus_hooks{
    .seat_people = versus::seat_people,
    .newcomer = versus::newcomer,
    .review_board = versus::review_board,
    .on_catch = versus::credit_catch,
    .judge = versus::judge,
    .after_death = versus::swap_roles,
};

}  // namespace pacman
