#pragma once

#include <algorithm>

#include "client/gui/paint/text.hpp"

namespace pacman::test {

// Sets every character as a white box one em wide, so that no test depends on the installed fonts.
class BoxTypesetter : public gui::Typesetter {
 public:
  gui::Picture set(std::string_view utf8, int size) override {
    gui::Picture picture(width(utf8, size), size * 3 / 2);
    std::fill(picture.pixels.begin(), picture.pixels.end(), gui::rgb(0xffffff));
    return picture;
  }

  int width(std::string_view utf8, int size) override {
    return static_cast<int>(gui::character_count(utf8)) * size;
  }
};

}  // namespace pacman::test
