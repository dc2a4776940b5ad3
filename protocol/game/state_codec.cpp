#include "protocol/game/state_codec.hpp"

#include <algorithm>
#include <bit>

#include "protocol/game/field_copy.hpp"
#include "protocol/game/fresh_builder.hpp"
#include "protocol/game/options_codec.hpp"
#include "state_generated.h"

namespace pacman::protocol {
namespace {

namespace fb = wire::game;

/// Leaves later releases room to grow.
constexpr std::size_t max_accepted_bytes = 2048;

// Each field of state.fbs is listed once, for writing and for reading.

constexpr auto board_fields = [](auto& state, auto copy) {
  using Wire = fb::Board;
  copy(state.tick, &Wire::tick, &Wire::mutate_tick);
  copy(state.seed, &Wire::seed, &Wire::mutate_seed);
  copy(state.random, &Wire::random, &Wire::mutate_random);
  copy(state.phase_left, &Wire::phase_left, &Wire::mutate_phase_left);
  copy(state.level, &Wire::level, &Wire::mutate_level);
  copy(state.wave_left, &Wire::wave_left, &Wire::mutate_wave_left);
  copy(state.fright_left, &Wire::fright_left, &Wire::mutate_fright_left);
  copy(state.global_dots, &Wire::global_dots, &Wire::mutate_global_dots);
  copy(state.fruit_left, &Wire::fruit_left, &Wire::mutate_fruit_left);
  copy(state.target_score, &Wire::target_score, &Wire::mutate_target_score);
  copy(state.time_left, &Wire::time_left, &Wire::mutate_time_left);
  copy(state.mode, &Wire::mode, &Wire::mutate_mode);
  copy(state.phase, &Wire::phase, &Wire::mutate_phase);
  copy(state.wave, &Wire::wave, &Wire::mutate_wave);
  copy(state.ghosts_eaten, &Wire::ghosts_eaten, &Wire::mutate_ghosts_eaten);
  copy(state.elroy, &Wire::elroy, &Wire::mutate_elroy);
  copy(state.idle_ticks, &Wire::idle_ticks, &Wire::mutate_idle_ticks);
  copy(state.fruits_shown, &Wire::fruits_shown, &Wire::mutate_fruits_shown);
  copy(state.fruit_points_left, &Wire::fruit_points_left, &Wire::mutate_fruit_points_left);
  copy(state.round, &Wire::round, &Wire::mutate_round);
  copy(state.victor, &Wire::victor, &Wire::mutate_victor);
  copy.packed(&Wire::flags, &Wire::mutate_flags, [&](auto& bits) {
    bits(state.global_counter_on, 1);
    bits(state.release_test_due, 1);
    bits(state.house_beat, 1);
    bits(state.from_first_level, 1);
    bits(state.held, 1);
  });
};

constexpr auto event_fields = [](auto& events, auto copy) {
  using Wire = fb::Events;
  copy(events.ghost_place.x, &Wire::ghost_x, &Wire::mutate_ghost_x);
  copy(events.ghost_place.y, &Wire::ghost_y, &Wire::mutate_ghost_y);
  copy(events.ghost_points, &Wire::ghost_points, &Wire::mutate_ghost_points);
  copy(events.eaten_ghost, &Wire::eaten_ghost, &Wire::mutate_eaten_ghost);
  copy(events.dots, &Wire::dots, &Wire::mutate_dots);
  copy(events.energizers, &Wire::energizers, &Wire::mutate_energizers);
  copy(events.ghosts, &Wire::ghosts, &Wire::mutate_ghosts);
  copy(events.fruits, &Wire::fruits, &Wire::mutate_fruits);
  copy(events.extra_lives, &Wire::extra_lives, &Wire::mutate_extra_lives);
  copy(events.deaths, &Wire::deaths, &Wire::mutate_deaths);
  copy(events.bounces, &Wire::bounces, &Wire::mutate_bounces);
};

constexpr auto seat_fields = [](auto& seat, auto copy) {
  using Wire = fb::Seat;
  copy(seat.score, &Wire::score, &Wire::mutate_score);
  copy(seat.round_score, &Wire::round_score, &Wire::mutate_round_score);
  copy.packed(&Wire::status, &Wire::mutate_status, [&](auto& bits) {
    bits(seat.occupant, 2);
    bits(seat.role, 3);
    bits(seat.turn, 2);
    bits(seat.lives, 3);
    bits(seat.wins, 2);
    bits(seat.waited, 4);
  });
};

constexpr auto pacman_fields = [](auto& pacman, auto copy) {
  using Wire = fb::Pacman;
  copy(pacman.position.x, &Wire::x, &Wire::mutate_x);
  copy(pacman.position.y, &Wire::y, &Wire::mutate_y);
  copy(pacman.ticks_left, &Wire::ticks_left, &Wire::mutate_ticks_left);
  copy(pacman.direction, &Wire::direction, &Wire::mutate_direction);
  copy(pacman.state, &Wire::state, &Wire::mutate_state);
  copy(pacman.pause, &Wire::pause, &Wire::mutate_pause);
  copy(pacman.recoil, &Wire::recoil, &Wire::mutate_recoil);
  copy(pacman.pace[0], &Wire::pace, &Wire::mutate_pace);
  copy(pacman.pace[1], &Wire::fright_pace, &Wire::mutate_fright_pace);
};

constexpr auto ghost_fields = [](auto& ghost, auto copy) {
  using Wire = fb::Ghost;
  copy(ghost.position.x, &Wire::x, &Wire::mutate_x);
  copy(ghost.position.y, &Wire::y, &Wire::mutate_y);
  copy(ghost.counter, &Wire::counter, &Wire::mutate_counter);
  copy.packed(&Wire::status, &Wire::mutable_status, [&](auto& bits) {
    bits(ghost.direction, 2);
    bits(ghost.plan, 2);
    bits(ghost.state, 3);
    bits(ghost.frightened, 1);
    bits(ghost.must_reverse, 1);
    for (auto& pace : ghost.pace) bits(pace, 6);
  });
};

template <typename Wire>
Wire to_wire(const auto& value, auto fields) {
  Wire wire;
  fields(value, Writer<Wire>{wire});
  return wire;
}

template <typename Item, std::size_t N>
std::size_t count_in_use(const std::array<Item, N>& items) {
  std::size_t count = N;
  while (count > 0 && items[count - 1] == Item{}) --count;
  return count;
}

template <typename Wire, typename Item, std::size_t N>
auto write_first(std::size_t count, const std::array<Item, N>& items, auto fields,
                 flatbuffers::FlatBufferBuilder& builder) {
  std::array<Wire, N> wire;
  for (std::size_t i = 0; i < count; ++i) wire[i] = to_wire<Wire>(items[i], fields);
  return builder.CreateVectorOfStructs(wire.data(), count);
}

template <typename Wire, typename Item, std::size_t N>
bool read_all(const flatbuffers::Vector<const Wire*>& wire, std::array<Item, N>& items,
              auto fields) {
  if (wire.size() > N) return false;
  for (flatbuffers::uoffset_t i = 0; i < wire.size(); ++i) fields(items[i], Reader<Wire>{*wire[i]});
  return true;
}

/// The seats as release 1 would accept them, and what that leaves out.
struct SplitSeats {
  explicit SplitSeats(const GameState& state) : plain(state.seats) {
    constexpr std::uint8_t most_wins = 3;
    for (int index = 0; index < max_seats; ++index) {
      Seat& seat = plain[index];
      if (seat.occupant == Occupant::bot && state.mode != Mode::royale) {
        seat.occupant = Occupant::person;
        bots |= static_cast<std::uint8_t>(1U << index);
      }
      wins[index] = seat.wins;
      has_more_wins = has_more_wins || seat.wins > most_wins;
      seat.wins = std::min(seat.wins, most_wins);
    }
  }

  std::array<Seat, max_seats> plain;
  std::uint8_t bots = 0;
  std::array<std::uint8_t, max_seats> wins{};
  bool has_more_wins = false;
};

/// Puts back what SplitSeats left out.
bool complete_seats(const fb::State& wire, std::array<Seat, max_seats>& seats) {
  if (wire.wins() != nullptr && wire.wins()->size() != max_seats) return false;
  for (unsigned index = 0; index < max_seats; ++index) {
    if ((wire.bots() >> index & 1U) != 0) seats[index].occupant = Occupant::bot;
    if (wire.wins() != nullptr) seats[index].wins = wire.wins()->Get(index);
  }
  return true;
}

std::size_t dot_bytes(const Maze& maze) { return (maze.dot_count() + 7) / 8; }

template <typename Struct>
bool is_aligned(const Struct* place) {
  return reinterpret_cast<std::uintptr_t>(place) % alignof(Struct) == 0;
}

}  // namespace

void encode_state(const Maze& maze, const GameState& state, std::vector<std::uint8_t>& out) {
  flatbuffers::FlatBufferBuilder& builder = fresh_builder<max_accepted_bytes>();
  const auto dots = builder.CreateVector(state.dots.data(), dot_bytes(maze));
  const auto ghosts = write_first<fb::Ghost>(ghost_count, state.ghosts, ghost_fields, builder);
  const auto pacmen =
      write_first<fb::Pacman>(count_in_use(state.pacmen), state.pacmen, pacman_fields, builder);
  const SplitSeats split(state);
  const auto seats =
      write_first<fb::Seat>(count_in_use(split.plain), split.plain, seat_fields, builder);
  const auto wins = split.has_more_wins ? builder.CreateVector(split.wins.data(), max_seats) : 0;
  const auto options = write_options(builder, state.options);
  const auto board = to_wire<fb::Board>(state, board_fields);
  const auto events = to_wire<fb::Events>(state.events, event_fields);
  builder.Finish(fb::CreateState(builder, &board, &events, seats, pacmen, ghosts, dots, options,
                                 split.bots, wins));
  out.assign(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
}

std::optional<GameState> decode_state(const Maze& maze, std::span<const std::uint8_t> bytes) {
  alignas(8) std::array<std::uint8_t, max_accepted_bytes> aligned;
  if (bytes.size() > aligned.size()) return std::nullopt;
  std::ranges::copy(bytes, aligned.begin());
  flatbuffers::Verifier verifier(aligned.data(), bytes.size(), 4, 4);
  if (!fb::VerifyStateBuffer(verifier)) return std::nullopt;

  const fb::State& wire = *fb::GetState(aligned.data());
  if (!is_aligned(wire.board()) || !is_aligned(wire.events())) return std::nullopt;
  if (wire.ghosts()->size() != ghost_count || wire.dots()->size() != dot_bytes(maze)) {
    return std::nullopt;
  }
  GameState state{.options = read_options(wire.options())};
  board_fields(state, Reader<fb::Board>{*wire.board()});
  event_fields(state.events, Reader<fb::Events>{*wire.events()});
  std::copy_n(wire.dots()->data(), dot_bytes(maze), state.dots.begin());
  for (const std::uint8_t eight : *wire.dots()) {
    state.dots_left += static_cast<std::uint16_t>(std::popcount(eight));
  }

  const bool fits = read_all(*wire.seats(), state.seats, seat_fields) &&
                    complete_seats(wire, state.seats) &&
                    read_all(*wire.pacmen(), state.pacmen, pacman_fields) &&
                    read_all(*wire.ghosts(), state.ghosts, ghost_fields);
  if (!fits || !is_valid(maze, state)) return std::nullopt;
  return state;
}

}  // namespace pacman::protocol
