#pragma once

// Sends one game's replay to the archive, a second at a time. It holds everything back until play
// begins, so a game that ends during its opening leaves no file to crowd out real ones. It also
// keeps the transcript, from which the room's members make their own copies.

#include <optional>
#include <string>
#include <string_view>

#include "protocol/game/replay.hpp"
#include "protocol/wire/transcript.hpp"
#include "server/core/archive.hpp"

namespace pacman::server {

class Recorder {
 public:
  Recorder(Archive& archive, const protocol::ReplayHeader& header, const GameState& first_state);

  // Nothing before play begins, after `finish`, or if the archive keeps no replays.
  std::optional<RecordingId> id() const { return id_; }

  void name_seat(int seat, std::string_view name, std::optional<int> colour);
  void record(const Inputs& inputs, const GameState& state_after);
  // Returns the transcript, which is empty if play never began or lasted too long.
  std::string finish(const GameState& last_state);

 private:
  void begin();
  void flush();

  Archive& archive_;
  std::string room_;
  std::optional<protocol::ReplayWriter> writer_;  // Nothing once there is no more to record.
  std::optional<RecordingId> id_;
  std::optional<protocol::TranscriptWriter> transcript_;
  bool has_begun_ = false;
};

}  // namespace pacman::server
