// Links that hold a whole replay or maze, and so need no server:
//
//     PAGE/#replay=DATA    PAGE/#maze=DATA
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/game/round_replay.hpp"
#include "protocol/sharing/reading/sealed_link.hpp"

namespace pacman::protocol {

// The characters that chat programs take in one message.
inline constexpr std::size_t longest_link_for_chat = 2000;

struct SharedReplay {
  std::vector<std::uint8_t> file;
};

struct SharedMaze {
  std::string name;
  std::string picture;  // It has even rows of known marks, and may not be playable.
};

// These give the part from the # on. Nothing for a replay that is too long for any link.
std::optional<std::string> link_to(const RoundReplay& replay);
std::string link_to(const SharedMaze& maze);

bool holds_shared_link(std::string_view pasted);
// Whatever stands around the link is passed over. Nothing if there is no such link in it. Throws
// InputError for one that is damaged.
std::optional<std::variant<SharedReplay, SharedMaze>> parse_shared_link(std::string_view pasted);

}  // namespace pacman::protocol
