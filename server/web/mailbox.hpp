#pragma once

// A bounded queue of datagrams between the game's thread and the gateway's. Neither does any work
// while it holds the lock.

#include <algorithm>
#include <cstddef>
#include <deque>
#include <iterator>
#include <mutex>
#include <vector>

#include "protocol/address.hpp"
#include "server/web/backlog.hpp"

namespace pacman::server {

struct UdpEndpoints {
  protocol::Address remote;
  protocol::Ip local;
};

struct QueuedDatagram {
  UdpEndpoints route;
  Packet bytes;
};

class Mailbox {
 public:
  explicit Mailbox(std::size_t capacity) : capacity_(capacity) {}

  // False if it had to drop the oldest.
  bool put(const UdpEndpoints& route, protocol::Bytes datagram) {
    QueuedDatagram parcel{route, {datagram.begin(), datagram.end()}};
    const std::lock_guard lock(mutex_);
    const bool has_room = parcels_.size() < capacity_;
    if (!has_room) parcels_.pop_front();
    parcels_.push_back(std::move(parcel));
    return has_room;
  }

  std::vector<QueuedDatagram> take(std::size_t most) {
    const std::lock_guard lock(mutex_);
    const auto end =
        parcels_.begin() + static_cast<std::ptrdiff_t>(std::min(most, parcels_.size()));
    std::vector<QueuedDatagram> taken(std::move_iterator(parcels_.begin()),
                                      std::move_iterator(end));
    parcels_.erase(parcels_.begin(), end);
    return taken;
  }

  bool empty() const {
    const std::lock_guard lock(mutex_);
    return parcels_.empty();
  }

 private:
  std::size_t capacity_;
  mutable std::mutex mutex_;
  std::deque<QueuedDatagram> parcels_;
};

}  // namespace pacman::server
