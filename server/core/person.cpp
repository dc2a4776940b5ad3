#include "server/core/person.hpp"

#include <algorithm>
#include <string>

namespace pacman::server {
namespace {

// The server's key signs its handshakes, so each other use gets a key of its own.
protocol::Token keyed_hash(const Config& config, std::string_view use, std::string_view text) {
  protocol::Key key{};
  std::ranges::copy(protocol::authenticate(config.key_seed, protocol::bytes_of(use)), key.begin());
  return protocol::authenticate(key, protocol::bytes_of(text));
}

}  // namespace

protocol::PersonId person_id(const Config& config, const PersonKey& key) {
  const protocol::Token hash =
      keyed_hash(config, "person", protocol::to_hex(key.household) + std::to_string(key.number));
  protocol::PersonId id = 0;
  for (std::size_t byte = 0; byte < sizeof id; ++byte) id = id << 8U | hash[byte];
  return std::max(id, protocol::nobody + 1);
}

protocol::Token password_tag(const Config& config, std::string_view password) {
  return keyed_hash(config, "password", password);
}

}  // namespace pacman::server
