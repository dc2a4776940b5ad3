#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/time.hpp"

namespace pacman::server {

class Room;

// When each room ticks. A tick is cut into slots with a share of the rooms each, so that a full
// server's datagrams leave in an even stream. Every deadline is absolute, and so none drifts.
class Schedule {
 public:
  static constexpr int slots_per_tick = 8;

  // The server's own clock: the real one, less whatever part of each stall was too long to catch
  // up. Time-outs use it too, so nobody is dropped for a silence that was the server's own.
  protocol::Time clock(protocol::Time real);
  // The time given up since the last call.
  protocol::Duration take_dropped();

  void add(Room& room, protocol::Time now);
  void remove(Room& room);
  // Chores are due ten times a second while this is on.
  void set_chores(bool on, protocol::Time now);

  // The rooms of the next slot that is due, or null. Valid until a room is added or removed.
  const std::vector<Room*>* take_due_rooms(protocol::Time now);
  bool take_due_chores(protocol::Time now);

  // On the real clock. Nothing when there is nothing to do.
  std::optional<protocol::Time> next_deadline() const;

 private:
  std::optional<std::int64_t> next_busy_slot() const;
  void plan();

  std::array<std::vector<Room*>, slots_per_tick> shares_;
  std::int64_t next_slot_ = 0;
  std::optional<protocol::Time> chores_due_;
  std::optional<protocol::Time> deadline_;
  protocol::Duration lost_{};
  protocol::Duration lost_reported_{};
};

}  // namespace pacman::server
