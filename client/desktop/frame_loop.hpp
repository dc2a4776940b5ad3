#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "client/desktop/services/system_typesetter.hpp"
#include "client/desktop/window.hpp"
#include "client/gui/app.hpp"
#include "client/gui/trace.hpp"

namespace pacman::desktop {

// Passes the window's events to the App, and the App's frames to the window.
class FrameLoop {
 public:
  // With `trace`, it prints what each frame changed.
  FrameLoop(Window& window, gui::App& app, std::filesystem::path screenshot_folder, bool trace);

  // Runs until the player quits, the program is told to stop, or the time is up. Returns the last
  // frame.
  const gui::Canvas& run(std::optional<protocol::Time> until);

 private:
  // Returns how long it should last, in seconds.
  double frame(const std::vector<gui::Event>& events);
  void pass_on(const gui::Event& event);
  void take_screenshot();

  Window& window_;
  gui::App& app_;
  std::filesystem::path screenshot_folder_;
  std::optional<gui::Trace> trace_;
  bool fullscreen_ = app_.context().settings().fullscreen;
  SystemTypesetter typesetter_;
  gui::Canvas canvas_{typesetter_};
};

}  // namespace pacman::desktop
