#pragma once

#include <cstdint>
#include <optional>

#include "protocol/time.hpp"
#include "protocol/wire/client_messages.hpp"

namespace pacman::client {

// Makes questions reliable: one is on its way at a time, and is repeated until it is answered.
class PendingRequest {
 public:
  explicit PendingRequest(std::uint32_t first_id) : next_id_(first_id) {}

  bool is_empty() const { return !request_; }
  void begin(protocol::Question question);
  void cancel() { request_.reset(); }

  // The request, if it is time to send it or to repeat it.
  const protocol::Request* take_due(protocol::Time now);
  // The question that a reply with this id answers, if it is the one on its way.
  std::optional<protocol::Question> take_answered(std::uint32_t id);

 private:
  std::uint32_t next_id_;
  std::optional<protocol::Request> request_;
  std::optional<protocol::Time> sent_;
};

}  // namespace pacman::client
