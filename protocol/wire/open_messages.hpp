#pragma once

// What is said before there is a channel: the handshake and the status query.

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "protocol/crypto.hpp"
#include "protocol/reports.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::protocol {

struct Hello {
  Key exchange_key{};
  std::optional<Token> cookie;
  bool operator==(const Hello&) const = default;
};

struct Retry {
  Key client_exchange_key{};
  Token cookie{};
  bool operator==(const Retry&) const = default;
};

struct Accept {
  ConnectionId connection = 0;
  Key server_key{};
  Key exchange_key{};
  Signature signature{};
  bool operator==(const Accept&) const = default;
};

struct StatusQuery {
  std::uint64_t nonce = 0;
  bool operator==(const StatusQuery&) const = default;
};

struct StatusReply {
  std::uint64_t nonce = 0;
  ServerStatus status;
  bool operator==(const StatusReply&) const = default;
};

using OpenMessage = std::variant<Hello, Retry, Accept, StatusQuery, StatusReply>;

// A whole datagram: the header, the message, and for a client's messages the padding.
void encode(const OpenMessage& message, Buffer& datagram);
// Takes any bytes.
std::optional<OpenMessage> decode_open(Bytes datagram);

// What the server signs. It holds the client's fresh key, so no other handshake's signature fits.
std::vector<std::uint8_t> signed_part(const Accept& accept, const Key& client_exchange_key);

}  // namespace pacman::protocol
