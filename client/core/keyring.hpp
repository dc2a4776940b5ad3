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
// Old names: begin
using SeatTicket = SeatToken;
// Old names: end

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
    // Old names: begin
    if (auto claimed = claim_ticket({}, {}, {})) return claimed;
    // Old names: end
    return std::nullopt;
  }
  // Replaces the token that this client holds. Repeated every few seconds while it is seated.
  virtual void keep_seat_token(const std::string& /*fingerprint*/, const std::string& /*name*/,
                               [[maybe_unused]] const SeatToken& seat) {
    // Old names: begin
    keep_ticket({}, {}, seat);
    // Old names: end
  }
  virtual void drop_seat_token() {
    // Old names: begin
    drop_ticket();
    // Old names: end
  }
  // Old names: begin
  virtual std::optional<SeatToken> claim_ticket(const std::string&, const std::string&,
                                                const std::optional<std::string>&) {
    return std::nullopt;
  }
  virtual void keep_ticket(const std::string&, const std::string&, const SeatToken&) {}
  virtual void drop_ticket() {}
  // Old names: end
};

}  // namespace pacman::client
