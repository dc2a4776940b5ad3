#pragma once

#include <deque>
#include <string>

#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// Sentences that show at the foot of the window for as long as they take to read.
class Notices {
 public:
  void add(const std::string& sentence, double now);
  // `standing` is shown too, unless it is empty.
  void draw(Canvas& canvas, double now, const std::string& standing) const;

 private:
  struct Notice {
    std::string sentence;
    double until;
  };
  std::deque<Notice> notices_;
};

}  // namespace pacman::gui
