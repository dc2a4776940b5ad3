#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <pacman/step.hpp>

#include "protocol/game/replay.hpp"
#include "protocol/game_choice.hpp"
#include "server/core/context.hpp"
#include "server/core/member.hpp"

namespace pacman::server {

// One game in a room: its state, its replay and its scores. It turns the comings and goings in the
// room's seats into inputs.
class Match {
 public:
  Match(Context& context, const protocol::GamePlan& plan, const protocol::MazeHash& maze_hash,
        const std::string& room, const Seats& seats);

  std::uint32_t id() const { return id_; }
  const GameState& state() const { return state_; }
  // Encoded once, however many it is sent to.
  protocol::Bytes encoded_state();

  void step(const Seats& seats);
  // The seat's holder has gone for good.
  void release(int seat);
  bool has_players() const;

  // The standings now. Submits the scores of those still seated, so call it once.
  protocol::Results conclude();
  bool is_concluded() const { return concluded_; }
  // The seat whose concluding score had this ticket.
  std::optional<int> seat_of_ticket(std::uint64_t ticket) const;
  void end_replay();

 private:
  struct Sitter {
    std::string name;  // Empty while the game's seat is no member's.
    bool bot = false;
    bool leaving = false;
    std::optional<std::uint64_t> ticket;
  };

  SeatChange change_of(int seat, const Member* holder);
  void seat_member(int seat, const Member& member);
  std::optional<std::uint64_t> submit_score(int seat);
  void flush_replay();

  Context& context_;
  const protocol::GamePlan& plan_;
  const Rules& rules_;
  protocol::MazeHash maze_hash_;
  std::uint32_t id_;
  GameState state_;
  std::vector<std::uint8_t> encoded_;
  std::array<Sitter, max_seats> sitters_;
  bool concluded_ = false;
  std::optional<RecordingId> recording_;
  std::optional<protocol::ReplayWriter> writer_;
};

}  // namespace pacman::server
