#include "server/core/recorder.hpp"

#include <utility>

namespace pacman::server {

Recorder::Recorder(Archive& archive, const protocol::ReplayHeader& header,
                   const GameState& first_state)
    : archive_(archive),
      room_(header.room),
      writer_(std::in_place, header, first_state),
      transcript_(std::in_place, header, first_state) {}

void Recorder::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  if (writer_) writer_->name_seat(seat, name, colour);
  if (transcript_) transcript_->name_seat(seat, name, colour);
}

void Recorder::record(const Inputs& inputs, const GameState& state_after) {
  if (writer_) writer_->record(inputs, state_after);
  if (transcript_) transcript_->record(inputs);
  if (!has_begun_ && state_after.phase == Phase::playing) begin();
  if (state_after.tick % ticks_per_second == 0) flush();
}

std::string Recorder::finish(const GameState& last_state) {
  if (writer_) writer_->finish();
  flush();
  if (id_) archive_.end_replay(*id_);
  id_.reset();
  writer_.reset();
  const auto transcript = std::exchange(transcript_, std::nullopt);
  return transcript && has_begun_ ? transcript->finish(last_state) : "";
}

void Recorder::begin() {
  has_begun_ = true;
  id_ = archive_.begin_replay(room_);
  if (!id_) writer_.reset();
  flush();
}

void Recorder::flush() {
  if (!writer_ || !id_) return;
  if (auto bytes = writer_->take_bytes(); !bytes.empty())
    archive_.append_replay(*id_, std::move(bytes));
}

}  // namespace pacman::server
