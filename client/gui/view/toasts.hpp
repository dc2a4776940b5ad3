#pragma once

#include <deque>
#include <utility>
#include <vector>

#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// A plate that nothing which a player writes can look like. `at` is as for draw_text.
void draw_server_badge(Canvas& canvas, Vec at);
float server_badge_width(Canvas& canvas);

// Sentences that show at the foot of the window for as long as they take to read.
class Toasts {
 public:
  // `clock` is in seconds.
  explicit Toasts(const double& clock) : clock_(clock) {}

  void show(const Sentence& sentence, bool is_from_server = false);
  // For a screen reader, which is also told of every toast.
  void tell(const Sentence& sentence);
  std::vector<Sentence> take_news() { return std::exchange(news_, {}); }
  void keep_only_the_servers() {
    std::erase_if(toasts_, [](const Toast& each) { return !each.is_from_server; });
  }
  // `standing` is shown too, unless it is empty.
  void draw(Canvas& canvas, const Sentence& standing) const;

 private:
  struct Toast {
    Sentence sentence;
    double since;
    bool is_from_server;
  };
  const double& clock_;
  std::deque<Toast> toasts_;
  std::vector<Sentence> news_;
};

}  // namespace pacman::gui
