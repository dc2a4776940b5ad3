#include "client/core/client.hpp"

#include <utility>

namespace pacman::client {

Client::Client(std::string host, std::unique_ptr<Transport> transport,
               std::unique_ptr<Keyring> keyring, SessionOptions options, protocol::Time now)
    : host_(std::move(host)),
      transport_(std::move(transport)),
      keyring_(std::move(keyring)),
      session_(std::move(options), *keyring_,
               [this](const protocol::Address& to, protocol::Bytes datagram) {
                 transport_->send(to, datagram);
               }),
      lookup_(now) {}

Client::~Client() {
  try {
    session_.end();
  } catch (...) {
    // Without the goodbye, the server notices the silence instead.
  }
}

void Client::update(protocol::Time now) {
  connect_once_looked_up(now);
  transport_->drain([&](const protocol::Address& from, protocol::Bytes datagram) {
    session_.receive(from, datagram, now);
  });
  session_.update(now);
}

void Client::connect_once_looked_up(protocol::Time now) {
  constexpr std::chrono::seconds longest_lookup(10);
  if (!lookup_) return;
  const auto* addresses = transport_->addresses();
  if (addresses == nullptr && lookup_->waited(now) < longest_lookup) return;
  lookup_.reset();
  if (addresses == nullptr || addresses->empty()) {
    session_.end({Ending::Kind::unknown_host, {}, unknown_host_sentence(host_)});
  } else {
    session_.connect(*addresses, now);
  }
}

}  // namespace pacman::client
