#include "client/core/credentials.hpp"

#include <utility>

#include "protocol/wire/invitation.hpp"

namespace pacman::client {

Credentials::Verdict Credentials::judge(const std::string& fingerprint) {
  const std::string earlier = std::exchange(fingerprint_, fingerprint);
  if (earlier == fingerprint) return {};
  token_.reset();

  if (!options_.server_key.empty() && options_.server_key != fingerprint) {
    return {
        Ending{Ending::Kind::wrong_key,
               tr("This is not the server that you were sent to. It may have been set up anew, so "
                  "ask for a fresh link. The server's key is {key}, not the expected {expected}.",
                  fingerprint, options_.server_key)}};
  }
  const std::string known = earlier.empty() ? keyring_->known_fingerprint().value_or("") : earlier;
  if (known == fingerprint) return {};
  if (known.empty() || !options_.server_key.empty()) {
    if (options_.remembers_key) keyring_->remember_fingerprint(fingerprint);
    return {};
  }

  // The new key is not remembered, or a later session would hand it the password unasked.
  if (options_.password.empty()) {
    return {.warning = tr(
                "This server is not the one that you met here before. It was probably set up anew, "
                "but could be an impostor. The server's key has changed from {old} to {new}.",
                known, fingerprint)};
  }
  return {
      Ending{Ending::Kind::key_changed,
             tr("The server's key has changed from {old} to {new}, so the password was not sent.",
                known, fingerprint)}};
}

protocol::Login Credentials::login(const std::optional<RoomRequest>& destination) {
  if (options_.takes_back_seat && !token_ && !(destination && destination->spectate)) {
    std::optional<std::string> room;
    // A token is kept under the room's name, which an invitation does not tell.
    if (destination && !protocol::looks_like_invitation(destination->name))
      room = destination->name.empty() ? protocol::default_room : destination->name;
    kept_ = keyring_->claim_seat_token(fingerprint_, options_.name, room);
    if (kept_) token_ = kept_->token;
  }
  return {.name = options_.name,
          .password = options_.password,
          .token = token_.value_or(protocol::Token{}),
          .bot = options_.bot};
}

void Credentials::note_seat(const std::string* room, protocol::Time now) {
  constexpr std::chrono::seconds refresh_interval(5);
  if (room == nullptr || !token_ || !options_.takes_back_seat) {
    if (std::exchange(kept_, std::nullopt)) keyring_->drop_seat_token();
    return;
  }
  if (kept_ && kept_->token == *token_ && kept_->room == *room && now - kept_at_ < refresh_interval)
    return;
  kept_ = SeatToken{*room, *token_};
  kept_at_ = now;
  keyring_->keep_seat_token(fingerprint_, options_.name, *kept_);
}

}  // namespace pacman::client
