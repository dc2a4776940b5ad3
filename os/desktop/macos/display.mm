#include "os/desktop/display.hpp"

#include <algorithm>
#include <stdexcept>

#include "os/desktop/macos/window_handle.hpp"

namespace pacman::os {

struct Display::Connection {
  ~Connection() { [timer invalidate]; }

  NSTimer* timer = nil;
};

Display::Display() : connection_(std::make_unique<Connection>()) {
  if (NSScreen.screens.count == 0) throw std::runtime_error("there is no display to play on");
}

Display::~Display() = default;

// The run loop is in this mode only while the window is resized or a menu is open.
void Display::attend(std::uintptr_t /*window*/, const std::function<void()>& while_held) {
  const std::function<void()> copy = while_held;
  connection_->timer = [NSTimer timerWithTimeInterval:1.0 / 60
                                              repeats:YES
                                                block:^(NSTimer*) {
                                                  copy();
                                                }];
  [NSRunLoop.mainRunLoop addTimer:connection_->timer forMode:NSEventTrackingRunLoopMode];
}

bool Display::is_hidden(std::uintptr_t window) const {
  return (as_window(window).occlusionState & NSWindowOcclusionStateVisible) == 0;
}

void Display::set_fullscreen(std::uintptr_t handle, bool fullscreen) {
  NSWindow* window = as_window(handle);
  window.collectionBehavior |= NSWindowCollectionBehaviorFullScreenPrimary;
  if (((window.styleMask & NSWindowStyleMaskFullScreen) != 0) != fullscreen) {
    [window toggleFullScreen:nil];
  }
}

double Display::fastest_refresh() const {
  NSInteger fastest = 60;
  for (NSScreen* screen in NSScreen.screens) {
    fastest = std::max(fastest, screen.maximumFramesPerSecond);
  }
  return static_cast<double>(fastest);
}

}  // namespace pacman::os
