#include "server/core/blocklist.hpp"

#include <algorithm>

#include <pacman/text_file.hpp>

#include "protocol/messages.hpp"
#include "protocol/text.hpp"

namespace pacman::server {
namespace {

// A shorter word is part of too many harmless ones, so it counts only where it stands alone.
constexpr std::size_t most_letters_of_a_short_word = 4;

}  // namespace

Blocklist::Blocklist(std::string_view file) {
  LineReader lines(file, max_bytes);
  for (std::string_view line; lines.next(line);) {
    const std::string entry = protocol::one_line(line.substr(0, line.find('#')));
    if (protocol::printable(entry) != entry)
      refuse(lines.line_number(), 1, std::string("this is not UTF-8 text"));
    const auto word = protocol::clean_name(entry, protocol::max_chat_length);
    if (word) words_.push_back(protocol::bare_letters(*word));
  }
}

bool Blocklist::blocks(std::string_view text) const {
  if (words_.empty()) return false;
  const std::string letters = protocol::bare_letters(text);
  return std::ranges::any_of(words_, [&](const std::string& word) {
    return letters.find(word) != std::string::npos &&
           (!protocol::is_plain_text(word, most_letters_of_a_short_word) ||
            protocol::stands_alone_in(letters, word));
  });
}

}  // namespace pacman::server
