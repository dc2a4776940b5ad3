#pragma once

// The last few messages of a series, such as a room's chat. They are numbered from 1, so that a
// reader who comes back on a new connection can say which it already has.

#include <cstddef>
#include <cstdint>
#include <deque>

#include "server/core/connection.hpp"

namespace pacman::server {

class Feed {
 public:
  // A reader's place. It is sent nothing from before it came.
  struct Cursor {
    std::uint32_t start = 0;
    std::uint32_t sent = 0;

    void rewind_to(std::uint32_t last_received) {
      sent = last_received - start <= sent - start ? last_received : start;
    }
  };

  explicit Feed(std::size_t capacity) : capacity_(capacity) {}

  std::uint32_t newest() const { return newest_; }
  Cursor end() const { return {newest_, newest_}; }

  void add(auto message) {
    message.number = ++newest_;
    if (kept_.size() == capacity_) kept_.pop_front();
    kept_.push_back(protocol::share(protocol::encode(protocol::ServerMessage(message))));
  }

  void send_unread(Cursor& cursor, Connection& connection) const {
    const auto unread = std::min<std::ptrdiff_t>(newest_ - cursor.sent, std::ssize(kept_));
    for (auto next = kept_.end() - unread; next != kept_.end(); ++next) connection.send(*next);
    cursor.sent = newest_;
  }

 private:
  std::size_t capacity_;
  std::deque<protocol::SharedBytes> kept_;
  std::uint32_t newest_ = 0;
};

}  // namespace pacman::server
