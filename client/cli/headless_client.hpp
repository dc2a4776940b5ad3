#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "client/core/autopilot.hpp"
#include "client/core/best_score.hpp"
#include "client/core/client.hpp"

namespace pacman::cli {

// A client that a bot or a script steers, and what it has seen.
class HeadlessClient {
 public:
  HeadlessClient(std::unique_ptr<client::Client> client, const client::Autopilot& autopilot);

  client::Session& session() { return client_->session(); }
  client::Transport& transport() { return client_->transport(); }
  void update(protocol::Time now);

  void stop_steering() { autopilot_.reset(); }
  // Its score is final once the server has shown the seat gone. No callback is called after this.
  void give_up_seat();
  bool has_final_score() const { return !score_.is_open(); }

  bool was_in_a_room() const { return was_in_a_room_; }
  std::uint32_t score() const { return score_.value(); }
  int games_finished() const { return games_finished_; }

  std::function<void(const client::RoomView&, const GameState&)> on_snapshot;
  std::function<void(const client::RoomView&)> on_results;

 private:
  void note_snapshot(const GameState& state);

  std::unique_ptr<client::Client> client_;
  std::optional<client::Autopilot> autopilot_;
  bool was_in_a_room_ = false;
  client::BestScore score_;
  int games_finished_ = 0;
  std::optional<std::uint32_t> unfinished_game_;
};

}  // namespace pacman::cli
