#pragma once

// Turns fingers into the events that the screens already know. A tap is a click. In a game a swipe
// anywhere is an arrow key, and in a menu a drag is the mouse's wheel, or sideways moves a slider.

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "client/gui/input/events.hpp"

namespace pacman::gui {

struct Touch {
  enum class Phase { began, moved, ended, cancelled };

  Phase phase = Phase::began;
  std::int64_t finger = 0;  // Tells apart those that are down at once.
  Vec at;
};

class Gestures {
 public:
  struct Surface {
    float finger_size = 1;  // In pixels. It is the measure of every gesture.
    bool steering = false;
    bool is_held = false;       // A finger that lands here is the mouse with its button down.
    std::optional<Rect> cross;  // If there is one, it steers, and swipes do not.
  };

  std::vector<Event> follow(const Touch& touch, Surface surface);

 private:
  struct Finger {
    Vec anchor;  // Where the next movement is measured from.
    bool travelled = false;
    bool slides = false;
    bool holds = false;
    bool is_on_cross = false;
  };
  // Only the newest swipe is held, so a thumb that rests on the glass never steers again.
  struct Swipe {
    std::int64_t finger;
    std::string_view arrow;
  };

  void steer(const Touch& touch, const Finger& finger, std::vector<Event>& events);
  void release(std::vector<Event>& events);

  std::map<std::int64_t, Finger> fingers_;
  std::optional<Swipe> held_;
};

}  // namespace pacman::gui
