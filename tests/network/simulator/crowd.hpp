#pragma once

// Many players in one room.

#include <string>
#include <vector>

#include "protocol/game/round_replay.hpp"
#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {

// They are always ready, and are all in the room when this returns.
inline std::vector<Peer*> add_crowd(World& world, int count, BotKind kind,
                                    const std::string& room = "", const Conditions& link = lan,
                                    const std::string& name = "Pupil") {
  std::vector<Peer*> crowd;
  for (int number = 1; number <= count; ++number) {
    crowd.push_back(&world.add(player(name + " " + std::to_string(number), {room}), link));
    crowd.back()->steer_by(kind, std::hash<std::string>()(name) + number);
    // Hashing every state of so many would be most of a test's time.
    (*crowd.back())->observe_states(nullptr);
  }
  world.run_until([&] { return std::ranges::all_of(crowd, &Peer::is_in_room); });
  return crowd;
}

// Runs until the next round that the peer sees has ended. Its results stay up for 3 s.
inline protocol::Results play_round(World& world, const Peer& peer) {
  world.run_until([&] { return stage_in(peer) == protocol::Stage::playing; });
  world.run_until([&] { return stage_in(peer) == protocol::Stage::results; }, 12min);
  world.run_for(500ms);
  return peer.room().results;
}

inline protocol::RoundReplay last_replay(const World& world) {
  return protocol::RoundReplay(world.archive.replays.back());
}

}  // namespace pacman::test
