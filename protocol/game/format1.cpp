#include "protocol/game/format1.hpp"

#include <algorithm>
#include <bit>

#include <pacman/names.hpp>

#include "format1_generated.h"
#include "protocol/game/replay_format.hpp"

namespace pacman::protocol::format1 {
namespace {

namespace fb = wire::format1;
using packing::Buffer;
using packing::Bytes;

constexpr std::array<std::uint8_t, 8> signature{1, 'P', 'A', 'C', 'P', 'L', 'A', 'Y'};
constexpr std::size_t max_tables = 1025;

/// Bytes of their own are aligned as FlatBuffers needs.
template <typename Table>
const Table* verified(const Buffer& bytes) {
  flatbuffers::Verifier verifier(bytes.data(), bytes.size(), 4, max_tables);
  return verifier.VerifyBuffer<Table>(nullptr) ? flatbuffers::GetRoot<Table>(bytes.data())
                                               : nullptr;
}

/// Moves the lowest `width` of `bits` into a field.
template <typename Field>
void take(std::uint64_t& bits, int width, Field& field) {
  field = static_cast<Field>(bits & ((1U << width) - 1));
  bits >>= width;
}

GameOptions options_in(const fb::Options* wire) {
  if (wire == nullptr) return {};
  return {wire->lives(), wire->target(),       wire->rounds(),
          wire->bots(),  Skill{wire->skill()}, Sight{wire->sight()}};
}

void read(const fb::Board& wire, GameState& state) {
  state.tick = wire.tick();
  state.seed = wire.seed();
  state.random = wire.random();
  state.phase_left = wire.phase_left();
  state.level = wire.level();
  state.wave_left = wire.wave_left();
  state.fright_left = wire.fright_left();
  state.global_dots = wire.global_dots();
  state.fruit_left = wire.fruit_left();
  state.target_score = wire.target_score();
  state.time_left = wire.time_left();
  state.mode = Mode{wire.mode()};
  state.phase = Phase{wire.phase()};
  state.wave = wire.wave();
  state.ghosts_eaten = wire.ghosts_eaten();
  state.elroy = wire.elroy();
  state.idle_ticks = wire.idle_ticks();
  state.fruits_shown = wire.fruits_shown();
  state.fruit_points_left = wire.fruit_points_left();
  state.round = wire.round();
  state.victor = wire.victor();
  std::uint64_t bits = wire.flags();
  for (bool* flag : {&state.global_counter_on, &state.release_test_due, &state.house_beat,
                     &state.from_first_level, &state.held}) {
    take(bits, 1, *flag);
  }
}

void read(const fb::Events& wire, Events& events) {
  events = {wire.dots(),        wire.energizers(),  wire.ghosts(),
            wire.fruits(),      wire.extra_lives(), wire.deaths(),
            wire.bounces(),     wire.eaten_ghost(), {wire.ghost_x(), wire.ghost_y()},
            wire.ghost_points()};
}

void read(const fb::Seat& wire, Seat& seat) {
  seat = {.score = wire.score(), .round_score = wire.round_score()};
  std::uint64_t bits = wire.status();
  take(bits, 2, seat.occupant);
  take(bits, 3, seat.role);
  take(bits, 2, seat.turn);
  take(bits, 3, seat.lives);
  take(bits, 2, seat.wins);
  take(bits, 4, seat.waited);
}

void read(const fb::Pacman& wire, Pacman& pacman) {
  pacman = {{wire.x(), wire.y()},
            Direction{wire.direction()},
            PacmanState{wire.state()},
            wire.ticks_left(),
            wire.pause(),
            wire.recoil(),
            {wire.pace(), wire.fright_pace()}};
}

void read(const fb::Ghost& wire, Ghost& ghost) {
  ghost = {.position = {wire.x(), wire.y()}, .counter = wire.counter()};
  std::uint64_t bits = 0;
  for (unsigned i = 0; i < 3; ++i) bits |= std::uint64_t{wire.status()->Get(i)} << (16 * i);
  take(bits, 2, ghost.direction);
  take(bits, 2, ghost.plan);
  take(bits, 3, ghost.state);
  take(bits, 1, ghost.frightened);
  take(bits, 1, ghost.must_reverse);
  for (std::uint8_t& pace : ghost.pace) take(bits, 6, pace);
}

bool read_all(const auto& wire, auto& items) {
  if (wire.size() > items.size()) return false;
  for (flatbuffers::uoffset_t i = 0; i < wire.size(); ++i) read(*wire[i], items[i]);
  return true;
}

/// The verifier does not check this of a struct.
template <typename Struct>
bool is_aligned(const Struct* place) {
  return reinterpret_cast<std::uintptr_t>(place) % alignof(Struct) == 0;
}

/// A record is its body's length, the complement of that, the body's checksum and the body. Empty
/// at the end, at a cut and at damage.
std::optional<Buffer> next_record(Bytes& rest, bool& damaged) {
  packing::Unpacker in(rest);
  const std::uint32_t length = in.word();
  const std::uint32_t complement = in.word();
  const std::uint32_t sum = in.word();
  damaged = in.good() && complement != ~length;
  const Bytes body = in.bytes(length);
  damaged |= in.good() && sum != packing::checksum(body);
  if (damaged || !in.good()) return std::nullopt;
  rest = in.rest();
  return Buffer(body.begin(), body.end());
}

ReplayHeader take_header(Bytes& rest) {
  bool damaged = false;
  rest = rest.subspan(signature.size());
  const auto record = next_record(rest, damaged);
  const fb::Header* const wire = record ? verified<fb::Header>(*record) : nullptr;
  if (wire == nullptr) replay_format::refuse_start();

  ReplayHeader header{.rule_set = RuleSet{wire->rule_set()},
                      .maze = parse_maze(wire->maze()->str()),
                      .maze_name = flatbuffers::GetString(wire->maze_name()),
                      .setup = {Mode{wire->mode()}, wire->seed(), wire->level(), wire->people(),
                                options_in(wire->options())},
                      .room = flatbuffers::GetString(wire->room()),
                      .start_time = wire->start_time(),
                      .revision = wire->rules_revision()};
  if (!is_known(header.rule_set) || !is_known(header.setup.mode) ||
      !is_valid(header.setup.options)) {
    replay_format::refuse_rules();
  }
  return header;
}

/// Empty if they are out of order or out of bounds.
std::optional<std::vector<TimedInputs>> inputs_in(const fb::Segment& segment, std::uint32_t start,
                                                  std::uint32_t end) {
  std::vector<TimedInputs> inputs;
  const auto* const skips = segment.skips();
  for (flatbuffers::uoffset_t place = 0; place < VectorLength(segment.inputs()); ++place) {
    const fb::Input& wire = *segment.inputs()->Get(place);
    const std::uint32_t tick = start + wire.after();
    SeatInput input{Direction{wire.turn()}, SeatChange{wire.change()}};
    if (tick >= end || (!inputs.empty() && tick < inputs.back().tick) || wire.seat() >= max_seats ||
        input.turn > Direction::none || input.change > SeatChange::back) {
      return std::nullopt;
    }
    if (skips != nullptr && std::binary_search(skips->begin(), skips->end(), place)) {
      input.change = SeatChange::skip;
    }
    replay_format::input_at(inputs, tick, wire.seat()) = input;
  }
  return inputs;
}

/// Names may share one string in a file, so their total is held to `budget`.
bool add_names(const fb::Segment& segment, std::size_t budget, ReplayContents& replay) {
  for (flatbuffers::uoffset_t place = 0; place < VectorLength(segment.names()); ++place) {
    const fb::Name& name = *segment.names()->Get(place);
    if (name.seat() >= max_seats || name.name()->size() > budget) return false;
    budget -= name.name()->size();
    replay.names.push_back({replay.last_tick + name.after(), name.seat(), name.name()->str(),
                            name.colour() < 0 ? std::nullopt : std::optional<int>(name.colour())});
  }
  return true;
}

/// This format does not say what score a player left with, so that second is played to find out.
void note_leavers(std::span<const TimedInputs> inputs, ReplayContents& replay) {
  const Rules& rules = replay_format::rules_of(replay.header);
  const auto has_leaver = [](const TimedInputs& timed) {
    return std::ranges::count(timed.inputs.seats, SeatChange::leave, &SeatInput::change) > 0;
  };
  if (std::ranges::none_of(inputs, has_leaver)) return;
  GameState state = replay.states.back();
  for (const auto& [tick, given] : inputs) {
    while (state.tick < tick) advance(rules, *replay.header.maze, state, {});
    replay.best_leaver = std::max(replay.best_leaver, replay_format::best_leaver(state, given));
    advance(rules, *replay.header.maze, state, given);
  }
}

bool add_segment(const Buffer& record, ReplayContents& replay) {
  const fb::Segment* const segment = verified<fb::Segment>(record);
  if (segment == nullptr) return false;
  const auto state =
      decode_state(*replay.header.maze, {segment->state()->data(), segment->state()->size()});
  const std::uint32_t most_ticks = replay.states.empty() ? 0 : ticks_per_second;
  if (!state || state->tick - replay.last_tick > most_ticks) return false;
  const auto inputs = inputs_in(*segment, replay.last_tick, state->tick);
  if (!inputs || !add_names(*segment, record.size(), replay)) return false;

  note_leavers(*inputs, replay);
  replay.inputs.insert(replay.inputs.end(), inputs->begin(), inputs->end());
  replay.states.push_back(*state);
  replay.last_tick = state->tick;
  replay.complete = segment->last();
  return true;
}

}  // namespace

std::optional<GameState> decode_state(const Maze& maze, Bytes bytes) {
  const Buffer aligned(bytes.begin(), bytes.end());
  const fb::State* const wire = verified<fb::State>(aligned);
  if (wire == nullptr || !is_aligned(wire->board()) || !is_aligned(wire->events()) ||
      wire->ghosts()->size() != ghost_count ||
      wire->dots()->size() != (maze.dots().size() + 7) / 8 ||
      (wire->wins() != nullptr && wire->wins()->size() != max_seats)) {
    return std::nullopt;
  }
  GameState state{.options = options_in(wire->options())};
  read(*wire->board(), state);
  read(*wire->events(), state.events);
  std::copy_n(wire->dots()->data(), wire->dots()->size(), state.dots.begin());
  for (const std::uint8_t eight : *wire->dots())
    state.dots_left += static_cast<std::uint16_t>(std::popcount(eight));
  const bool fits = read_all(*wire->seats(), state.seats) &&
                    read_all(*wire->pacmen(), state.pacmen) &&
                    read_all(*wire->ghosts(), state.ghosts);
  for (unsigned seat = 0; seat < max_seats; ++seat) {
    if ((wire->bots() >> seat & 1U) != 0) state.seats[seat].occupant = Occupant::bot;
    if (wire->wins() != nullptr) state.seats[seat].wins = wire->wins()->Get(seat);
  }
  return fits && is_valid(maze, state) ? std::optional(state) : std::nullopt;
}

bool is_replay(Bytes file) {
  return std::ranges::equal(file.first(std::min(file.size(), signature.size())), signature);
}

ReplayHeader read_header(Bytes file) { return take_header(file); }

ReplayContents read_contents(Bytes file) {
  ReplayContents replay{.header = take_header(file)};
  while (!replay.complete && !replay.damaged) {
    const auto record = next_record(file, replay.damaged);
    if (!record) break;
    replay.damaged = !add_segment(*record, replay);
  }
  if (replay.states.empty()) replay_format::refuse_start();
  replay.damaged |= replay.complete && !file.empty();
  return replay;
}

}  // namespace pacman::protocol::format1
