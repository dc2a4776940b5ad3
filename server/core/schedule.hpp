#pragma once

// When each room ticks, and when housekeeping is due. A tick is cut into slots with a share of the
// rooms each, so that a full server's datagrams leave in an even stream. Every deadline is
// absolute, and so none drifts.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "server/core/clock.hpp"

namespace pacman::server {

class Room;

class Schedule {
 public:
  static constexpr int slots_per_tick = 8;

  explicit Schedule(const Clock& clock) : clock_(clock) {}

  void add(Room& room);
  void remove(Room& room);
  // Housekeeping is due ten times a second while this is on.
  void set_housekeeping(bool on);

  // The rooms of the next slot that is due, or null. Valid until a room is added or removed.
  const std::vector<Room*>* take_due_rooms();
  bool take_due_housekeeping();

  // Nothing when there is nothing to do.
  std::optional<protocol::Time> next_deadline() const { return deadline_; }

 private:
  std::optional<std::int64_t> next_busy_slot() const;
  void update_deadline();

  const Clock& clock_;
  std::array<std::vector<Room*>, slots_per_tick> shares_;
  std::int64_t next_slot_ = 0;
  std::optional<protocol::Time> housekeeping_due_;
  std::optional<protocol::Time> deadline_;
};

}  // namespace pacman::server
