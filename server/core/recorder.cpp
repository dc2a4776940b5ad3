#include "server/core/recorder.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

// Hours of five busy players.
constexpr std::size_t longest_copy = 500'000;

}  // namespace

Recorder::Recorder(RecordingId id, const protocol::ReplayHeader& header,
                   const GameState& first_state, RoomServices& services)
    : id_(id),
      services_(services),
      room_(header.room),
      room_key_(protocol::comparable_name(header.room)),
      start_time_(header.start_time),
      writer_(header, first_state) {
  services_.store->erase_recording(room_key_);
  store();
}

void Recorder::suspend() {
  writer_.finish();
  store();
}

void Recorder::store() { services_.store->append_recording(room_key_, flush()); }

void Recorder::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  writer_.name_seat(seat, name, colour);
}

void Recorder::record(const Inputs& inputs, const GameState& state_after) {
  writer_.record(inputs, state_after);
  if (state_after.tick % ticks_per_second == 0) store();
  if (state_after.phase != Phase::playing || std::exchange(has_begun_, true)) return;
  if (holder_) services_.archive.set_replay_holder(id_, *holder_);
  is_archiving_ = services_.archive.begin_replay(id_, room_, start_time_);
  if (is_archiving_ && copy_) services_.archive.append_replay(id_, *copy_);
}

protocol::SharedBytes Recorder::finish() {
  writer_.finish();
  flush();
  services_.store->erase_recording(room_key_);
  if (std::exchange(is_archiving_, false)) services_.archive.end_replay(id_);
  auto copy = std::exchange(copy_, std::nullopt);
  if (!copy || !has_begun_) return nullptr;
  return protocol::share(protocol::encode(protocol::ReplayFile{.bytes = std::move(*copy)}));
}

std::vector<std::uint8_t> Recorder::flush() {
  std::vector<std::uint8_t> bytes = writer_.take_bytes();
  if (copy_ && copy_->size() + bytes.size() > longest_copy) copy_.reset();
  if (copy_) copy_->insert(copy_->end(), bytes.begin(), bytes.end());
  if (is_archiving_ && !bytes.empty()) services_.archive.append_replay(id_, bytes);
  return bytes;
}

}  // namespace pacman::server
