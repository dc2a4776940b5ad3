#include "client/desktop/frame_loop.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <thread>
#include <utility>

#include "os/signals.hpp"

namespace pacman::desktop {
namespace {

// A hidden window wakes this often: once a tick while a server has to be answered.
constexpr double hidden_interval = 0.2;
constexpr double hidden_online_interval = 1.0 / ticks_per_second;

std::string title_for(const gui::Screen& screen) {
  std::string name(screen.name());
  std::replace(name.begin(), name.end(), '_', ' ');
  return name == "title" ? "Pac-Man" : "Pac-Man: " + name;
}

}  // namespace

FrameLoop::FrameLoop(Window& window, gui::App& app, std::filesystem::path screenshot_folder,
                     bool trace)
    : window_(window), app_(app), screenshot_folder_(std::move(screenshot_folder)) {
  if (trace) trace_.emplace();
}

const gui::Canvas& FrameLoop::run(std::optional<protocol::Time> until) {
  using Clock = std::chrono::steady_clock;
  while (!app_.context().navigator().quitting() && !os::stop_requested()) {
    const Clock::time_point began = Clock::now();
    const auto events = window_.poll(app_.screen().typing(), [this] { frame({}); });
    const std::chrono::duration<double> length(frame(events));
    if (until && Clock::now() >= *until) break;
    std::this_thread::sleep_until(began + length);
  }
  app_.end_frame();
  app_.draw(canvas_, window_.size());
  return canvas_;
}

double FrameLoop::frame(const std::vector<gui::Event>& events) {
  gui::Context& context = app_.context();
  app_.begin_frame();
  for (const gui::Event& event : events) pass_on(event);
  if (window_.take_request_to_close()) app_.ask_to_quit();
  // The pointer gets out of the way of somebody who plays by keyboard or gamepad.
  window_.show_pointer(context.controls().device_in_use().kind == gui::Device::Kind::mouse);
  const bool hidden = window_.is_hidden();
  if (hidden) app_.look_away();
  if (fullscreen_ != context.settings().fullscreen) {
    fullscreen_ = context.settings().fullscreen;
    window_.set_fullscreen(fullscreen_);
  }
  app_.end_frame();

  if (!hidden) {
    app_.draw(canvas_, window_.size());
    window_.show(canvas_);
  }
  window_.set_title(title_for(app_.screen()));
  if (trace_) std::cout << trace_->new_lines(context) << std::flush;
  if (!hidden) return window_.frame_interval();
  return context.visit() != nullptr ? hidden_online_interval : hidden_interval;
}

void FrameLoop::pass_on(const gui::Event& event) {
  switch (app_.handle_event(event)) {
    case gui::App::Request::paste: app_.handle_event(gui::event::Text{window_.clipboard()}); break;
    case gui::App::Request::screenshot: take_screenshot(); break;
    case gui::App::Request::none: break;
  }
}

void FrameLoop::take_screenshot() {
  const auto file = screenshot_folder_ / (std::to_string(std::time(nullptr)) + ".png");
  std::error_code shown_by_saving;
  std::filesystem::create_directories(screenshot_folder_, shown_by_saving);
  app_.context().toasts().show(window_.save(canvas_, file)
                                   ? tr("Saved {file}", file.string())
                                   : tr("Could not write {file}", file.string()));
}

}  // namespace pacman::desktop
