#include "client/core/room_tracker.hpp"

#include <algorithm>
#include <utility>

#include <pacman/input_error.hpp>

#include "protocol/time.hpp"

namespace pacman::client {
namespace {

using protocol::Answer;
using protocol::Question;

protocol::MazeHash hash_of_text(const std::string& text) {
  return protocol::hash_bytes(protocol::bytes_of(text));
}

// A wish that changed while its question was on the way still has to be asked.
template <typename Wish>
void settle(std::optional<Wish>& wish, const Question& asked) {
  const auto* same_kind = std::get_if<Wish>(&asked);
  if (same_kind != nullptr && wish == *same_kind) wish.reset();
}

}  // namespace

void RoomTracker::join(RoomRequest request) {
  destination_ = std::move(request);
  must_move_ = switching_ = true;
  seat_.reset();
  ready_.reset();
  pause_.reset();
}

void RoomTracker::leave() {
  destination_.reset();
  joined_.reset();
  view_.reset();
  outgoing_.reset();
  must_move_ = true;
}

void RoomTracker::rejoin(const std::string& held_room) {
  if (!destination_ && !must_move_ && !held_room.empty()) destination_ = RoomRequest{held_room};
  must_move_ = destination_ || !held_room.empty();
}

void RoomTracker::want_seat(bool wanted) {
  if (!destination_) return;
  destination_->spectate = !wanted;
  if (joined_ && !switching_) joined_->spectate = !wanted;
  seat_ = protocol::WantSeat{wanted};
  if (view_) view_->wants_seat = wanted;
}

const RoomView* RoomTracker::view() const {
  const std::optional<RoomView>& shown = is_whole_ ? view_ : outgoing_;
  return shown && !switching_ ? &*shown : nullptr;
}

protocol::Join RoomTracker::join_question() const {
  const RoomRequest request = destination_.value_or(RoomRequest{});
  return {.room = request.name,
          .spectate = request.spectate,
          .ready = always_ready_,
          .game = request.game,
          .own = request.own,
          .can_own = can_own_,
          .unlisted = request.unlisted,
          .invitation = switching_ ? "" : invitation_,
          .had_owner = !switching_ && had_owner_};
}

bool RoomTracker::lacks_readiness() const {
  if (!view_ || view_->info.summary.stage == protocol::Stage::playing) return false;
  const auto& players = view_->info.players;
  return std::any_of(players.begin(), players.end(),
                     [seat = view_->seat](const protocol::Player& player) {
                       return player.seat == seat && !player.ready;
                     });
}

std::optional<Question> RoomTracker::next_question() const {
  if (must_move_) return destination_ ? Question(join_question()) : protocol::LeaveRoom{};
  if (!view_) return std::nullopt;
  if (pause_) return *pause_;
  if (seat_) return *seat_;
  if (ready_) return *ready_;
  if (!view_->maze) return protocol::GetMaze{static_cast<std::uint32_t>(maze_text_.size())};
  if (is_stale_) return protocol::GetRoom{};
  if (view_->results.revision != view_->info.results_revision) return protocol::GetResults{};
  if (always_ready_ && lacks_readiness()) return protocol::SetReady{true};
  if (people_revision_ != view_->info.people_revision)
    return protocol::GetPeople{people_so_far_.next_offset.value_or(0)};
  return std::nullopt;
}

void RoomTracker::on_answer(const Question& question, const Answer& answer) {
  if (std::holds_alternative<protocol::LeaveRoom>(question) && !destination_) must_move_ = false;
  if (destination_ && question == Question(join_question())) return on_joined(answer);
  if (must_move_ || !view_) return;

  settle(seat_, question);
  settle(ready_, question);
  settle(pause_, question);
  if (std::holds_alternative<protocol::GetMaze>(question)) {
    add_maze_piece(answer);
  } else if (std::holds_alternative<protocol::GetPeople>(question)) {
    add_people(answer);
  } else if (const auto* info = std::get_if<protocol::RoomInfo>(&answer)) {
    adopt(*info);
  } else if (const auto* results = std::get_if<protocol::Results>(&answer)) {
    view_->results = *results;
  }
}

void RoomTracker::on_joined(const Answer& answer) {
  must_move_ = switching_ = false;
  const auto* info = std::get_if<protocol::RoomInfo>(&answer);
  if (info == nullptr || !destination_) {
    destination_ = joined_;
    return;
  }
  adopt(*info);
  if (view_) view_->wants_seat = !destination_->spectate;
}

void RoomTracker::adopt(const protocol::RoomInfo& info) {
  is_stale_ = false;
  if (!view_ || view_->info.summary.name != info.summary.name ||
      view_->info.maze_hash != info.maze_hash ||
      view_->info.summary.rule_set != info.summary.rule_set) {
    const bool same_room = view_ && view_->info.summary.name == info.summary.name;
    if (!same_room || is_whole_) outgoing_ = same_room ? view_ : std::nullopt;
    if (!same_room) {
      view_ = RoomView{.wants_seat = destination_ && !destination_->spectate};
      people_revision_ = 0;
      people_so_far_ = {};
    }
    is_whole_ = false;
    maze_text_.clear();
    const auto builtin = builtin_maze(info.summary.maze_name);
    view_->maze = builtin && hash_of_text(builtin->text()) == info.maze_hash ? builtin : nullptr;
  }
  view_->info = info;
  remember(*view_);
}

// After a server's crash the first client back makes the room again, so each must know what it was.
void RoomTracker::remember(const RoomView& room) {
  if (!destination_) return;
  protocol::GameChoice game = room.game();
  if (!room.info.game) {
    game.seed = destination_->game.seed;
    game.level = destination_->game.level;
  }
  if (!protocol::is_builtin_maze(game.maze_name)) game.maze_name.clear();
  joined_ = destination_ = RoomRequest{.name = room.info.summary.name,
                                       .spectate = destination_->spectate,
                                       .game = game,
                                       .own = room.is_ours(),
                                       .unlisted = room.is_unlisted()};
  invitation_ = room.info.invitation;
  had_owner_ = room.has_owner();
}

void RoomTracker::add_people(const Answer& answer) {
  if (!view_) return;
  const auto* page = std::get_if<protocol::PeoplePage>(&answer);
  if (page == nullptr) {
    people_revision_ = view_->info.people_revision;
  } else if (!people_so_far_.next_offset || people_so_far_.revision == page->revision) {
    std::vector<protocol::Person> people = std::move(people_so_far_.people);
    people.insert(people.end(), page->people.begin(), page->people.end());
    if (page->next_offset && people.size() < protocol::max_people_listed) {
      people_so_far_ = {std::move(people), page->next_offset, page->revision};
      return;
    }
    view_->people = std::move(people);
    // The page may be newer than our description of the room, which then follows.
    people_revision_ = view_->info.people_revision = page->revision;
  }
  people_so_far_ = {};
}

void RoomTracker::add_maze_piece(const Answer& answer) {
  const auto* piece = std::get_if<protocol::MazePiece>(&answer);
  if (!view_ || piece == nullptr || piece->offset != maze_text_.size() || piece->text.empty()) {
    throw InputError("a piece of it is missing");
  }
  maze_text_ += piece->text;
  if (maze_text_.size() < view_->info.maze_bytes) return;
  if (hash_of_text(maze_text_) != view_->info.maze_hash)
    throw InputError("it does not match its hash");
  view_->maze = parse_maze(maze_text_);
}

bool RoomTracker::on_snapshot(const protocol::Snapshot& snapshot) {
  if (must_move_ || !view_ || !snapshot.room_revision) return false;
  is_stale_ = protocol::is_after(*snapshot.room_revision, view_->info.revision);
  is_whole_ = view_->maze != nullptr;
  view_->seat = snapshot.seat;
  view_->score_on_leaving = snapshot.score_on_leaving;
  view_->paused = snapshot.paused;
  view_->game_id = snapshot.game_id;
  view_->starts_in_ticks =
      view_->info.summary.stage == protocol::Stage::playing || is_stale_ ? 0 : snapshot.starts_in;
  view_->info.summary.spectators = snapshot.spectators;
  return is_whole_;
}

}  // namespace pacman::client
