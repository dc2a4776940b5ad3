#include "server/core/heats.hpp"

#include <algorithm>

#include <pacman/summary.hpp>
#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

int people_in(const Seats& seats) {
  return max_seats - static_cast<int>(std::ranges::count(seats, nullptr));
}

}  // namespace

void Heats::begin() {
  do {
    const Seats& seats = roster_.seats(size());
    unsigned people = 0;
    for (const Member* player : seats) people |= is_connected(player) ? 1U << player->seat : 0;
    Match& added = add_match(static_cast<std::uint8_t>(people));
    for (const Member* player : seats) {
      if (is_connected(player)) added.admit(player->seat, player->name, player->record.colour);
    }
    heats_.emplace_back();
  } while (people_in(roster_.seats(size())) > 0);
  record();
}

void Heats::resume(const protocol::RoundReplay& recording, std::span<const SavedMatch> saved) {
  for (const protocol::Replay& game : recording.games()) {
    const std::size_t number = heats_.size();
    Match& added = add_match(game.header().setup.people);
    while (added.state().tick < game.last_state().tick) added.repeat_step(game);
    added.go_on(game, number < saved.size() ? saved[number] : SavedMatch{},
                roster_.seats(size() - 1));
    heats_.push_back({.is_finished = pacman::is_finished(added.state())});
  }
  clock_ = recording.last_tick();
  record();
}

bool Heats::is_over() const {
  return std::ranges::all_of(heats_,
                             [](const Heat& heat) { return heat.conclusion || heat.is_finished; });
}

bool Heats::is_finished() const { return std::ranges::all_of(heats_, &Heat::is_finished); }

bool Heats::has_idle_players() const {
  for (int number = 0; number < size(); ++number) {
    if (heats_[number].is_finished && people_in(roster_.seats(number)) > 0) return true;
  }
  return false;
}

std::optional<int> Heats::match_for_latecomer() const {
  std::optional<int> emptiest;
  for (int number = 0; number < size(); ++number) {
    if (heats_[number].conclusion || heats_[number].is_finished || !roster_.is_open(number))
      continue;
    if (!emptiest || people_in(roster_.seats(number)) < people_in(roster_.seats(*emptiest)))
      emptiest = number;
  }
  return emptiest;
}

bool Heats::lets_latecomer_play() const {
  const std::optional number = match_for_latecomer();
  if (!number) return false;
  const Seats& seats = roster_.seats(*number);
  const auto seat = std::ranges::find(seats, nullptr) - seats.begin();
  Inputs joining;
  joining.seats[seat].change = SeatChange::join;
  const Match& joined = match(*number);
  const GameSummary then =
      summary_of(pacman::step(joined.rules(), *setup_.plan.maze, joined.state(), joining));
  return !then.seats[seat].out;
}

void Heats::take_input(const Member& player, const protocol::Input& input,
                       std::span<const protocol::Turn> turns) {
  Heat& heat = heats_[player.match];
  if (heat.is_finished) return;
  for (const protocol::Turn& turn : is_for(player, input) ? turns : turns.first(0))
    player.client.connection().count_turn(
        heat.relay.add_turn(match(player.match), player.seat, turn));
  heat.relay.note_progress(match(player.match), player, input, is_for(player, input));
}

void Heats::note_reconnection(const Member& player) {
  heats_[player.match].relay.note_reconnection(match(player.match), player.seat);
}

void Heats::release(const Member& player) {
  match(player.match).release(player);
  heats_[player.match].relay.vacate(player.seat);
}

void Heats::run(Pacing::Verdict verdict) {
  for (int number = 0; number < size(); ++number) {
    Heat& heat = heats_[number];
    if (heat.is_finished) continue;
    heat.relay.tick(services_.clock.now());
    heat.relay.equalize(match(number), roster_.seats(number));
    if (verdict == Pacing::Verdict::hold_and_tell) heat.relay.mark_due();
    if (verdict == Pacing::Verdict::step) step(number);
  }
}

void Heats::step(int number) {
  Heat& heat = heats_[number];
  Match& stepped = match(number);
  if (stepped.step(roster_.seats(number))) heat.relay.mark_due();
  ++services_.counters.ticks;
  heat.is_finished = pacman::is_finished(stepped.state()) || !stepped.has_players();
  if (heat.is_finished || stepped.state().phase == Phase::over) conclusion_of(number);
  if (heat.is_finished) stepped.writer().finish();
}

const Conclusion& Heats::conclusion_of(int number) {
  std::optional<Conclusion>& conclusion = heats_[number].conclusion;
  if (!conclusion) conclusion = match(number).conclude(roster_.seats(number));
  return *conclusion;
}

Conclusion Heats::rank() {
  if (size() == 1) return conclusion_of(0);
  Conclusion all{{.heats = size()}};
  for (int number = 0; number < size(); ++number) {
    const Conclusion& heat = conclusion_of(number);
    std::vector<protocol::Standing>& standings = all.results.standings;
    for (protocol::Standing standing : heat.results.standings) {
      // Somebody who left a heat empty and played in another earns from only one.
      const Member* member = roster_.find_member(standing.person);
      if ((member != nullptr && member->is_seated() && member->match != number) ||
          std::ranges::count(standings, standing.person, &protocol::Standing::person) > 0) {
        standing.person = protocol::nobody;
      }
      standings.push_back(standing);
    }
    all.results.level = std::max(all.results.level, heat.results.level);
    all.results.ticks = std::max(all.results.ticks, heat.results.ticks);
    all.submissions.insert(heat.submissions.begin(), heat.submissions.end());
  }
  return all;
}

// Whoever does not play sees the best heat that is still going.
int Heats::match_shown_to(const Member& member) const {
  if (match_of(member) != nullptr && !heats_[member.match].is_finished) return member.match;
  if (const std::optional followed = match_followed_by(member)) return *followed;
  const auto running = std::ranges::find(heats_, false, &Heat::is_finished);
  return running != heats_.end() ? static_cast<int>(running - heats_.begin()) : 0;
}

bool Heats::relays_to(const Member& member) const {
  return match_of(member) != nullptr && !heats_[member.match].is_finished &&
         heats_[member.match].relay.schedule().is_followed_by(member.seat);
}

void Heats::relay(const protocol::Snapshot& common) {
  for (int number = 0; number < size(); ++number) {
    Heat& heat = heats_[number];
    for (int seat = 0; seat < max_seats && !heat.is_finished; ++seat) {
      if (!heat.relay.schedule().is_due(seat)) continue;
      const Member& player = *roster_.seats(number)[seat];
      protocol::Snapshot snapshot = common;
      snapshot.seat = seat;
      snapshot.match = static_cast<std::uint8_t>(number);
      heat.relay.write_to(snapshot, match(number), player, services_.clock.now());
      player.client.connection().send_snapshot(snapshot, match(number).state().tick);
    }
  }
}

}  // namespace pacman::server
