#include "tests/server/web/doubles/channel_client.hpp"

#include <stun/usages/ice.h>

#include <utility>

#include "server/web/webrtc/data_channels.hpp"

namespace pacman::test {
namespace {

const server::DtlsIdentity& browser_identity() {
  static const server::DtlsIdentity identity;
  return identity;
}

}  // namespace

std::string sdp_attribute(const std::string& sdp, const std::string& name) {
  const std::size_t start = sdp.find("a=" + name + ":") + name.size() + 3;
  return sdp.substr(start, sdp.find('\r', start) - start);
}

server::Packet ice_check(const std::string& user, const std::string& password) {
  constexpr std::uint16_t no_attributes = 0;
  StunAgent agent;
  stun_agent_init(&agent, &no_attributes, STUN_COMPATIBILITY_RFC5389,
                  STUN_AGENT_USAGE_USE_FINGERPRINT);
  StunMessage message;
  server::Packet check(256);
  check.resize(stun_usage_ice_conncheck_create(
      &agent, &message, check.data(), check.size(), protocol::bytes_of(user).data(), user.size(),
      password.empty() ? nullptr : protocol::bytes_of(password).data(), password.size(), true, true,
      1, 1, nullptr, STUN_USAGE_ICE_COMPATIBILITY_RFC5245));
  return check;
}

ChannelClient::ChannelClient(const std::string& answer, server::DtlsSession::Transmit transmit)
    : transmit_(std::move(transmit)),
      check_(ice_check(sdp_attribute(answer, "ice-ufrag") + ":" +
                           std::to_string(protocol::random_value<std::uint64_t>()),
                       sdp_attribute(answer, "ice-pwd"))),
      dtls_(browser_identity(), server::DtlsSession::Role::client, transmit_) {}

void ChannelClient::update(protocol::Time now) {
  if (now >= next_check_) {
    transmit_(check_);
    next_check_ = now + std::chrono::milliseconds(is_open() ? 2500 : 500);
  }
  if (is_checked_ && !sctp_) dtls_.continue_handshake();
  flush();
}

std::vector<server::Packet> ChannelClient::receive(protocol::Bytes datagram) {
  std::vector<server::Packet> messages;
  if (!server::is_dtls(datagram)) {
    if (!std::exchange(is_checked_, true)) dtls_.continue_handshake();
    return messages;
  }
  const std::vector<server::Packet> packets = dtls_.receive(datagram);
  if (!dtls_.is_established()) return messages;
  server::SctpAssociation& sctp = sctp_ ? *sctp_ : sctp_.emplace();
  for (const server::Packet& packet : packets) {
    std::ranges::move(sctp.receive(packet), std::back_inserter(messages));
  }
  flush();
  return messages;
}

void ChannelClient::send(protocol::Bytes message) {
  if (sctp_) sctp_->send(message);
  flush();
}

void ChannelClient::flush() {
  if (!sctp_) return;
  for (const server::Packet& packet : sctp_->take_packets()) dtls_.send(packet);
}

}  // namespace pacman::test
