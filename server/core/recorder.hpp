#pragma once

// Sends a round's replay to the archive as it grows. It holds everything back until play begins, so
// a game that ends during its opening leaves no file to crowd out real ones. It also keeps the
// room's store up to date, and a copy for the room's members.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/game/replay.hpp"
#include "server/core/room_services.hpp"

namespace pacman::server {

class Recorder {
 public:
  Recorder(RecordingId id, const protocol::ReplayHeader& header, RoomServices& services);

  RecordingId id() const { return id_; }
  // False before play begins, after `finish`, or if the archive keeps no replays.
  bool is_archiving() const { return is_archiving_; }

  void append(std::vector<std::uint8_t> bytes);
  // `holder` is as in Archive::set_replay_holder.
  void begin_play(const std::optional<protocol::Ip>& holder);
  bool has_begun() const { return has_begun_; }
  void finish();
  // All of it so far. Empty once it has grown too long.
  protocol::Bytes copy() const { return copy_ ? *copy_ : protocol::Bytes(); }

 private:
  RecordingId id_;
  RoomServices& services_;
  std::string room_;
  std::string room_key_;
  std::int64_t start_time_;
  bool is_archiving_ = false;
  std::optional<std::vector<std::uint8_t>> copy_{std::in_place};
  bool has_begun_ = false;
};

}  // namespace pacman::server
