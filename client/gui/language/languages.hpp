#pragma once

// The languages that the game speaks. Each but the first has its catalogue in po/CODE.po.

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace pacman::gui {

struct Language {
  std::string_view code;
  std::string_view own_name;
  bool runs_leftwards = false;
};

inline constexpr std::array languages{
    Language{"en", "English"},  Language{"es", "Español"},  Language{"pt", "Português"},
    Language{"fr", "Français"}, Language{"de", "Deutsch"},  Language{"ru", "Русский"},
    Language{"ja", "日本語"},   Language{"zh", "简体中文"}, Language{"ar", "العربية", true}};

// Takes a tag in any usual spelling, such as "pt-BR" or "de_AT.UTF-8". Null for one that we lack.
const Language* find_language(std::string_view tag);
// The first that we have of a list with colons between, or else English.
const Language& preferred_language(std::string_view tags);

// Where a platform keeps the catalogues.
class Translations {
 public:
  virtual ~Translations() = default;
  // Nothing while it is on its way, so ask again.
  virtual std::optional<std::string> catalogue_of(const Language& language) = 0;
};

}  // namespace pacman::gui
