#include "os/desktop/keyboard.hpp"

#include <langinfo.h>

#include <clocale>
#include <cstdlib>
#include <optional>
#include <string_view>
#include <utility>

#include "os/desktop/linux/key_map.hpp"

namespace pacman::os {
namespace {

using Kind = KeyboardEvent::Kind;

constexpr const char* built_in_method = "@im=none";

// Xlib types only what the locale can spell. The player's own is best, for its compose sequences.
void use_utf8_locale() {
  std::setlocale(LC_CTYPE, "");
  if (std::string_view(nl_langinfo(CODESET)) != "UTF-8" || !XSupportsLocale()) {
    std::setlocale(LC_CTYPE, "C.UTF-8");
  }
}

// Turns key presses into text: through IBus or its like, or else by Xlib's own compose tables.
class InputMethod {
 public:
  explicit InputMethod(::Display* x11) : x11_(x11) {
    use_utf8_locale();
    open("");
    // SFML opens a method too, which must not be the desktop's, or each key would reach it twice.
    XSetLocaleModifiers(built_in_method);
    setenv("XMODIFIERS", built_in_method, 1);
  }
  ~InputMethod() { close(); }
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;

  // Call it before each reading, as the desktop's method may have gone away.
  void attach(::Window window, bool active) {
    if (context_ == nullptr) create_context(window);
    if (context_ == nullptr) {
      close();
      open(built_in_method);
      create_context(window);
    }
    if (context_ == nullptr || std::exchange(active_, active) == active) return;
    active ? XSetICFocus(context_) : XUnsetICFocus(context_);
  }

  std::string text_of(XKeyEvent& event) const {
    if (context_ == nullptr) return "";
    Status status = 0;
    std::string text(1024, '\0');
    const int bytes = Xutf8LookupString(context_, &event, text.data(),
                                        static_cast<int>(text.size()), nullptr, &status);
    text.resize(status == XLookupChars || status == XLookupBoth ? bytes : 0);
    return text;
  }

 private:
  void open(const char* modifiers) {
    XSetLocaleModifiers(modifiers);
    method_ = XOpenIM(x11_, nullptr, nullptr, nullptr);
    XIMCallback forget{reinterpret_cast<XPointer>(this), [](XIM, XPointer self, XPointer) {
                         reinterpret_cast<InputMethod*>(self)->method_ = nullptr;
                         reinterpret_cast<InputMethod*>(self)->context_ = nullptr;
                       }};
    if (method_ != nullptr) XSetIMValues(method_, XNDestroyCallback, &forget, nullptr);
  }

  void create_context(::Window window) {
    if (method_ == nullptr) return;
    context_ = XCreateIC(method_, XNInputStyle, XIMPreeditNothing | XIMStatusNothing,
                         XNClientWindow, window, XNFocusWindow, window, nullptr);
    active_.reset();
  }

  void close() {
    if (context_ != nullptr) XDestroyIC(std::exchange(context_, nullptr));
    if (method_ != nullptr) XCloseIM(std::exchange(method_, nullptr));
  }

  ::Display* x11_;
  XIM method_ = nullptr;
  XIC context_ = nullptr;
  std::optional<bool> active_;
};

}  // namespace

// X11 sends a window's keys to every connection that asks for them, so we have one beside SFML's.
class Keyboard::Connection {
 public:
  Connection() {
    int unused = 0;
    XkbQueryExtension(x11(), &unused, &xkb_event_, &unused, nullptr, nullptr);
    // Without this, each repeat of a key comes as a release and a press.
    XkbSetDetectableAutoRepeat(x11(), True, nullptr);
    constexpr unsigned new_map = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(x11(), XkbUseCoreKbd, new_map, new_map);
    XkbSelectEventDetails(x11(), XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask,
                          XkbGroupStateMask);
  }

  void listen_to(::Window window) {
    window_ = window;
    XSelectInput(x11(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask | KeymapStateMask);
    ::Window focus = 0;
    int unused = 0;
    XGetInputFocus(x11(), &focus, &unused);
    focused_ = focus == window;
    events_ = {{Kind::layout_changed}, {focused_ ? Kind::focus_gained : Kind::focus_lost}};
  }

  std::vector<KeyboardEvent> poll(bool typing) {
    method_.attach(window_, typing && focused_);
    while (XPending(x11()) > 0) {
      XEvent event{};
      XNextEvent(x11(), &event);
      if (event.type == KeyRelease) release(event.xkey.keycode);
      const bool is_key = event.type == KeyPress || event.type == KeyRelease;
      // The method hands back, as a later event, each key that it has no use for.
      if ((typing || !is_key) && XFilterEvent(&event, None)) continue;
      take(event);
    }
    return std::exchange(events_, {});
  }

  const KeyMap& map() const { return map_; }

 private:
  ::Display* x11() const { return x11_.get(); }

  void take(XEvent& event) {
    if (event.type == KeyPress) {
      press(event.xkey);
    } else if (event.type == FocusIn || event.type == FocusOut) {
      focused_ = awaits_held_keys_ = event.type == FocusIn;
      down_.clear();
      events_.push_back({focused_ ? Kind::focus_gained : Kind::focus_lost});
    } else if (event.type == KeymapNotify) {
      if (std::exchange(awaits_held_keys_, false)) note_held_keys(event.xkeymap);
    } else if (event.type == xkb_event_) {
      auto& change = reinterpret_cast<XkbEvent&>(event);
      if (change.any.xkb_type == XkbMapNotify) XkbRefreshKeyboardMapping(&change.map);
      map_ = KeyMap(x11());
      events_.push_back({Kind::layout_changed});
    }
  }

  void press(XKeyEvent& event) {
    // Composed text comes as a press of no key.
    if (event.keycode == 0) return events_.push_back({Kind::text, "", method_.text_of(event)});
    const auto [key, is_new] =
        down_.try_emplace(event.keycode, map_.place_of(event.keycode, event.state));
    const bool chord = (event.state & (ControlMask | Mod1Mask | Mod4Mask)) != 0;
    events_.push_back({.kind = Kind::down,
                       .place = key->second,
                       .text = chord ? "" : method_.text_of(event),
                       .repeat = !is_new,
                       .shift = (event.state & ShiftMask) != 0,
                       .control = (event.state & ControlMask) != 0,
                       .alt = (event.state & Mod1Mask) != 0});
  }

  void release(unsigned keycode) {
    if (const auto key = down_.extract(keycode)) events_.push_back({Kind::up, key.mapped()});
  }

  void note_held_keys(const XKeymapEvent& event) {
    constexpr unsigned first_keycode = 8;
    for (unsigned keycode = first_keycode; keycode < 8 * sizeof event.key_vector; ++keycode) {
      if ((event.key_vector[keycode / 8] >> keycode % 8 & 1) == 0) continue;
      down_[keycode] = map_.place_of(keycode, 0);
      events_.push_back({Kind::held, down_[keycode]});
    }
  }

  std::unique_ptr<::Display, int (*)(::Display*)> x11_{XOpenDisplay(nullptr), XCloseDisplay};
  InputMethod method_{x11()};
  KeyMap map_{x11()};
  int xkb_event_ = -1;
  ::Window window_ = 0;
  bool focused_ = false;
  bool awaits_held_keys_ = false;
  // By keycode, the place that each was pressed as, since the layout may change while it is down.
  std::map<unsigned, std::string> down_;
  std::vector<KeyboardEvent> events_;
};

Keyboard::Keyboard() : connection_(std::make_unique<Connection>()) {}
Keyboard::~Keyboard() = default;

void Keyboard::listen_to(std::uintptr_t window) { connection_->listen_to(window); }

std::vector<KeyboardEvent> Keyboard::poll(bool typing) { return connection_->poll(typing); }

std::map<std::string, std::vector<std::string>, std::less<>> Keyboard::layout() const {
  return connection_->map().symbols();
}

}  // namespace pacman::os
