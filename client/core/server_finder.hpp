#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/core/network.hpp"
#include "protocol/messages.hpp"

namespace pacman::client {

struct FoundServer {
  protocol::HostAndPort address;  // As it was asked for, or as it answered a search.
  protocol::ServerStatus status;
  double ping_ms = 0;
  bool on_lan = false;  // Found by the search.
  protocol::Time heard;
};

// Asks servers how they are, again and again.
class ServerFinder {
 public:
  explicit ServerFinder(Network& network) : network_(network) {}

  // Adds a server to those that are asked, unless it is among them.
  void ask(const protocol::HostAndPort& server);
  // Also asks every server on the local network.
  void search_lan();
  void update();

  // Those that answered in the last few seconds, in the order of their first answers.
  const std::vector<FoundServer>& found() const { return found_; }
  // A sentence, once a server is known to be out of reach: no such host, or another version.
  const std::optional<Sentence>& problem() const { return problem_; }

 private:
  struct Query {
    std::uint64_t nonce = 0;
    protocol::Time sent;
  };
  struct Target {
    std::optional<protocol::HostAndPort> server;  // Absent for the local network.
    std::unique_ptr<Transport> transport;
    protocol::Time next_query;
    std::deque<Query> queries;
  };

  bool query_if_due(Target& target);
  void take_answers(Target& target);
  void on_datagram(const Target& target, const protocol::Address& from, protocol::Bytes datagram);
  void note(const FoundServer& server);

  Network& network_;
  std::vector<Target> targets_;
  std::vector<FoundServer> found_;
  std::optional<Sentence> problem_;
};

}  // namespace pacman::client
