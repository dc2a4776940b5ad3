#pragma once

// The datagrams that come before a connection: the handshake, the status query, and the answer to
// a program of another version.

#include <cstdint>
#include <optional>
#include <vector>

#include "protocol/messages.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::protocol {

// The header, the message, and for a client's messages the padding.
Buffer open_datagram(const OpenMessage& message);
// Takes any bytes.
std::optional<OpenMessage> decode_open(Bytes datagram);

// What the server signs. It holds the client's fresh key, so no other handshake's signature fits.
std::vector<std::uint8_t> signed_part(const Accept& accept, const Key& client_exchange_key);

// All that a server tells a program of another version. It is laid out the same in every version.
struct OtherVersion {
  int version = 0;
  std::uint16_t web_port = 0;  // Of the server's page. 0 for none, and from version 1.
};
Buffer version_datagram(std::uint16_t web_port);
// Nothing unless it is an open datagram of another version.
std::optional<OtherVersion> other_version(Bytes datagram);

}  // namespace pacman::protocol
