#pragma once

// A person who has logged in. A client outlives a lost connection, and a restart of the server. The
// ClientTable owns and changes it, and other parts only read it, but for the notes of where it is.

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "protocol/messages.hpp"
#include "server/core/person.hpp"

namespace pacman::server {

class Connection;
class Room;
struct Member;

class Client {
 public:
  const PersonKey& key() const { return key_; }
  // What others in the room know the person by. It lasts as long as the key.
  protocol::PersonId id() const { return id_; }
  // Counts up from 1, for the host's commands.
  std::uint32_t number() const { return number_; }
  const std::string& name() const { return name_; }
  // Path::subscriber at its first login.
  const std::optional<protocol::Ip>& subscriber() const { return subscriber_; }
  Connection& connection() const { return *connection_; }
  // As its last login said.
  bool is_bot() const { return bot_; }
  // In a room, but silent or not hearing us.
  bool has_dropped_out() const { return dropped_out_; }

 private:
  friend class ClientTable;
  friend class RoomTable;
  friend class Roster;

  // Every input and tick needs these, so they share a cache line and need no look-up.
  Connection* connection_ = nullptr;
  mutable Room* room_ = nullptr;
  mutable Member* member_ = nullptr;
  protocol::PersonId id_ = protocol::nobody;
  bool bot_ = false;
  bool dropped_out_ = false;

  PersonKey key_;
  std::uint32_t number_ = 0;
  std::string name_;
  std::optional<protocol::Ip> subscriber_;
};

}  // namespace pacman::server
