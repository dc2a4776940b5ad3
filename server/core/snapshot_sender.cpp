#include "server/core/snapshot_sender.hpp"

#include "server/core/connection.hpp"
#include "server/core/room.hpp"

namespace pacman::server {

void tick_and_send(Room& room, protocol::Time now) {
  if (room.tick(now)) {
    for (const Member& member : room.roster().members()) {
      if (!room.relay_schedule().is_followed_by(member.seat))
        member.client.connection().send_snapshot(room.whole_snapshot(member), room.game_tick());
    }
  }
  relay_turns(room, now);
}

void relay_turns(Room& room, protocol::Time now) {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!room.relay_schedule().is_due(seat)) continue;
    const Member& player = *room.roster().seats()[seat];
    player.client.connection().send_snapshot(room.take_turn_stream(player, now), room.game_tick());
  }
}

}  // namespace pacman::server
