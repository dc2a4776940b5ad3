#pragma once

#include <optional>
#include <string>

#include "protocol/crypto.hpp"

namespace pacman::client {

// What makes somebody the same person on their next visit. An installation or a browser has one,
// for all servers. It is never shown, logged or sent.
struct Secret {
  protocol::Token bytes = protocol::random_value<protocol::Token>();
  bool will_be_lost = false;  // It could not be stored, so it ends with this tab or program.
};

// What a client remembers for one server between runs. This one remembers nothing.
class Keyring {
 public:
  virtual ~Keyring() = default;

  virtual Secret secret() { return {}; }
  virtual std::optional<std::string> known_fingerprint() { return std::nullopt; }
  virtual void remember_fingerprint(const std::string& /*fingerprint*/) {}
};

}  // namespace pacman::client
