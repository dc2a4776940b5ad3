#pragma once

// The catalogues, as a part of the program. The page does without, and fetches the one that it
// needs.

#include "client/gui/language/languages.hpp"

namespace pacman::gui {

class BuiltInTranslations : public Translations {
 public:
  std::optional<std::string> catalogue_of(const Language& language) override;
};

}  // namespace pacman::gui
