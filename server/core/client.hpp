#pragma once

// Someone who has logged in. A client outlives a lost connection: its seat token carries it over to
// a new one. The ClientTable owns and changes it, and every other part only reads it.

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "protocol/address.hpp"
#include "protocol/messages.hpp"
#include "protocol/text.hpp"
#include "protocol/time.hpp"

namespace pacman::server {

class Connection;

// Counts up from 1.
using ClientId = protocol::PersonId;

// What somebody is known by from one login to the next. There are no accounts, so the same name
// from the same address is taken for the same person.
struct PersonKey {
  std::string name;
  std::optional<protocol::Ip> subscriber;
  bool operator==(const PersonKey&) const = default;
};

class Client {
 public:
  Client(ClientId id, std::string name, std::optional<protocol::Ip> subscriber)
      : id_(id), name_(std::move(name)), subscriber_(subscriber) {}
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  ClientId id() const { return id_; }
  const std::string& name() const { return name_; }
  const protocol::Token& token() const { return token_; }
  // Path::subscriber at its first login.
  const std::optional<protocol::Ip>& subscriber() const { return subscriber_; }
  PersonKey key() const { return {protocol::comparable_name(name_), subscriber_}; }
  Connection& connection() const { return *connection_; }
  // Whether any of its logins said so.
  bool is_bot() const { return bot_; }
  // In a room, but silent or not hearing us.
  bool has_dropped_out() const { return dropped_out_; }
  protocol::Duration round_trip() const { return round_trip_; }

  void attach(Connection& connection, bool bot) {
    connection_ = &connection;
    bot_ = bot_ || bot;
  }
  void set_name(std::string name) { name_ = std::move(name); }
  void set_dropped_out(bool dropped_out) { dropped_out_ = dropped_out; }
  void set_round_trip(protocol::Duration round_trip) { round_trip_ = round_trip; }

 private:
  ClientId id_;
  std::string name_;
  std::optional<protocol::Ip> subscriber_;
  protocol::Token token_ = protocol::random_value<protocol::Token>();
  Connection* connection_ = nullptr;
  bool bot_ = false;
  bool dropped_out_ = false;
  protocol::Duration round_trip_{};
};

}  // namespace pacman::server
