#include "os/desktop/display.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace pacman::os {

struct Display::Connection {
  ::Display* x11 = XOpenDisplay(nullptr);
};

Display::Display() : connection_(std::make_unique<Connection>()) {
  if (connection_->x11 != nullptr) return;
  const std::string name = XDisplayName(nullptr);
  throw std::runtime_error((name.empty()
                                ? "There is no display to open a window on, as DISPLAY is not set"
                                : "The display \"" + name + "\" cannot be opened") +
                           "; pacman-cli needs none.");
}

Display::~Display() { XCloseDisplay(connection_->x11); }

bool Display::is_hidden(std::uintptr_t window) const {
  XWindowAttributes attributes{};
  return XGetWindowAttributes(connection_->x11, window, &attributes) != 0 &&
         attributes.map_state != IsViewable;
}

double Display::fastest_refresh() const {
  double fastest = 60;
  int unused = 0;
  if (!XRRQueryExtension(connection_->x11, &unused, &unused)) return fastest;
  XRRScreenResources* screen =
      XRRGetScreenResourcesCurrent(connection_->x11, DefaultRootWindow(connection_->x11));
  if (screen == nullptr) return fastest;
  for (const XRRModeInfo& mode : std::span(screen->modes, screen->nmode)) {
    const double pixels = static_cast<double>(mode.hTotal) * mode.vTotal;
    if (pixels > 0) fastest = std::max(fastest, static_cast<double>(mode.dotClock) / pixels);
  }
  XRRFreeScreenResources(screen);
  return fastest;
}

}  // namespace pacman::os
