#include <pacman/state.hpp>

#include <algorithm>

#include "engine/game.hpp"

namespace pacman {
namespace {

std::optional<int> seat_playing(const GameState& state, Role role) {
  for (int seat = 0; seat < max_seats; ++seat) {
    const Seat& candidate = state.seats[seat];
    if (candidate.occupant != Occupant::empty && candidate.role == role) return seat;
  }
  return std::nullopt;
}

bool is_taken(const GameState& state, int seat) {
  return seat >= 0 && seat < seat_count(state.mode) &&
         state.seats[seat].occupant != Occupant::empty;
}

}  // namespace

std::optional<int> seat_of_pacman(const GameState& state, int pacman) {
  if (mode_info(state.mode).ghost_seats > 0) {
    return pacman == 0 ? seat_playing(state, Role::pacman) : std::nullopt;
  }
  return is_taken(state, pacman) ? std::optional(pacman) : std::nullopt;
}

std::optional<int> seat_of_ghost(const GameState& state, int ghost) {
  return seat_playing(state, static_cast<Role>(ghost));
}

std::optional<int> pacman_of_seat(const GameState& state, int seat) {
  if (!is_taken(state, seat) || state.seats[seat].role != Role::pacman) return std::nullopt;
  return pacman_place(state.mode, seat);
}

std::optional<int> ghost_of_seat(const GameState& state, int seat) {
  if (!is_taken(state, seat) || state.seats[seat].role == Role::pacman) return std::nullopt;
  return static_cast<int>(state.seats[seat].role);
}

std::uint32_t best_score(const GameState& state) {
  return std::ranges::max(state.seats, {}, &Seat::score).score;
}

std::optional<int> winner(const GameState& state) {
  if (state.phase != Phase::over || state.victor == no_seat) return std::nullopt;
  return state.victor;
}

bool counts_for_high_score(const GameState& state, int seat) {
  return state.from_first_level && is_standard(state.mode, 1, state.options) &&
         is_taken(state, seat) && state.seats[seat].occupant != Occupant::bot;
}

bool can_skip(const GameState& state) {
  const auto hook = mode_info(state.mode).hooks->can_skip;
  return hook != nullptr && state.phase == Phase::playing && !state.held && hook(state);
}

bool has_winner(Mode mode) {
  return has_own_mazes(mode) || mode_info(mode).hooks->judge != nullptr;
}

GameSummary summary_of(const GameState& state) {
  return mode_info(state.mode).hooks->summary(state);
}

}  // namespace pacman
