#pragma once

// Sends one game's replay to the archive, a second at a time. It holds everything back until play
// begins, so a game that ends during its opening leaves no file to crowd out real ones. It also
// keeps the room's store up to date, and a copy for the room's members.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/game/replay.hpp"
#include "protocol/wire/channel.hpp"
#include "server/core/room_services.hpp"

namespace pacman::server {

class Recorder {
 public:
  Recorder(RecordingId id, const protocol::ReplayHeader& header, const GameState& first_state,
           RoomServices& services);

  RecordingId id() const { return id_; }
  // False before play begins, after `finish`, or if the archive keeps no replays.
  bool is_archiving() const { return is_archiving_; }

  // As in Archive::set_replay_holder.
  void set_holder(const std::optional<protocol::Ip>& holder) { holder_ = holder; }
  void name_seat(int seat, std::string_view name, std::optional<int> colour);
  void record(const Inputs& inputs, const GameState& state_after);
  // Brings the room's store up to the present tick. Nothing is recorded after it.
  void suspend();
  // Returns the copy, as a ReplayFile. Null if play never began, or lasted too long.
  protocol::SharedBytes finish();

 private:
  void store();
  // Returns what was new.
  std::vector<std::uint8_t> flush();

  RecordingId id_;
  RoomServices& services_;
  std::string room_;
  std::string room_key_;
  std::int64_t start_time_;
  std::optional<protocol::Ip> holder_;
  protocol::ReplayWriter writer_;
  bool is_archiving_ = false;
  std::optional<std::vector<std::uint8_t>> copy_{std::in_place};
  bool has_begun_ = false;
};

}  // namespace pacman::server
