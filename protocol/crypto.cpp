#include "protocol/crypto.hpp"

#include <sodium.h>

#include <stdexcept>

#include <pacman/input_error.hpp>

namespace pacman::protocol {
namespace {

// This also picks the fastest code for the processor, so everything that makes a key comes here.
void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) throw std::runtime_error("libsodium cannot start");
}

}  // namespace

void fill_random(std::span<std::uint8_t> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

Token hash_bytes(Bytes bytes) {
  start_sodium();
  Token hash{};
  crypto_generichash(hash.data(), hash.size(), bytes.data(), bytes.size(), nullptr, 0);
  return hash;
}

Token authenticate(const Key& key, Bytes bytes) {
  Token tag{};
  crypto_generichash(tag.data(), tag.size(), bytes.data(), bytes.size(), key.data(), key.size());
  return tag;
}

std::uint64_t short_hash(const Token& key, Bytes bytes) {
  std::uint64_t hash = 0;
  crypto_shorthash(reinterpret_cast<unsigned char*>(&hash), bytes.data(), bytes.size(), key.data());
  return hash;
}

bool same_secret(const Token& one, const Token& other) {
  return crypto_verify_16(one.data(), other.data()) == 0;
}

std::string to_hex(Bytes bytes) {
  std::string hex(bytes.size() * 2, '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

std::string to_base64(Bytes bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

std::optional<std::vector<std::uint8_t>> from_base64(std::string_view text) {
  std::vector<std::uint8_t> bytes(text.size() + 1);
  std::size_t size = 0;
  if (text.empty() ||
      sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                        nullptr, sodium_base64_VARIANT_URLSAFE_NO_PADDING) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

std::optional<Token> token_from_hex(std::string_view hex) {
  Token token{};
  std::size_t length = 0;
  const bool read = !hex.empty() && sodium_hex2bin(token.data(), token.size(), hex.data(),
                                                   hex.size(), ": \r\n", &length, nullptr) == 0;
  if (!read || length != token.size()) return std::nullopt;
  return token;
}

std::string fingerprint_of(const Key& server_key) { return to_hex(hash_bytes(server_key)); }

std::string parse_fingerprint(std::string_view text) {
  if (const auto bytes = token_from_hex(text)) return to_hex(*bytes);
  throw InputError("a fingerprint is 32 hexadecimal digits, as the server logs it");
}

Identity::Identity(const Key& seed) {
  start_sodium();
  crypto_sign_seed_keypair(public_key_.data(), secret_key_.data(), seed.data());
}

Signature Identity::sign(Bytes message) const {
  Signature signature{};
  crypto_sign_detached(signature.data(), nullptr, message.data(), message.size(),
                       secret_key_.data());
  return signature;
}

bool is_signed_by(const Key& server_key, Bytes message, const Signature& signature) {
  return crypto_sign_verify_detached(signature.data(), message.data(), message.size(),
                                     server_key.data()) == 0;
}

KeyExchange::KeyExchange() {
  start_sodium();
  crypto_kx_keypair(public_key_.data(), secret_key_.data());
}

KeyExchange::~KeyExchange() { sodium_memzero(secret_key_.data(), secret_key_.size()); }

std::optional<SessionKeys> KeyExchange::as_client(const Key& server) const {
  SessionKeys keys;
  if (crypto_kx_client_session_keys(keys.receiving.data(), keys.sending.data(), public_key_.data(),
                                    secret_key_.data(), server.data()) != 0) {
    return std::nullopt;
  }
  return keys;
}

std::optional<SessionKeys> KeyExchange::as_server(const Key& client) const {
  SessionKeys keys;
  if (crypto_kx_server_session_keys(keys.receiving.data(), keys.sending.data(), public_key_.data(),
                                    secret_key_.data(), client.data()) != 0) {
    return std::nullopt;
  }
  return keys;
}

}  // namespace pacman::protocol
