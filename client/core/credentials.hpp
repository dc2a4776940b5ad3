#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/keyring.hpp"
#include "client/core/session_types.hpp"

namespace pacman::client {

// Decides which servers may be told our password, and says who we are to each.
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

  // For the server that was last judged.
  protocol::Login login();
  bool will_be_forgotten() const { return secret_ && secret_->will_be_lost; }

 private:
  const SessionOptions& options_;
  std::shared_ptr<Keyring> keyring_;
  std::string fingerprint_;
  std::optional<Secret> secret_;
  std::uint64_t session_ = protocol::random_value<std::uint64_t>();
};

}  // namespace pacman::client
