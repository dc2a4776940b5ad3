#include "server/core/match.hpp"

#include <algorithm>
#include <utility>

#include "protocol/game/state_codec.hpp"

namespace pacman::server {

Match::Match(Context& context, const protocol::GamePlan& plan, const protocol::MazeHash& maze_hash,
             const std::string& room, const Seats& seats)
    : context_(context),
      plan_(plan),
      rules_(rules_for(plan.rule_set)),
      maze_hash_(maze_hash),
      id_(context.next_serial()),
      recording_(context.archive.begin_replay(room)) {
  // A fresh seed is short enough to retype, and for any JSON reader to hold exactly.
  GameSetup setup{plan.mode, plan.seed.value_or(protocol::random_value<std::uint32_t>()),
                  plan.level, 0};
  for (const Member* member : seats) {
    if (member != nullptr && member->present)
      setup.people |= static_cast<std::uint8_t>(1 << member->seat);
  }
  state_ = new_game(rules_, *plan.maze, setup);
  if (recording_) {
    writer_.emplace(protocol::ReplayHeader{plan.rule_set, plan.maze, plan.maze_name, setup, room,
                                           context.archive.calendar_time()},
                    state_);
  }
  for (Member* member : seats) {
    if (member == nullptr) continue;
    member->turns.clear();
    if (member->present) seat_member(member->seat, *member);
  }
  flush_replay();
  ++context.counters.games;
}

protocol::Bytes Match::encoded_state() {
  if (encoded_.empty()) protocol::encode_state(*plan_.maze, state_, encoded_);
  return encoded_;
}

void Match::step(const Seats& seats) {
  Inputs inputs;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (seats[seat] != nullptr) inputs.seats[seat].turn = seats[seat]->turns.take(state_.tick);
    if (state_.phase != Phase::over) inputs.seats[seat].change = change_of(seat, seats[seat]);
  }
  state_ = pacman::step(rules_, *plan_.maze, state_, inputs);
  encoded_.clear();
  ++context_.counters.ticks;

  if (writer_) writer_->record(inputs, state_);
  if (state_.tick % ticks_per_second == 0) flush_replay();
}

SeatChange Match::change_of(int seat, const Member* holder) {
  if (std::exchange(sitters_[seat].leaving, false)) return SeatChange::leave;
  if (holder == nullptr) return SeatChange::none;
  if (sitters_[seat].name.empty()) {
    if (!holder->present) return SeatChange::none;
    seat_member(seat, *holder);
    return SeatChange::join;
  }
  const bool away = state_.seats[seat].occupant == Occupant::away;
  if (away != holder->present) return SeatChange::none;
  return away ? SeatChange::back : SeatChange::away;
}

void Match::seat_member(int seat, const Member& member) {
  sitters_[seat].name = member.seat_name;
  sitters_[seat].bot = member.bot;
  if (writer_) writer_->name_seat(seat, member.seat_name);
}

void Match::release(int seat) {
  Sitter& sitter = sitters_[seat];
  if (sitter.name.empty()) return;
  if (!concluded_) submit_score(seat);
  sitter.name.clear();
  sitter.leaving = true;
}

bool Match::has_players() const {
  return std::any_of(sitters_.begin(), sitters_.end(),
                     [](const Sitter& sitter) { return !sitter.name.empty(); });
}

std::optional<std::uint64_t> Match::submit_score(int seat) {
  const std::uint32_t score = state_.seats[seat].score;
  if (score == 0 || !counts_for_high_score(state_, seat)) return std::nullopt;
  if (sitters_[seat].bot && !context_.config.bot_scores) return std::nullopt;
  const std::uint64_t ticket = context_.next_serial();
  context_.archive.submit_score(ticket,
                                {sitters_[seat].name, score, state_.level, plan_.rule_set,
                                 plan_.mode, plan_.maze_name, maze_hash_},
                                recording_);
  return ticket;
}

protocol::Results Match::conclude() {
  concluded_ = true;
  protocol::Results results{
      .game_id = id_, .winner = winner(state_), .level = state_.level, .ticks = state_.tick};
  for (int seat = 0; seat < max_seats; ++seat) {
    Sitter& sitter = sitters_[seat];
    if (state_.seats[seat].occupant == Occupant::empty || sitter.leaving) continue;
    if (!sitter.name.empty()) sitter.ticket = submit_score(seat);
    results.standings.push_back({seat, sitter.name, state_.seats[seat].score});
  }
  std::stable_sort(results.standings.begin(), results.standings.end(),
                   [&](const protocol::Standing& one, const protocol::Standing& other) {
                     return std::pair(results.winner == one.seat, one.score) >
                            std::pair(results.winner == other.seat, other.score);
                   });
  return results;
}

std::optional<int> Match::seat_of_ticket(std::uint64_t ticket) const {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (sitters_[seat].ticket == ticket) return seat;
  }
  return std::nullopt;
}

void Match::flush_replay() {
  if (!writer_ || !recording_) return;
  if (auto bytes = writer_->take_bytes(); !bytes.empty()) {
    context_.archive.append_replay(*recording_, std::move(bytes));
  }
}

void Match::end_replay() {
  if (!writer_ || !recording_) return;
  writer_->finish();
  flush_replay();
  context_.archive.end_replay(*recording_);
  recording_.reset();
  writer_.reset();
}

}  // namespace pacman::server
