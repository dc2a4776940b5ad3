#pragma once

// The whole server but for its transports, clock and disk: datagrams and the time are arguments. It
// is not thread-safe.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/messages.hpp"
#include "protocol/time.hpp"
#include "server/core/archive.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/event_log.hpp"
#include "server/core/transport.hpp"

namespace pacman::server {

struct ClientListing {
  std::uint32_t number = 0;  // Counts up from 1; what `kick` takes.
  std::string name;
  protocol::Address address;
  std::string room;  // Empty between rooms.
  int seat = protocol::unseated;
  bool away = false;
  int rtt_ms = 0;
  TransportKind transport = TransportKind::udp;  // `address` means nothing for `in_process`.
  bool bot = false;                              // As it declared itself.

  // For people to read, in place of `address`.
  std::string origin() const { return describe_peer(transport, address); }
};

// Long enough for nearly any match of versus or royale to finish.
inline constexpr std::chrono::minutes default_drain_time{10};

class Server {
 public:
  Server(Config config, Archive& archive, LogLine log);
  ~Server();

  // Where it listens, which clients are told so that they can invite others. 0 for none.
  void set_ports(std::uint16_t udp, std::uint16_t web);

  // Takes any bytes from anyone.
  void receive(const Path& path, protocol::Bytes datagram, protocol::Time now);
  // Runs whatever is due.
  void update(protocol::Time now);
  // When `update` next has work. Nothing while the server is empty.
  std::optional<protocol::Time> next_deadline() const;

  std::vector<ClientListing> clients() const;
  // The unlisted too.
  std::vector<protocol::RoomSummary> rooms() const;
  Census census() const;
  int client_count() const;
  Counters& counters();
  std::string fingerprint() const;
  // Whether a running game has waited much longer for its tick than a busy machine explains.
  bool is_overdue(protocol::Time now) const;

  // These three are false if there is no such client. `name` must pass clean_player_name.
  bool kick(std::uint32_t number);
  bool set_muted(std::uint32_t number, bool muted);
  bool rename(std::uint32_t number, const std::string& name);
  // Replaces the list, and closes the connections of those on it. Compares by Ip::subscriber.
  void set_bans(const std::vector<protocol::Ip>& banned);
  void announce(std::string_view text);
  // Admits nobody new and starts no game; stops once the running ones have ended. Those still
  // running after `within`, or else `default_drain_time`, are ended with their scores and replays
  // kept. A later call with `within` can bring that deadline forward, but never put it off.
  void drain(std::optional<protocol::Duration> within = {});
  bool is_draining() const;
  // Until the deadline. Nothing unless it is draining.
  std::optional<protocol::Duration> drain_time_left() const;
  // Stores every room for the next run. Then it ends each game, keeping its scores and replay, and
  // tells each client why.
  void stop(protocol::Cause cause = protocol::Cause::stopping);
  bool has_stopped() const;

 private:
  struct Parts;

  void receive_open(const Path& path, protocol::Bytes datagram);
  void advance_clock(protocol::Time now);
  void restore();
  void keep_house();
  void continue_drain();

  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::server
