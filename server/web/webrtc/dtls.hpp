#pragma once

// DTLS over datagrams that the caller carries, by OpenSSL. WebRTC demands it, but our datagrams are
// sealed already, so nothing rests on who the peer is and it is asked for no certificate.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/web/backlog.hpp"

struct ssl_st;
struct ssl_ctx_st;

namespace pacman::server {

// A new key with a certificate that it signed itself, which a browser knows by its fingerprint.
class DtlsIdentity {
 public:
  // Throws std::runtime_error.
  DtlsIdentity();

  // SHA-256, as SDP writes it.
  const std::string& fingerprint() const { return fingerprint_; }

 private:
  friend class DtlsSession;

  std::shared_ptr<ssl_ctx_st> context_;
  std::string fingerprint_;
};

class DtlsSession {
 public:
  enum class Role : std::uint8_t { server, client };
  using Transmit = std::function<void(protocol::Bytes datagram)>;

  DtlsSession(const DtlsIdentity& identity, Role role, Transmit transmit);

  // Returns the messages that the datagram held.
  std::vector<Packet> receive(protocol::Bytes datagram);
  void send(protocol::Bytes message);
  // Begins a client's handshake, and repeats whatever part of either's has gone unanswered.
  void continue_handshake();

  bool is_established() const;
  // It has failed, or the peer has closed it.
  bool has_ended() const { return ended_; }

 private:
  void finish_call(int result);

  std::unique_ptr<ssl_st, void (*)(ssl_st*)> ssl_;
  Transmit transmit_;
  bool ended_ = false;
};

}  // namespace pacman::server
