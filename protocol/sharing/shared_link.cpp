#include "protocol/sharing/shared_link.hpp"

#include "protocol/crypto.hpp"
#include "protocol/pasted_address.hpp"
#include "protocol/sharing/packed_replay.hpp"
#include "protocol/sharing/reading/packed_maze.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr LinkCoding coding{
    [](std::string_view text) { return to_hex(hash_bytes(bytes_of(text))); }, from_base64};

std::string decoded(std::string_view pasted) {
  return percent_decoded(pasted.substr(0, longest_pasted_link));
}

// Chat programs read _ as Markdown. The check's digits keep the link from ending in a mark.
std::string sealed(std::string_view field, const packing::Buffer& bytes) {
  std::string text = std::string(field) + link_version + to_base64(bytes);
  std::ranges::replace(text, '_', '.');
  return text + coding.check_of(text);
}

}  // namespace

bool holds_shared_link(std::string_view pasted) { return !link_in(decoded(pasted)).empty(); }

std::optional<std::string> link_to(const RoundReplay& replay) {
  const std::optional packed = pack_replay(replay);
  if (!packed) return std::nullopt;
  std::string link = sealed(replay_field, *packed);
  return link.size() <= longest_shared_link ? std::optional(std::move(link)) : std::nullopt;
}

std::string link_to(const SharedMaze& maze) {
  packing::Buffer bytes;
  packing::append_sized(bytes, maze.name);
  pack_maze(maze.picture, bytes);
  return sealed(maze_field, bytes);
}

std::optional<std::variant<SharedReplay, SharedMaze>> parse_shared_link(std::string_view pasted) {
  const std::string link = std::string(link_in(decoded(pasted)));
  if (link.empty()) return std::nullopt;
  const bool is_replay = link.starts_with(replay_field);
  const packing::Buffer bytes = unsealed(is_replay ? replay_field : maze_field, link, coding);

  packing::Unpacker in(bytes);
  std::variant<SharedReplay, SharedMaze> shared;
  if (is_replay) {
    shared = SharedReplay{unpack_replay(in)};
  } else {
    shared = SharedMaze{clean_name(in.text()).value_or("custom"), unpack_maze(in)};
  }
  if (!in.good() || !in.rest().empty()) refuse_damaged_link();
  return shared;
}

}  // namespace pacman::protocol
