#include "server/core/recorder.hpp"

#include <utility>

namespace pacman::server {
namespace {

// Hours of five busy players.
constexpr std::size_t longest_copy = 500'000;

}  // namespace

Recorder::Recorder(Archive& archive, const protocol::ReplayHeader& header,
                   const GameState& first_state)
    : archive_(archive), room_(header.room), writer_(header, first_state) {}

void Recorder::name_seat(int seat, std::string_view name, std::optional<int> colour) {
  writer_.name_seat(seat, name, colour);
}

void Recorder::record(const Inputs& inputs, const GameState& state_after) {
  writer_.record(inputs, state_after);
  const bool begins = state_after.phase == Phase::playing && !std::exchange(has_begun_, true);
  if (begins) id_ = archive_.begin_replay(room_);
  if (begins || state_after.tick % ticks_per_second == 0) flush();
}

protocol::SharedBytes Recorder::finish() {
  writer_.finish();
  flush();
  if (id_) archive_.end_replay(*id_);
  id_.reset();
  auto copy = std::exchange(copy_, std::nullopt);
  if (!copy || !has_begun_) return nullptr;
  return protocol::share(protocol::encode(protocol::ReplayFile{.bytes = std::move(*copy)}));
}

void Recorder::flush() {
  if (!has_begun_) return;
  std::vector<std::uint8_t> bytes = writer_.take_bytes();
  if (copy_ && copy_->size() + bytes.size() > longest_copy) copy_.reset();
  if (copy_) copy_->insert(copy_->end(), bytes.begin(), bytes.end());
  if (id_ && !bytes.empty()) archive_.append_replay(*id_, std::move(bytes));
}

}  // namespace pacman::server
