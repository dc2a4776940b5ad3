#pragma once

#include <optional>
#include <vector>

#include "client/gui/app.hpp"
#include "client/gui/sound/queue_depth.hpp"
#include "client/gui/trace.hpp"
#include "client/web/display.hpp"
#include "client/web/reports.hpp"
#include "client/web/services/browser_platform.hpp"
#include "client/web/services/browser_typesetter.hpp"

namespace pacman::web {

// Passes the browser's events to the App, and the App's frames and sound to the browser.
class PageLoop {
 public:
  explicit PageLoop(const Start& start);

  // Moves the game on to the present. It comes before each drawing, at once after a press, and now
  // and then in a hidden tab. `pixel_ratio` is the canvas's pixels in one of the browser's.
  void step(const std::vector<Report>& reports, float pixel_ratio);
  void draw(gui::Vec size);
  // The page is being left. A lone game can be continued, and a seat on a server is held.
  void suspend() { app_.suspend(); }
  // Null outside a session.
  const client::NetworkFigures* figures();

 private:
  void follow_address(const Start& start);
  void stand_still_if_alone();
  void leave_if_continued_elsewhere();
  void on(const gui::Event& event);
  void on(const gui::Touch& touch);
  void on(const gui::UserFile& file) { platform_.offer(file); }
  void on(Entered);
  void on(FullscreenChanged changed);
  void on(WentBack) { app_.handle({.command = gui::Command::back}); }
  void on(const Unsaved& unsaved);
  void on(const Operated& control) {
    gui::operate(app_, control.id, control.operation, control.by);
  }
  void on(Zoomed zoomed);
  void on(Turned) { app_.look_away(); }
  void describe();
  void learn_label(const gui::event::KeyDown& key);
  void update_browser();
  void feed_speaker();

  BrowserPlatform platform_;
  gui::Mixer mixer_;
  gui::App app_;
  std::optional<gui::Trace> trace_;
  protocol::Time stepped_;
  protocol::Time next_storage_warning_;

  gui::Describer describer_;
  std::string description_;
  std::string described_screen_;
  protocol::Time next_description_;
  gui::Gestures gestures_;
  gui::KeyboardLayout layout_;
  bool by_touch_;
  float finger_size_ = 1;
  bool fullscreen_ = false;

  BrowserTypesetter typesetter_;
  gui::Canvas canvas_{typesetter_};
  Display display_;
  gui::QueueDepth queue_depth_;
  std::vector<std::int16_t> samples_;
};

}  // namespace pacman::web
