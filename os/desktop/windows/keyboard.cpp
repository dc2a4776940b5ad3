#include "os/desktop/keyboard.hpp"

#include <windows.h>

#include <imm.h>

#include <optional>
#include <utility>

#include "os/desktop/windows/key_map.hpp"
#include "os/desktop/windows/message_hook.hpp"
#include "os/windows/wide.hpp"

namespace pacman::os {
namespace {

using Kind = KeyboardEvent::Kind;

bool is_down(int virtual_key) { return GetKeyState(virtual_key) < 0; }

unsigned scan_code_in(LPARAM details) {
  return LOBYTE(HIWORD(details)) | ((HIWORD(details) & KF_EXTENDED) != 0 ? 0xE000 : 0);
}

}  // namespace

// The messages come when SFML polls the window.
class Keyboard::Connection {
 public:
  void listen_to(HWND window) {
    window_ = window;
    hook_.emplace(window, std::bind_front(&Connection::take, this));
    events_ = {{Kind::layout_changed},
               {GetFocus() == window ? Kind::focus_gained : Kind::focus_lost}};
  }

  std::vector<KeyboardEvent> poll(bool typing) {
    if (std::exchange(typing_, typing) != typing) {
      ImmAssociateContextEx(window_, nullptr, typing ? IACE_DEFAULT : 0);
    }
    return std::exchange(events_, {});
  }

 private:
  void take(UINT message, WPARAM first, LPARAM second) {
    switch (message) {
      case WM_KEYDOWN:
      case WM_SYSKEYDOWN: return press(static_cast<unsigned>(first), second);
      case WM_KEYUP:
      case WM_SYSKEYUP: return release(static_cast<unsigned>(first), second);
      case WM_CHAR: return type(static_cast<wchar_t>(first));
      case WM_SETFOCUS: return gain_focus();
      case WM_KILLFOCUS: return events_.push_back({Kind::focus_lost});
      case WM_INPUTLANGCHANGE: return events_.push_back({Kind::layout_changed});
      default: return;
    }
  }

  void press(unsigned virtual_key, LPARAM details) {
    if (virtual_key == VK_PROCESSKEY) return;  // The input method has taken it.
    events_.push_back({.kind = Kind::down,
                       .place = place_of(virtual_key, scan_code_in(details)),
                       .repeat = (HIWORD(details) & KF_REPEAT) != 0,
                       .shift = is_down(VK_SHIFT),
                       .control = is_down(VK_CONTROL),
                       .alt = is_down(VK_MENU)});
  }

  void release(unsigned virtual_key, LPARAM details) {
    events_.push_back({Kind::up, place_of(virtual_key, scan_code_in(details))});
  }

  // What a key types comes just after its press, in one half of a surrogate pair at a time.
  void type(wchar_t unit) {
    if (unit < L' ' || unit == 0x7F) return;
    pending_ += unit;
    if (IS_HIGH_SURROGATE(unit)) return;
    const std::string text = to_utf8(std::exchange(pending_, {}));
    if (events_.empty() || events_.back().kind != Kind::down) {
      return events_.push_back({Kind::text, "", text});
    }
    KeyboardEvent& key = events_.back();
    key.text += text;
    key.control = key.alt = false;  // AltGr passes for both.
  }

  void gain_focus() {
    events_.push_back({Kind::focus_gained});
    for (unsigned key = VK_BACK; key <= VK_OEM_CLEAR; ++key) {
      if (GetAsyncKeyState(static_cast<int>(key)) >= 0) continue;
      const bool on_numpad = key >= VK_NUMPAD0 && key <= VK_DIVIDE;
      events_.push_back(
          {Kind::held, place_of(key, on_numpad ? MapVirtualKeyW(key, MAPVK_VK_TO_VSC_EX) : 0)});
    }
  }

  HWND window_ = nullptr;
  std::optional<bool> typing_;
  std::wstring pending_;
  std::vector<KeyboardEvent> events_;
  std::optional<MessageHook> hook_;
};

Keyboard::Keyboard() : connection_(std::make_unique<Connection>()) {}
Keyboard::~Keyboard() = default;

void Keyboard::listen_to(std::uintptr_t window) { connection_->listen_to(as_window(window)); }

std::vector<KeyboardEvent> Keyboard::poll(bool typing) { return connection_->poll(typing); }

std::map<std::string, std::vector<std::string>, std::less<>> Keyboard::layout() const {
  return key_symbols();
}

}  // namespace pacman::os
