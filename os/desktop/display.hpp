#pragma once

#include <cstdint>
#include <memory>

namespace pacman::os {

// What SFML does not tell about the screens and the windows on them.
class Display {
 public:
  // Throws std::runtime_error if there is no display, where SFML would abort.
  Display();
  ~Display();

  // True of a window that is minimised, or on another workspace. It takes the system's handle.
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
