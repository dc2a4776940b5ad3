#pragma once

// The datagrams that wait for a slow reader. A newer one makes an older one needless, since the
// protocol is made for loss, so only the newest few are kept.

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "protocol/crypto.hpp"

namespace pacman::server {

using Packet = std::vector<std::uint8_t>;

class Backlog {
 public:
  static constexpr std::size_t capacity = 16;

  // False if it had to drop the oldest.
  bool push(protocol::Bytes datagram) {
    const bool has_room = waiting_.size() < capacity;
    if (!has_room) waiting_.pop_front();
    waiting_.emplace_back(datagram.begin(), datagram.end());
    return has_room;
  }

  bool empty() const { return waiting_.empty(); }

  Packet pop() {
    Packet oldest = std::move(waiting_.front());
    waiting_.pop_front();
    return oldest;
  }

 private:
  std::deque<Packet> waiting_;
};

}  // namespace pacman::server
