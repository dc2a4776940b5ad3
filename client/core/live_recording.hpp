// The replay of a room's round while it is still being played, for rewinding and for seeing all of
// its matches.
#pragma once

#include <memory>
#include <optional>

#include "protocol/game/round_replay.hpp"
#include "protocol/messages.hpp"

namespace pacman::client {

class LiveRecording {
 public:
  void set_wanted(bool wanted) { is_wanted_ = wanted; }
  // What the server has yet to be told.
  std::optional<protocol::WantRecording> take_request();
  // It forgets that with each new connection or room.
  void note_forgotten() { is_asked_for_ = false; }

  void take(const protocol::RecordingPart& part);

  // Nothing until the server has answered. Null if it has none of that game, or none for our rules.
  // Whoever holds it sees it grow.
  std::optional<std::shared_ptr<const protocol::RoundReplay>> of_game(std::uint32_t id) const;

 private:
  bool is_wanted_ = false;
  bool is_asked_for_ = false;
  std::optional<std::uint32_t> game_id_;
  std::shared_ptr<protocol::RoundReplay> round_;
  std::size_t size_ = 0;
};

}  // namespace pacman::client
