#pragma once

// Owns every connection, from its handshake to its end, and bounds those that have not logged in.

#include <deque>
#include <map>
#include <memory>
#include <unordered_map>
#include <vector>

#include "server/core/connection.hpp"

namespace pacman::server {

class ConnectionTable {
 public:
  int size() const { return static_cast<int>(by_id_.size()); }
  Connection* find(protocol::ConnectionId id);
  const Connection* find_by_client_key(const protocol::Key& key) const;

  // A list of its own, so that the caller may remove them as it goes.
  template <typename Test>
  std::vector<Connection*> select(Test test) {
    std::vector<Connection*> chosen;
    for (const auto& entry : by_id_) {
      if (test(*entry.second)) chosen.push_back(entry.second.get());
    }
    return chosen;
  }

  // Of those whose channel has something to send, repeat or answer.
  std::vector<protocol::ConnectionId> ids_with_work() const;

  // Makes room, if need be, by dropping the oldest handshake that has not led to a Login.
  void add(std::unique_ptr<Connection> connection);
  void remove(const Connection& connection);

 private:
  std::unordered_map<protocol::ConnectionId, std::unique_ptr<Connection>> by_id_;
  std::map<protocol::Key, const Connection*> by_client_key_;
  std::deque<protocol::ConnectionId> newest_;
};

}  // namespace pacman::server
