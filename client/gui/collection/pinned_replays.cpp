#include "client/gui/collection/pinned_replays.hpp"

#include <algorithm>

#include "protocol/crypto.hpp"

namespace pacman::gui {
namespace {

constexpr const char* pin_folder = "pinned/";

}  // namespace

std::vector<std::string> pinned_replays(Shelf& shelf) {
  std::vector<std::string> keys = shelf.names_in(pin_folder);
  for (std::string& key : keys) key.insert(0, pin_folder);
  std::ranges::reverse(keys);
  return keys;
}

std::string key_for_pin(std::string_view file) {
  const protocol::Bytes bytes = protocol::bytes_of(file);
  return pin_folder + std::to_string(protocol::read_replay_header(bytes).start_time) + "-" +
         protocol::to_hex(protocol::hash_bytes(bytes)).append(protocol::replay_extension);
}

}  // namespace pacman::gui
