#pragma once

// Owns every room, and knows which one each client is in. Joining a new name makes a room, and the
// last to leave removes it. The default room is then made anew. Only a room with members is on the
// schedule.

#include <map>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/core/config.hpp"
#include "server/core/room.hpp"
#include "server/core/schedule.hpp"

namespace pacman::server {

class RoomTable {
 public:
  RoomTable(const Config& config, Schedule& schedule, const RoomServices& services);

  // Null between rooms.
  Room* room_of(const Client& client) const;
  // Whether it has a seat, or a room of its own, to come back to.
  bool holds_a_place_for(const Client& client) const;
  protocol::RoomList listed();

  template <typename Visit>
  void for_each(Visit visit) {
    for (auto& entry : rooms_) visit(entry.second);
  }

  // Nothing if the client is now there. A refusal leaves it where it was.
  std::optional<protocol::Cause> join(const Client& client, const protocol::Join& join);
  void leave(const Client& client);
  // `game` is as a client sent it.
  std::optional<protocol::Cause> set_game(Room& room, protocol::Bytes game);
  // Gives the room a new invitation, or lists it again.
  void set_unlisted(Room& room, bool unlisted);

  // Tells the rooms what the archive has committed.
  void collect_scores();
  // From now on no room is made, and no game begun.
  void drain();
  bool is_draining() const { return services_.draining; }
  void end_games();

 private:
  Room& create(const std::string& name, const protocol::GamePlan& plan);
  void log_maze_warning(Room& room);
  Room* invited_to(const std::string& invitation) const;
  void set_invitation(Room& room, const std::string& invitation);
  std::optional<protocol::Cause> enter(Room& room, const Client& client, const protocol::Join& join,
                                       bool invited);
  std::optional<protocol::Cause> enter_new(const std::string& name, const Client& client,
                                           const protocol::Join& join);
  void move_to(Room& room, const Client& client, const protocol::Join& join, bool as_owner);

  const Config& config_;
  Schedule& schedule_;
  RoomServices services_;
  std::map<std::string, Room> rooms_;  // By comparable_name.
  // By hash, so that the time of a look-up says nothing of the secret.
  std::map<protocol::Token, Room*> by_invitation_;
  std::unordered_map<ClientId, Room*> by_client_;
  std::uint32_t scores_revision_ = 0;
};

}  // namespace pacman::server
