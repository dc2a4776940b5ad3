#include "client/web/key_places.hpp"

#include <utility>

#include "client/gui/input/keyboard_layout.hpp"

namespace pacman::web {
namespace {

// Those that gui::key_named does not know.
// clang-format off
constexpr std::pair<std::string_view, std::string_view> other_codes[] = {
    {"Backquote", "`"}, {"Equal", "="}, {"BracketLeft", "["}, {"BracketRight", "]"},
    {"Quote", "'"}, {"IntlBackslash", "<"}, {"ContextMenu", "Menu"}, {"NumpadEnter", "Enter"},
    {"NumpadAdd", "Numpad+"}, {"NumpadSubtract", "Numpad-"}, {"NumpadMultiply", "Numpad*"},
    {"NumpadDivide", "Numpad/"}, {"NumpadDecimal", "Numpad."}};
// clang-format on

}  // namespace

std::string place_of_code(std::string_view code) {
  if (code.starts_with("Key") || code.starts_with("Digit")) return {code.back()};
  for (const auto& [other, place] : other_codes) {
    if (other == code) return std::string(place);
  }
  return gui::key_named(code).value_or("");
}

}  // namespace pacman::web
