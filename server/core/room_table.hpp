#pragma once

// Owns every room, and knows which one each client is in. Joining a new name makes a room. One with
// a founder waits a day for its people, and is then kept as closed for the rest of a week. Any
// other goes with its last member; the default room is then made anew.

#include <map>
#include <optional>
#include <string>

#include "server/core/config.hpp"
#include "server/core/fair_share.hpp"
#include "server/core/room.hpp"
#include "server/core/schedule.hpp"

namespace pacman::server {

class RoomTable {
 public:
  RoomTable(const Config& config, Schedule& schedule, const RoomServices& services);

  // Null between rooms.
  Room* room_of(const Client& client) const { return client.room_; }
  // By name or invitation, as a client gives it. Null if there is none.
  Room* find(const std::string& name);
  // That start with the lowest number that no room has.
  std::string unused_name(const std::string& start);
  bool is_invitation(const std::string& text) const { return invited_to(text) != nullptr; }
  // Whether it has a seat, a place in line or a room of its own to come back to.
  bool holds_a_place_for(const Client& client) const;
  // Closes and removes those that have waited long enough.
  void expire_rooms();

  // Not the closed ones.
  template <typename Visit>
  void for_each(Visit visit) {
    for (auto& [key, room] : rooms_) {
      if (room.closing() == nullptr || !room.roster().members().empty()) visit(room);
    }
  }

  // Nothing if the client is now there. A refusal leaves it where it was.
  std::optional<protocol::Cause> join(const Client& client, const protocol::Join& join);
  // The empty one in which a game is kept for that client. Null if there is none.
  Room* kept_for(const Client& client);
  void leave(const Client& client, bool may_return = false);
  // `game` is as a client sent it.
  // False while too many mazes are being made for that game to have one.
  bool take_turn_to_plan(protocol::Bytes game);
  std::optional<protocol::Cause> set_game(Room& room, protocol::Bytes game);
  // Gives the room a new invitation, or lists it again.
  void set_unlisted(Room& room, bool unlisted);

  // Of a full table: the room that must make way for one of that client's, if any must.
  Room* room_to_give_way(const Client& client);
  // It must have no members.
  void remove(Room& room);
  void remove_all();

  // Null if its game cannot be played, or its name is taken.
  Room* restore(const SavedRoom& saved, const std::vector<const Client*>& members,
                protocol::Bytes recording);
  // Stores every room as it is now, and nothing that happens afterwards.
  void suspend();

  // Tells the rooms what the archive has committed, and empties those that have been closed.
  void keep_house();
  // From now on no room is made, and no game begun.
  void drain();
  bool is_draining() const { return services_.draining; }
  void end_games();

 private:
  Room& create(const std::string& name, const std::optional<protocol::Ip>& address,
               const protocol::GamePlan& plan);
  Room& create_default();
  void log_maze_warning(Room& room);
  Room* invited_to(const std::string& invitation) const;
  void set_invitation(Room& room, const std::string& invitation, bool unlisted);
  std::optional<protocol::Cause> enter(Room& room, const Client& client,
                                       const protocol::Join& join);
  std::optional<protocol::Cause> enter_new(const std::string& name, const Client& client,
                                           const protocol::Join& join);
  std::optional<protocol::Cause> enter_lone(const Client& client, protocol::Join join);
  void move_to(Room& room, const Client& client, const protocol::Join& join, bool as_founder);

  const Config& config_;
  Schedule& schedule_;
  RoomServices services_;
  std::map<std::string, Room> rooms_;  // By comparable_name.
  Holdings holdings_;
  // By hash, so that the time of a look-up says nothing of the secret.
  std::map<protocol::Token, Room*> by_invitation_;
  std::uint32_t scores_revision_ = 0;
  TokenBucket new_mazes_;
  std::int64_t next_expiry_ = 0;  // Unix seconds.
};

}  // namespace pacman::server
