#pragma once

// Every use of libsodium outside the Cipher.

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pacman::protocol {

using Bytes = std::span<const std::uint8_t>;
using Key = std::array<std::uint8_t, 32>;
using Signature = std::array<std::uint8_t, 64>;
using Token = std::array<std::uint8_t, 16>;

void fill_random(std::span<std::uint8_t> bytes);

template <typename T>
T random_value() {
  T value{};
  fill_random({reinterpret_cast<std::uint8_t*>(&value), sizeof value});
  return value;
}

inline Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

// BLAKE2b, 128 bits long.
Token hash_bytes(Bytes bytes);
// Keyed BLAKE2b: only the key's holder can make or check one.
Token authenticate(const Key& key, Bytes bytes);
// SipHash, to place what strangers choose in a table.
std::uint64_t short_hash(const Token& key, Bytes bytes);
// Takes the same time wherever they differ.
bool same_secret(const Token& one, const Token& other);

std::string to_hex(Bytes bytes);
// The alphabet for URLs, with no padding.
std::string to_base64(Bytes bytes);
std::optional<std::vector<std::uint8_t>> from_base64(std::string_view text);
std::optional<Token> token_from_hex(std::string_view hex);

// 32 lower-case hex digits.
std::string fingerprint_of(const Key& server_key);
// Takes either case, with or without colons and spaces. Throws InputError.
std::string parse_fingerprint(std::string_view text);

// A server's lasting Ed25519 key. The 32-byte seed is all that needs storing.
class Identity {
 public:
  explicit Identity(const Key& seed);
  const Key& public_key() const { return public_key_; }
  Signature sign(Bytes message) const;

 private:
  Key public_key_{};
  std::array<std::uint8_t, 64> secret_key_{};
};

bool is_signed_by(const Key& server_key, Bytes message, const Signature& signature);

struct SessionKeys {
  Key receiving{};
  Key sending{};
};

// One side's X25519 key, made for one connection and wiped after it.
class KeyExchange {
 public:
  KeyExchange();
  KeyExchange(const KeyExchange&) = default;
  KeyExchange& operator=(const KeyExchange&) = default;
  ~KeyExchange();

  const Key& public_key() const { return public_key_; }
  // Nothing if the other side's key is a weak one.
  std::optional<SessionKeys> as_client(const Key& server) const;
  std::optional<SessionKeys> as_server(const Key& client) const;

 private:
  Key public_key_{};
  Key secret_key_{};
};

}  // namespace pacman::protocol
