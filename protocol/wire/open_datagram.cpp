#include "protocol/wire/open_datagram.hpp"

namespace pacman::protocol {

Buffer open_datagram(const OpenMessage& message) {
  Buffer datagram;
  datagram.assign(open_header());
  datagram.append(encode(message));
  if (std::holds_alternative<Hello>(message) || std::holds_alternative<StatusQuery>(message)) {
    static constexpr std::array<std::uint8_t, padded_query_bytes> zeros{};
    datagram.append(Bytes(zeros).subspan(datagram.size()));
  }
  return datagram;
}

std::optional<OpenMessage> decode_open(Bytes datagram) {
  if (open_version(datagram) != protocol_version) return std::nullopt;
  Buffer aligned;
  aligned.assign(datagram.subspan(open_header_bytes));
  return decode_open_message(aligned.bytes());
}

std::vector<std::uint8_t> signed_part(const Accept& accept, const Key& client_exchange_key) {
  Buffer part;
  part.assign(open_header());
  part.append(write_header({accept.connection, 0}));
  part.append(client_exchange_key);
  part.append(accept.exchange_key);
  return {part.bytes().begin(), part.bytes().end()};
}

Buffer version_datagram(std::uint16_t web_port) {
  Buffer datagram;
  datagram.assign(open_header());
  datagram.append(
      std::array{static_cast<std::uint8_t>(web_port), static_cast<std::uint8_t>(web_port >> 8U)});
  return datagram;
}

std::optional<OtherVersion> other_version(Bytes datagram) {
  const auto version = open_version(datagram);
  if (!version || *version == protocol_version) return std::nullopt;
  const Bytes port = datagram.subspan(open_header_bytes);
  return OtherVersion{*version,
                      static_cast<std::uint16_t>(port.size() < 2 ? 0 : port[0] | port[1] << 8U)};
}

}  // namespace pacman::protocol
