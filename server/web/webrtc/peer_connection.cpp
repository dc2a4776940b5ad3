#include "server/web/webrtc/peer_connection.hpp"

namespace pacman::server {

PeerConnection::PeerConnection(const DtlsIdentity& identity,
                               const DataChannelPort::Transmit& transmit, protocol::Time now)
    : transmit_(transmit),
      begun_(now),
      dtls_(identity, DtlsSession::Role::server,
            [this](protocol::Bytes datagram) { this->transmit(datagram); }) {}

std::vector<Packet> PeerConnection::receive(const UdpEndpoints& from, protocol::Bytes datagram) {
  if (!route_) route_ = from;
  const std::vector<Packet> packets = dtls_.receive(datagram);
  if (!sctp_ && dtls_.is_established()) sctp_.emplace();
  if (!sctp_) return {};

  // The browser has chosen another candidate, or its router another port.
  if (!packets.empty() && from.remote.ip == route_->remote.ip) route_ = from;
  std::vector<Packet> messages;
  for (const Packet& packet : packets) {
    for (Packet& message : sctp_->receive(packet)) messages.push_back(std::move(message));
  }
  flush();
  return messages;
}

bool PeerConnection::send(protocol::Bytes message) {
  const bool kept_all = sctp_ && sctp_->send(message);
  flush();
  return kept_all;
}

void PeerConnection::update() {
  if (!sctp_) dtls_.continue_handshake();
  flush();
}

bool PeerConnection::has_ended(protocol::Time now) const {
  return dtls_.has_ended() || (now - begun_ > handshake_time && !is_open());
}

void PeerConnection::flush() {
  if (!sctp_) return;
  for (const Packet& packet : sctp_->take_packets()) dtls_.send(packet);
}

void PeerConnection::transmit(protocol::Bytes datagram) {
  if (!dtls_.is_established()) {
    if (datagram.size() > credit_) return;
    credit_ -= datagram.size();
  }
  if (route_) transmit_(*route_, datagram);
}

}  // namespace pacman::server
