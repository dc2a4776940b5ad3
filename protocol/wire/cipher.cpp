#include "protocol/wire/cipher.hpp"

#include <sodium.h>

#include <algorithm>

namespace pacman::protocol {
namespace {

constexpr std::size_t nonce_offset = sealed_header_bytes - crypto_aead_chacha20poly1305_NPUBBYTES;
static_assert(tag_bytes == crypto_aead_chacha20poly1305_ABYTES);

}  // namespace

bool ReplayWindow::is_fresh(std::uint64_t counter) const {
  if (seen_.none() || counter > newest_) return true;
  return newest_ - counter < length && !seen_[newest_ - counter];
}

void ReplayWindow::mark(std::uint64_t counter) {
  oldest_ = seen_.none() ? counter : std::min(oldest_, counter);
  if (counter > newest_) {
    seen_ <<= std::min<std::uint64_t>(counter - newest_, length);
    newest_ = counter;
  }
  seen_[newest_ - counter] = true;
}

int ReplayWindow::expected() const {
  if (seen_.none()) return 0;
  return static_cast<int>(std::min<std::uint64_t>(newest_ - oldest_, length - 1)) + 1;
}

Cipher::Cipher(ConnectionId id, const SessionKeys& keys, std::uint64_t first_counter)
    : id_(id), keys_(keys), next_counter_(first_counter) {}

Cipher::~Cipher() { sodium_memzero(&keys_, sizeof keys_); }

void Cipher::seal(Bytes message, Buffer& datagram) {
  const auto header = write_header({id_, next_counter_++});
  datagram.assign(header);
  datagram.resize(message.size() + sealing_bytes);
  crypto_aead_chacha20poly1305_encrypt(datagram.data() + header.size(), nullptr, message.data(),
                                       message.size(), header.data(), header.size(), nullptr,
                                       &header[nonce_offset], keys_.sending.data());
}

std::optional<std::uint64_t> Cipher::open(Bytes datagram, Buffer& message) {
  const auto header = sealed_header(datagram);
  if (!header || header->connection != id_ || !window_.is_fresh(header->counter)) {
    return std::nullopt;
  }
  const Bytes sealed = datagram.subspan(sealed_header_bytes);
  message.resize(sealed.size() - tag_bytes);
  if (crypto_aead_chacha20poly1305_decrypt(message.data(), nullptr, nullptr, sealed.data(),
                                           sealed.size(), datagram.data(), sealed_header_bytes,
                                           &datagram[nonce_offset], keys_.receiving.data()) != 0) {
    return std::nullopt;
  }
  window_.mark(header->counter);
  return header->counter;
}

}  // namespace pacman::protocol
