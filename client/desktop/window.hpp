#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/gui/input/events.hpp"
#include "client/gui/paint/canvas.hpp"
#include "client/gui/platform/platform.hpp"

namespace pacman::desktop {

// It works only while there is a window.
class SystemClipboard : public gui::Clipboard {
 public:
  void copy(const std::string& text) override;
};

// The one window: it shows canvases, and reports what the player does.
class Window {
 public:
  // With no `size`, one that suits the desktop. Throws std::runtime_error if there is no display.
  Window(std::optional<gui::Vec> size, bool fullscreen);
  ~Window();

  // All since the last call, however brief. `typing` is whether a text field has the focus.
  // Where this blocks while the window is dragged, it calls `while_held` for each frame meanwhile.
  std::vector<gui::Event> poll(bool typing, const std::function<void()>& while_held);
  bool take_request_to_close();
  std::string clipboard() const;
  gui::Vec size() const;
  bool is_hidden() const;
  // The shortest time, in seconds, that is worth leaving between two frames.
  double frame_interval() const;

  void set_fullscreen(bool fullscreen);
  void show_pointer(bool shown);
  void set_title(const std::string& ascii);
  void show(const gui::Canvas& canvas);
  // Draws the canvas into an image file, of the kind that its name says. False if it cannot.
  bool save(const gui::Canvas& canvas, const std::filesystem::path& file);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::desktop
