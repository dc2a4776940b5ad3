#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "client/core/autopilot.hpp"
#include "client/core/session.hpp"

namespace pacman::cli {

// A client that a bot or a script steers, and what it has seen.
class HeadlessClient {
 public:
  HeadlessClient(client::SessionOptions options, client::Endpoint server,
                 const client::Autopilot& autopilot);

  client::Session& session() { return session_; }
  void update(protocol::Time now);

  void stop_steering() { autopilot_.reset(); }
  // Its score is final once the server has shown the seat gone. No callback is called after this.
  void give_up_seat();

  bool was_in_a_room() const { return was_in_a_room_; }
  int games_finished() const { return games_finished_; }
  // In which it had a seat.
  int games_played() const { return games_played_; }

  std::function<void(const GameState&)> on_snapshot;
  std::function<void(const client::RoomView&)> on_results;

 private:
  void note_snapshot(const GameState& state);

  client::Session session_;
  std::optional<client::Autopilot> autopilot_;
  bool was_in_a_room_ = false;
  int games_finished_ = 0;
  int games_played_ = 0;
  std::optional<std::uint32_t> played_game_;
  std::optional<std::uint32_t> unfinished_game_;
};

}  // namespace pacman::cli
