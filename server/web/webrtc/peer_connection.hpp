#pragma once

// The server's end of one RTCPeerConnection, once ICE has let it in: SCTP inside DTLS.
//
// A UDP sender can name anyone's address as its own, and only finishing the handshake proves one.
// So nothing is ever sent to another IP address than the first, and little to that until it is
// proved.

#include <cstddef>
#include <optional>
#include <vector>

#include "server/web/webrtc/data_channels.hpp"
#include "server/web/webrtc/dtls.hpp"
#include "server/web/webrtc/sctp.hpp"

namespace pacman::server {

class PeerConnection {
 public:
  static constexpr std::chrono::seconds handshake_time{10};
  // Bytes sent for each one received, before the proof. QUIC allows the same.
  static constexpr std::size_t amplification = 3;

  PeerConnection(const DtlsIdentity& identity, const DataChannelPort::Transmit& transmit,
                 protocol::Time now);
  PeerConnection(const PeerConnection&) = delete;
  PeerConnection& operator=(const PeerConnection&) = delete;

  // Tells it of bytes that came from the peer, DTLS or not.
  void credit(std::size_t bytes) { credit_ += amplification * bytes; }
  // Returns the messages that the datagram completed.
  std::vector<Packet> receive(const UdpEndpoints& from, protocol::Bytes datagram);
  // False if an older message was dropped for it.
  bool send(protocol::Bytes message);
  void update();

  bool is_open() const { return sctp_ && !dtls_.has_ended() && sctp_->is_open(); }
  bool has_ended(protocol::Time now) const;

 private:
  void flush();
  void transmit(protocol::Bytes datagram);

  const DataChannelPort::Transmit& transmit_;
  protocol::Time begun_;
  std::optional<UdpEndpoints> route_;
  std::size_t credit_ = 0;
  DtlsSession dtls_;
  std::optional<SctpAssociation> sctp_;
};

}  // namespace pacman::server
