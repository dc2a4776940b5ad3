#include "server/core/broadcaster.hpp"

#include "server/core/connection.hpp"

namespace pacman::server {

void Broadcaster::note_step(std::uint32_t clock) {
  if (clock % protocol::ticks_per_snapshot == 0) ticks_until_states_ = 0;
  ticks_until_beat_ = clock % protocol::ticks_per_beat == 0 ? 0 : protocol::ticks_per_beat;
}

void Broadcaster::send(const protocol::Snapshot& common, const Roster& roster, Round* round,
                       bool is_running) {
  const bool states_are_due = --ticks_until_states_ <= 0;
  const bool beat_is_due = --ticks_until_beat_ <= 0;
  if (states_are_due) ticks_until_states_ = protocol::ticks_per_heartbeat;
  if (beat_is_due) ticks_until_beat_ = protocol::ticks_per_beat;
  if (!states_are_due && !beat_is_due) return;
  // A crowd that needs only the beat is not gone through in between.
  if (!beat_is_due && is_running && members_on_the_beat_ == roster.members().size()) return;
  members_on_the_beat_ = is_running ? roster.members().size() : 0;

  for (const Member& member : roster.members()) {
    if (is_running && round->relays_to(member)) continue;
    const bool has_match = round != nullptr && round->match_of(member) != nullptr;
    // The results show each player's own match.
    const int shown = round == nullptr           ? 0
                      : has_match && !is_running ? member.match
                                                 : round->match_shown_to(member);
    Connection& connection = member.client.connection();
    const std::optional known =
        round != nullptr ? connection.state_tick(common.game_id, shown) : std::nullopt;
    if (!known || connection.is_lossy()) members_on_the_beat_ = 0;
    // A watcher draws only a beat or two behind, so on a lossy link they need more chances.
    const bool is_extra = states_are_due && is_running && round->clock() % 4 == 0 &&
                          connection.is_lossy() && !has_own_mazes(round->match(0).state().mode);
    if (!(known ? beat_is_due || is_extra : states_are_due)) continue;

    protocol::Snapshot snapshot = common;
    snapshot.seat = !is_running || shown == member.match ? member.seat : protocol::unseated;
    if (!member.is_seated()) snapshot.score_on_leaving = member.score_on_leaving;
    if (round == nullptr) {
      connection.send_snapshot(snapshot);
      continue;
    }
    Match& match = round->match(shown);
    snapshot.match = static_cast<std::uint8_t>(shown);
    if (known) snapshot.stream = match.stream_from(*known);
    if (!snapshot.stream) {
      snapshot.state = match.encoded_state();
      // A player's first snapshot must tell of the rulings to come.
      if (has_own_mazes(match.state().mode))
        snapshot.stream = match.stream_from(match.state().tick);
    }
    round->annotate(snapshot);
    connection.send_snapshot(snapshot, match.state().tick);
  }
}

}  // namespace pacman::server
