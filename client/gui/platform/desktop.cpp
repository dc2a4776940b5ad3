#include "client/gui/platform/desktop.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace pacman::gui {

Desktop::Desktop() : display_(XOpenDisplay(nullptr)) {
  if (display_ != nullptr) return;
  const std::string name = XDisplayName(nullptr);
  throw std::runtime_error((name.empty()
                                ? "There is no display to open a window on, as DISPLAY is not set"
                                : "The display \"" + name + "\" cannot be opened") +
                           "; pacman-cli needs none.");
}

Desktop::~Desktop() { XCloseDisplay(display_); }

bool Desktop::is_hidden(unsigned long window) const {
  XWindowAttributes attributes{};
  return XGetWindowAttributes(display_, window, &attributes) != 0 &&
         attributes.map_state != IsViewable;
}

double Desktop::fastest_refresh() const {
  double fastest = 60;
  int unused = 0;
  if (!XRRQueryExtension(display_, &unused, &unused)) return fastest;
  XRRScreenResources* screen = XRRGetScreenResourcesCurrent(display_, DefaultRootWindow(display_));
  if (screen == nullptr) return fastest;
  for (const XRRModeInfo& mode : std::span(screen->modes, screen->nmode)) {
    const double pixels = static_cast<double>(mode.hTotal) * mode.vTotal;
    if (pixels > 0) fastest = std::max(fastest, static_cast<double>(mode.dotClock) / pixels);
  }
  XRRFreeScreenResources(screen);
  return fastest;
}

}  // namespace pacman::gui
