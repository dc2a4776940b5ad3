// One Pac-Man against players who steer ghosts. Whoever catches him takes his place.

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

/// The highest target that has to be reached within `time_limit`.
constexpr int target_in_time_limit = 10'000;

/// Lower where more players share the points, and where a small maze has fewer to give.
int usual_target_for(const Maze& maze, int players) {
  constexpr std::array<int, max_seats + 1> thousands{0, 10, 9, 8, 8, 8};
  const int full = thousands[players];
  return 1000 * std::clamp(maze.scaled(full), full / 2, full);
}

void set_target(Game& game, int players) {
  GameState& state = game.state;
  const int chosen = state.options.target;
  const int target = chosen == usual_target ? usual_target_for(game.maze, players) : chosen;
  state.target_score = static_cast<std::uint16_t>(target);
  state.time_left =
      static_cast<std::uint16_t>(std::max(time_limit, time_limit * target / target_in_time_limit));
}

/// In an order drawn from the seed, since the first is Pac-Man.
void seat_players(Game& game, unsigned players) {
  std::array<int, max_seats> order{};
  int count = 0;
  std::uint32_t generator = ~game.state.seed;
  for (int seat = 0; seat < max_seats; ++seat) {
    if ((players >> seat & 1U) == 0) continue;
    order[count++] = seat;
    std::swap(order[count - 1], order[draw(generator, count)]);
  }
  for (int place = 0; place < count; ++place) change_seat(game, order[place], SeatChange::join);
  set_target(game, count);
}

void lengthen_waits(GameState& state) {
  for (Seat& seat : state.seats) {
    if (seat.occupant != Occupant::empty && seat.waited < max_wait) ++seat.waited;
  }
}

Role first_free_role(const GameState& state) {
  const auto& seats = state.seats;
  const auto is_empty = [](const Seat& seat) { return seat.occupant == Occupant::empty; };
  const auto is_free = [&](Role role) {
    return std::ranges::all_of(
        seats, [&](const Seat& seat) { return is_empty(seat) || seat.role != role; });
  };
  // Only the first to sit down is Pac-Man by right. A later one is, if four ghosts are taken.
  if (std::ranges::all_of(seats, is_empty)) return Role::pacman;
  for (const Role role : {Role::blinky, Role::pinky, Role::inky, Role::clyde}) {
    if (is_free(role)) return role;
  }
  return Role::pacman;
}

/// A bot's role or the first free one, and last in line to be Pac-Man.
Seat newcomer(Game& game, int index) {
  GameState& state = game.state;
  lengthen_waits(state);
  const Seat& seat = state.seats[index];
  if (seat.occupant == Occupant::bot) return engine::handed_to(Occupant::person, seat);
  return {.occupant = Occupant::person, .role = first_free_role(state), .lives = 1};
}

bool is_present_ghost(const Seat& seat) {
  return engine::is_attended(seat) && seat.role != Role::pacman;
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

/// False if there is nobody to swap with.
bool swap_roles(GameState& state) {
  const int next = next_pacman(state);
  state.victor = no_seat;
  if (next == no_seat) return false;
  lengthen_waits(state);
  if (const auto last = seat_of_pacman(state, 0)) {
    state.seats[*last].role = state.seats[next].role;
    state.seats[*last].waited = 0;
  }
  state.seats[next].role = Role::pacman;
  return true;
}

bool is_picked_clean(const Maze& maze, const GameState& state) {
  if (state.dots_left < maze.dot_count() / 4) return true;
  const auto is_left = [&](int dot) { return has_dot(state, dot); };
  return maze.energizer_count() > 0 && std::ranges::none_of(maze.energizers(), is_left);
}

/// For a new Pac-Man.
void restock(Game& game) {
  if (game.rules.restocks && is_picked_clean(game.maze, game.state)) fill_dots(game);
}

void pass_on_the_role(Game& game) {
  if (swap_roles(game.state)) restock(game);
}

/// Finds a new Pac-Man if the last has left or is away.
void review_board(Game& game) {
  GameState& state = game.state;
  state.release_test_due = true;
  const auto seat = seat_of_pacman(state, 0);
  const bool attended = seat && engine::is_attended(state.seats[*seat]);
  if (!attended) swap_roles(state);
  const bool restart_due =
      state.phase == Phase::cleared || (attended && state.phase == Phase::dying);
  if (restart_due || (attended && on_board(state.pacmen[0]))) return;
  restock(game);
  start_life(game);
}

void credit_catch(Game& game, int ghost) {
  const auto catcher = engine::seat_steering_ghost(game.state, ghost);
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

int quiet_ticks(const Game& game) {
  const GameState& state = game.state;
  const int lacking = state.target_score - static_cast<int>(best_score(state));
  return std::min<int>(state.time_left, (lacking - game.level->fruit_points) / dot_points) - 1;
}

GameSummary summary(const GameState& state) {
  return {.target_score = state.target_score, .time_left = state.time_left};
}

}  // namespace
}  // namespace versus

constinit const ModeHooks versus_hooks{
    .seat_players = versus::seat_players,
    .newcomer = versus::newcomer,
    .review_board = versus::review_board,
    .on_catch = versus::credit_catch,
    .pay_for_death = [](engine::Game&, int) {},
    .judge = versus::judge,
    .quiet_ticks = versus::quiet_ticks,
    .after_death = versus::pass_on_the_role,
    .summary = versus::summary,
};

}  // namespace pacman
