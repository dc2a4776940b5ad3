#include "protocol/wire/transcript.hpp"

#include <utility>

#include <pacman/input_error.hpp>

#include "protocol/wire/turn_stream_fields.hpp"

namespace pacman::protocol {
namespace {

using namespace fields;

std::vector<TimedInputs> read_inputs(const wire::Transcript& from, Reader& in) {
  std::vector<TimedInputs> inputs;
  if (from.inputs() == nullptr) return inputs;
  std::uint32_t tick = 0;
  for (const wire::SeatInput* entry : *from.inputs()) {
    tick += entry->after();
    if (inputs.empty() || inputs.back().tick != tick) inputs.push_back({tick});
    inputs.back().inputs.seats[in.seat(entry->seat())] = read_input(*entry, in);
  }
  return inputs;
}

std::vector<SeatName> read_names(const wire::Transcript& from, Reader& in) {
  std::vector<SeatName> names;
  if (from.names() == nullptr) return names;
  for (const wire::SeatName* name : *from.names())
    names.push_back({name->tick(), in.seat(name->seat()), in.text(name->name(), max_name_length),
                     in.colour(name->colour())});
  return names;
}

std::optional<std::vector<std::uint8_t>> play_through(const wire::Transcript& transcript) {
  const ReplayHeader header = read_replay_header(bytes_in(transcript.opening()));
  const Rules* rules = rules_at_revision(header.rule_set, header.revision);
  Reader in;
  const std::vector<TimedInputs> inputs = read_inputs(transcript, in);
  const std::vector<SeatName> names = read_names(transcript, in);
  if (rules == nullptr || !in.is_good() || transcript.ticks() > max_transcript_ticks)
    return std::nullopt;

  GameState state = new_game(*rules, *header.maze, header.setup);
  ReplayWriter writer(header, state);
  auto input = inputs.begin();
  auto name = names.begin();
  for (std::uint32_t tick = 0; tick < transcript.ticks(); ++tick) {
    for (; name != names.end() && name->tick == tick; ++name)
      writer.name_seat(name->seat, name->name, name->colour);
    const Inputs given = input != inputs.end() && input->tick == tick ? input++->inputs : Inputs{};
    advance(*rules, *header.maze, state, given);
    writer.record(given, state);
  }
  if (check_hash(state) != transcript.hash()) return std::nullopt;
  writer.finish();
  return writer.take_bytes();
}

}  // namespace

TranscriptWriter::TranscriptWriter(const ReplayHeader& header, const GameState& first_state)
    : opening_(ReplayWriter(header, first_state).take_bytes()) {}

bool TranscriptWriter::is_too_long() const {
  return entries_.size() > max_transcript_inputs || names_.size() > max_transcript_names ||
         tick_ > max_transcript_ticks;
}

void TranscriptWriter::record(const Inputs& inputs) {
  if (is_too_long()) return;
  for (std::uint8_t seat = 0; seat < max_seats; ++seat) {
    // A longer gap would not fit `after`, so an empty input bridges it.
    if (inputs.seats[seat] == SeatInput{} && tick_ - last_entry_tick_ < UINT8_MAX) continue;
    const auto after = static_cast<std::uint8_t>(tick_ - std::exchange(last_entry_tick_, tick_));
    entries_.push_back({after, seat, inputs.seats[seat]});
  }
  ++tick_;
}

void TranscriptWriter::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  if (!is_too_long()) names_.push_back({tick_, seat, std::string(name), colour});
}

std::string TranscriptWriter::finish(const GameState& last_state) const {
  if (is_too_long()) return {};
  Builder builder;
  std::vector<wire::SeatInput> inputs;
  inputs.reserve(entries_.size());
  for (const Entry& entry : entries_)
    inputs.push_back(write_input(entry.after, entry.seat, entry.input));
  std::vector<flatbuffers::Offset<wire::SeatName>> names;
  names.reserve(names_.size());
  for (const SeatName& name : names_) {
    names.push_back(wire::CreateSeatName(builder, name.tick, byte(name.seat),
                                         builder.CreateString(name.name),
                                         optional_byte(name.colour)));
  }
  const Bytes bytes =
      fields::finish(builder, wire::CreateTranscriptDirect(builder, &opening_, &inputs, &names,
                                                           tick_, check_hash(last_state)));
  return {bytes.begin(), bytes.end()};
}

std::optional<std::vector<std::uint8_t>> replay_from_transcript(Bytes transcript) {
  if (transcript.size() > max_transcript_bytes) return std::nullopt;
  const std::vector<std::uint8_t> aligned(transcript.begin(), transcript.end());
  const auto* root = verified<wire::Transcript>(aligned, max_transcript_names + 1);
  if (root == nullptr) return std::nullopt;
  try {
    return play_through(*root);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace pacman::protocol
