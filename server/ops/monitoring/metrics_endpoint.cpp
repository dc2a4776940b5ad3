#include "server/ops/monitoring/metrics_endpoint.hpp"

#include <httplib.h>

#include <system_error>

namespace pacman::server {
namespace {

using namespace std::chrono_literals;

constexpr int service_unavailable = 503;
constexpr std::size_t worker_count = 4;

void set_text(httplib::Response& response, std::string_view text) {
  response.set_content(std::string(text) + "\n", "text/plain");
}

void add_routes(httplib::Server& http, const VitalsSource& vitals) {
  http.Get("/metrics", [vitals](const httplib::Request&, httplib::Response& response) {
    const std::optional<Vitals> now = vitals();
    if (now) return response.set_content(metrics_text(*now), "text/plain; version=0.0.4");
    response.status = service_unavailable;
    set_text(response, health_problem(now));
  });
  http.Get("/healthz", [vitals](const httplib::Request&, httplib::Response& response) {
    const std::string_view problem = health_problem(vitals());
    if (!problem.empty()) response.status = service_unavailable;
    set_text(response, problem.empty() ? "ok" : problem);
  });
}

}  // namespace

MetricsEndpoint::MetricsEndpoint(const protocol::Address& address, const VitalsSource& vitals)
    : address_(address), http_(std::make_unique<httplib::Server>()) {
  add_routes(*http_, vitals);
  http_->new_task_queue = [] { return new httplib::ThreadPool(worker_count); };
  // Stopping waits for open connections, so none may linger.
  http_->set_keep_alive_max_count(1).set_keep_alive_timeout(1);
  http_->set_read_timeout(500ms).set_write_timeout(500ms).set_payload_max_length(0);
  // The library's default is SO_REUSEPORT, under which two servers share a port with no error.
  http_->set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });

  const std::string ip = to_string(address.ip);
  int port = address.port;
  if (port == 0) {
    port = http_->bind_to_any_port(ip);
  } else if (!http_->bind_to_port(ip, port)) {
    port = -1;
  }
  if (const int cause = errno; port < 0) {
    throw std::system_error(cause, std::generic_category(),
                            "cannot serve metrics on " + to_string(address));
  }
  address_.port = static_cast<std::uint16_t>(port);

  listening_ = std::async(std::launch::async, [this] { http_->listen_after_bind(); });
  // The library ignores a stop that comes before it is running.
  while (!http_->is_running() && listening_.wait_for(1ms) == std::future_status::timeout) {
  }
}

MetricsEndpoint::~MetricsEndpoint() {
  http_->stop();
  listening_.wait();
}

}  // namespace pacman::server
