#pragma once

// Our copy of the room, as the server last told it.

#include <cstdint>
#include <optional>
#include <vector>

#include "client/core/session_types.hpp"
#include "protocol/wire/sealed_messages.hpp"

namespace pacman::client {

class RoomTracker {
 public:
  // Null between rooms.
  const RoomView* view() const { return room_ ? &*room_ : nullptr; }
  // What would put us back as we are.
  std::optional<RoomRequest> way_back() const;

  // These two take effect with the next RoomInfo. The first throws InputError.
  void take(const protocol::RoomGame& game);
  void take(const protocol::Results& results) { results_ = results; }
  // Returns whether it is of another room than the last.
  bool take(const protocol::RoomInfo& info, protocol::PersonId you);
  // Returns whether it belongs with the room as we know it.
  bool take(const protocol::Snapshot& snapshot);

  void set_wants_seat(bool wanted);
  void forget_room() { room_.reset(); }

 private:
  void find_seat();

  std::optional<RoomView> room_;
  protocol::RoomGame game_;
  protocol::GamePlan plan_;  // That, decoded.
  protocol::Results results_;
};

}  // namespace pacman::client
