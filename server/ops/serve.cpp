#include "server/ops/serve.hpp"

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <asio/steady_timer.hpp>
#include <optional>

#include "os/process.hpp"
#include "os/signals.hpp"
#include "protocol/wire/invitation.hpp"
#include "server/admin/admin.hpp"
#include "server/admin/ask_loop.hpp"
#include "server/admin/database_watcher.hpp"
#include "server/ops/public_access.hpp"

namespace pacman::server {
namespace {

// The ways in which the server is told to stop from outside.
class StopTriggers {
 public:
  StopTriggers(Host& host, std::optional<protocol::Duration> lifetime)
      : signals_(host.io()), timer_(host.io()) {
    for (const int number : os::stop_signals()) signals_.add(number);
    signals_.async_wait([&host](const std::error_code& cancelled, int number) {
      if (!cancelled) stop(host, os::describe_signal(number));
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
    os::ignore_termination();
  }

 private:
  static void stop(Host& host, const std::string& reason) {
    app::log_info("stopping: " + reason);
    host.stop();
  }

  asio::signal_set signals_;
  asio::steady_timer timer_;
};

void run_server(const ServerSettings& settings, const DataFolder& folder, DiskArchive& storage) {
  Host host(settings.server, storage, settings.bind, settings.port);
  storage.rooms().open(slot_for_port(settings.port, host.address().port));
  const StopTriggers stop_triggers(host, settings.lifetime);
  DatabaseWatcher watcher(storage.database(), host);
  PublicAccess access(host, settings);

  const auto vitals = [&] {
    std::optional<Vitals> now = ask_vitals(host, storage);
    if (now) now->gateway = access.gateway_counters();
    return now;
  };
  const auto drain = [&] { host.post([](Server& server) { server.drain(); }); };
  const auto set_address = [&](const protocol::HostAndPort& address) {
    host.post([&access, address](Server&) { access.follow_fleet(address); });
  };
  const Monitoring monitoring(settings.monitoring,
                              {vitals, drain, settings.server.max_clients, set_address});

  Admin admin(host, storage, watcher);
  const app::AdminSocket admin_socket(
      folder.path(), [&](const app::AdminRequest& request) { return admin.handle(request); });

  for (const std::string& name : settings.unknown_variables) {
    app::log_warning(name + " is not a setting, and is ignored");
  }
  app::log_info("pacman-server " + settings.server.version + ", data in " + folder.path().string());
  app::log_info("server key fingerprint " + host.fingerprint());
  access.announce();
  host.run();
}

}  // namespace

void serve(const TypedValues& flags) {
  ServerSettings settings = read_settings(flags, os::environment());
  os::ignore_write_signals();
  app::set_log_format(settings.log_format);

  const DataFolder folder(settings.data_dir);
  settings.server.key_seed = folder.key_seed();
  if (settings.access.open_port) {
    // From the key, so that the link outlasts a restart.
    settings.server.invitation = protocol::invitation_from(
        protocol::authenticate(folder.key_seed(), protocol::bytes_of("invitation")));
  }
  DiskArchive storage(folder, settings.storage);
  run_server(settings, folder, storage);
  storage.close();
}

}  // namespace pacman::server
