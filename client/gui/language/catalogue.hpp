#pragma once

// One language's translations, from a .po file. Whatever it lacks is shown in English.

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <pacman/sentence.hpp>

#include "client/gui/language/languages.hpp"

namespace pacman::gui {

class Catalogue {
 public:
  static constexpr std::size_t max_bytes = 1 << 20;

  Catalogue() = default;
  // Entries that are marked as fuzzy are left out. Throws InputError, which names the line.
  explicit Catalogue(std::string_view po, const Language& language = languages[0]);

  const Language& language() const { return *language_; }

  std::string translate(const Sentence& sentence) const;

 private:
  struct Entry;
  void add(Entry entry);

  const Language* language_ = languages.data();
  // By context and msgid.
  std::map<std::pair<std::string, std::string>, std::vector<std::string>> forms_;
  std::string plural_rule_ = "n != 1";
};

}  // namespace pacman::gui
