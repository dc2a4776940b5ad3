#pragma once

// A window's keyboard. SFML 2.5 tells neither where a key is nor that a key with no Latin letter
// was pressed, and loses text that is not Latin-1, so keys are read from the system.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace pacman::os {

struct KeyboardEvent {
  // `held` is a key that was already down when the focus came.
  enum class Kind : std::uint8_t { down, up, held, text, focus_gained, focus_lost, layout_changed };

  Kind kind = Kind::down;
  // Named for what a US keyboard has there, such as "W" or "Left". Empty if we have no name for it.
  std::string place;
  std::string text;  // UTF-8.
  bool repeat = false;
  bool shift = false;
  bool control = false;
  bool alt = false;
};

class Keyboard {
 public:
  // It needs a display. Make it before the window and before any other thread, as it sets the
  // process's locale for characters.
  Keyboard();
  ~Keyboard();

  // It takes the system's handle.
  void listen_to(std::uintptr_t window);
  // All since the last call, in order. Dead keys and input methods work only while `typing`, so
  // that they swallow no key of a game.
  std::vector<KeyboardEvent> poll(bool typing);
  // For each place that has a character: its label, then what it types, the most usual first.
  std::map<std::string, std::vector<std::string>, std::less<>> layout() const;

 private:
  class Connection;
  std::unique_ptr<Connection> connection_;
};

}  // namespace pacman::os
