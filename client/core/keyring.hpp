#pragma once

#include <optional>
#include <string>

#include "protocol/crypto.hpp"

namespace pacman::client {

// What gets a client its seat back after it has died.
struct SeatToken {
  std::string room;
  protocol::Token token{};
  bool operator==(const SeatToken&) const = default;
};

// What a client remembers about one server between runs. This one remembers nothing.
class Keyring {
 public:
  virtual ~Keyring() = default;

  virtual std::optional<std::string> known_fingerprint() { return std::nullopt; }
  virtual void remember_fingerprint(const std::string& /*fingerprint*/) {}

  // Takes over a token that a client of this name left behind and no running one holds: for that
  // room, or for any if none is given.
  virtual std::optional<SeatToken> claim_seat_token(const std::string& /*fingerprint*/,
                                                    const std::string& /*name*/,
                                                    const std::optional<std::string>& /*room*/) {
    return std::nullopt;
  }
  // Replaces the token that this client holds. Repeated every few seconds while it is seated.
  virtual void keep_seat_token(const std::string& /*fingerprint*/, const std::string& /*name*/,
                               const SeatToken& /*seat*/) {}
  virtual void drop_seat_token() {}
};

}  // namespace pacman::client
