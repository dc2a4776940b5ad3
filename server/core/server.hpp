#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/reports.hpp"
#include "protocol/time.hpp"
#include "server/core/archive.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/outbox.hpp"

namespace pacman::server {

struct ClientListing {
  std::uint32_t number = 0;  // Counts up from 1; what `kick` takes.
  std::string name;
  protocol::Address address;
  std::string room;  // Empty between rooms.
  int seat = protocol::unseated;
  bool away = false;
  int rtt_ms = 0;
};

using LogLine = std::function<void(std::string_view)>;

// The whole server but for its socket and clock. Not thread-safe.
class Server {
 public:
  Server(Config config, Outbox& outbox, Archive& archive, LogLine log);
  ~Server();

  // Takes any bytes from anyone.
  void receive(const Path& path, protocol::Bytes datagram, protocol::Time now);
  // Runs whatever is due.
  void update(protocol::Time now);
  // When `update` next has work. Nothing while the server is empty.
  std::optional<protocol::Time> next_deadline() const;

  std::vector<ClientListing> clients() const;
  std::vector<protocol::RoomSummary> rooms() const;
  Census census() const;
  Counters& counters();
  std::string fingerprint() const;
  // Whether a running game has waited much longer for its tick than a busy machine explains.
  bool is_overdue(protocol::Time now) const;

  // False if there is no such client.
  bool kick(std::uint32_t number);
  // Replaces the list, and closes the connections of those on it. Compares by Ip::subscriber.
  void set_bans(const std::vector<protocol::Ip>& banned);
  void announce(std::string_view text);
  // Admits nobody new and starts no game; stops once the running ones have ended.
  void drain();
  bool is_draining() const;
  // Ends every game, keeping its scores and replay, and tells each client why.
  void stop(std::string_view sentence);
  bool has_stopped() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pacman::server
