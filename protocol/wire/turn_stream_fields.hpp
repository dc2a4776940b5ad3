#pragma once

// A TurnStream as the `progress` and `inputs` of a Snapshot. Only the codecs see this.

#include "protocol/wire/fields.hpp"
#include "protocol/wire/turn_stream.hpp"

namespace pacman::protocol::fields {

inline constexpr std::chrono::microseconds age_unit(100);
inline constexpr unsigned turn_bits = 3;

inline wire::SeatInput write_input(std::uint8_t after, int seat, SeatInput input) {
  const unsigned bits = static_cast<unsigned>(input.turn) | static_cast<unsigned>(input.change)
                                                                << turn_bits;
  return {after, byte(seat), static_cast<std::uint8_t>(bits)};
}

inline SeatInput read_input(const wire::SeatInput& from, Reader& in) {
  const SeatInput input{static_cast<Direction>(from.input() % (1U << turn_bits)),
                        static_cast<SeatChange>(from.input() >> turn_bits)};
  in.require(input.turn <= Direction::none && input.change <= SeatChange::skip);
  return input;
}

inline wire::Progress progress_of(const TurnStream& stream) {
  const auto capped = [](std::int64_t number) {
    return static_cast<std::uint8_t>(std::clamp<std::int64_t>(number, 0, UINT8_MAX));
  };
  constexpr std::chrono::milliseconds millisecond(1);
  std::array<std::uint8_t, max_seats> known{};
  std::ranges::transform(stream.known_until, known.begin(),
                         [&](std::int64_t tick) { return capped(tick - stream.tick); });
  return {stream.tick,
          stream.hash,
          capped(stream.tick - stream.first_tick),
          capped(stream.age / age_unit),
          capped(stream.trail / millisecond),
          capped(stream.input_delay / millisecond),
          capped(stream.notice_ticks),
          known};
}

inline flatbuffers::Offset<flatbuffers::Vector<const wire::SeatInput*>> write_inputs(
    Builder& builder, const TurnStream& stream) {
  if (stream.entries().empty()) return 0;
  wire::SeatInput* places = nullptr;
  const auto inputs = builder.CreateUninitializedVectorOfStructs(stream.entries().size(), &places);
  std::ranges::transform(stream.entries(), places, [](const TurnStream::Entry& entry) {
    return write_input(entry.after, entry.seat, entry.input);
  });
  return inputs;
}

inline std::optional<TurnStream> read_stream(const wire::Snapshot& from, Reader& in) {
  const wire::Progress* const progress = from.progress();
  if (progress == nullptr) return std::nullopt;
  // FlatBuffers' verifier does not check a struct's alignment.
  const bool aligned = reinterpret_cast<std::uintptr_t>(progress) % alignof(wire::Progress) == 0;
  in.require(aligned && progress->history() <= progress->tick());
  if (!aligned) return std::nullopt;

  TurnStream stream;
  stream.tick = progress->tick();
  stream.first_tick = stream.tick - progress->history();
  stream.hash = progress->hash();
  stream.age = progress->age() * age_unit;
  stream.trail = std::chrono::milliseconds(progress->trail_ms());
  stream.input_delay = std::chrono::milliseconds(progress->input_delay_ms());
  stream.notice_ticks = progress->notice();
  for (unsigned seat = 0; seat < max_seats; ++seat)
    stream.known_until[seat] = stream.tick + progress->known()->Get(seat);
  if (from.inputs() == nullptr) return stream;

  for (const wire::SeatInput* entry : *from.inputs()) {
    in.require(stream.add(stream.first_tick + entry->after(), in.seat(entry->seat()),
                          read_input(*entry, in)));
  }
  return stream;
}

}  // namespace pacman::protocol::fields
