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

bool is_between(const Character& character, std::int32_t first, std::int32_t last) {
  return character.code >= first && character.code <= last;
}

// Embeddings, overrides and isolates, whose effect runs on into the text that follows.
bool sets_direction(const Character& character) {
  return is_between(character, 0x202A, 0x202E) || is_between(character, 0x2066, 0x2069);
}

bool is_plain(const Character& character) {
  if (character.code < 0) return false;
  const utf8proc_category_t category = utf8proc_category(character.code);
  return !sets_direction(character) && category != UTF8PROC_CATEGORY_CC &&
         category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

bool is_space(const Character& character) {
  return utf8proc_category(character.code) == UTF8PROC_CATEGORY_ZS;
}

// Joiners, variation selectors and tags: unseen, but part of the spelling of emoji and of scripts
// such as Persian, Hindi and Mongolian.
bool shapes_its_neighbour(const Character& character) {
  return is_between(character, 0x180B, 0x180F) || is_between(character, 0x200C, 0x200D) ||
         is_between(character, 0xFE00, 0xFE0F) || is_between(character, 0xE0020, 0xE007F) ||
         is_between(character, 0xE0100, 0xE01EF);
}

bool is_invisible(const Character& character) {
  const utf8proc_property_t& property = *utf8proc_get_property(character.code);
  // utf8proc does not know the places that Unicode has reserved for more of them.
  const bool reserved = character.code == 0x2065 || is_between(character, 0xFFF0, 0xFFF8) ||
                        is_between(character, 0xE0000, 0xE0FFF);
  // Symbols that fonts leave blank: empty Braille, a missing object and a null note head.
  const bool blank =
      character.code == 0x2800 || character.code == 0xFFFC || character.code == 0x1D159;
  return property.ignorable || property.category == UTF8PROC_CATEGORY_CF || reserved || blank;
}

// An accent needs a letter to sit on, and a private-use character may have no glyph.
bool is_visible_alone(const Character& character) {
  const utf8proc_category_t category = utf8proc_category(character.code);
  return !is_space(character) && !is_invisible(character) && category != UTF8PROC_CATEGORY_MN &&
         category != UTF8PROC_CATEGORY_ME && category != UTF8PROC_CATEGORY_CO;
}

// Leaves out what cannot be seen, and leaves one ordinary space between words.
std::string tidied(const std::vector<Character>& characters) {
  std::string text;
  for (auto each = characters.begin(); each != characters.end(); ++each) {
    const Character& character = *each;
    // The only emoji that begin in ASCII are the keycaps, such as a 1, a selector and a box.
    const bool in_keycap = each + 1 != characters.end() && each[1].code == 0x20E3;
    const bool can_shape = !text.empty() && ((text.back() & 0x80) != 0 || in_keycap);
    if (is_space(character)) {
      if (!text.empty() && text.back() != ' ') text += ' ';
    } else if (!is_invisible(character) || (can_shape && shapes_its_neighbour(character))) {
      text += character.bytes;
    }
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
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

bool has_case(const Character& character) {
  const utf8proc_category_t category = utf8proc_category(character.code);
  return category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LU;
}

// In lower case and without accents, with Cyrillic, Greek and other doubles of b, o and t replaced.
std::string bot_skeleton(std::string_view name) {
  const std::string folded = bare_letters(name);
  std::string skeleton;
  for (const Character& character : characters_of(folded, folded.size())) {
    const auto is_one_of = [&](std::string_view doubles) {
      return doubles.find(character.bytes) != std::string_view::npos;
    };
    if (is_one_of("\u0432\u044C\u03B2\u0299")) {
      skeleton += 'b';
    } else if (is_one_of("\u043E\u03BF\u0585\u1D0F")) {
      skeleton += 'o';
    } else if (is_one_of("\u0442\u03C4\u1D1B")) {
      skeleton += 't';
    } else {
      skeleton += character.bytes;
    }
  }
  return skeleton;
}

// The programs label a seat that the game itself plays "Bot 2" or "(bot)".
std::string unlike_a_bot(std::string name) {
  constexpr std::string_view prefix = "bot ";
  std::string skeleton = bot_skeleton(name);
  if (skeleton.starts_with(prefix) &&
      skeleton.find_first_not_of("0123456789", prefix.size()) == std::string::npos) {
    return printable("Player " + skeleton.substr(prefix.size()), max_name_length);
  }
  std::erase(skeleton, ' ');
  if (skeleton == "(bot)" || skeleton == "[bot]" || skeleton == "{bot}" || skeleton == "<bot>") {
    return "Player";
  }
  return name;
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
  if (!std::all_of(characters.begin(), characters.end(), is_plain) ||
      std::none_of(characters.begin(), characters.end(), is_visible_alone)) {
    return std::nullopt;
  }
  std::string name = mapped(tidied(characters), 0);
  if (!is_plain_text(name, max_length)) return std::nullopt;
  return name;
}

std::optional<std::string> clean_player_name(std::string_view text) {
  const std::optional<std::string> name = clean_name(text);
  if (!name) return std::nullopt;
  return bare_letters(*name) == "server" ? "Player" : unlike_a_bot(*name);
}

std::string one_line(std::string_view text) {
  std::string line;
  for (const Character& character : characters_of(text, text.size())) {
    if (is_between(character, '\t', '\r') || is_between(character, 0x2028, 0x2029)) {
      line += ' ';
    } else if (character.code < 0 || !sets_direction(character)) {
      line += character.bytes;
    }
  }
  return line;
}

std::string require_name(std::string_view text, std::string_view what, std::size_t max_length) {
  if (auto name = clean_name(text, max_length)) return *name;
  throw InputError(std::string(what) + " must be 1 to " + std::to_string(max_length) +
                   " characters of UTF-8, not blank and with no control characters");
}

std::string comparable_name(std::string_view name) {
  return mapped(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE);
}

std::string bare_letters(std::string_view text) {
  return mapped(text, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_STRIPMARK);
}

bool stands_alone_in(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != text.npos; at = text.find(word, at + 1)) {
    const std::vector<Character> before = characters_of(text.substr(0, at), at);
    const std::vector<Character> after = characters_of(text.substr(at + word.size()), 1);
    if ((before.empty() || !has_case(before.back())) && (after.empty() || !has_case(after[0])))
      return true;
  }
  return false;
}

std::string numbered_name(std::string_view name, char separator, std::size_t number) {
  const std::string suffix = separator + std::to_string(number);
  return unlike_a_bot(printable(name, max_name_length - suffix.size()) + suffix);
}

std::string printable(std::string_view text, std::size_t max_length) {
  std::string plain;
  for (const Character& character : characters_of(text, max_length)) {
    plain += is_plain(character) ? character.bytes : "\uFFFD";
  }
  return plain;
}

}  // namespace pacman::protocol
