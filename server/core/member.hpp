#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/time.hpp"
#include "server/core/turn_queue.hpp"

namespace pacman::server {

class Connection;
class Room;

// Someone who has been admitted. Their token carries all of this over to a new connection.
struct Member {
  Connection* connection = nullptr;
  Room* room = nullptr;
  int seat = protocol::unseated;
  bool wants_seat = false;
  bool ready = false;
  bool present = true;
  std::optional<std::pair<std::uint32_t, std::uint32_t>> moment_sent;  // Game id and tick.
  protocol::Duration round_trip{};

  std::uint32_t number = 0;
  std::uint32_t next_notice = 0;
  std::string name;
  std::string seat_name;  // The name, told apart from the other players'.
  protocol::Token token{};
  std::optional<protocol::Ip> counted_under;
  bool bot = false;
  TurnQueue turns;
};

using Seats = std::array<Member*, max_seats>;

}  // namespace pacman::server
