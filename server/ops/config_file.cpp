#include "server/ops/config_file.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include <pacman/input_error.hpp>

#include <pacman/text_file.hpp>

namespace pacman::server {
namespace {

constexpr std::size_t npos = std::string_view::npos;

// Text pasted from a web page or a word processor brings no-break spaces and curly quotes.
constexpr std::array<std::string_view, 3> blanks{" ", "\t", "\u00A0"};
constexpr std::array<std::pair<std::string_view, std::string_view>, 4> quotes{
    {{"\"", "\""}, {"'", "'"}, {"\u201C", "\u201D"}, {"\u2018", "\u2019"}}};

std::string_view trimmed(std::string_view text) {
  for (std::size_t before = npos; text.size() != before;) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

bool says_nothing(std::string_view text) {
  text = trimmed(text);
  return text.empty() || text[0] == '#' || text[0] == ';';
}

std::string parse_key(std::string_view text) {
  std::string key(trimmed(text));
  for (char& letter : key) {
    letter = letter == '_' ? '-' : static_cast<char>(std::tolower(letter & 0xFF));
  }
  return key;
}

std::string_view between_quotes(std::string_view after_opening, std::string_view closing) {
  for (auto end = after_opening.find(closing); end != npos;
       end = after_opening.find(closing, end + 1)) {
    if (says_nothing(after_opening.substr(end + closing.size()))) {
      return after_opening.substr(0, end);
    }
  }
  throw InputError("the value opens with a quotation mark but does not end with one");
}

std::string_view parse_value(std::string_view text) {
  text = trimmed(text);
  for (const auto& [opening, closing] : quotes) {
    if (text.starts_with(opening)) return between_quotes(text.substr(opening.size()), closing);
  }
  const auto is_blank_at = [&](std::size_t at) {
    return at >= text.size() || text[at] == ' ' || text[at] == '\t';
  };
  for (auto mark = text.find('#'); mark != npos; mark = text.find('#', mark + 1)) {
    if (mark > 0 && !is_blank_at(mark - 1)) continue;
    if (is_blank_at(mark + 1)) return trimmed(text.substr(0, mark));
    throw InputError(
        "put the value in quotes if the # is part of it, or a space after the # if it begins a "
        "comment");
  }
  return text;
}

void add_entry(std::vector<ConfigEntry>& entries, int number, std::string_view line) {
  if (says_nothing(line)) return;
  const std::size_t equals = line.find('=');
  std::string key = parse_key(line.substr(0, equals));
  if (equals == npos || key.empty()) throw InputError("expected \"key = value\" or a # comment");

  const auto earlier = std::find_if(entries.begin(), entries.end(),
                                    [&](const ConfigEntry& entry) { return entry.key == key; });
  if (earlier != entries.end()) {
    throw InputError(key + " is already set on line " + std::to_string(earlier->line));
  }
  entries.push_back({number, std::move(key), std::string(parse_value(line.substr(equals + 1)))});
}

}  // namespace

std::vector<ConfigEntry> parse_config(std::string_view text) {
  std::vector<ConfigEntry> entries;
  LineReader reader(text, max_config_bytes);
  for (std::string_view line; reader.next(line);) {
    const auto number = static_cast<int>(reader.line_number());
    try {
      add_entry(entries, number, line);
    } catch (const InputError& error) {
      throw InputError("line " + std::to_string(number) + ": " + error.what());
    }
  }
  return entries;
}

}  // namespace pacman::server
