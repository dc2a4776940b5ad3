#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <utility>

namespace pacman::client {

// What waits for the user, oldest first. If nobody takes it, only the newest is kept.
template <typename Item, std::size_t capacity>
class Inbox {
 public:
  void add(Item item) {
    if (items_.size() == capacity) items_.pop_front();
    items_.push_back(std::move(item));
  }

  std::optional<Item> take() {
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

 private:
  std::deque<Item> items_;
};

}  // namespace pacman::client
