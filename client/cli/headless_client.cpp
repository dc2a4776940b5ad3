#include "client/cli/headless_client.hpp"

#include <utility>

namespace pacman::cli {

HeadlessClient::HeadlessClient(client::SessionOptions options, client::Endpoint server,
                               const client::Autopilot& autopilot)
    : session_(std::move(options), std::move(server)), autopilot_(autopilot) {
  session_.observe_states([this](const GameState& state) { note_snapshot(state); });
}

void HeadlessClient::note_snapshot(const GameState& state) {
  const client::RoomView& room = *session_.room();
  if (state.phase != Phase::over) unfinished_game_ = room.info.game_id;
  // A round can be dealt again until its opening is over.
  const bool plays = room.info.stage == protocol::Stage::playing &&
                     room.seat != protocol::unseated && state.tick >= duration::opening;
  if (plays && std::exchange(played_game_, room.info.game_id) != room.info.game_id) ++games_played_;
  if (on_snapshot) on_snapshot(state);
}

void HeadlessClient::update(protocol::Time now) {
  if (session_.view().status == client::Status::ended) return;
  session_.update(now);
  if (autopilot_) autopilot_->steer(session());

  const client::RoomView* room = session_.room();
  if (room == nullptr) return;
  was_in_a_room_ = true;
  if (room->info.stage == protocol::Stage::results && room->results.game_id == unfinished_game_) {
    unfinished_game_.reset();
    ++games_finished_;
    if (on_results) on_results(*room);
  }
}

void HeadlessClient::give_up_seat() {
  on_snapshot = nullptr;
  on_results = nullptr;
  session_.request(protocol::WantSeat{.wanted = false});
}

}  // namespace pacman::cli
