// Whatever comes to an open data channel. Each piece of the input is tried in three ways: as a
// datagram, as the user name of a check, and as chunks in a packet that SCTP will accept.

#include <usrsctp.h>

#include <cstdlib>
#include <cstring>
#include <deque>

#include "protocol/wire/datagram.hpp"
#include "server/web/webrtc/data_channels.hpp"
#include "tests/server/web/doubles/channel_client.hpp"
#include "tests/support/framing.hpp"

using namespace pacman;
using protocol::Bytes;
using server::Packet;

namespace {

void check_size(Bytes message) {
  if (message.size() > protocol::max_datagram_bytes) std::abort();
}

void try_datagrams(const std::vector<Bytes>& pieces) {
  static server::GatewayTally tally;
  static std::deque<Packet> to_client;
  static const auto port = server::make_data_channel_port(
      [](const server::UdpEndpoints&, Bytes bytes) {
        to_client.emplace_back(bytes.begin(), bytes.end());
      },
      tally);
  static protocol::Time now;
  now += std::chrono::seconds(1);

  const server::UdpEndpoints route{{protocol::Ip::from_v4({192, 0, 2, 1}), 1000}};
  const auto channel = port->offer(check_size);
  test::ChannelClient client(channel->answer(),
                             [&](Bytes datagram) { port->receive(route, datagram, now); });
  client.update(now);
  // The first piece comes before the handshake, and the others after it.
  for (const Bytes piece : pieces) {
    port->receive(route, piece, now);
    const std::string name(piece.begin(),
                           piece.begin() + std::min<std::ptrdiff_t>(std::ssize(piece), 100));
    port->receive(route, test::ice_check(name, "guess"), now);
    for (; !to_client.empty(); to_client.pop_front()) client.receive(to_client.front());
  }
  port->update(now);
  to_client.clear();
}

void try_chunks(const std::vector<Bytes>& pieces) {
  server::SctpAssociation ours;
  server::SctpAssociation theirs;
  Packet header;
  for (int round = 0; round < 4; ++round) {
    for (const Packet& packet : ours.take_packets()) theirs.receive(packet);
    for (const Packet& packet : theirs.take_packets()) ours.receive(header = packet);
  }
  if (!ours.is_open()) std::abort();
  header.resize(sizeof(sctp_common_header));

  for (const Bytes piece : pieces) {
    Packet packet = header;
    packet.insert(packet.end(), piece.begin(), piece.end());
    std::uint8_t* const checksum = &packet[offsetof(sctp_common_header, crc32c)];
    std::memset(checksum, 0, sizeof(std::uint32_t));
    const std::uint32_t crc = usrsctp_crc32c(packet.data(), packet.size());
    std::memcpy(checksum, &crc, sizeof crc);
    for (const Packet& message : ours.receive(packet)) check_size(message);
    ours.send(piece);
    ours.take_packets();
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::vector<Bytes> pieces = test::unframe({data, size}, 1500);
  try_datagrams(pieces);
  try_chunks(pieces);
  return 0;
}
