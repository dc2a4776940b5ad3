#pragma once

// What is said in a room: by its members, and by the server about them. All of it is plain text.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/reports.hpp"

namespace pacman::protocol {

inline constexpr std::size_t max_chat_length = 120;  // In characters.

// They travel by number, so the list only grows.
inline constexpr std::array<std::string_view, 6> quick_phrases{
    "Nice one!", "Help!", "Got you!", "Oops!", "Good game!", "Again?"};

struct ChatLine {
  enum class Kind : std::uint8_t { said, phrase, announcement };

  Kind kind = Kind::said;
  PersonId person = nobody;  // Who said it. An announcement has no person, name or colour.
  std::string name;
  std::optional<int> colour;
  std::string text;
  bool operator==(const ChatLine&) const = default;
};

}  // namespace pacman::protocol
