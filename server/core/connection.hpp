#pragma once

// An encrypted connection to a peer, known by its id and not by its address. It follows the peer to
// a new path, lets each turn through once, and paces its requests. It knows nothing of rooms.

#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "protocol/sentences.hpp"
#include "protocol/wire/channel.hpp"
#include "protocol/wire/cipher.hpp"
#include "protocol/wire/link_quality.hpp"
#include "protocol/wire/sealed_messages.hpp"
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
  // Stands for one that a restart has ended. `predates_password` is whether that has since changed.
  static std::unique_ptr<Connection> ended(const std::optional<protocol::Ip>& peer,
                                           bool predates_password, const Clock& clock,
                                           Counters& counters);

  protocol::ConnectionId id() const { return cipher_.id(); }
  const Handshake& handshake() const { return handshake_; }
  const Path& path() const { return path_; }
  protocol::Duration age() const { return clock_.now() - opened_; }
  protocol::Duration silence() const { return clock_.now() - heard_; }
  // As measured here, once the peer has echoed a stamp.
  const protocol::LinkQuality& link() const { return link_; }
  // From Accept to Login, until it is measured.
  protocol::Duration round_trip() const {
    return link_.is_measured() ? link_.round_trip() : time_to_log_in_;
  }
  // Whether datagrams have lately been lost, in either direction.
  bool is_lossy() const { return link_.loss() > 0 || clock_.now() < lossy_until_; }
  // Whether a measured link has failed, in one direction or in both.
  bool link_has_failed() const;

  // The peer has said that it is going, so nothing more is sent or taken.
  bool is_gone() const { return gone_; }
  void note_gone() { gone_ = true; }
  bool predates_password() const { return predates_password_; }
  // As in its Login.
  std::optional<std::uint64_t> session() const { return session_; }
  void set_session(std::uint64_t session, const Connection* previous) {
    session_ = session;
    if (previous != nullptr && previous->session_ == session) obeyed_ = previous->obeyed_;
  }
  // As in Welcome.
  std::uint32_t obeyed() const { return obeyed_; }

  // Null until a Login is accepted.
  const Client* client() const { return client_; }
  void set_client(const Client& client) {
    client_ = &client;
    time_to_log_in_ = age();
  }

  // Nothing unless the datagram is the peer's own, new, and well formed. It points into `opened`.
  std::optional<protocol::ToServer> open(const Path& from, protocol::Bytes datagram,
                                         protocol::Buffer& opened);
  // Moves to the path that the proof came by, if it is the one that was challenged.
  bool accept_proof(const Path& from, const protocol::PathProof& proof);

  // Nothing acknowledges it, so it is said several times.
  void say_goodbye(protocol::Cause cause);
  // Adds the echo and the acknowledgements, and sends nothing to a peer that seems to be gone.
  // `tick` is that of the snapshot's game, if it has one.
  void send_snapshot(protocol::Snapshot& snapshot, std::uint32_t tick = 0);

  // Notes the stamps, and gives the turns that were not seen before.
  std::span<const protocol::Turn> acknowledge(const protocol::Input& input);
  void count_turn(bool on_time);
  // The newest state of that match which the peer has, if it asks for the turn stream.
  std::optional<std::uint32_t> state_tick(std::uint32_t game_id, int match) const {
    return game_id == game_id_ && match == match_ ? state_tick_ : std::nullopt;
  }

  // The channel. What is sent leaves at the next `flush`, which also repeats what was lost.
  void send(const protocol::ServerMessage& message) {
    send(protocol::share(protocol::encode(message)));
  }
  void send(protocol::SharedBytes message) { channel_.send(std::move(message)); }
  void flush();
  bool is_idle() const { return channel_.is_idle() && !next_request_; }
  bool has_backlog() const { return channel_.backlog() > 0; }
  bool channel_has_failed() const { return channel_.has_failed(clock_.now()); }
  void receive(const protocol::Channel::Packet& packet) { channel_.receive(packet, clock_.now()); }
  // The request that is next, or null. Each waits while the peer is over a rate, or has not read
  // its answers. One that cannot be read is empty.
  const std::optional<protocol::Request>* next_request();
  std::optional<protocol::Request> take_request();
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

  bool is_listening() const;
  std::pair<TokenBucket*, Rate> limit_on_next_request();
  void measure_link(const protocol::Input& input);
  void challenge(const Path& from, std::size_t bytes_received);
  void send_datagram(const protocol::ToClient& message);
  void seal_and_send(const Path& to, protocol::Bytes message);

  const Clock& clock_;
  Counters& counters_;
  protocol::Cipher cipher_;
  Path path_;
  protocol::Time heard_;
  const Client* client_ = nullptr;
  bool gone_ = false;
  bool predates_password_ = false;
  std::optional<std::uint64_t> session_;
  std::uint32_t obeyed_ = 0;

  std::optional<std::uint32_t> stamp_;
  protocol::Time stamp_arrived_;
  protocol::Time echoed_;  // When we sent the newest snapshot that the peer has had.
  protocol::Time lossy_until_;
  protocol::LinkQuality link_;
  std::uint32_t game_id_ = 0;
  int match_ = 0;
  std::optional<std::uint32_t> state_tick_;
  std::optional<std::uint32_t> next_turn_;
  std::uint32_t turns_on_time_ = 0;
  std::optional<std::pair<std::uint32_t, std::uint32_t>> state_sent_;  // Game id and tick.

  protocol::Channel channel_{protocol::max_request_bytes};
  std::optional<std::optional<protocol::Request>> next_request_;
  TokenBucket requests_;
  TokenBucket costly_requests_;
  TokenBucket downloads_;
  std::bitset<protocol::cause_count> refused_for_;

  std::optional<Candidate> candidate_;
  protocol::Time opened_;
  protocol::Duration time_to_log_in_{};
  Handshake handshake_;
};

}  // namespace pacman::server
