#pragma once

// Sends one game's replay to the archive, a second at a time. It holds everything back until play
// begins, so a game that ends during its opening leaves no file to crowd out real ones. It also
// keeps a copy for the room's members.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/game/replay.hpp"
#include "protocol/wire/channel.hpp"
#include "server/core/archive.hpp"

namespace pacman::server {

class Recorder {
 public:
  Recorder(Archive& archive, const protocol::ReplayHeader& header, const GameState& first_state);

  // Nothing before play begins, after `finish`, or if the archive keeps no replays.
  std::optional<RecordingId> id() const { return id_; }

  void name_seat(int seat, std::string_view name, std::optional<int> colour);
  void record(const Inputs& inputs, const GameState& state_after);
  // Returns the copy, as a ReplayFile. Null if play never began, or lasted too long.
  protocol::SharedBytes finish();

 private:
  void flush();

  Archive& archive_;
  std::string room_;
  protocol::ReplayWriter writer_;
  std::optional<RecordingId> id_;
  std::optional<std::vector<std::uint8_t>> copy_{std::in_place};
  bool has_begun_ = false;
};

}  // namespace pacman::server
