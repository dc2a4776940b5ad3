#pragma once

struct _XDisplay;

namespace pacman::gui {

// What SFML does not tell about the X display.
class Desktop {
 public:
  // Throws std::runtime_error if there is no display, where SFML would abort.
  Desktop();
  ~Desktop();
  Desktop(const Desktop&) = delete;
  Desktop& operator=(const Desktop&) = delete;

  // True of a window that is minimised, or on another workspace.
  bool is_hidden(unsigned long window) const;
  // In hertz, of any monitor: at least 60.
  double fastest_refresh() const;

 private:
  _XDisplay* display_;
};

}  // namespace pacman::gui
