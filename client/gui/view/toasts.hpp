#pragma once

#include <deque>

#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// Sentences that show at the foot of the window for as long as they take to read.
class Toasts {
 public:
  // `clock` is in seconds.
  explicit Toasts(const double& clock) : clock_(clock) {}

  void show(const Sentence& sentence);
  // `standing` is shown too, unless it is empty.
  void draw(Canvas& canvas, const Sentence& standing) const;

 private:
  struct Toast {
    Sentence sentence;
    double since;
  };
  const double& clock_;
  std::deque<Toast> toasts_;
};

}  // namespace pacman::gui
