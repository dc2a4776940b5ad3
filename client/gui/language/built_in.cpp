#include "client/gui/language/built_in.hpp"

#include <map>

namespace pacman::gui {

std::optional<std::string> BuiltInTranslations::catalogue_of(const Language& language) {
  static const std::map<std::string_view, std::string_view> catalogues{
#include "catalogues.inc"
  };
  return std::string(catalogues.contains(language.code) ? catalogues.at(language.code) : "");
}

}  // namespace pacman::gui
