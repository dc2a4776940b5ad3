#include "os/desktop/windows/key_map.hpp"

#include <windows.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "os/windows/wide.hpp"

namespace pacman::os {
namespace {

// Runs of keys whose scan codes follow one another, each with its first.
using KeyRun = std::pair<unsigned, std::string_view>;
constexpr KeyRun character_runs[] = {{0x02, "1234567890-="},
                                     {0x10, "QWERTYUIOP[]"},
                                     {0x1E, "ASDFGHJKL;'`"},
                                     {0x2B, "\\ZXCVBNM,./"},
                                     {0x56, "<"}};
constexpr KeyRun numpad_runs[] = {{0x37, "*"}, {0x47, "789-456+1230."}, {0xE035, "/"}};

// These go by what they do, so that a key which was made into Escape is Escape.
constexpr std::pair<unsigned, std::string_view> function_keys[] = {
    {VK_UP, "Up"},        {VK_LEFT, "Left"},     {VK_DOWN, "Down"},     {VK_RIGHT, "Right"},
    {VK_RETURN, "Enter"}, {VK_ESCAPE, "Escape"}, {VK_TAB, "Tab"},       {VK_BACK, "Backspace"},
    {VK_HOME, "Home"},    {VK_END, "End"},       {VK_INSERT, "Insert"}, {VK_DELETE, "Delete"},
    {VK_PAUSE, "Pause"},  {VK_PRIOR, "PageUp"},  {VK_NEXT, "PageDown"}, {VK_APPS, "Menu"},
    {VK_SPACE, "Space"}};

std::string name_in(const auto& runs, unsigned scan_code) {
  for (const auto& [first, names] : runs) {
    if (scan_code - first < names.size()) return {names[scan_code - first]};
  }
  return "";
}

// A dead key gives its accent.
std::wstring typed_by(unsigned scan_code, HKL layout, bool shifted) {
  constexpr UINT keep_dead_key_state = 4;
  std::array<BYTE, 256> keys{};
  keys[VK_SHIFT] = shifted ? 0x80 : 0;
  std::array<wchar_t, 8> text{};
  const int count =
      ToUnicodeEx(MapVirtualKeyExW(scan_code, MAPVK_VSC_TO_VK, layout), scan_code, keys.data(),
                  text.data(), int{text.size()}, keep_dead_key_state, layout);
  return {text.data(), static_cast<std::size_t>(std::abs(count))};
}

// A letter's key shows its capital. That of ς does not, as Σ is on another key.
std::wstring label_of(const std::wstring& plain, const std::wstring& shifted) {
  std::wstring lower = shifted;
  return CharLowerW(lower.data()) == plain ? shifted : plain;
}

// The one in use is first.
std::vector<HKL> loaded_layouts() {
  std::vector<HKL> layouts(GetKeyboardLayoutList(0, nullptr));
  layouts.resize(GetKeyboardLayoutList(static_cast<int>(layouts.size()), layouts.data()));
  std::erase(layouts, GetKeyboardLayout(0));
  layouts.insert(layouts.begin(), GetKeyboardLayout(0));
  return layouts;
}

}  // namespace

std::string place_of(unsigned virtual_key, unsigned scan_code) {
  // Without Num Lock, these pass for the arrows.
  if (const std::string key = name_in(numpad_runs, scan_code); !key.empty()) return "Numpad" + key;
  if (virtual_key >= VK_F1 && virtual_key <= VK_F12) {
    return "F" + std::to_string(virtual_key - VK_F1 + 1);
  }
  for (const auto& [key, name] : function_keys) {
    if (key == virtual_key) return std::string(name);
  }
  // A keyboard on the screen may give no scan code.
  return name_in(character_runs,
                 scan_code != 0 ? scan_code : MapVirtualKeyW(virtual_key, MAPVK_VK_TO_VSC));
}

std::map<std::string, std::vector<std::string>, std::less<>> key_symbols() {
  std::map<std::string, std::vector<std::string>, std::less<>> all;
  for (const HKL layout : loaded_layouts()) {
    for (const auto& [first, places] : character_runs) {
      for (unsigned index = 0; index < places.size(); ++index) {
        const std::wstring plain = typed_by(first + index, layout, false);
        const std::wstring shifted = typed_by(first + index, layout, true);
        for (const std::wstring& symbol : {label_of(plain, shifted), plain, shifted}) {
          if (!symbol.empty()) all[{places[index]}].push_back(to_utf8(symbol));
        }
      }
    }
  }
  return all;
}

}  // namespace pacman::os
