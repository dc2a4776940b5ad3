#include "protocol/game/state_codec.hpp"

#include <algorithm>
#include <bit>

#include "state_generated.h"

namespace pacman::protocol {
namespace {

namespace fb = wire::game;

/// Leaves later releases room to grow.
constexpr std::size_t max_accepted_bytes = 2048;

class Packer {
 public:
  template <typename Field>
  void operator()(const Field& field, int width) {
    bits_ |= (static_cast<std::uint64_t>(field) & ((1U << width) - 1)) << used_;
    used_ += width;
  }
  std::uint64_t bits() const { return bits_; }

 private:
  std::uint64_t bits_ = 0;
  int used_ = 0;
};

class Unpacker {
 public:
  explicit Unpacker(std::uint64_t bits) : bits_(bits) {}
  template <typename Field>
  void operator()(Field& field, int width) {
    field = static_cast<Field>(bits_ & ((1U << width) - 1));
    bits_ >>= width;
  }

 private:
  std::uint64_t bits_;
};

// Each bit field of state.fbs is listed once, for packing and for unpacking.
constexpr auto board_flags = [](auto& state, auto&& bits) {
  bits(state.global_counter_on, 1);
  bits(state.release_test_due, 1);
  bits(state.house_beat, 1);
  bits(state.from_first_level, 1);
  bits(state.held, 1);
};
constexpr auto seat_status = [](auto& seat, auto&& bits) {
  bits(seat.occupant, 2);
  bits(seat.role, 3);
  bits(seat.turn, 2);
  bits(seat.lives, 3);
  bits(seat.wins, 2);
  bits(seat.waited, 4);
};
constexpr auto ghost_status = [](auto& ghost, auto&& bits) {
  bits(ghost.direction, 2);
  bits(ghost.plan, 2);
  bits(ghost.state, 3);
  bits(ghost.frightened, 1);
  bits(ghost.must_reverse, 1);
  for (auto& pace : ghost.pace) bits(pace, 6);
};

std::uint64_t pack(const auto& value, auto fields) {
  Packer packer;
  fields(value, packer);
  return packer.bits();
}

std::uint8_t byte(auto value) { return static_cast<std::uint8_t>(value); }
std::uint16_t half(auto value) { return static_cast<std::uint16_t>(value); }

fb::Board board_of(const GameState& s) {
  return {s.tick,
          s.seed,
          s.random,
          s.phase_left,
          s.level,
          s.wave_left,
          s.fright_left,
          s.global_dots,
          s.fruit_left,
          s.target_score,
          s.time_left,
          byte(s.mode),
          byte(s.phase),
          s.wave,
          s.ghosts_eaten,
          s.elroy,
          s.idle_ticks,
          s.fruits_shown,
          byte(s.fruit_points_left),
          s.round,
          s.victor,
          byte(pack(s, board_flags))};
}

void read(const fb::Board& board, GameState& state) {
  state.tick = board.tick();
  state.seed = board.seed();
  state.random = board.random();
  state.phase_left = board.phase_left();
  state.level = board.level();
  state.wave_left = board.wave_left();
  state.fright_left = board.fright_left();
  state.global_dots = board.global_dots();
  state.fruit_left = board.fruit_left();
  state.target_score = board.target_score();
  state.time_left = board.time_left();
  state.mode = static_cast<Mode>(board.mode());
  state.phase = static_cast<Phase>(board.phase());
  state.wave = board.wave();
  state.ghosts_eaten = board.ghosts_eaten();
  state.elroy = board.elroy();
  state.idle_ticks = board.idle_ticks();
  state.fruits_shown = board.fruits_shown();
  state.fruit_points_left = board.fruit_points_left();
  state.round = board.round();
  state.victor = board.victor();
  board_flags(state, Unpacker(board.flags()));
}

fb::Events to_wire(const Events& e) {
  return {e.ghost_place.x, e.ghost_place.y, e.ghost_points, e.eaten_ghost, e.dots,   e.energizers,
          e.ghosts,        e.fruits,        e.extra_lives,  e.deaths,      e.bounces};
}

Events from_wire(const fb::Events& events) {
  return {.dots = events.dots(),
          .energizers = events.energizers(),
          .ghosts = events.ghosts(),
          .fruits = events.fruits(),
          .extra_lives = events.extra_lives(),
          .deaths = events.deaths(),
          .bounces = events.bounces(),
          .eaten_ghost = events.eaten_ghost(),
          .ghost_place = {events.ghost_x(), events.ghost_y()},
          .ghost_points = events.ghost_points()};
}

fb::Seat to_wire(const Seat& seat) {
  return {seat.score, seat.round_score, half(pack(seat, seat_status))};
}

Seat from_wire(const fb::Seat& wire) {
  Seat seat{.score = wire.score(), .round_score = wire.round_score()};
  seat_status(seat, Unpacker(wire.status()));
  return seat;
}

fb::Pacman to_wire(const Pacman& p) {
  return {p.position.x, p.position.y, p.ticks_left, byte(p.direction), byte(p.state),
          p.pause,      p.recoil,     p.pace[0],    p.pace[1]};
}

Pacman from_wire(const fb::Pacman& wire) {
  return {.position = {wire.x(), wire.y()},
          .direction = static_cast<Direction>(wire.direction()),
          .state = static_cast<PacmanState>(wire.state()),
          .ticks_left = wire.ticks_left(),
          .pause = wire.pause(),
          .recoil = wire.recoil(),
          .pace = {wire.pace(), wire.fright_pace()}};
}

fb::Ghost to_wire(const Ghost& ghost) {
  const std::uint64_t bits = pack(ghost, ghost_status);
  const std::array status{half(bits), half(bits >> 16U), half(bits >> 32U)};
  return {ghost.position.x, ghost.position.y, ghost.counter, status};
}

Ghost from_wire(const fb::Ghost& wire) {
  Ghost ghost{.position = {wire.x(), wire.y()}, .counter = wire.counter()};
  std::uint64_t bits = 0;
  for (unsigned i = 0; i < 3; ++i) bits |= std::uint64_t{wire.status()->Get(i)} << (16 * i);
  ghost_status(ghost, Unpacker(bits));
  return ghost;
}

template <typename Item, std::size_t N>
std::size_t count_in_use(const std::array<Item, N>& items) {
  std::size_t count = N;
  while (count > 0 && items[count - 1] == Item{}) --count;
  return count;
}

template <typename Item, std::size_t N>
auto write_first(flatbuffers::FlatBufferBuilder& builder, const std::array<Item, N>& items,
                 std::size_t count) {
  std::array<decltype(to_wire(items[0])), N> wire;
  for (std::size_t i = 0; i < count; ++i) wire[i] = to_wire(items[i]);
  return builder.CreateVectorOfStructs(wire.data(), count);
}

template <typename Wire, typename Item, std::size_t N>
bool read_all(const flatbuffers::Vector<const Wire*>& wire, std::array<Item, N>& items) {
  if (wire.size() > N) return false;
  for (flatbuffers::uoffset_t i = 0; i < wire.size(); ++i) items[i] = from_wire(*wire[i]);
  return true;
}

std::size_t dot_bytes(const Maze& maze) { return (maze.dot_count() + 7) / 8; }

template <typename Struct>
bool is_aligned(const Struct* place) {
  return reinterpret_cast<std::uintptr_t>(place) % alignof(Struct) == 0;
}

}  // namespace

void encode_state(const Maze& maze, const GameState& state, std::vector<std::uint8_t>& out) {
  thread_local flatbuffers::FlatBufferBuilder builder(max_accepted_bytes);
  builder.Clear();
  const auto dots = builder.CreateVector(state.dots.data(), dot_bytes(maze));
  const auto ghosts = write_first(builder, state.ghosts, ghost_count);
  const auto pacmen = write_first(builder, state.pacmen, count_in_use(state.pacmen));
  const auto seats = write_first(builder, state.seats, count_in_use(state.seats));
  const fb::Board board = board_of(state);
  const fb::Events events = to_wire(state.events);
  builder.Finish(fb::CreateState(builder, &board, &events, seats, pacmen, ghosts, dots));
  out.assign(builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize());
}

std::optional<GameState> decode_state(const Rules& /*rules*/, const Maze& maze,
                                      std::span<const std::uint8_t> bytes) {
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
  GameState state;
  read(*wire.board(), state);
  state.events = from_wire(*wire.events());
  std::copy_n(wire.dots()->data(), dot_bytes(maze), state.dots.begin());
  for (const std::uint8_t eight : *wire.dots()) state.dots_left += half(std::popcount(eight));

  const bool fits = read_all(*wire.seats(), state.seats) &&
                    read_all(*wire.pacmen(), state.pacmen) &&
                    read_all(*wire.ghosts(), state.ghosts);
  if (!fits || !is_valid(maze, state)) return std::nullopt;
  return state;
}

}  // namespace pacman::protocol
