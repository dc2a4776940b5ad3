// The text of a link that holds a replay or a maze: a field, a version, its bytes and a check.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/game/packing.hpp"

namespace pacman::protocol {

inline constexpr char link_version = '1';
inline constexpr std::string_view replay_field = "#replay=";
inline constexpr std::string_view maze_field = "#maze=";
// In characters: the link, and the text in which it is looked for.
inline constexpr std::size_t longest_shared_link = 32'000;
inline constexpr std::size_t longest_pasted_link = 4 * longest_shared_link;

// The programs have these from libsodium, and the Python package from Python.
struct LinkCoding {
  std::string (*hash_in_hex)(std::string_view text);  // BLAKE2b, of 16 bytes.
  std::optional<packing::Buffer> (*from_base64)(
      std::string_view text);  // For URLs, with no padding.

  std::string check_of(std::string_view text) const;
};

// From its field on, in text whose escapes have been decoded. Empty if there is none.
std::string_view link_in(std::string_view text);

// `text` begins with the field. A terminal or a mail program may have broken its line. Throws
// InputError.
packing::Buffer unsealed(std::string_view field, std::string_view text, const LinkCoding& coding);

[[noreturn]] void refuse_damaged_link();

}  // namespace pacman::protocol
