#include "server/core/turn_relay.hpp"

#include <algorithm>

#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

const protocol::LinkQuality& link_of(const Member& player) {
  return player.client.connection().link();
}

}  // namespace

void TurnRelay::tick(protocol::Time now) {
  ticked_ = now;
  schedule_.tick();
}

void TurnRelay::equalize(Match& match, const Seats& seats) {
  if (++ticks_since_update_ == LatencyEqualizer::ticks_per_update) {
    ticks_since_update_ = 0;
    Links links{};
    for (const Member* player : seats) {
      if (!is_connected(player)) continue;
      if (schedule_.is_followed_by(player->seat)) links[player->seat] = &link_of(*player);
    }
    equalizer_.update(links);
  }
  for (int seat = 0; seat < max_seats; ++seat)
    match.close_turns_before(seat, match.state().tick + equalizer_.lead_enforced(seat));
}

bool TurnRelay::add_turn(Match& match, int seat, protocol::Turn turn) {
  schedule_.mark_due(seat);
  return match.add_turn(seat, turn, is_shared() && schedule_.is_followed_by(seat));
}

void TurnRelay::note_progress(Match& match, const Member& player, const protocol::Input& input,
                              bool is_for_match) {
  // Only a link that we have measured can be held to its own delay.
  const bool follows = input.state_tick && is_for_match && link_of(player).is_measured();
  schedule_.acknowledge(player.seat, follows ? input.state_tick : std::nullopt);
  if (!follows || !is_shared()) return;

  // No honest client is further ahead than this, unless its link is beyond help.
  const auto furthest = static_cast<std::uint32_t>(protocol::ticks_in(protocol::max_trail));
  match.close_turns_before(player.seat,
                           std::min(input.turns_before, match.state().tick + furthest));
  if (input.urgent) schedule_.mark_due(player.seat);
}

void TurnRelay::note_reconnection(Match& match, int seat) {
  schedule_.acknowledge(seat, std::nullopt);
  // The others may be relying on them.
  if (!is_shared()) match.forget_turns(seat);
}

void TurnRelay::vacate(int seat) {
  schedule_.acknowledge(seat, std::nullopt);
  equalizer_.vacate(seat);
}

void TurnRelay::write_to(protocol::Snapshot& snapshot, Match& match, const Member& player,
                         protocol::Time now) {
  schedule_.note_sent(player.seat, player.client.connection().is_lossy());
  auto& stream = snapshot.stream;
  stream = match.stream_from(schedule_.acknowledged(player.seat).value_or(0));
  if (!stream) {
    snapshot.state = match.encoded_state();
    stream = match.stream_from(match.state().tick);
  }
  if (!stream) return;
  match.add_coming_turns(*stream);
  stream->age = now - ticked_;
  stream->trail = equalizer_.trail();
  stream->input_delay = equalizer_.input_delay();
  stream->lead_ticks = equalizer_.lead_asked(player.seat);
}

}  // namespace pacman::server
