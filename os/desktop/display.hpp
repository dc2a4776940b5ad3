#pragma once

#include <cstdint>
#include <functional>
#include <memory>

namespace pacman::os {

// What SFML does not tell about the screens and the windows on them.
class Display {
 public:
  // Throws std::runtime_error if there is no display, where SFML would abort.
  Display();
  ~Display();

  // These take the system's handle of a window.

  // Keeps the window's size right as it moves between monitors. Some systems do not return from
  // polling while it is dragged or its menu is open: there, `while_held` is called for each frame.
  void attend(std::uintptr_t window, const std::function<void()>& while_held);
  // True of a window that is minimised, or on another workspace.
  bool is_hidden(std::uintptr_t window) const;
  // Fills the monitor that the window is on, and leaves the video mode as it is.
  void set_fullscreen(std::uintptr_t window, bool fullscreen);
  // In hertz, of any monitor: at least 60.
  double fastest_refresh() const;

 private:
  struct Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace pacman::os
