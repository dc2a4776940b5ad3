#include "server/core/connection_table.hpp"

#include <utility>

namespace pacman::server {
namespace {

// Two seconds' worth at the handshaker's highest rate, so that a flood leaves others time to log
// in.
constexpr std::size_t max_handshakes = 4096;

}  // namespace

Connection* ConnectionTable::find(protocol::ConnectionId id) {
  const auto found = by_id_.find(id);
  return found != by_id_.end() ? found->second.get() : nullptr;
}

const Connection* ConnectionTable::find_by_client_key(const protocol::Key& key) const {
  const auto found = by_client_key_.find(key);
  return found != by_client_key_.end() ? found->second : nullptr;
}

std::vector<protocol::ConnectionId> ConnectionTable::ids_with_work() const {
  std::vector<protocol::ConnectionId> ids;
  for (const auto& [id, connection] : by_id_) {
    if (!connection->is_idle()) ids.push_back(id);
  }
  return ids;
}

void ConnectionTable::add(std::unique_ptr<Connection> connection) {
  if (newest_.size() == max_handshakes) {
    const Connection* oldest = find(newest_.front());
    if (oldest != nullptr && oldest->client() == nullptr) remove(*oldest);
    newest_.pop_front();
  }
  const protocol::ConnectionId id = connection->id();
  newest_.push_back(id);
  by_client_key_.emplace(connection->handshake().client_key, connection.get());
  by_id_.emplace(id, std::move(connection));
}

void ConnectionTable::remove(const Connection& connection) {
  by_client_key_.erase(connection.handshake().client_key);
  by_id_.erase(connection.id());
}

}  // namespace pacman::server
