#pragma once

// Keeps our copy of a game in step with the server's: states or everyone's turns come in, and our
// own turns go out.

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "client/core/best_score.hpp"
#include "client/core/input_pacer.hpp"
#include "client/core/session_types.hpp"
#include "client/core/timeline.hpp"
#include "client/core/turn_log.hpp"

namespace pacman::client {

class GameTracker {
 public:
  GameTracker(std::uint32_t first_serial, NetworkFigures& figures)
      : figures_(figures), turns_(first_serial) {}

  void on_new_connection();
  // Forgets a game that the room has moved on from.
  void follow(const RoomView& room);
  // `room` is null unless the snapshot belongs with it.
  void on_snapshot(const protocol::Snapshot& snapshot, const RoomView* room, bool may_predict,
                   protocol::Time now);
  void forget_game();
  void advance(protocol::Time now, const protocol::ReplayWindow* window);

  void press_at(Direction direction, std::uint32_t tick);
  std::uint32_t stamp_for(std::uint32_t present_tick) const {
    return turns_.stamp_for(present_tick);
  }
  bool has_unconfirmed_turns() const { return turns_.has_unacknowledged(); }
  // The next Input, if it is time for one.
  std::optional<protocol::Input> take_input(protocol::Time now);

  const BestScore& best_score() const { return best_score_; }
  const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }
  Timeline* timeline() { return timeline_ ? &*timeline_ : nullptr; }

  std::function<void(const GameState&)> observer;

 private:
  struct ServerStamp {
    std::uint32_t stamp = 0;
    protocol::Time arrived;
  };

  void on_state(const protocol::Snapshot& snapshot, const RoomView& room, bool may_predict,
                protocol::Time now);
  std::vector<GameState> states_from(const protocol::Snapshot& snapshot, const Rules& rules,
                                     const Maze& maze);
  void on_acknowledgement(const protocol::Snapshot& snapshot);
  void watch_for_catches();
  bool has_own_maze() const;

  NetworkFigures& figures_;
  TurnLog turns_;
  std::optional<Timeline> timeline_;
  BestScore best_score_;
  bool follows_stream_ = false;
  bool only_watches_ = false;
  bool in_step_ = true;  // False from a turn stream that we could not follow to the next state.

  protocol::LinkQuality quality_;
  protocol::Duration caution_{};  // For what its figures miss, such as loss on the way up alone.
  std::optional<protocol::Duration> round_trip_sample_;
  std::optional<ServerStamp> server_stamp_;
  std::uint32_t turns_on_time_ = 0;  // As this connection's server counts them.
  protocol::Time last_advance_;

  InputPacer pacer_;
  std::uint32_t turns_before_ = 0;   // We will stamp no more turns earlier than this.
  std::uint32_t urgent_before_ = 0;  // The same, as the others have last been told in a hurry.
  int urgent_copies_ = 0;
};

}  // namespace pacman::client
