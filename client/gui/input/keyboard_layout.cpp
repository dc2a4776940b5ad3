#include "client/gui/input/keyboard_layout.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

// clang-format off
constexpr std::string_view key_names[] = {
    "Up", "Left", "Down", "Right", "Enter", "Escape", "Backspace", "Space", "Tab", "Home", "End",
    "Insert", "Delete", "PageUp", "PageDown", "Pause", "Menu",
    "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    "Numpad0", "Numpad1", "Numpad2", "Numpad3", "Numpad4", "Numpad5", "Numpad6", "Numpad7",
    "Numpad8", "Numpad9", "Numpad+", "Numpad-", "Numpad*", "Numpad/", "Numpad."};

constexpr std::pair<std::string_view, std::string_view> other_key_names[] = {
    {"Spacebar", "Space"}, {"Esc", "Escape"}, {"Return", "Enter"}, {"Del", "Delete"},
    {"Ins", "Insert"}, {"PgUp", "PageUp"}, {"PgDn", "PageDown"}, {"Break", "Pause"},
    {"ArrowUp", "Up"}, {"ArrowLeft", "Left"}, {"ArrowDown", "Down"}, {"ArrowRight", "Right"},
    {"Comma", ","}, {"Period", "."}, {"Slash", "/"}, {"Backslash", "\\"}, {"Semicolon", ";"},
    {"Minus", "-"}, {"Equals", "="}};
// clang-format on

// In capitals, with nothing between its words.
std::string folded_key_name(std::string_view name) {
  std::string folded;
  for (const char byte : name) {
    if (name.size() > 1 && (byte == ' ' || byte == '_')) continue;
    folded += byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
  }
  return folded;
}

}  // namespace

std::string KeyboardLayout::label_at(std::string_view place) const {
  const auto key = symbols.find(place);
  return key == symbols.end() || key->second.empty() ? std::string(place) : key->second.front();
}

std::string KeyboardLayout::place_of(std::string_view symbol) const {
  std::string_view best = symbol;
  std::ptrdiff_t best_rank = PTRDIFF_MAX;
  for (const auto& [place, typed] : symbols) {
    const std::ptrdiff_t rank = std::find(typed.begin(), typed.end(), symbol) - typed.begin();
    if (rank < std::ssize(typed) && rank < best_rank) {
      best = place;
      best_rank = rank;
    }
  }
  return std::string(best);
}

std::optional<std::string> key_named(std::string_view spelling) {
  if (spelling == " ") return "Space";
  std::string folded = folded_key_name(spelling);
  if (character_count(folded) == 1 && static_cast<unsigned char>(folded[0]) > ' ') return folded;
  for (const std::string_view name : key_names) {
    if (folded_key_name(name) == folded) return std::string(name);
  }
  for (const auto& [other, name] : other_key_names) {
    if (folded_key_name(other) == folded) return std::string(name);
  }
  return std::nullopt;
}

}  // namespace pacman::gui
