#include "client/core/room_tracker.hpp"

#include <algorithm>

#include <pacman/input_error.hpp>

#include <utility>

#include "protocol/room_changes.hpp"

namespace pacman::client {

std::optional<RoomRequest> RoomTracker::way_back() const {
  if (!room_) return std::nullopt;
  return RoomRequest{
      .name = room_->way_in(),
      .spectate = !room_->wants_seat,
      .game = room_->game,
      .maze = room_->maze,
      .must_exist = room_->info.founder != protocol::nobody,
      .pick = room_->info.is_lone ? protocol::Pick::lone_again : protocol::Pick::named,
      .quietly = true};
}

void RoomTracker::take(const protocol::RoomGame& game) {
  // Each new connection brings it again, and a new Maze would restart the game's clock.
  if (game.game != game_.game) plan_ = protocol::decode_game(game.game);
  if (!plan_.maze) throw InputError(tr("it has no maze"));
  game_ = game;
}

bool RoomTracker::take(const protocol::RoomInfo& info, protocol::PersonId you) {
  if (!plan_.maze) return false;
  const bool is_new = !room_ || room_->info.name != info.name;
  RoomView& room = is_new ? room_.emplace() : *room_;
  const bool is_new_game = room.info.game_id != info.game_id;
  if (is_new_game || room.info.stage != info.stage) {
    room.paused = false;
    room.starts_in_ticks = room.resumes_in_ticks = 0;
  }
  if (is_new_game) room.leaderboard.reset();
  room.info = protocol::with_change(room.info, info);
  room.results = results_;
  room.game = plan_;
  room.maze = plan_.maze;
  room.rules = rules_at_revision(plan_.rule_set, game_.rules_revision);
  room.ranked = game_.ranked;
  room.you = you;
  const protocol::Player* own = room.player(you);
  room.own_match.reset();
  if (own != nullptr) room.own_match = own->seat / seat_count(room.game.mode);
  if (is_new_game) room.shown_match = room.own_match.value_or(0);
  find_seat();
  return is_new;
}

bool RoomTracker::take(const protocol::Snapshot& snapshot) {
  if (!room_ || snapshot.game_id != room_->info.game_id) return false;
  room_->paused = snapshot.paused;
  const bool is_playing = room_->info.stage == protocol::Stage::playing;
  (is_playing ? room_->resumes_in_ticks : room_->starts_in_ticks) = snapshot.starts_in;
  room_->spectators = snapshot.spectators;
  room_->leaderboard = snapshot.leaderboard;
  if (std::exchange(room_->shown_match, snapshot.match) != snapshot.match) find_seat();
  return true;
}

void RoomTracker::find_seat() {
  const protocol::Player* own = room_->player(room_->you);
  const bool is_elsewhere =
      room_->info.stage == protocol::Stage::playing && room_->own_match != room_->shown_match;
  room_->seat = own == nullptr || is_elsewhere ? protocol::unseated
                                               : own->seat % seat_count(room_->game.mode);
}

void RoomTracker::set_wants_seat(bool wanted) {
  if (room_) room_->wants_seat = wanted;
}

}  // namespace pacman::client
