#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "client/core/autopilot.hpp"
#include "client/core/best_score.hpp"
#include "client/net/connection.hpp"

namespace pacman::cli {

// A client with something at its keys, and what it has seen.
class Visitor {
 public:
  Visitor(const protocol::HostAndPort& server, client::SessionOptions options,
          const std::optional<std::filesystem::path>& state_folder,
          const client::Autopilot& autopilot);

  client::Connection& connection() { return connection_; }
  client::Session& session() { return connection_.session(); }
  void update(bool steering);

  bool was_in_a_room() const { return was_in_a_room_; }
  std::uint32_t score() const { return score_.value(); }
  int games_finished() const { return games_finished_; }

  std::function<void(const client::RoomView&, const GameState&)> on_snapshot;
  std::function<void(const client::RoomView&)> on_results;

 private:
  void note_snapshot(const GameState& state);

  client::Connection connection_;
  client::Autopilot autopilot_;
  bool was_in_a_room_ = false;
  client::BestScore score_;
  int games_finished_ = 0;
  std::optional<std::uint32_t> unfinished_game_;
};

// Any number of visitors on one thread. They arrive no faster than a server admits one address.
class Crowd {
 public:
  using Invite = std::function<std::unique_ptr<Visitor>(std::size_t index)>;

  Crowd(std::size_t size, Invite invite);

  // Sleeps until some are due, and updates those.
  void update(bool steering);
  bool is_complete() const { return visitors_.size() == size_; }
  const std::vector<std::unique_ptr<Visitor>>& visitors() const { return visitors_; }

 private:
  std::size_t size_;
  Invite invite_;
  std::vector<std::unique_ptr<Visitor>> visitors_;
  protocol::Time next_arrival_;
  protocol::Time next_share_;
  std::size_t share_ = 0;
};

}  // namespace pacman::cli
