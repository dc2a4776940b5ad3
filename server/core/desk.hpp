#pragma once

#include <cstdint>
#include <deque>
#include <string_view>

#include "server/core/clients.hpp"
#include "server/core/rooms.hpp"

namespace pacman::server {

// Acts on what clients say inside their channels.
class Desk {
 public:
  Desk(Context& context, Clients& clients, Rooms& rooms)
      : context_(context), clients_(clients), rooms_(rooms) {}

  // May remove the connection.
  void receive(Connection& connection, const Path& from, const protocol::ToServer& message);

  // For those who are here now. Each is repeated until it is acknowledged.
  void announce(std::string_view text);
  void repeat_notice(Member& member);

 private:
  void on_input(Member& member, const protocol::Input& input);
  protocol::Answer answer(Connection& connection, const protocol::Question& question);
  protocol::Answer answer_in_room(Member& member, Room& room, const protocol::Question& question);
  protocol::Answer refuse(Connection& connection, protocol::Cause cause);

  Context& context_;
  Clients& clients_;
  Rooms& rooms_;
  std::deque<protocol::Notice> notices_;
  std::uint32_t next_notice_ = 1;
};

}  // namespace pacman::server
