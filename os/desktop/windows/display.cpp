#include "os/desktop/display.hpp"

#include <algorithm>
#include <optional>

#include "os/desktop/windows/message_hook.hpp"

namespace pacman::os {
namespace {

void move_window(HWND window, const RECT& place) {
  SetWindowPos(window, nullptr, place.left, place.top, place.right - place.left,
               place.bottom - place.top, SWP_NOZORDER | SWP_NOACTIVATE | SWP_FRAMECHANGED);
}

void on_message(HWND window, const std::function<void()>& while_held, UINT message, WPARAM first,
                LPARAM second) {
  constexpr UINT_PTR timer = 1;
  switch (message) {
    case WM_ENTERSIZEMOVE:
    case WM_ENTERMENULOOP: SetTimer(window, timer, USER_TIMER_MINIMUM, nullptr); break;
    case WM_EXITSIZEMOVE:
    case WM_EXITMENULOOP: KillTimer(window, timer); break;
    case WM_TIMER:
      if (first == timer) while_held();
      break;
    case WM_NCLBUTTONDOWN:
      // Windows would wait half a second for the pointer to move, and run no timer meanwhile.
      if (first == HTCAPTION) {
        POINT pointer{static_cast<short>(LOWORD(second)), static_cast<short>(HIWORD(second))};
        ScreenToClient(window, &pointer);
        PostMessageW(window, WM_MOUSEMOVE, 0, MAKELPARAM(pointer.x, pointer.y));
      }
      break;
    // On a monitor with another scale, it keeps its size to the eye.
    case WM_DPICHANGED: move_window(window, *reinterpret_cast<const RECT*>(second)); break;
    default: break;
  }
}

}  // namespace

struct Display::Connection {
  WINDOWPLACEMENT before_fullscreen{sizeof before_fullscreen};
  std::optional<MessageHook> hook;
};

Display::Display() : connection_(std::make_unique<Connection>()) {}
Display::~Display() = default;

void Display::attend(std::uintptr_t handle, const std::function<void()>& while_held) {
  const HWND window = as_window(handle);
  connection_->hook.emplace(window, std::bind_front(on_message, window, while_held));
}

bool Display::is_hidden(std::uintptr_t window) const { return IsIconic(as_window(window)) != 0; }

void Display::set_fullscreen(std::uintptr_t handle, bool fullscreen) {
  const HWND window = as_window(handle);
  const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
  if (fullscreen) {
    GetWindowPlacement(window, &connection_->before_fullscreen);
    MONITORINFO monitor{sizeof monitor};
    GetMonitorInfoW(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST), &monitor);
    SetWindowLongPtrW(window, GWL_STYLE, style & ~LONG_PTR{WS_OVERLAPPEDWINDOW});
    move_window(window, monitor.rcMonitor);
  } else {
    SetWindowLongPtrW(window, GWL_STYLE, style | WS_OVERLAPPEDWINDOW);
    SetWindowPlacement(window, &connection_->before_fullscreen);
    SetWindowPos(window, nullptr, 0, 0, 0, 0,
                 SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
  }
}

double Display::fastest_refresh() const {
  DWORD fastest = 60;
  DISPLAY_DEVICEW device{sizeof device};
  for (DWORD index = 0; EnumDisplayDevicesW(nullptr, index, &device, 0); ++index) {
    DEVMODEW mode{.dmSize = sizeof mode};
    if (EnumDisplaySettingsW(device.DeviceName, ENUM_CURRENT_SETTINGS, &mode)) {
      fastest = std::max(fastest, mode.dmDisplayFrequency);
    }
  }
  return fastest;
}

}  // namespace pacman::os
