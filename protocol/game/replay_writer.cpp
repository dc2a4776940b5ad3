#include <algorithm>
#include <utility>

#include "protocol/game/replay_format.hpp"
#include "protocol/game/state_codec.hpp"

namespace pacman::protocol {
namespace {

using packing::append_numbers;
using packing::append_sized;
using packing::Buffer;
using replay_format::Record;

/// Keeps the header within replay_header_bytes.
constexpr std::size_t max_text_bytes = 1024;
constexpr std::uint32_t ticks_between_hashes = 30 * ticks_per_second;

/// Bots make a tick far slower, and so a seek.
std::uint32_t ticks_between_states(const GameState& state) {
  const bool has_bots = std::ranges::count(state.seats, Occupant::bot, &Seat::occupant) > 0;
  return has_bots ? 60 * ticks_per_second : replay_format::most_ticks_between_states;
}

bool name_gives_maze(const ReplayHeader& header) {
  if (header.maze_is_from_seed) return true;
  const auto named = header.maze_name == random_maze_name ? generate_maze(header.setup.seed)
                                                          : builtin_maze(header.maze_name);
  return named && named->text() == header.maze->text();
}

Buffer header_body(const ReplayHeader& header) {
  const GameSetup& setup = header.setup;
  const std::vector options = to_numbers(setup.options);
  Buffer body;
  append_numbers(body, header.rule_set, static_cast<unsigned>(header.revision), setup.mode,
                 setup.seed, static_cast<unsigned>(std::clamp(setup.level, 1, max_start_level)),
                 setup.people, header.start_time, options.size());
  for (const std::int32_t number : options) append_numbers(body, number);
  append_sized(body, name_gives_maze(header) ? std::string() : header.maze->text());
  append_sized(body, header.maze_name.substr(0, max_text_bytes));
  append_sized(body, header.room.substr(0, max_text_bytes));
  return body;
}

Buffer numbers(auto... values) {
  Buffer bytes;
  append_numbers(bytes, values...);
  return bytes;
}

void add_record(Buffer& frame, Record kind, const Buffer& payload) {
  frame.push_back(replay_format::begin_record);
  append_numbers(frame, kind);
  append_sized(frame, payload);
}

}  // namespace

ReplayWriter::ReplayWriter(const ReplayHeader& header, const GameState& first_state)
    : maze_(header.maze),
      state_(first_state),
      frame_(header_body(header)),
      bytes_(replay_format::signature.begin(), replay_format::signature.end()),
      checksum_(packing::checksum(bytes_)) {
  end_frame();
}

void ReplayWriter::record(const Inputs& inputs, const GameState& state_after) {
  if (finished_) return;
  for (int seat = 0; seat < max_seats; ++seat) {
    const auto [turn, change] = inputs.seats[seat];
    if (turn < Direction::none) {
      select(seat);
      frame_.push_back(static_cast<std::uint8_t>(4 * frame_ticks_ + static_cast<unsigned>(turn)));
    }
    if (change != SeatChange::none) {
      select(seat);
      add_record(frame_, Record::change, numbers(frame_ticks_, change, state_.seats[seat].score));
    }
  }
  state_ = state_after;
  if (++frame_ticks_ < ticks_per_second) return;

  if (state_.tick - stored_state_tick_ >= ticks_between_states(state_)) {
    Buffer state;
    encode_state(*maze_, state_, state);
    add_record(frame_, Record::state, state);
    stored_state_tick_ = state_.tick;
  } else if (state_.tick % ticks_between_hashes == 0) {
    add_hash();
  }
  end_frame();
  finished_ = state_.tick / ticks_per_second >= max_replay_seconds;
}

void ReplayWriter::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  if (finished_) return;
  Buffer payload = numbers(frame_ticks_, colour.value_or(-1));
  append_sized(payload, name.substr(0, max_text_bytes));
  select(seat);
  add_record(frame_, Record::name, payload);
}

void ReplayWriter::finish() {
  if (std::exchange(finished_, true)) return;
  add_record(frame_, Record::ticks, numbers(frame_ticks_));
  add_hash();
  end_frame();
  bytes_.insert(bytes_.end(), replay_format::trailer.begin(), replay_format::trailer.end());
}

std::vector<std::uint8_t> ReplayWriter::take_bytes() { return std::exchange(bytes_, {}); }

void ReplayWriter::select(int seat) {
  if (std::exchange(seat_, seat) == seat) return;
  frame_.push_back(static_cast<std::uint8_t>(replay_format::select_seat + seat));
}

void ReplayWriter::add_hash() {
  Buffer hash;
  packing::append_word(hash, static_cast<std::uint32_t>(hash_of(state_)));
  add_record(frame_, Record::hash, hash);
}

void ReplayWriter::end_frame() {
  replay_format::append_frame(bytes_, checksum_, frame_);
  frame_.clear();
  frame_ticks_ = 0;
  seat_ = 0;
}

}  // namespace pacman::protocol
