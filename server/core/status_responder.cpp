#include "server/core/status_responder.hpp"

namespace pacman::server {
namespace {

constexpr Rate query_rate{std::chrono::milliseconds(20), 100};
constexpr Rate all_queries_rate{std::chrono::milliseconds(2), 250};

}  // namespace

StatusResponder::StatusResponder(const Config& config, const Clock& clock, Counters& counters)
    : config_(config), clock_(clock), counters_(counters), queries_(query_rate) {}

bool StatusResponder::may_tell_version(const Path& path) {
  if (queries_.take(path, clock_.now())) return true;
  ++counters_.datagrams_limited;
  return false;
}

bool StatusResponder::may_tell_status(const Path& path) {
  if (queries_.take(path, clock_.now()) && all_queries_.take(all_queries_rate, clock_.now()))
    return true;
  ++counters_.datagrams_limited;
  return false;
}

protocol::ServerStatus StatusResponder::status(const Census& census, bool draining) const {
  return {.name = config_.name,
          .version = config_.version,
          .rooms = static_cast<std::uint32_t>(census.rooms),
          .players = static_cast<std::uint32_t>(census.players),
          .spectators = static_cast<std::uint32_t>(census.spectators),
          .needs_password = !config_.password.empty(),
          .instance = instance_,
          .draining = draining};
}

}  // namespace pacman::server
