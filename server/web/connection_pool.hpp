#pragma once

// Keeps one kind of connection within a limit, in such a way that no address can shut the others
// out: room is made at the cost of whichever holds the most.

#include <atomic>
#include <cstddef>
#include <list>
#include <map>

#include "protocol/address.hpp"

namespace pacman::server {

class ConnectionPool {
 public:
  // A connection, which is in the pool from its making until it is evicted or destroyed.
  class PooledConnection {
   public:
    PooledConnection(ConnectionPool& pool, const protocol::Ip& ip);
    PooledConnection(const PooledConnection&) = delete;
    PooledConnection& operator=(const PooledConnection&) = delete;
    virtual ~PooledConnection();

    // Ends the connection, but destroys nothing before it returns.
    virtual void close() = 0;

   private:
    friend ConnectionPool;
    void leave();

    ConnectionPool* pool_;
    protocol::Ip subscriber_;
    std::list<PooledConnection*>::iterator place_;
  };

  // `size` is kept up to date.
  ConnectionPool(std::size_t limit, std::atomic<int>& size) : limit_(limit), size_(size) {}

  bool is_full() const { return static_cast<std::size_t>(size_) >= limit_; }
  // Whether another address would still hold as many, if it gave a connection up to this one.
  bool is_owed_room(const protocol::Ip& ip) const;
  // Closes the oldest connection of the address that holds the most.
  void evict();

 private:
  const std::list<PooledConnection*>& largest_share() const;

  std::size_t limit_;
  std::atomic<int>& size_;
  std::map<protocol::Ip, std::list<PooledConnection*>> shares_;
};

}  // namespace pacman::server
