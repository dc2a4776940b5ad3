#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "client/core/session_types.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::client {

// Keeps our copy of a room in step with the server's. It holds what the user wants and what is
// known, and asks for whatever differs, so a lost connection loses no request.
class RoomTracker {
 public:
  explicit RoomTracker(const SessionOptions& options)
      : always_ready_(options.always_ready), can_own_(options.can_own) {}

  void join(RoomRequest request);
  void leave();
  // After a new Login. `held_room` is where the server says that our token belongs, if anywhere.
  void rejoin(const std::string& held_room);
  void want_seat(bool wanted);
  void set_ready(bool ready) { ready_ = protocol::SetReady{ready}; }
  void set_paused(protocol::SetPaused pause) { pause_ = pause; }

  // Whether the server has us where we want to be.
  bool has_arrived() const { return !must_move_; }
  std::optional<protocol::Question> next_question() const;
  // Throws InputError if the server's maze cannot be played.
  void on_answer(const protocol::Question& question, const protocol::Answer& answer);
  // Whether the snapshot's state can be used: it is of this room, and the maze is here.
  bool on_snapshot(const protocol::Snapshot& snapshot);

  const RoomView* view() const;
  // Where we are going, or else where we are.
  const std::optional<RoomRequest>& destination() const { return destination_; }

 private:
  void on_joined(const protocol::Answer& answer);
  void adopt(const protocol::RoomInfo& info);
  void remember(const RoomView& room);
  void add_maze_piece(const protocol::Answer& answer);
  void add_people(const protocol::Answer& answer);
  bool lacks_readiness() const;
  protocol::Join join_question() const;

  bool always_ready_;
  bool can_own_;
  std::optional<RoomRequest> destination_;
  std::optional<RoomRequest> joined_;
  std::string invitation_;  // Of `joined_`, as is the next.
  bool had_owner_ = false;
  bool must_move_ = false;  // The server has yet to confirm `destination_`.
  bool switching_ = false;
  std::optional<protocol::WantSeat> seat_;
  std::optional<protocol::SetReady> ready_;
  std::optional<protocol::SetPaused> pause_;

  std::optional<RoomView> view_;
  std::optional<RoomView> outgoing_;  // Shown while the same room's next maze is on its way.
  bool is_whole_ = false;
  bool is_stale_ = false;
  std::string maze_text_;
  std::uint32_t people_revision_ = 0;
  protocol::PeoplePage people_so_far_;
};

}  // namespace pacman::client
