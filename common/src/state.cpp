#include <pacman/state.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <span>

#include "random.hpp"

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
  if (mode_info(state.mode).people_play_ghosts) {
    return pacman == 0 ? seat_playing(state, Role::pacman) : std::nullopt;
  }
  return is_taken(state, pacman) ? std::optional(pacman) : std::nullopt;
}

std::optional<int> seat_of_ghost(const GameState& state, int ghost) {
  return seat_playing(state, static_cast<Role>(ghost));
}

std::optional<int> pacman_of_seat(const GameState& state, int seat) {
  if (!is_taken(state, seat) || state.seats[seat].role != Role::pacman) return std::nullopt;
  return mode_info(state.mode).people_play_ghosts ? 0 : seat;
}

std::optional<int> ghost_of_seat(const GameState& state, int seat) {
  if (!is_taken(state, seat) || state.seats[seat].role == Role::pacman) return std::nullopt;
  return static_cast<int>(state.seats[seat].role);
}

std::uint64_t hash_of(const GameState& state) {
  static_assert(std::endian::native == std::endian::little, "hashes would differ from others'");
  const auto words = std::bit_cast<std::array<std::uint32_t, sizeof state / 4>>(state);
  // Standard options are passed over, so that hashes recorded before there were any still hold.
  const std::size_t bytes =
      state.options == GameOptions{} ? offsetof(GameState, options) : sizeof state;
  std::uint64_t hash = 0;
  for (const std::uint32_t word : std::span(words).first(bytes / 4)) {
    hash = std::rotl((hash + word) * 0x9E3779B97F4A7C15, 29);
  }
  return scramble(hash);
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
  if (!mode_info(state.mode).has_rounds || state.phase != Phase::playing || state.held)
    return false;
  for (int seat = 0; seat < max_pacmen; ++seat) {
    if (state.seats[seat].occupant != Occupant::bot && is_alive(state.pacmen[seat])) return false;
  }
  return true;
}

}  // namespace pacman
