#include "server/core/recorder.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

// Hours of five busy players, or the longest race of a hundred.
constexpr std::size_t longest_copy = 1'000'000;

}  // namespace

Recorder::Recorder(RecordingId id, const protocol::ReplayHeader& header, RoomServices& services)
    : id_(id),
      services_(services),
      room_(header.room),
      room_key_(protocol::comparable_name(header.room)),
      start_time_(header.start_time) {
  services_.store->erase_recording(room_key_);
}

void Recorder::append(std::vector<std::uint8_t> bytes) {
  if (bytes.empty()) return;
  services_.store->append_recording(room_key_, bytes);
  if (copy_ && has_begun_ && copy_->size() + bytes.size() > longest_copy) copy_.reset();
  if (copy_) copy_->insert(copy_->end(), bytes.begin(), bytes.end());
  if (is_archiving_) services_.archive.append_replay(id_, std::move(bytes));
}

void Recorder::begin_play(const std::optional<protocol::Ip>& holder) {
  has_begun_ = true;
  if (holder) services_.archive.set_replay_holder(id_, *holder);
  is_archiving_ = services_.archive.begin_replay(id_, room_, start_time_);
  if (is_archiving_ && copy_) services_.archive.append_replay(id_, *copy_);
}

void Recorder::finish() {
  services_.store->erase_recording(room_key_);
  if (std::exchange(is_archiving_, false)) services_.archive.end_replay(id_);
}

}  // namespace pacman::server
