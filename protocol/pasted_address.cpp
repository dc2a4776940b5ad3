#include "protocol/pasted_address.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>

namespace pacman::protocol {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view closing_marks = " \"'`>)}*~|.,;!?/";

// Unicode keeps each script's digits together, from zero to nine.
char ascii_digit(utf8proc_int32_t code) {
  int before = 0;
  while (utf8proc_category(code - before - 1) == UTF8PROC_CATEGORY_ND) ++before;
  return static_cast<char>('0' + before % 10);
}

// The ASCII that a character stands in for, where compatibility mapping has left it. Else 0.
char ascii_for(utf8proc_int32_t code) {
  if (code >= '\t' && code <= '\r') return ' ';
  if (code < 0x80) return 0;
  switch (code) {
    case U'\u3002':              // The ideographic full stop,
    case U'\u06D4': return '.';  // and the Arabic one.
    case U'\u2236':              // The ratio sign,
    case U'\uA789': return ':';  // and the colon that is a letter.
    case U'\u2212': return '-';
    case U'\u3001':
    case U'\u060C': return ',';
    default: break;
  }
  switch (utf8proc_category(code)) {
    case UTF8PROC_CATEGORY_ND: return ascii_digit(code);
    case UTF8PROC_CATEGORY_PD: return '-';
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return ' ';
    case UTF8PROC_CATEGORY_PI:
    case UTF8PROC_CATEGORY_PF:
    case UTF8PROC_CATEGORY_PS:
    case UTF8PROC_CATEGORY_PE: return '"';
    default: return 0;
  }
}

// Bytes that are not UTF-8 are left as they are.
std::string with_plain_characters(std::string_view text) {
  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                 std::ssize(text), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) return std::string(text);

  std::string plain;
  for (utf8proc_ssize_t at = 0; at < size;) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(mapped + at, size - at, &code);
    if (const char ascii = ascii_for(code)) {
      plain += ascii;
    } else {
      plain.append(mapped + at, mapped + at + length);
    }
    at += length;
  }
  return plain;
}

// A room's name may be in any script, so after the # only spaces and punctuation are made plain.
std::string with_plain_punctuation(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         std::ssize(text), &code);
    const std::string_view character = text.substr(0, std::max<utf8proc_ssize_t>(length, 1));
    const bool punctuation =
        length > 0 && std::string_view("PZC").find(*utf8proc_category_string(code)) != nowhere;
    plain += punctuation ? with_plain_characters(character) : character;
    text.remove_prefix(character.size());
  }
  return plain;
}

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != nowhere; at += to.size())
    text.replace(at, from.size(), to);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return lower;
}

// Where the web link in the text begins, given how its "://" is written.
std::size_t find_scheme(std::string_view text, const std::string& separator) {
  const std::string lower = lower_case(text);
  return std::min(lower.find("http" + separator), lower.find("https" + separator));
}

// Some programs escape a link's # and &. Others put all of it in the query of a link to their own
// site, which would redirect a browser.
std::string unescaped(std::string text) {
  if (const std::size_t hash = text.find("%23"); hash != nowhere && text.find('#') == nowhere) {
    if (const std::size_t inner = find_scheme(text, "%3a%2f%2f"); inner < hash) {
      text = percent_decoded(text.substr(inner, text.find('&', inner) - inner));
    } else if (text.find('=', hash) == nowhere) {
      text = text.substr(0, hash) + percent_decoded(text.substr(hash));
    } else {
      text.replace(hash, 3, "#");
    }
  }
  replace_all(text, "&amp;", "&");
  replace_all(text, "\\#", "#");
  replace_all(text, "\\&", "&");
  return text;
}

bool is_wrapped_in(std::string_view text, char open, char close) {
  return text.size() >= 2 && text.front() == open && text.back() == close;
}

// Quotes, brackets, Markdown's marks, and the end of the sentence that it stood in.
std::string_view unwrapped(std::string_view text) {
  for (;;) {
    text.remove_prefix(std::min(text.find_first_not_of(" \"'`<({*~|"), text.size()));
    text = text.substr(0, text.find_last_not_of(closing_marks) + 1);
    const bool bracketed_v6 =
        std::count(text.begin(), text.end(), ':') > 1 && text.find_first_of("[/", 1) == nowhere;
    if (!is_wrapped_in(text, '_', '_') && (!is_wrapped_in(text, '[', ']') || bracketed_v6))
      return text;
    text = text.substr(1, text.size() - 2);
  }
}

// Markdown writes a link as [label](target), and Slack as <target|label>.
std::string_view link_target(std::string_view text) {
  if (const std::size_t middle = text.find("]("); text.starts_with('[') && middle != nowhere)
    return unwrapped(text.substr(middle + 2));
  return text.substr(0, text.find('|'));
}

// What follows a link's host, without the words that follow the link. A space before the last of
// its fields is in the room's name.
std::string_view up_to_end_of_link(std::string_view rest) {
  rest = rest.substr(0, std::min(rest.find("]("), rest.find_first_of("<>")));
  std::size_t last_field = 0;
  for (const std::string_view field : {"&key=", "&watch", "&udp="}) {
    if (const std::size_t at = rest.find(field); at != nowhere)
      last_field = std::max(last_field, at);
  }
  rest = rest.substr(0, rest.find_first_of(" \"", last_field));
  return rest.substr(0, rest.find_last_not_of(closing_marks) + 1);
}

// The size of the mark that ends a fragment, if a browser would have escaped it so. Else 0.
std::size_t escaped_closing_mark(std::string_view fragment) {
  constexpr std::size_t longest_character = 4;
  for (std::size_t size = 3; size <= std::min(3 * longest_character, fragment.size()); size += 3) {
    const std::string decoded = percent_decoded(fragment.substr(fragment.size() - size));
    if (3 * decoded.size() != size) break;
    const std::string plain = with_plain_punctuation(decoded);
    const std::string_view marks = decoded.size() > 1 ? closing_marks : " \"`>";
    if (plain.size() == 1 && marks.find(plain) != nowhere) return size;
  }
  return 0;
}

// A browser takes the marks after a link for a part of it, and escapes some of them.
std::string clean_fragment(std::string_view text) {
  const bool is_all_escaped = text.find('=') == nowhere;
  std::string fragment = is_all_escaped ? percent_decoded(text) : std::string(text);
  while (!fragment.empty()) {
    const bool is_mark = closing_marks.find(fragment.back()) != nowhere ||
                         (fragment.back() == ']' && fragment.find('[') == nowhere);
    const std::size_t size = is_mark ? 1 : escaped_closing_mark(fragment);
    if (size == 0) break;
    fragment.resize(fragment.size() - size);
  }
  return fragment;
}

// Phones put a space after a full stop, and French keyboards one before a colon.
std::string without_spaces_at_separators(std::string_view text) {
  const auto is_separator = [](char letter) {
    return letter == '.' || letter == ':' || letter == ',';
  };
  std::string joined;
  for (const char letter : text) {
    if (is_separator(letter)) joined.erase(joined.find_last_not_of(' ') + 1);
    if (letter != ' ' || joined.empty() || !is_separator(joined.back())) joined += letter;
  }
  return joined;
}

std::string clean_authority(std::string_view text) {
  std::string address = without_spaces_at_separators(text);
  // Where the decimal mark is a comma, that is what the number pad types.
  if (address.find_first_not_of("0123456789.,:") == nowhere &&
      std::count(address.begin(), address.end(), ',') +
              std::count(address.begin(), address.end(), '.') ==
          3) {
    std::replace(address.begin(), address.end(), ',', '.');
  }
  return address;
}

}  // namespace

PastedAddress take_apart(std::string_view pasted) {
  const std::size_t hash = std::min(pasted.find('#'), pasted.size());
  const std::string plain = unescaped(with_plain_characters(pasted.substr(0, hash)) +
                                      with_plain_punctuation(pasted.substr(hash)));
  std::string_view text = link_target(unwrapped(plain));
  if (const std::size_t start = find_scheme(text, "://"); start != nowhere)
    text.remove_prefix(start);

  PastedAddress parts;
  const std::size_t letters = lower_case(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (letters != nowhere && text.substr(letters).starts_with("://")) {
    parts.scheme = lower_case(text.substr(0, letters));
    text.remove_prefix(letters + 3);
  } else if (text.find('#') != nowhere || text.find("/?") != nowhere) {
    parts.scheme = "http";  // Address bars hide it.
  }

  // With no scheme, a slash in "host/19800" is more likely a slip than a path.
  const std::size_t path = parts.scheme.empty() ? nowhere : text.find_first_of("/?#");
  parts.authority = clean_authority(text.substr(0, path));
  if (path == nowhere) return parts;
  const std::string_view rest = up_to_end_of_link(text.substr(path));
  parts.path = rest.substr(0, rest.find_first_of("?#"));
  if (const std::size_t fragment = rest.find('#'); fragment != nowhere) {
    // Trackers append their query even after the #.
    parts.fragment =
        clean_fragment(rest.substr(fragment + 1, rest.find('?', fragment) - fragment - 1));
  }
  return parts;
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool escaped =
        text.size() >= 3 && text[0] == '%' &&
        std::from_chars(text.data() + 1, text.data() + 3, byte, 16).ptr == text.data() + 3;
    decoded += escaped ? static_cast<char>(byte) : text[0];
    text.remove_prefix(escaped ? 3 : 1);
  }
  return decoded;
}

}  // namespace pacman::protocol
