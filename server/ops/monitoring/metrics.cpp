#include "server/ops/monitoring/metrics.hpp"

#include <prometheus/text_serializer.h>

#include <ctime>
#include <limits>
#include <vector>

#include "app/version/version.hpp"
#include "os/process.hpp"

namespace pacman::server {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricFamily;
using prometheus::MetricType;

template <typename Number>
ClientMetric sample(Number value, std::vector<ClientMetric::Label> labels = {}) {
  ClientMetric metric;
  metric.label = std::move(labels);
  metric.counter.value = metric.gauge.value = static_cast<double>(value);
  return metric;
}

template <typename Number>
MetricFamily gauge(const char* name, const char* help, Number value) {
  return {name, help, MetricType::Gauge, {sample(value)}};
}

template <typename Number>
MetricFamily counter(const char* name, const char* help, Number value) {
  return {name, help, MetricType::Counter, {sample(value)}};
}

MetricFamily histogram(const char* name, const char* help, const Histogram& source) {
  ClientMetric metric;
  auto& target = metric.histogram;
  target.sample_sum = source.sum;
  for (std::size_t index = 0; index < source.counts.size(); ++index) {
    target.sample_count += source.counts[index];
    target.bucket.push_back({target.sample_count, index < Histogram::bounds.size()
                                                      ? Histogram::bounds[index]
                                                      : std::numeric_limits<double>::infinity()});
  }
  return {name, help, MetricType::Histogram, {metric}};
}

MetricFamily refusals(const Counters& counters) {
  MetricFamily family{"pacman_refusals_total", "Requests turned down and connections closed.",
                      MetricType::Counter};
  for (const protocol::Cause cause : wire::EnumValuesCause()) {
    if (protocol::general_cause(cause) != cause) continue;
    const std::string name(protocol::name_of(cause));
    family.metric.push_back(sample(counters.refusals[static_cast<int>(cause)], {{"cause", name}}));
  }
  return family;
}

}  // namespace

std::string metrics_text(const Vitals& vitals) {
  const Census& now = vitals.census;
  const Counters& total = vitals.counters;
  const GatewayCounters& web = vitals.gateway;
  const StorageVitals& disk = vitals.storage;
  return prometheus::TextSerializer().Serialize({
      {"pacman_build_info",
       "Always 1; the release is its label.",
       MetricType::Gauge,
       {sample(1, {{"version", std::string(app::version())}})}},
      gauge("pacman_rooms", "Rooms, the default one included.", now.rooms),
      gauge("pacman_running_games", "Rooms with a game under way.", now.running_games),
      gauge("pacman_players", "People in a seat.", now.players),
      gauge("pacman_spectators", "People in a room without a seat.", now.spectators),
      gauge("pacman_clients", "What max-clients limits, held seats included.", now.clients),
      gauge("pacman_handshakes", "Proved their address, not yet admitted.", now.handshakes),
      gauge("pacman_draining", "1 while the server drains.", vitals.draining),

      counter("pacman_games_total", "Games begun.", total.games),
      counter("pacman_ticks_total", "Steps of a game.", total.ticks),
      counter("pacman_dropped_ticks_total", "Steps given up after a stall.", total.dropped_ticks),
      histogram("pacman_tick_duration_seconds", "The work of one waking.", total.tick_time),
      histogram("pacman_tick_lateness_seconds", "From a deadline to its waking.",
                total.tick_lateness),

      counter("pacman_snapshots_total", "Snapshots sent.", total.snapshots),
      counter("pacman_turns_total", "Turns received.", total.turns),
      counter("pacman_late_turns_total", "Turns that came after their tick.", total.late_turns),
      histogram("pacman_round_trip_seconds", "As clients report it, once a second each.",
                total.round_trip),

      counter("pacman_received_datagrams_total", "Datagrams received.", total.datagrams_received),
      counter("pacman_sent_datagrams_total", "Datagrams sent.", total.datagrams_sent),
      counter("pacman_received_bytes_total", "Their payload, as received.", total.bytes_received),
      counter("pacman_sent_bytes_total", "Their payload, as sent.", total.bytes_sent),
      counter("pacman_invalid_datagrams_total", "Dropped as junk, forged or repeated.",
              total.datagrams_invalid),
      counter("pacman_limited_datagrams_total", "Dropped by a rate limit.",
              total.datagrams_limited),
      refusals(total),

      gauge("pacman_web_http_connections", "Those that are not WebSockets.", web.http_connections),
      gauge("pacman_web_websockets", "One for each browser.", web.websockets),
      gauge("pacman_web_data_channels", "Open WebRTC data channels.", web.data_channels),
      counter("pacman_web_requests_total", "HTTP requests.", web.requests),
      counter("pacman_web_limited_connections_total", "Cut off for their number, size or rate.",
              web.connections_limited),
      counter("pacman_web_dropped_datagrams_total", "Stale, over a rate, or for no data channel.",
              web.datagrams_dropped),

      gauge("pacman_replay_bytes", "Disk space counted against the quota.", disk.replay_bytes),
      counter("pacman_storage_failures_total", "Writes that failed.", disk.failures),
      gauge("pacman_storage_unsaved", "1 while scores or bans cannot be saved.", !disk.saving),
      counter("process_cpu_seconds_total", "Processor time used.",
              static_cast<double>(std::clock()) / CLOCKS_PER_SEC),
      gauge("process_resident_memory_bytes", "Resident memory.", os::resident_bytes()),
  });
}

plain_http::Endpoint::Handler metrics_routes(VitalsSource source) {
  return [source = std::move(source)](const plain_http::Request& request) -> plain_http::Reply {
    if (request.method != "GET" || (request.path != "/metrics" && request.path != "/healthz"))
      return {404, "There are only /metrics and /healthz.\n"};
    const std::optional<Vitals> vitals = source();
    if (vitals && request.path == "/metrics")
      return {200, metrics_text(*vitals), "text/plain; version=0.0.4"};
    const std::string problem(health_problem(vitals));
    if (!problem.empty()) return {503, problem + "\n"};
    return {200, "ok\n"};
  };
}

}  // namespace pacman::server
