#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "client/core/session_types.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// Decides which servers may be told our password and token, and looks after the token.
class Credentials {
 public:
  Credentials(const SessionOptions& options, std::shared_ptr<Keyring> keyring)
      : options_(options), keyring_(std::move(keyring)) {}

  struct Verdict {
    std::optional<Ending> ending;
    std::optional<Sentence> warning;
  };
  Verdict judge(const std::string& fingerprint);
  const std::string& fingerprint() const { return fingerprint_; }

  protocol::Login login(const std::optional<RoomRequest>& destination);
  void set_token(const protocol::Token& token) { token_ = token; }
  // Keeps the seat token for as long as we have a seat in this room; null for none.
  void note_seat(const std::string* room, protocol::Time now);

 private:
  const SessionOptions& options_;
  std::shared_ptr<Keyring> keyring_;
  std::string fingerprint_;
  std::optional<protocol::Token> token_;
  std::optional<SeatToken> kept_;
  protocol::Time kept_at_;
};

}  // namespace pacman::client
