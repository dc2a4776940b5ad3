#include "client/core/session_types.hpp"

#include "protocol/wire/datagram.hpp"

namespace pacman::client {

protocol::GameChoice RoomView::game() const {
  const protocol::RoomSummary& room = info.summary;
  return info.game.value_or(protocol::GameChoice{room.rule_set, room.mode, room.maze_name});
}

std::string other_version_sentence(int server_version) {
  return "The server speaks protocol version " + std::to_string(server_version) +
         " and this program speaks version " + std::to_string(protocol::protocol_version) +
         "; the older one needs updating.";
}

std::string unknown_host_sentence(const std::string& host) {
  return "Unknown host " + host + ": its name cannot be resolved.";
}

std::string no_answer_sentence(const std::string& where) {
  return "No answer from " + where + "; is a server running there, with its UDP port open?";
}

std::string no_answer_sentence(const std::vector<protocol::Address>& dialled) {
  // A page's transport has no address to name, and no port to open.
  if (dialled.empty() || dialled.front().port == 0)
    return "The server does not answer. It may have stopped, or this device may be offline.";
  return no_answer_sentence(to_string(dialled.front()));
}

}  // namespace pacman::client
