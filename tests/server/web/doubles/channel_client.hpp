#pragma once

// The browser's end of a data channel, over datagrams that the caller carries.

#include <optional>
#include <string>
#include <vector>

#include "server/web/webrtc/dtls.hpp"
#include "server/web/webrtc/sctp.hpp"

namespace pacman::test {

// The value of "a=NAME:" in an SDP.
std::string sdp_attribute(const std::string& sdp, const std::string& name);
server::Packet ice_check(const std::string& user, const std::string& password);

class ChannelClient {
 public:
  ChannelClient(const std::string& answer, server::DtlsSession::Transmit transmit);
  ChannelClient(const ChannelClient&) = delete;
  ChannelClient& operator=(const ChannelClient&) = delete;

  const server::Packet& check() const { return check_; }
  bool is_checked() const { return is_checked_; }
  bool is_open() const { return sctp_ && sctp_->is_open(); }

  // Begins, and repeats whatever has gone unanswered.
  void update(protocol::Time now);
  std::vector<server::Packet> receive(protocol::Bytes datagram);
  void send(protocol::Bytes message);

 private:
  void flush();

  server::DtlsSession::Transmit transmit_;
  server::Packet check_;
  protocol::Time next_check_;
  bool is_checked_ = false;
  server::DtlsSession dtls_;
  std::optional<server::SctpAssociation> sctp_;
};

}  // namespace pacman::test
