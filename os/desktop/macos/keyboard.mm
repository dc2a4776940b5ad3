#include "os/desktop/keyboard.hpp"

#include <optional>
#include <string_view>
#include <utility>

#include "os/desktop/macos/window_handle.hpp"

namespace pacman::os {
namespace {

using Kind = KeyboardEvent::Kind;

// By key code, which goes by where a key is. A space stands for a key with no character.
constexpr std::string_view character_places =
    "ASDFHGZXCV<BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `";

constexpr std::pair<unsigned short, std::string_view> other_places[] = {
    {36, "Enter"},   {48, "Tab"},       {49, "Space"},   {51, "Backspace"}, {53, "Escape"},
    {65, "Numpad."}, {67, "Numpad*"},   {69, "Numpad+"}, {75, "Numpad/"},   {76, "Enter"},
    {78, "Numpad-"}, {82, "Numpad0"},   {83, "Numpad1"}, {84, "Numpad2"},   {85, "Numpad3"},
    {86, "Numpad4"}, {87, "Numpad5"},   {88, "Numpad6"}, {89, "Numpad7"},   {91, "Numpad8"},
    {92, "Numpad9"}, {96, "F5"},        {97, "F6"},      {98, "F7"},        {99, "F3"},
    {100, "F8"},     {101, "F9"},       {103, "F11"},    {109, "F10"},      {111, "F12"},
    {115, "Home"},   {116, "PageUp"},   {117, "Delete"}, {118, "F4"},       {119, "End"},
    {120, "F2"},     {121, "PageDown"}, {122, "F1"},     {123, "Left"},     {124, "Right"},
    {125, "Down"},   {126, "Up"}};

std::string place_of(unsigned short key_code) {
  for (const auto& [code, name] : other_places) {
    if (code == key_code) return std::string(name);
  }
  return std::string(key_code < character_places.size() ? character_places.substr(key_code, 1)
                                                        : "");
}

// Keys such as the arrows type control characters, or characters for private use.
std::string printable(NSString* text) {
  if (text.length == 0) return "";
  const unichar first = [text characterAtIndex:0];
  if (first < ' ' || first == 0x7F || (first >= 0xF700 && first <= 0xF8FF)) return "";
  return text.UTF8String;
}

NSString* typed_by(unsigned short key_code, NSEventModifierFlags modifiers) {
  NSEvent* key = [NSEvent keyEventWithType:NSEventTypeKeyDown
                                  location:NSZeroPoint
                             modifierFlags:0
                                 timestamp:0
                              windowNumber:0
                                   context:nil
                                characters:@""
               charactersIgnoringModifiers:@""
                                 isARepeat:NO
                                   keyCode:key_code];
  return [key charactersByApplyingModifiers:modifiers];
}

}  // namespace

// The keys come when SFML polls the window. Input methods are not used.
class Keyboard::Connection {
 public:
  ~Connection() {
    if (monitor_ != nil) [NSEvent removeMonitor:monitor_];
  }

  void listen_to(NSWindow* window) {
    window_ = window;
    monitor_ = [NSEvent addLocalMonitorForEventsMatchingMask:NSEventMaskKeyDown | NSEventMaskKeyUp
                                                     handler:^(NSEvent* key) {
                                                       take(key);
                                                       return key;
                                                     }];
    events_ = {{Kind::layout_changed}};
  }

  std::vector<KeyboardEvent> poll() {
    const bool focused = window_.keyWindow;
    if (std::exchange(focused_, focused) != focused) {
      events_.push_back({focused ? Kind::focus_gained : Kind::focus_lost});
    }
    return std::exchange(events_, {});
  }

 private:
  void take(NSEvent* key) {
    if (key.type == NSEventTypeKeyUp) return events_.push_back({Kind::up, place_of(key.keyCode)});
    // Command does here what Control does elsewhere.
    const bool control =
        (key.modifierFlags & (NSEventModifierFlagCommand | NSEventModifierFlagControl)) != 0;
    const std::string text = control ? "" : printable(key.characters);
    events_.push_back(
        {.kind = Kind::down,
         .place = place_of(key.keyCode),
         .text = text,
         .repeat = key.ARepeat != NO,
         .shift = (key.modifierFlags & NSEventModifierFlagShift) != 0,
         .control = control,
         .alt = text.empty() && (key.modifierFlags & NSEventModifierFlagOption) != 0});
  }

  NSWindow* window_ = nil;
  id monitor_ = nil;
  std::optional<bool> focused_;
  std::vector<KeyboardEvent> events_;
};

Keyboard::Keyboard() : connection_(std::make_unique<Connection>()) {}
Keyboard::~Keyboard() = default;

void Keyboard::listen_to(std::uintptr_t window) { connection_->listen_to(as_window(window)); }

std::vector<KeyboardEvent> Keyboard::poll(bool /*typing*/) { return connection_->poll(); }

std::map<std::string, std::vector<std::string>, std::less<>> Keyboard::layout() const {
  std::map<std::string, std::vector<std::string>, std::less<>> all;
  for (unsigned short code = 0; code < character_places.size(); ++code) {
    NSString* plain = typed_by(code, 0);
    if (character_places[code] == ' ' || plain.length == 0) continue;
    all[place_of(code)] = {printable(plain.uppercaseString), printable(plain),
                           printable(typed_by(code, NSEventModifierFlagShift))};
  }
  return all;
}

}  // namespace pacman::os
