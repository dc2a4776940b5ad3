#pragma once

// Owns every room, and knows which one each client is in. Joining a new name makes a room, and the
// last to leave removes it, unless it is the default. Only a room with members is on the schedule.

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "protocol/wire/client_messages.hpp"
#include "server/core/config.hpp"
#include "server/core/room.hpp"
#include "server/core/schedule.hpp"

namespace pacman::server {

class RoomTable {
 public:
  RoomTable(const Config& config, Schedule& schedule, const GameRecords& records);

  // Null between rooms.
  Room* room_of(const Client& client) const;
  bool is_seated(const Client& client) const;
  protocol::RoomPage page_after(const std::string& after) const;

  template <typename Visit>
  void for_each(Visit visit) const {
    for (const auto& entry : rooms_) visit(entry.second);
  }

  // Nothing if the client is now there. A refusal leaves it where it was.
  std::optional<protocol::Cause> join(const Client& client, const protocol::Join& join);
  void leave(const Client& client);

  // Tells the rooms what the archive has committed.
  void collect_scores();
  // From now on no room is made, and no game begun.
  void drain();
  void end_games();

 private:
  Room& create(const std::string& name, const protocol::GamePlan& plan);
  void move_to(Room& room, const Client& client, const protocol::Join& join);

  const Config& config_;
  Schedule& schedule_;
  GameRecords records_;
  Serials serials_;
  std::map<std::string, Room> rooms_;  // By comparable_name.
  std::unordered_map<ClientId, Room*> by_client_;
  std::uint32_t scores_revision_ = 0;
  bool draining_ = false;
};

}  // namespace pacman::server
