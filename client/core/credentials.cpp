#include "client/core/credentials.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {

Credentials::Verdict Credentials::judge(const std::string& fingerprint) {
  const std::string earlier = std::exchange(fingerprint_, fingerprint);
  if (earlier == fingerprint) return {};

  if (!options_.server_key.empty() && options_.server_key != fingerprint) {
    return {
        Ending{Ending::Kind::wrong_key,
               tr("This is not the server that you were sent to. It may have been set up anew, so "
                  "ask for a fresh link.")}};
  }
  const std::string known = earlier.empty() ? keyring_->known_fingerprint().value_or("") : earlier;
  if (known == fingerprint) return {};
  if (known.empty() || (!options_.server_key.empty() && !options_.key_is_from_link)) {
    if (options_.remembers_key) keyring_->remember_fingerprint(fingerprint);
    return {};
  }

  // The new key is not remembered, or a later session would hand it the password unasked.
  if (!options_.password.empty()) {
    return {Ending{Ending::Kind::key_changed,
                   tr("The server's key has changed, so the password was not sent.")}};
  }
  if (!options_.server_key.empty()) return {};
  return {.warning = tr("This server is not the one that you met here before. It was probably set "
                        "up anew, but could be an impostor.")};
}

protocol::Login Credentials::login() {
  if (!secret_) secret_ = options_.is_remembered ? keyring_->secret() : Secret{};
  // Each server is shown something else, so none can pose as us elsewhere or follow us there.
  protocol::Key key{};
  std::ranges::copy(secret_->bytes, key.begin());
  return {.name = options_.name,
          .password = options_.password,
          .household = protocol::authenticate(key, protocol::bytes_of(fingerprint_)),
          .bot = options_.bot,
          .session = session_};
}

}  // namespace pacman::client
