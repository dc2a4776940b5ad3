#include "os/desktop/display.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>
#include <string>

#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

namespace pacman::os {

namespace {

// Only one connection may hold this mask, and the one that does is the window manager.
bool has_window_manager(::Display* x11) {
  XWindowAttributes root{};
  XGetWindowAttributes(x11, DefaultRootWindow(x11), &root);
  return (root.all_event_masks & SubstructureRedirectMask) != 0;
}

// As Extended Window Manager Hints lays down for _NET_WM_STATE.
void ask_for_fullscreen(::Display* x11, ::Window window, bool fullscreen) {
  constexpr long from_an_application = 1;
  XEvent event{};
  event.xclient.type = ClientMessage;
  event.xclient.window = window;
  event.xclient.message_type = XInternAtom(x11, "_NET_WM_STATE", False);
  event.xclient.format = 32;
  event.xclient.data.l[0] = fullscreen ? 1 : 0;
  event.xclient.data.l[1] = static_cast<long>(XInternAtom(x11, "_NET_WM_STATE_FULLSCREEN", False));
  event.xclient.data.l[3] = from_an_application;
  XSendEvent(x11, DefaultRootWindow(x11), False, SubstructureNotifyMask | SubstructureRedirectMask,
             &event);
}

}  // namespace

struct Display::Connection {
  ::Display* x11 = XOpenDisplay(nullptr);
  XWindowAttributes before_fullscreen{};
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

// The window manager does all of it, in a process of its own.
void Display::attend(std::uintptr_t /*window*/, const std::function<void()>& /*while_held*/) {}

bool Display::is_hidden(std::uintptr_t window) const {
  XWindowAttributes attributes{};
  return XGetWindowAttributes(connection_->x11, window, &attributes) != 0 &&
         attributes.map_state != IsViewable;
}

void Display::set_fullscreen(std::uintptr_t window, bool fullscreen) {
  ::Display* x11 = connection_->x11;
  XWindowAttributes& before = connection_->before_fullscreen;
  if (fullscreen) XGetWindowAttributes(x11, window, &before);
  if (has_window_manager(x11)) {
    ask_for_fullscreen(x11, window, fullscreen);
  } else {
    XWindowAttributes place = before;
    if (fullscreen) XGetWindowAttributes(x11, DefaultRootWindow(x11), &place);
    XMoveResizeWindow(x11, window, place.x, place.y, place.width, place.height);
  }
  XFlush(x11);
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
