#include <algorithm>
#include <utility>

#include "protocol/game/options_codec.hpp"
#include "protocol/game/replay.hpp"
#include "protocol/game/replay_records.hpp"
#include "protocol/game/state_codec.hpp"
#include "replay_generated.h"

namespace pacman::protocol {
namespace {

namespace fb = wire::replay;

/// Keeps the header within replay_header_bytes.
constexpr std::size_t max_text_bytes = 1024;

std::uint8_t byte(auto value) { return static_cast<std::uint8_t>(value); }

auto text(flatbuffers::FlatBufferBuilder& builder, std::string_view value) {
  return builder.CreateString(std::string(value.substr(0, max_text_bytes)));
}

void append(std::vector<std::uint8_t>& file, const flatbuffers::FlatBufferBuilder& builder) {
  append_record(file, {builder.GetBufferPointer(), builder.GetSize()});
}

}  // namespace

ReplayWriter::ReplayWriter(const ReplayHeader& header, const GameState& first_state)
    : maze_(header.maze), state_(first_state), segment_start_(first_state.tick) {
  flatbuffers::FlatBufferBuilder builder;
  const auto maze = builder.CreateString(maze_->text());
  const auto maze_name = text(builder, header.maze_name);
  const auto room = text(builder, header.room);
  const GameSetup& setup = header.setup;
  const auto options = write_options(builder, setup.options);
  builder.Finish(fb::CreateHeader(builder, static_cast<std::uint16_t>(header.revision),
                                  byte(header.rule_set), byte(setup.mode), setup.seed,
                                  byte(std::clamp(setup.level, 1, max_start_level)), setup.people,
                                  maze, maze_name, room, header.start_time, options));
  append_signature(bytes_);
  append(bytes_, builder);
  write_segment(false);
}

void ReplayWriter::record(const Inputs& inputs, const GameState& state_after) {
  if (finished_) return;
  if (inputs.seats != Inputs{}.seats) inputs_.push_back({state_.tick, inputs});
  state_ = state_after;
  if (state_.tick - segment_start_ >= ticks_per_second) write_segment(false);
}

void ReplayWriter::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  if (!finished_) names_.push_back({state_.tick, seat, std::string(name), colour});
}

void ReplayWriter::finish() {
  if (!std::exchange(finished_, true)) write_segment(true);
}

std::vector<std::uint8_t> ReplayWriter::take_bytes() { return std::exchange(bytes_, {}); }

void ReplayWriter::write_segment(bool last) {
  flatbuffers::FlatBufferBuilder builder;
  std::vector<fb::Input> inputs;
  std::vector<std::uint16_t> skips;
  for (const auto& [tick, all] : inputs_) {
    for (int seat = 0; seat < max_seats; ++seat) {
      const SeatInput& input = all.seats[seat];
      if (input == SeatInput{}) continue;
      const bool skip = input.change == SeatChange::skip;
      if (skip) skips.push_back(static_cast<std::uint16_t>(inputs.size()));
      inputs.emplace_back(byte(tick - segment_start_), byte(seat), byte(input.turn),
                          byte(skip ? SeatChange::none : input.change));
    }
  }
  std::vector<flatbuffers::Offset<fb::Name>> names;
  names.reserve(names_.size());
  for (const auto& [tick, seat, name, colour] : names_) {
    names.push_back(fb::CreateName(builder, byte(tick - segment_start_), byte(seat),
                                   text(builder, name),
                                   static_cast<std::int8_t>(colour.value_or(-1))));
  }
  std::vector<std::uint8_t> state;
  encode_state(*maze_, state_, state);
  builder.Finish(fb::CreateSegmentDirect(builder, inputs.empty() ? nullptr : &inputs,
                                         names.empty() ? nullptr : &names, &state, last,
                                         skips.empty() ? nullptr : &skips));
  append(bytes_, builder);

  segment_start_ = state_.tick;
  inputs_.clear();
  names_.clear();
}

}  // namespace pacman::protocol
