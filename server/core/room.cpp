#include "server/core/room.hpp"

#include <algorithm>
#include <utility>

namespace pacman::server {
namespace {

using protocol::Stage;

constexpr int lobby_patience = 20 * ticks_per_second;
constexpr int least_results_time = 3 * ticks_per_second;
constexpr int longest_pause_while_draining = 60 * ticks_per_second;
constexpr int ticks_per_pulse = 6;
constexpr int least_start_delay = ticks_per_second / 4;
constexpr int resume_delay = ticks_per_second / 2;

}  // namespace

Room::Room(Context& context, std::string name, protocol::GamePlan plan)
    : context_(context),
      name_(std::move(name)),
      plan_(std::move(plan)),
      maze_hash_(protocol::hash_bytes(protocol::bytes_of(plan_.maze->text()))),
      roster_(plan_.mode),
      revision_(context.next_serial()) {
  note_scores(*context.archive.scores());
}

protocol::RoomSummary Room::summary() const {
  return {name_,  plan_.rule_set,   plan_.mode,          plan_.maze_name,
          stage_, roster_.seated(), roster_.spectators()};
}

protocol::RoomInfo Room::info() const {
  return {summary(),
          revision_,
          results_.revision,
          maze_hash_,
          static_cast<std::uint32_t>(plan_.maze->text().size()),
          high_score_,
          roster_.players()};
}

void Room::enter(Member& member, bool wants_seat, bool ready) {
  member.room = this;
  member.wants_seat = wants_seat;
  member.ready = ready;
  roster_.add(member);
  if (fill_seats()) changed();
}

void Room::exit(Member& member) {
  give_up_seat(member);
  roster_.remove(member);
  member.room = nullptr;
  if (!roster_.members().empty()) return;

  // Whoever comes next finds a lobby, and not the end of a stranger's game.
  end_game();
  match_.reset();
  results_ = {};
  results_ticks_ = 0;
  starts_in_ = 0;
  stage_ = Stage::lobby;
}

void Room::give_up_seat(Member& member) {
  member.wants_seat = false;
  if (member.seat == protocol::unseated) return;
  if (has_game()) match_->release(member.seat);
  pause_at_.reset();
  roster_.unseat(member);
  fill_seats();
  changed();
}

// Fresh players could keep a game, and so a draining server, going for ever.
bool Room::fill_seats() { return !context_.draining && roster_.fill_seats(); }

void Room::want_seat(Member& member, bool wanted) {
  if (wanted == member.wants_seat) return;
  if (wanted) {
    enter(member, true, false);
  } else {
    give_up_seat(member);
  }
}

void Room::set_ready(Member& member, bool ready) {
  if (std::exchange(member.ready, ready) != ready && member.seat != protocol::unseated) changed();
}

void Room::set_present(Member& member, bool present) {
  member.present = present;
  if (fill_seats() || member.seat != protocol::unseated) changed();
}

bool Room::set_paused(const Member& member, bool paused, std::uint32_t tick) {
  if (!has_game() || member.seat == protocol::unseated || roster_.seated() != 1) return !paused;
  const std::uint32_t latest = match_->state().tick + protocol::max_lead_ticks;
  pause_at_ = paused ? std::optional(std::min(tick, latest)) : std::nullopt;
  return true;
}

std::optional<bool> Room::add_turn(Member& member, std::uint32_t game_id, protocol::Turn turn) {
  if (!has_game() || match_->id() != game_id || member.seat == protocol::unseated)
    return std::nullopt;
  return member.turns.add(turn, match_->state().tick);
}

void Room::note_rank(const RankedScore& ranked) {
  const auto seat = match_ ? match_->seat_of_ticket(ranked.ticket) : std::nullopt;
  for (protocol::Standing& standing : results_.standings) {
    if (standing.seat != seat) continue;
    standing.high_score_rank = ranked.rank;
    results_.revision = context_.next_serial();
    changed();
  }
}

void Room::note_scores(const std::vector<protocol::HighScore>& scores) {
  const auto best =
      std::find_if(scores.begin(), scores.end(), [&](const protocol::HighScore& score) {
        return score.mode == plan_.mode && score.rule_set == plan_.rule_set &&
               score.maze_hash == maze_hash_;
      });
  if (best != scores.end() && std::exchange(high_score_, best->score) != best->score) changed();
}

std::optional<protocol::Snapshot> Room::tick() {
  bool due = ++ticks_unsent_ >= ticks_per_pulse;
  if (!has_game()) tick_lobby();
  if (has_game()) due = tick_game() || due;
  if (!due && (is_running() || revision_sent_ == revision_)) return std::nullopt;

  ticks_unsent_ = 0;
  revision_sent_ = revision_;
  count_snapshots();
  return protocol::Snapshot{
      .room_revision = revision_,
      .game_id = match_ ? match_->id() : 0,
      .starts_in = static_cast<std::uint16_t>(starts_in_),
      .spectators = static_cast<std::uint16_t>(std::min(roster_.spectators(), 0xFFFF)),
      .paused = paused_,
      .state = match_ ? match_->encoded_state() : protocol::Bytes()};
}

void Room::count_snapshots() {
  if (!match_) return;
  const std::pair moment(match_->id(), match_->state().tick);
  for (Member* member : roster_.members()) {
    if (std::exchange(member->moment_sent, moment) != moment) ++context_.counters.snapshots;
  }
}

void Room::tick_lobby() {
  results_ticks_ = std::max(0, results_ticks_ - 1);
  const int ready = roster_.ready();
  const bool blocked = ready == 0 && !context_.draining && roster_.has_queue();
  blocked_ticks_ = blocked ? blocked_ticks_ + 1 : 0;
  if (blocked_ticks_ == lobby_patience) pass_on_idle_seat();
  if (ready == 0 || context_.draining) {
    starts_in_ = 0;
    return;
  }
  const bool out_of_patience = starts_in_ == 1;
  starts_in_ = starts_in_ == 0 ? lobby_patience : starts_in_ - 1;
  if (ready == roster_.present()) starts_in_ = 0;
  if (results_ticks_ > 0 || (ready < roster_.present() && !out_of_patience)) return;

  match_.emplace(context_, plan_, maze_hash_, name_, roster_.seats());
  stage_ = Stage::playing;
  starts_in_ = least_start_delay + ticks_to_lock_on();
  changed();
  context_.log("room " + in_quotes(name_) + " began a game of " + std::string(name_of(plan_.mode)));
}

// Windows left open would otherwise keep every seat, and so the room, for ever.
void Room::pass_on_idle_seat() {
  blocked_ticks_ = 0;
  Member* idler = roster_.senior_player();
  if (idler == nullptr) return;
  give_up_seat(*idler);
  enter(*idler, true, false);
}

// A player's clock runs ahead of ours, so it needs warning if even tick 0 is to be steered on time.
int Room::ticks_to_lock_on() const {
  protocol::Duration slowest{};
  for (const Member* member : roster_.seats()) {
    if (member != nullptr) slowest = std::max(slowest, member->round_trip);
  }
  return static_cast<int>(
      std::min<std::int64_t>(protocol::ticks_in(2 * slowest), 2 * ticks_per_second));
}

bool Room::should_pause() {
  if (roster_.seated() != 1) pause_at_.reset();
  if (paused_ && context_.draining && ++paused_while_draining_ > longest_pause_while_draining) {
    pause_at_.reset();
  }
  const bool all_away = roster_.seated() > 0 && roster_.present() == 0;
  return all_away || (pause_at_ && match_->state().tick >= *pause_at_);
}

// Returns whether a snapshot is due.
bool Room::tick_game() {
  if (const bool pause = should_pause(); pause != paused_) {
    paused_ = pause;
    starts_in_ = pause ? 0 : resume_delay + ticks_to_lock_on();
    return true;
  }
  if (paused_) return false;
  if (starts_in_ > 0) return --starts_in_ % protocol::ticks_per_snapshot == 0;

  match_->step(roster_.seats());
  if (match_->state().phase == Phase::over) conclude();
  if (is_finished(match_->state()) || !match_->has_players()) {
    end_game();
    return true;
  }
  return match_->state().tick % protocol::ticks_per_snapshot == 0;
}

void Room::conclude() {
  if (match_->is_concluded()) return;
  results_ = match_->conclude();
  results_.revision = context_.next_serial();
  changed();
}

void Room::end_game() {
  if (!has_game()) return;
  conclude();
  match_->end_replay();
  context_.log("room " + in_quotes(name_) + " ended its game after " +
               std::to_string(match_->state().tick / ticks_per_second) + " s");
  stage_ = Stage::results;
  results_ticks_ = match_->has_players() ? least_results_time : 0;
  starts_in_ = 0;
  paused_ = false;
  pause_at_.reset();
  for (Member* member : roster_.seats()) {
    if (member != nullptr) member->ready = false;
  }
  changed();
}

}  // namespace pacman::server
