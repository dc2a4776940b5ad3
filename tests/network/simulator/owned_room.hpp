#pragma once

// A room with an owner, as the tests of an evening begin.

#include <string>
#include <vector>

#include "protocol/sentences.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {

inline const protocol::GameChoice short_versus{
    .mode = Mode::versus, .seed = 1, .options = {.target = min_target}};

// As at a window: not ready until they say so, and able to own a room.
inline client::SessionOptions person(const std::string& name, const client::RoomRequest& room) {
  return {.name = name, .room = room, .is_patient = true, .can_own = true, .fetches_replays = true};
}

inline protocol::Stage stage_in(const Peer& peer) { return peer.room().info.stage; }

// Why the session ended, or else why its last request was refused.
inline std::optional<protocol::Cause> refusal_of(const Peer& peer) {
  if (peer->view().status == client::Status::ended) return peer->view().ending.cause;
  return peer->take_refusal();
}

// As "Ann: Hello", or what happened.
inline std::vector<std::string> take_lines(const Peer& peer) {
  std::vector<std::string> lines;
  while (const auto line = peer->take_chat()) {
    const std::string speaker = protocol::is_spoken(*line) ? line->name + ": " : "";
    lines.push_back(speaker + protocol::sentence_of(*line).english());
  }
  return lines;
}

struct OwnedRoom {
  explicit OwnedRoom(const protocol::GameChoice& game = {.mode = Mode::versus, .seed = 1},
                     bool unlisted = false, const server::Config& config = server_config(),
                     std::uint64_t seed = 1)
      : world(config, seed),
        owner(world.join(person("Ann", {"den", false, game, true, unlisted}))) {}

  Peer& invite(const std::string& name, const Conditions& conditions = lan) {
    Peer& guest = world.join(person(name, {owner.room().way_in()}), conditions);
    world.run_for(500ms);
    return guest;
  }

  Peer& invite_by_name(const std::string& name) { return world.join(person(name, {"den"})); }

  // Waits until everyone has had time to hear of it.
  void ask(const Peer& peer, const protocol::Request& request) {
    peer->request(request);
    settle(peer);
  }

  void move(const Peer& peer, const client::RoomRequest& room) {
    peer->join(room);
    settle(peer);
  }

  void settle(const Peer& peer) {
    world.run_until([&] { return !peer->view().awaits_reply; }, 10s);
    world.run_for(1500ms);
  }

  bool start() {
    owner->request(protocol::StartGame{});
    return world.run_until([&] { return owner.is_in(Phase::playing); }, 15s);
  }

  bool play_out() {
    const bool ended = world.run_until([&] { return stage_in(owner) == protocol::Stage::results; },
                                       std::chrono::minutes(12));
    world.run_for(2s);
    return ended;
  }

  World world;
  Peer& owner;
};

}  // namespace pacman::test
