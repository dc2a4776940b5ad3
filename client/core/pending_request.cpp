#include "client/core/pending_request.hpp"

#include <utility>

namespace pacman::client {

void PendingRequest::begin(protocol::Question question) {
  request_ = protocol::Request{next_id_++, std::move(question)};
  sent_.reset();
}

const protocol::Request* PendingRequest::take_due(protocol::Time now) {
  constexpr std::chrono::milliseconds repeat_interval(100);
  if (!request_ || (sent_ && now - *sent_ < repeat_interval)) return nullptr;
  sent_ = now;
  return &*request_;
}

std::optional<protocol::Question> PendingRequest::take_answered(std::uint32_t id) {
  if (!request_ || request_->id != id) return std::nullopt;
  protocol::Question question = std::move(request_->question);
  request_.reset();
  return question;
}

}  // namespace pacman::client
