#pragma once

#include "client/gui/paint/typesetter.hpp"

namespace pacman::web {

// Sets other scripts and emoji in the browser's own fonts.
class BrowserTypesetter : public gui::Typesetter {
 public:
  gui::Picture set(std::string_view utf8, int size) override;
  gui::Picture set_emoji(std::string_view utf8, int size) override;
  int width(std::string_view utf8, int size) override;

 private:
  // Premultiplied.
  gui::Picture render(std::string_view utf8, int size, bool white);
};

}  // namespace pacman::web
