#include "server/core/status_responder.hpp"

#include "protocol/wire/open_datagram.hpp"

namespace pacman::server {
namespace {

constexpr Rate query_rate{std::chrono::milliseconds(20), 100};
constexpr Rate all_queries_rate{std::chrono::milliseconds(2), 250};
// Such a datagram's address may be forged, so these must not crowd the log.
constexpr Rate version_line_rate{std::chrono::seconds(10), 1};

}  // namespace

StatusResponder::StatusResponder(const Config& config, const Clock& clock, Counters& counters,
                                 EventLog& log)
    : config_(config), clock_(clock), counters_(counters), log_(log), queries_(query_rate) {}

void StatusResponder::tell_version(const Path& path, int their_version, std::uint16_t web_port) {
  if (!queries_.take(path, clock_.now())) {
    ++counters_.datagrams_limited;
    return;
  }
  send_counted(path, protocol::version_datagram(web_port).bytes(), counters_);
  if (!version_lines_.take(version_line_rate, clock_.now())) return;
  log_.write("a program at " + describe_peer(path) + " speaks protocol version " +
             std::to_string(their_version) + " and this server speaks version " +
             std::to_string(protocol::protocol_version) + ", so " +
             (their_version < protocol::protocol_version ? "that program" : "this server") +
             " needs upgrading");
}

bool StatusResponder::may_tell_status(const Path& path) {
  if (queries_.take(path, clock_.now()) && all_queries_.take(all_queries_rate, clock_.now()))
    return true;
  ++counters_.datagrams_limited;
  return false;
}

protocol::ServerStatus StatusResponder::status(const Census& census, bool draining) const {
  return {.server_name = config_.name,
          .version = config_.version,
          .rooms = static_cast<std::uint32_t>(census.rooms),
          .players = static_cast<std::uint32_t>(census.players),
          .spectators = static_cast<std::uint32_t>(census.spectators),
          .needs_password = !config_.password.empty(),
          .instance = instance_,
          .draining = draining};
}

}  // namespace pacman::server
