#pragma once

// Text that comes from people: names, sentences and passwords. What is received or was stored need
// only be plain, since the first release allowed more in a name than `clean_name` now does.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace pacman::protocol {

// Limits in characters, which here are code points after composition (NFC).
inline constexpr std::size_t max_name_length = 16;  // Players, rooms and mazes.
inline constexpr std::size_t max_server_name_length = 48;
inline constexpr std::size_t max_sentence_length = 200;  // Announcements and refusals.
inline constexpr std::size_t max_password_bytes = 256;

// Valid UTF-8 within the limit, with nothing that steers a terminal or the direction of writing.
bool is_plain_text(std::string_view text, std::size_t max_length);

// Composed, without direction marks or other invisible characters, and with single spaces between
// its words. Nothing unless it is plain text with something to see.
std::optional<std::string> clean_name(std::string_view text,
                                      std::size_t max_length = max_name_length);

// As clean_name, and a name that would pass for one of the game's own bots, such as "Bot 2" or
// "(bot)", becomes "Player 2" or "Player". So does "Server".
std::optional<std::string> clean_player_name(std::string_view text);

// As clean_name, but throws an InputError that begins with `what`, such as "The room name".
std::string require_name(std::string_view text, std::string_view what,
                         std::size_t max_length = max_name_length);

// Pasted text with spaces for its tabs and line breaks, and no changes of writing direction.
std::string one_line(std::string_view text);

// Equal for names that differ only in letter case or in invisible marks.
std::string comparable_name(std::string_view name);

// The same, and without accents: how a blocked word is found.
std::string bare_letters(std::string_view text);

// Whether `word` is in `text` with no letter of an alphabet on either side of it.
bool stands_alone_in(std::string_view text, std::string_view word);

// Ends in the number, and is cut to make room for it. It never passes for a bot.
std::string numbered_name(std::string_view name, char separator, std::size_t number);

// Any bytes as plain text: whatever is not becomes U+FFFD, and the rest is cut at the limit.
std::string printable(std::string_view text, std::size_t max_length = std::string::npos);

}  // namespace pacman::protocol
