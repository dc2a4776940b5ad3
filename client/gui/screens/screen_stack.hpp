#pragma once

#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include "client/gui/screens/screen.hpp"

namespace pacman::gui {

// The screens that are open. A screen closes itself, so it is destroyed only after it has returned.
class ScreenStack {
 public:
  void push(std::unique_ptr<Screen> screen) { open_.push_back(std::move(screen)); }
  void pop() { pop_down_to(size() - 1); }
  void pop_down_to(std::size_t count) {
    for (; size() > count; open_.pop_back()) closed_.push_back(std::move(open_.back()));
  }
  // Those above it stay open.
  void replace(std::size_t place, std::unique_ptr<Screen> screen) {
    closed_.push_back(std::exchange(open_.at(place), std::move(screen)));
  }
  // Call it between frames.
  void destroy_closed() { closed_.clear(); }

  Screen& top() const { return *open_.back(); }
  std::size_t size() const { return open_.size(); }

 private:
  std::vector<std::unique_ptr<Screen>> open_;
  std::vector<std::unique_ptr<Screen>> closed_;
};

}  // namespace pacman::gui
