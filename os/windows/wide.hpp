#pragma once

// Text to and from the UTF-16 that Windows takes. What is not valid becomes U+FFFD.

#include <windows.h>

#include <string>
#include <string_view>

namespace pacman::os {

inline std::wstring to_wide(std::string_view utf8) {
  std::wstring wide(utf8.size(), L'\0');
  const int size = static_cast<int>(utf8.size());
  wide.resize(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size));
  return wide;
}

inline std::string to_utf8(std::wstring_view wide) {
  std::string utf8(3 * wide.size(), '\0');
  utf8.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()),
                                  utf8.data(), static_cast<int>(utf8.size()), nullptr, nullptr));
  return utf8;
}

}  // namespace pacman::os
