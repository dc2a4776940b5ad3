#pragma once

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/open_messages.hpp"
#include "protocol/wire/server_messages.hpp"
#include "server/core/context.hpp"
#include "server/core/member.hpp"

namespace pacman::server {

// One client's channel, known by its id and not by its address.
class Connection {
 public:
  Connection(Context& context, const Path& path, const protocol::Key& client_key,
             const protocol::Accept& accept, const protocol::SessionKeys& keys);

  protocol::ConnectionId id() const { return channel_.id(); }
  const Path& path() const { return path_; }
  const protocol::Key& client_key() const { return client_key_; }
  const protocol::Accept& accept() const { return accept_; }
  protocol::Duration age() const { return context_.now - opened_; }
  protocol::Duration silence() const { return context_.now - heard_; }

  // Nothing unless the datagram is the client's own, new, and well formed.
  std::optional<protocol::ToServer> open(const Path& from, protocol::Bytes datagram);
  void send(const protocol::ToClient& message);
  // Adds what this client alone needs to know. Sends nothing to one that seems to be gone.
  void send_snapshot(protocol::Snapshot snapshot);

  // Moves to the address that the proof came from, if it is the one that was challenged.
  bool accept_proof(const Path& from, const protocol::PathProof& proof);

  // Notes the stamp, and gives the place in `input` of the first turn not seen before.
  std::size_t acknowledge(const protocol::Input& input);
  void count_turn(bool on_time);

  // Whether to act on a request. The last one to be answered gets its reply again instead.
  bool admit_request(const protocol::Request& request);
  void reply(const protocol::Reply& reply);

  std::unique_ptr<Member> member;  // Null until a Login is accepted.
  std::bitset<protocol::cause_count> refusals_logged;

 private:
  struct Candidate {
    Path path;
    std::uint64_t nonce = 0;
    std::size_t credit = 0;  // Bytes received from it, less those sent to it.
    Allowance challenges;
  };

  void challenge(const Path& from, std::size_t bytes_received);
  void seal_and_send(protocol::Bytes message);

  Context& context_;
  protocol::Channel channel_;
  Path path_;
  protocol::Time heard_;
  std::optional<std::uint32_t> stamp_;
  protocol::Time stamp_arrived_;
  std::optional<std::uint32_t> next_turn_;
  std::uint32_t turns_on_time_ = 0;

  std::optional<std::uint32_t> answered_;
  std::vector<std::uint8_t> last_reply_;
  Allowance requests_;
  Allowance joins_;
  std::optional<Candidate> candidate_;

  protocol::Time opened_;
  protocol::Key client_key_;
  protocol::Accept accept_;
};

}  // namespace pacman::server
