#pragma once

#include <map>
#include <string>
#include <utility>

#include "client/gui/paint/typesetter.hpp"

namespace pacman::desktop {

// Sets text in whichever installed fonts cover it.
class SystemTypesetter : public gui::Typesetter {
 public:
  gui::Picture set(std::string_view utf8, int size) override;
  gui::Picture set_emoji(std::string_view utf8, int size) override;
  int width(std::string_view utf8, int size) override;

 private:
  std::map<std::pair<int, std::string>, int> recent_widths_;
};

}  // namespace pacman::desktop
