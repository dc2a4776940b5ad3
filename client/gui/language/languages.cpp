#include "client/gui/language/languages.hpp"

#include <algorithm>

namespace pacman::gui {

const Language* find_language(std::string_view tag) {
  std::string code(tag.substr(0, tag.find_first_of("-_.@")));
  for (char& letter : code) letter = static_cast<char>(letter | 0x20);
  const auto found = std::ranges::find(languages, code, &Language::code);
  return found != languages.end() ? &*found : nullptr;
}

const Language& preferred_language(std::string_view tags) {
  while (!tags.empty()) {
    const std::string_view tag = tags.substr(0, tags.find(':'));
    if (const Language* language = find_language(tag)) return *language;
    tags.remove_prefix(std::min(tag.size() + 1, tags.size()));
  }
  return languages[0];
}

}  // namespace pacman::gui
