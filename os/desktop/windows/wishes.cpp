#include "os/desktop/wishes.hpp"

#include <windows.h>

#include <array>

namespace pacman::os {

std::string wished_languages() {
  std::array<char, 9> tag{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, tag.data(), tag.size());
  return tag.data();
}

bool wishes_less_motion() {
  BOOL is_animated = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &is_animated, 0);
  return is_animated == FALSE;
}

}  // namespace pacman::os
