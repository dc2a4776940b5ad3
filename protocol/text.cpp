#include "protocol/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <pacman/input_error.hpp>

namespace pacman::protocol {
namespace {

struct Character {
  std::int32_t code = -1;  // Negative for a byte that is not UTF-8.
  std::string_view bytes;
};

const utf8proc_uint8_t* data_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

std::vector<Character> characters_of(std::string_view text, std::size_t at_most) {
  std::vector<Character> characters;
  while (!text.empty() && characters.size() < at_most) {
    Character next;
    const auto length = utf8proc_iterate(data_of(text), std::ssize(text), &next.code);
    next.bytes = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
    text.remove_prefix(next.bytes.size());
    characters.push_back(next);
  }
  return characters;
}

bool is_plain(const Character& character) {
  if (character.code < 0) return false;
  const utf8proc_property_t& property = *utf8proc_get_property(character.code);
  const auto bidi = property.bidi_class;
  const bool sets_direction = bidi == UTF8PROC_BIDI_CLASS_LRE || bidi == UTF8PROC_BIDI_CLASS_LRO ||
                              bidi == UTF8PROC_BIDI_CLASS_RLE || bidi == UTF8PROC_BIDI_CLASS_RLO ||
                              bidi == UTF8PROC_BIDI_CLASS_PDF || bidi >= UTF8PROC_BIDI_CLASS_LRI;
  return !sets_direction && property.category != UTF8PROC_CATEGORY_CC &&
         property.category != UTF8PROC_CATEGORY_ZL && property.category != UTF8PROC_CATEGORY_ZP;
}

bool is_space(const Character& character) {
  return utf8proc_category(character.code) == UTF8PROC_CATEGORY_ZS;
}

bool is_visible(const Character& character) {
  return !is_space(character) && !utf8proc_get_property(character.code)->ignorable;
}

// Empty if the text is not UTF-8.
std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* result = nullptr;
  const auto length =
      utf8proc_map(data_of(text), std::ssize(text), &result,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  if (length < 0) return {};
  std::string copy(reinterpret_cast<const char*>(result), length);
  std::free(result);
  return copy;
}

}  // namespace

bool is_plain_text(std::string_view text, std::size_t max_length) {
  const std::vector<Character> characters = characters_of(text, max_length + 1);
  return characters.size() <= max_length &&
         std::all_of(characters.begin(), characters.end(), is_plain);
}

std::optional<std::string> clean_name(std::string_view text, std::size_t max_length) {
  // Composing shortens text, but never by more than this.
  constexpr std::size_t most_bytes_a_character = 16;
  if (text.size() > max_length * most_bytes_a_character) return std::nullopt;

  const std::string composed = mapped(text, 0);
  const std::vector<Character> characters = characters_of(composed, composed.size());
  if (std::none_of(characters.begin(), characters.end(), is_visible)) return std::nullopt;
  const auto first = std::find_if_not(characters.begin(), characters.end(), is_space);
  const auto last = std::find_if_not(characters.rbegin(), characters.rend(), is_space);
  std::string name(first->bytes.begin(), last->bytes.end());
  if (!is_plain_text(name, max_length)) return std::nullopt;
  return name;
}

std::string require_name(std::string_view text, std::string_view what, std::size_t max_length) {
  if (auto name = clean_name(text, max_length)) return *name;
  throw InputError(std::string(what) + " must be 1 to " + std::to_string(max_length) +
                   " characters of UTF-8, with no control characters");
}

std::string comparable_name(std::string_view name) {
  return mapped(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string numbered_name(std::string_view name, char separator, std::size_t number) {
  const std::string suffix = separator + std::to_string(number);
  return printable(name, max_name_length - suffix.size()) + suffix;
}

std::string printable(std::string_view text, std::size_t max_length) {
  std::string plain;
  for (const Character& character : characters_of(text, max_length)) {
    plain += is_plain(character) ? character.bytes : "\uFFFD";
  }
  return plain;
}

}  // namespace pacman::protocol
