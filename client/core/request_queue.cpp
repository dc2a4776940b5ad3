#include "client/core/request_queue.hpp"

#include <utility>

namespace pacman::client {
namespace {

using protocol::SetGame;

// Only a long silence lets this many gather.
constexpr std::size_t most_commands = 64;

}  // namespace

void RequestQueue::add(protocol::Request request, Purpose purpose) {
  Entry entry{std::move(request), purpose};
  if ((is<protocol::ListRooms>(entry) && has<protocol::ListRooms>()) ||
      (is<protocol::ListScores>(entry) && has<protocol::ListScores>())) {
    return;
  }
  // Somebody who flicks through the choices wants only the last.
  if (is<SetGame>(entry) && sent_ < entries_.size() && is<SetGame>(entries_.back()))
    entries_.pop_back();
  if (purpose != Purpose::command || entries_.size() < most_commands)
    entries_.push_back(std::move(entry));
}

void RequestQueue::restart(std::uint32_t obeyed, const std::optional<protocol::Join>& way_back) {
  for (auto entry = entries_.begin(); entry != entries_.end() && obeyed_ < obeyed;) {
    const bool was_obeyed = !protocol::is_repeatable(entry->request);
    entry = was_obeyed ? entries_.erase(entry) : entry + 1;
    obeyed_ += was_obeyed ? 1 : 0;
  }
  obeyed_ = obeyed;
  sent_ = 0;
  std::erase_if(entries_, [](const Entry& entry) { return entry.purpose == Purpose::same_room; });
  if (way_back && !is_moving()) entries_.push_front({*way_back, Purpose::same_room});
}

const protocol::Request* RequestQueue::take_unsent() {
  if (sent_ == entries_.size()) return nullptr;
  const auto next = entries_.begin() + static_cast<std::ptrdiff_t>(sent_);
  // The server takes few of these a second, so each waits here, where the next can replace it.
  if (is<SetGame>(*next) && std::any_of(entries_.begin(), next, is<SetGame>)) return nullptr;
  ++sent_;
  return &next->request;
}

void RequestQueue::pop_answered() {
  if (!protocol::is_repeatable(entries_.front().request)) ++obeyed_;
  entries_.pop_front();
  --sent_;
}

bool RequestQueue::is_moving() const {
  return std::ranges::any_of(entries_, [](const Entry& entry) {
    return entry.purpose == Purpose::move || entry.purpose == Purpose::first_room;
  });
}

}  // namespace pacman::client
