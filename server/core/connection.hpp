#pragma once

// One encrypted channel to a peer, known by its id and not by its address. It follows the peer to a
// new path, and lets each request and each turn through once. It knows nothing of rooms.

#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "protocol/wire/channel.hpp"
#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/link_quality.hpp"
#include "protocol/wire/open_messages.hpp"
#include "protocol/wire/server_messages.hpp"
#include "server/core/client.hpp"
#include "server/core/clock.hpp"
#include "server/core/counters.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

// What a handshake settled.
struct Handshake {
  Path path;
  protocol::Key client_key{};
  protocol::Accept accept;
};

class Connection {
 public:
  Connection(const Handshake& handshake, const protocol::SessionKeys& keys,
             std::uint64_t first_counter, const Clock& clock, Counters& counters);

  protocol::ConnectionId id() const { return channel_.id(); }
  const Handshake& handshake() const { return handshake_; }
  const Path& path() const { return path_; }
  protocol::Duration age() const { return clock_.now() - opened_; }
  protocol::Duration silence() const { return clock_.now() - heard_; }
  // As measured here. A peer of release 1 does not echo our stamps, so its link never is.
  const protocol::LinkQuality& link() const { return link_; }
  // Whether datagrams have lately been lost, in either direction.
  bool is_lossy() const { return link_.loss() > 0 || clock_.now() < lossy_until_; }
  // Whether a measured link has failed, in one direction or in both.
  bool link_has_failed() const;

  // Null until a Login is accepted.
  const Client* client() const { return client_; }
  void set_client(const Client& client) { client_ = &client; }

  // Nothing unless the datagram is the peer's own, new, and well formed.
  std::optional<protocol::ToServer> open(const Path& from, protocol::Bytes datagram);
  // Moves to the path that the proof came by, if it is the one that was challenged.
  bool accept_proof(const Path& from, const protocol::PathProof& proof);

  void send(const protocol::ToClient& message);
  // Adds the echo and the acknowledgements, and sends nothing to a peer that seems to be gone.
  // `tick` is that of the snapshot's game, if it has one.
  void send_snapshot(protocol::Snapshot snapshot, std::uint32_t tick = 0);

  // Notes the stamps, and gives the turns that were not seen before.
  std::span<const protocol::Turn> acknowledge(const protocol::Input& input);
  void count_turn(bool on_time);

  // Whether to act on a request. The last one to be answered gets its reply again instead.
  bool admit_request(const protocol::Request& request);
  void reply(const protocol::Reply& reply);
  // Returns whether it is this connection's first of that cause.
  bool count_refusal(protocol::Cause cause);

 private:
  // A new path that has not yet proved itself.
  struct Candidate {
    Path path;
    std::uint64_t nonce = 0;
    std::size_t credit = 0;  // Bytes received from it, less those sent to it.
    TokenBucket challenges;
  };

  void measure_link(const protocol::Input& input);
  void challenge(const Path& from, std::size_t bytes_received);
  void seal_and_send(const Path& to, protocol::Bytes message);

  const Clock& clock_;
  Counters& counters_;
  protocol::Channel channel_;
  Path path_;
  protocol::Time heard_;
  const Client* client_ = nullptr;

  std::optional<std::uint32_t> stamp_;
  protocol::Time stamp_arrived_;
  bool wants_stamps_ = false;
  protocol::Time echoed_;  // When we sent the newest snapshot that the peer has had.
  protocol::Time lossy_until_;
  protocol::LinkQuality link_;
  std::optional<std::uint32_t> next_turn_;
  std::uint32_t turns_on_time_ = 0;
  std::optional<std::pair<std::uint32_t, std::uint32_t>> state_sent_;  // Game id and tick.

  std::optional<std::uint32_t> answered_;
  std::vector<std::uint8_t> last_reply_;
  TokenBucket requests_;
  TokenBucket costly_requests_;
  std::bitset<protocol::cause_count> refused_for_;

  std::optional<Candidate> candidate_;
  protocol::Time opened_;
  Handshake handshake_;
};

}  // namespace pacman::server
