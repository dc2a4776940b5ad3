#include "client/core/live_recording.hpp"

#include <utility>

namespace pacman::client {

std::optional<protocol::WantRecording> LiveRecording::take_request() {
  if (std::exchange(is_asked_for_, is_wanted_) == is_wanted_) return std::nullopt;
  game_id_.reset();
  return protocol::WantRecording{.wanted = is_wanted_};
}

void LiveRecording::take(const protocol::RecordingPart& part) try {
  size_ = (part.is_start ? 0 : size_) + part.bytes.size();
  if (part.is_start) game_id_ = part.game_id;
  if (size_ == 0 || size_ > protocol::max_server_message_bytes) {
    round_.reset();
  } else if (part.is_start) {
    round_ = std::make_shared<protocol::RoundReplay>(protocol::RoundReplay::growing(part.bytes));
  } else if (round_) {
    round_->extend(part.bytes);
  }
} catch (const InputError&) {
  round_.reset();
}

std::optional<std::shared_ptr<const protocol::RoundReplay>> LiveRecording::of_game(
    std::uint32_t id) const {
  if (game_id_ != id) return std::nullopt;
  return round_;
}

}  // namespace pacman::client
