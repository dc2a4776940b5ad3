#include "server/web/connection_pool.hpp"

#include <algorithm>

namespace pacman::server {

ConnectionPool::PooledConnection::PooledConnection(ConnectionPool& pool, const protocol::Ip& ip)
    : pool_(&pool), subscriber_(ip.subscriber()) {
  std::list<PooledConnection*>& share = pool.shares_[subscriber_];
  place_ = share.insert(share.end(), this);
  ++pool.size_;
}

ConnectionPool::PooledConnection::~PooledConnection() { leave(); }

void ConnectionPool::PooledConnection::leave() {
  if (pool_ == nullptr) return;
  const auto share = pool_->shares_.find(subscriber_);
  share->second.erase(place_);
  if (share->second.empty()) pool_->shares_.erase(share);
  --pool_->size_;
  pool_ = nullptr;
}

bool ConnectionPool::is_owed_room(const protocol::Ip& ip) const {
  const auto own = shares_.find(ip.subscriber());
  return largest_share().size() >= (own != shares_.end() ? own->second.size() : 0) + 2;
}

void ConnectionPool::evict() {
  PooledConnection* oldest = largest_share().front();
  oldest->leave();
  oldest->close();
}

const std::list<ConnectionPool::PooledConnection*>& ConnectionPool::largest_share() const {
  return std::ranges::max_element(shares_, {}, [](const auto& each) { return each.second.size(); })
      ->second;
}

}  // namespace pacman::server
