#pragma once

#include <windows.h>

#include <commctrl.h>

#include <cstdint>
#include <functional>
#include <utility>

namespace pacman::os {

inline HWND as_window(std::uintptr_t handle) { return reinterpret_cast<HWND>(handle); }

// Sees each of a window's messages before SFML does, for as long as both live.
class MessageHook {
 public:
  using Listener = std::function<void(UINT message, WPARAM, LPARAM)>;

  MessageHook(HWND window, Listener listener) : window_(window), listener_(std::move(listener)) {
    SetWindowSubclass(window_, pass_on, id(), 0);
  }
  ~MessageHook() { RemoveWindowSubclass(window_, pass_on, id()); }
  MessageHook(const MessageHook&) = delete;
  MessageHook& operator=(const MessageHook&) = delete;

 private:
  UINT_PTR id() const { return reinterpret_cast<UINT_PTR>(this); }

  static LRESULT CALLBACK pass_on(HWND window, UINT message, WPARAM first, LPARAM second,
                                  UINT_PTR id, DWORD_PTR /*data*/) {
    reinterpret_cast<MessageHook*>(id)->listener_(message, first, second);
    return DefSubclassProc(window, message, first, second);
  }

  HWND window_;
  Listener listener_;
};

}  // namespace pacman::os
