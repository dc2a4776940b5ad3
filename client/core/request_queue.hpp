#pragma once

// The requests that the server has yet to answer, in order. They outlast a lost connection.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>

#include "protocol/messages.hpp"

namespace pacman::client {

class RequestQueue {
 public:
  enum class Purpose : std::uint8_t {
    command,
    move,        // To another room, or out of one. The old room is not shown meanwhile.
    first_room,  // A move without which the session has nowhere to be.
    same_room,   // Back in, on a new connection. The room stays up meanwhile.
  };
  struct Entry {
    protocol::Request request;
    Purpose purpose = Purpose::command;
  };

  void add(protocol::Request request, Purpose purpose = Purpose::command);
  // On a new connection all are sent again, but for those that `obeyed`, as in Welcome, covers.
  // Unless a move is among them, `way_back` goes first.
  void restart(std::uint32_t obeyed, const std::optional<protocol::Join>& way_back);
  // Null if there is none, or the next has to wait.
  const protocol::Request* take_unsent();
  // The one that the next Reply is for. Null if none has been sent.
  const Entry* awaited() const { return sent_ > 0 ? &entries_.front() : nullptr; }
  void pop_answered();

  bool empty() const { return entries_.empty(); }
  bool is_moving() const;
  template <typename Kind>
  bool has() const {
    return std::ranges::any_of(entries_, is<Kind>);
  }

 private:
  template <typename Kind>
  static bool is(const Entry& entry) {
    return std::holds_alternative<Kind>(entry.request);
  }

  std::deque<Entry> entries_;
  std::size_t sent_ = 0;      // So many, from the front, on this connection.
  std::uint32_t obeyed_ = 0;  // As far as replies have told.
};

}  // namespace pacman::client
