#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/connection.hpp"
#include "server/core/rooms.hpp"

namespace pacman::server {

// Every connection, from its handshake to its end: who is admitted, who is away, and who is gone.
class Clients {
 public:
  Clients(Context& context, Rooms& rooms);

  Connection* find(protocol::ConnectionId id) const;
  Connection* find_by_client_key(const protocol::Key& key) const;
  bool empty() const { return connections_.empty(); }
  int admitted() const { return static_cast<int>(members_.size()); }
  int handshakes() const { return static_cast<int>(connections_.size() - members_.size()); }

  // Makes room, if need be, by dropping the oldest handshake that has not led to a Login.
  void add(std::unique_ptr<Connection> connection);
  // Nothing if the connection now has a member.
  std::optional<protocol::Cause> admit(Connection& connection, const protocol::Login& login);
  // `why` ends a log line, such as "left".
  void remove(Connection& connection, const std::string& why);
  // Tells the client first.
  void close(Connection& connection, const protocol::Refusal& refusal);
  void close_all(const protocol::Refusal& refusal);

  void set_bans(const std::vector<protocol::Ip>& banned);
  bool is_banned(const Connection& connection) const;

  // Marks the silent as away, and removes those who have been silent too long.
  void expire();

  template <typename Visit>
  void for_each_member(Visit visit) const {
    for (const auto& entry : members_) visit(*entry.second);
  }

 private:
  protocol::Token disguised(protocol::Bytes secret) const;
  std::optional<protocol::Cause> check_password(const Connection& connection,
                                                const std::string& given);
  void resume(Member& member, Connection& connection);
  template <typename Test>
  std::vector<Connection*> connections_where(Test test) const;

  Context& context_;
  Rooms& rooms_;
  std::unordered_map<protocol::ConnectionId, std::unique_ptr<Connection>> connections_;
  std::map<protocol::Key, Connection*> by_client_key_;
  std::deque<protocol::ConnectionId> newest_handshakes_;
  std::map<protocol::Token, Member*> members_;  // By their tokens, disguised.
  std::map<std::optional<protocol::Ip>, int> members_by_address_;
  std::set<protocol::Ip> banned_;
  AddressLimit guesses_;
  protocol::Key disguise_key_ = protocol::random_value<protocol::Key>();
  std::uint32_t next_number_ = 1;
};

}  // namespace pacman::server
