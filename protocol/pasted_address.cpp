#include "protocol/pasted_address.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace pacman::protocol {
namespace {

constexpr auto nowhere = std::string_view::npos;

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

bool is_between(std::string_view text, char open, char close) {
  return text.size() >= 2 && text.front() == open && text.back() == close;
}

// Quotes, brackets, Markdown's marks, and the end of the sentence that it stood in.
std::string_view unwrapped(std::string_view text) {
  for (;;) {
    text.remove_prefix(std::min(text.find_first_not_of(" \"'`<({*~|"), text.size()));
    text = text.substr(0, text.find_last_not_of(" \"'`>)}*~|.,;!?/") + 1);
    const bool bracketed_v6 =
        std::count(text.begin(), text.end(), ':') > 1 && text.find_first_of("[/", 1) == nowhere;
    if (!is_between(text, '_', '_') && (!is_between(text, '[', ']') || bracketed_v6)) return text;
    text = text.substr(1, text.size() - 2);
  }
}

// Markdown writes a link as [label](target), and Slack as <target|label>.
std::string_view link_target(std::string_view text) {
  if (const std::size_t middle = text.find("]("); text.starts_with('[') && middle != nowhere)
    return unwrapped(text.substr(middle + 2));
  return text.substr(0, text.find('|'));
}

std::string_view authority_of(std::string_view link) {
  const auto in_scheme = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
  };
  const auto scheme = std::find_if_not(link.begin(), link.end(), in_scheme) - link.begin();
  if (link.substr(scheme).starts_with("://")) {
    link.remove_prefix(scheme + 3);
    return link.substr(0, link.find_first_of("/?#"));
  }
  // With no scheme, a slash in "host/19800" is more likely a slip than a path.
  return link.substr(0, std::min({link.find("/#"), link.find("/?"), link.find('#')}));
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

}  // namespace

std::string clean_pasted_address(std::string_view text) {
  const std::string plain = with_plain_characters(text);
  std::string address = without_spaces_at_separators(authority_of(link_target(unwrapped(plain))));
  // Where the decimal mark is a comma, that is what the number pad types.
  if (address.find_first_not_of("0123456789.,:") == nowhere &&
      std::count(address.begin(), address.end(), ',') +
              std::count(address.begin(), address.end(), '.') ==
          3) {
    std::replace(address.begin(), address.end(), ',', '.');
  }
  return address;
}

}  // namespace pacman::protocol
