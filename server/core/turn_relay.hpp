#pragma once

// A match's half of the turn stream. It takes in each player's turns and progress, evens out
// their latencies, and makes the stream that each is sent.

#include <optional>

#include "protocol/wire/sealed_messages.hpp"
#include "server/core/latency_equalizer.hpp"
#include "server/core/match.hpp"
#include "server/core/relay_schedule.hpp"

namespace pacman::server {

class TurnRelay {
 public:
  const RelaySchedule& schedule() const { return schedule_; }
  // Everyone who follows the stream needs a piece of it now.
  void mark_due() { schedule_.mark_due(); }

  // Call it on each of the room's ticks, and `equalize` too while a game is on.
  void tick(protocol::Time now);
  void equalize(Match& match, const Seats& seats);

  // Whether it will apply on its own tick.
  bool add_turn(Match& match, int seat, protocol::Turn turn);
  // From an Input whose turns have been added.
  void note_progress(Match& match, const Member& player, const protocol::Input& input,
                     bool is_for_match);
  // The player is back on a new connection, and may have nothing of the game.
  void note_reconnection(Match& match, int seat);
  void vacate(int seat);

  // Adds the stream, and the state too if the player is too far behind for that alone.
  void write_to(protocol::Snapshot& snapshot, Match& match, const Member& player,
                protocol::Time now);

 private:
  bool is_shared() const { return equalizer_.trail().count() > 0; }

  RelaySchedule schedule_;
  LatencyEqualizer equalizer_;
  int ticks_since_update_ = 0;
  protocol::Time ticked_;
};

}  // namespace pacman::server
