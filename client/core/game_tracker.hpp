#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "client/core/link_quality.hpp"
#include "client/core/session_types.hpp"
#include "client/core/timeline.hpp"
#include "client/core/turn_log.hpp"

namespace pacman::client {

// Keeps our copy of a game in step with the server's: snapshots come in, and turns go out.
class GameTracker {
 public:
  GameTracker(std::uint32_t first_serial, NetworkFigures& figures)
      : figures_(figures), turns_(first_serial) {}

  void on_new_connection();
  // `room` is null while the state cannot be used.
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

  Timeline* timeline() { return timeline_ ? &*timeline_ : nullptr; }

  std::function<void(const GameState&)> observer;

 private:
  void on_state(const protocol::Snapshot& snapshot, const RoomView& room, bool may_predict,
                protocol::Time now);
  void on_acknowledgement(const protocol::Snapshot& snapshot);

  NetworkFigures& figures_;
  TurnLog turns_;
  LinkQuality quality_;
  std::optional<Timeline> timeline_;
  const Maze* maze_ = nullptr;
  std::optional<protocol::Duration> round_trip_sample_;
  std::uint32_t turns_on_time_ = 0;  // As this connection's server counts them.
  protocol::Time last_advance_;
  std::optional<protocol::Time> last_input_;
  int copies_sent_ = 0;  // Of the newest turn.
};

}  // namespace pacman::client
