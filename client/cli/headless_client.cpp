#include "client/cli/headless_client.hpp"

#include <utility>

namespace pacman::cli {

HeadlessClient::HeadlessClient(std::unique_ptr<client::Client> client,
                               const client::Autopilot& autopilot)
    : client_(std::move(client)), autopilot_(autopilot) {
  session().observe_states([this](const GameState& state) { note_snapshot(state); });
}

void HeadlessClient::note_snapshot(const GameState& state) {
  const client::RoomView& room = *session().view().room;
  score_.observe(rules_for(room.info.summary.rule_set), *room.maze, room.game_id, room.seat, state,
                 room.score_on_leaving);
  if (state.phase != Phase::over) unfinished_game_ = room.game_id;
  if (on_snapshot) on_snapshot(room, state);
}

void HeadlessClient::update(protocol::Time now) {
  if (session().view().status == client::Status::ended) return;
  client_->update(now);
  if (autopilot_) autopilot_->steer(session());

  const client::RoomView* room = session().view().room;
  if (room == nullptr) return;
  was_in_a_room_ = true;
  if (room->info.summary.stage == protocol::Stage::results &&
      room->results.game_id == unfinished_game_) {
    unfinished_game_.reset();
    ++games_finished_;
    if (on_results) on_results(*room);
  }
}

void HeadlessClient::give_up_seat() {
  on_snapshot = nullptr;
  on_results = nullptr;
  session().request(client::request::WantSeat{false});
}

}  // namespace pacman::cli
