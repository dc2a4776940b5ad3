#include "os/desktop/linux/key_map.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string_view>
#include <utility>

#include <X11/Xutil.h>
#include <X11/keysym.h>

namespace pacman::os {
namespace {

// XKB names a position by row and column: AD02 is the second key of row D.
constexpr std::pair<std::string_view, std::string_view> rows[] = {
    {"AE", "1234567890-="}, {"AD", "QWERTYUIOP[]"}, {"AC", "ASDFGHJKL;'\\"}, {"AB", "ZXCVBNM,./"}};

constexpr std::pair<std::string_view, std::string_view> other_positions[] = {
    {"TLDE", "`"},       {"BKSL", "\\"},      {"LSGT", "<"},       {"SPCE", "Space"},
    {"KP0", "Numpad0"},  {"KP1", "Numpad1"},  {"KP2", "Numpad2"},  {"KP3", "Numpad3"},
    {"KP4", "Numpad4"},  {"KP5", "Numpad5"},  {"KP6", "Numpad6"},  {"KP7", "Numpad7"},
    {"KP8", "Numpad8"},  {"KP9", "Numpad9"},  {"KPAD", "Numpad+"}, {"KPSU", "Numpad-"},
    {"KPMU", "Numpad*"}, {"KPDV", "Numpad/"}, {"KPDL", "Numpad."}};

// These go by what they do, so that a Caps Lock which was made into Escape is Escape.
constexpr std::pair<KeySym, std::string_view> function_keys[] = {{XK_Up, "Up"},
                                                                 {XK_Left, "Left"},
                                                                 {XK_Down, "Down"},
                                                                 {XK_Right, "Right"},
                                                                 {XK_Return, "Enter"},
                                                                 {XK_KP_Enter, "Enter"},
                                                                 {XK_Escape, "Escape"},
                                                                 {XK_Tab, "Tab"},
                                                                 {XK_BackSpace, "Backspace"},
                                                                 {XK_Home, "Home"},
                                                                 {XK_End, "End"},
                                                                 {XK_Insert, "Insert"},
                                                                 {XK_Delete, "Delete"},
                                                                 {XK_Pause, "Pause"},
                                                                 {XK_Page_Up, "PageUp"},
                                                                 {XK_Page_Down, "PageDown"},
                                                                 {XK_Menu, "Menu"}};

constexpr std::pair<KeySym, std::string_view> dead_keys[] = {
    {XK_dead_circumflex, "^"}, {XK_dead_grave, "`"},     {XK_dead_acute, "´"},
    {XK_dead_tilde, "~"},      {XK_dead_diaeresis, "¨"}, {XK_dead_caron, "ˇ"}};

std::string name_in(const auto& table, const auto& wanted) {
  for (const auto& [key, name] : table) {
    if (key == wanted) return std::string(name);
  }
  return "";
}

// A letter's key shows its capital. That of ς does not, as Σ is on another key.
KeySym label_of(KeySym plain, KeySym shifted) {
  KeySym lower = NoSymbol;
  KeySym upper = NoSymbol;
  XConvertCase(shifted, &lower, &upper);
  return lower == plain ? shifted : plain;
}

}  // namespace

KeyMap::KeyMap(::Display* x11)
    : x11_(x11), map_(XkbGetMap(x11, XkbAllClientInfoMask, XkbUseCoreKbd), [](XkbDescPtr map) {
        XkbFreeKeyboard(map, 0, True);
      }) {
  if (!map_ || XkbGetNames(x11, XkbKeyNamesMask, map_.get()) != Success) {
    throw std::runtime_error("The display does not describe its keyboard, as it lacks XKB.");
  }
}

KeySym KeyMap::keysym_at(unsigned keycode, unsigned state) const {
  KeySym keysym = NoSymbol;
  XkbTranslateKeyCode(map_.get(), static_cast<KeyCode>(keycode), state, nullptr, &keysym);
  return keysym;
}

std::string KeyMap::place_by_position(unsigned keycode) const {
  if (keycode < map_->min_key_code || keycode > map_->max_key_code) return "";
  const char* stored = map_->names->keys[keycode].name;
  const std::string name(stored, strnlen(stored, XkbKeyNameLength));
  const std::string row = name_in(rows, name.substr(0, 2));
  if (row.empty()) return name_in(other_positions, name);
  const auto column = std::strtoul(name.c_str() + 2, nullptr, 10);
  return column >= 1 && column <= row.size() ? row.substr(column - 1, 1) : "";
}

std::string KeyMap::place_of(unsigned keycode, unsigned state) const {
  const KeySym keysym = keysym_at(keycode, state & ~unsigned{ShiftMask | ControlMask | Mod1Mask});
  if (keysym >= XK_F1 && keysym <= XK_F12) return "F" + std::to_string(keysym - XK_F1 + 1);
  const std::string function = name_in(function_keys, keysym);
  return function.empty() ? place_by_position(keycode) : function;
}

std::string KeyMap::character_of(KeySym keysym) const {
  if (std::string accent = name_in(dead_keys, keysym); !accent.empty()) return accent;
  std::array<char, 8> bytes{};
  const int count = XkbTranslateKeySym(x11_, &keysym, 0, bytes.data(), bytes.size(), nullptr);
  return {bytes.data(), static_cast<std::size_t>(count)};
}

std::map<std::string, std::vector<std::string>, std::less<>> KeyMap::symbols() const {
  XkbStateRec now{};
  XkbGetState(x11_, XkbUseCoreKbd, &now);
  std::map<std::string, std::vector<std::string>, std::less<>> all;
  for (unsigned keycode = map_->min_key_code; keycode <= map_->max_key_code; ++keycode) {
    const std::string place = place_by_position(keycode);
    if (place.size() != 1) continue;
    for (unsigned later = 0; later < XkbNumKbdGroups; ++later) {
      const unsigned group = (now.group + later) % XkbNumKbdGroups;
      const KeySym plain = keysym_at(keycode, XkbBuildCoreState(0U, group));
      const KeySym shifted = keysym_at(keycode, XkbBuildCoreState(ShiftMask, group));
      for (const KeySym keysym : {label_of(plain, shifted), plain, shifted}) {
        const std::string character = character_of(keysym);
        if (!character.empty()) all[place].push_back(character);
      }
    }
  }
  return all;
}

}  // namespace pacman::os
