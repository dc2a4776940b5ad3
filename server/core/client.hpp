#pragma once

// A person who has logged in. A client outlives a lost connection, and a restart of the server. The
// ClientTable owns and changes it, and every other part only reads it.

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/address.hpp"
#include "protocol/messages.hpp"
#include "protocol/time.hpp"
#include "server/core/person.hpp"

namespace pacman::server {

class Connection;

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
  protocol::Duration round_trip() const { return round_trip_; }

 private:
  friend class ClientTable;

  PersonKey key_;
  protocol::PersonId id_ = protocol::nobody;
  std::uint32_t number_ = 0;
  std::string name_;
  std::optional<protocol::Ip> subscriber_;
  Connection* connection_ = nullptr;
  bool bot_ = false;
  bool dropped_out_ = false;
  protocol::Duration round_trip_{};
};

}  // namespace pacman::server
