#include "server/ops/serve.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <csignal>
#include <optional>

#include "server/ops/admin.hpp"
#include "server/ops/agones.hpp"
#include "server/ops/loop_link.hpp"
#include "server/ops/metrics_endpoint.hpp"

namespace pacman::server {
namespace {

constexpr const char* farewell = "The server is shutting down.";

void prepare_process() {
  // Otherwise the database could be given descriptor 2, and the log written into it.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  // A log reader that has gone, or a file at its size limit, is a failed write like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

// The ways in which the server is told to stop from outside.
class StopTriggers {
 public:
  StopTriggers(Host& host, std::optional<protocol::Duration> lifetime)
      : signals_(host.io(), SIGINT, SIGTERM), timer_(host.io()) {
    const bool under_nohup = std::signal(SIGHUP, SIG_IGN) == SIG_IGN;
    if (!under_nohup) signals_.add(SIGHUP);
    signals_.async_wait([&host](const std::error_code& cancelled, int number) {
      if (!cancelled) stop(host, strsignal(number));
    });

    if (!lifetime) return;
    timer_.expires_after(*lifetime);
    timer_.async_wait([&host](const std::error_code& cancelled) {
      if (!cancelled) stop(host, "its time is up");
    });
  }

  // Scores are still being written, and Agones answers the news of a shutdown with SIGTERM.
  ~StopTriggers() {
    std::error_code ignored;
    signals_.clear(ignored);
    std::signal(SIGTERM, SIG_IGN);
  }

 private:
  static void stop(Host& host, const std::string& reason) {
    app::log_info("stopping: " + reason);
    host.stop(farewell);
  }

  asio::signal_set signals_;
  asio::steady_timer timer_;
};

}  // namespace

void serve(Settings settings) {
  prepare_process();
  app::set_log_format(settings.log_format);

  const DataFolder folder(settings.data_dir);
  settings.server.key_seed = folder.key_seed();
  Storage storage(folder, settings.storage);
  Host host(settings.server, storage, settings.bind, settings.port);
  const StopTriggers stop_triggers(host, settings.lifetime);
  const VitalsSource vitals = [&host] { return ask_vitals(host); };

  std::optional<MetricsEndpoint> metrics;
  if (settings.metrics_port) {
    metrics.emplace(protocol::Address{settings.metrics_bind, *settings.metrics_port}, vitals,
                    [&storage] {
                      return DiskFigures{storage.replay_bytes(), storage.failures()};
                    });
    app::log_info("metrics and health on " + to_string(metrics->address()));
  }

  Admin admin(host, folder);
  std::optional<app::AdminSocket> admin_socket;
  try {
    admin_socket.emplace(folder.path(), [&](const auto& request) { return admin.handle(request); });
  } catch (const std::runtime_error& error) {
    app::log_warning(std::string("pacman-cli admin will not reach this server: ") + error.what());
  }

  std::optional<AgonesReporter> agones;
  if (settings.agones_port) {
    agones.emplace(AgonesOptions{*settings.agones_port, settings.server.max_clients}, vitals);
  }

  for (const std::string& name : settings.unknown_variables) {
    app::log_warning(name + " is not a setting, and is ignored");
  }
  app::log_info("pacman-server " + settings.server.version + ", data in " + folder.path().string());
  app::log_info("server key fingerprint " + host.fingerprint());
  app::log_info("listening on " + to_string(host.address()));
  host.run();
}

}  // namespace pacman::server
