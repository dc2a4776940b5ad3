#include "server/hosted/hosted_server.hpp"

#include <atomic>
#include <chrono>
#include <ctime>
#include <thread>
#include <utility>

#include "app/admin/admin_socket.hpp"
#include "app/log/log.hpp"
#include "app/version/version.hpp"
#include "protocol/wire/invitation.hpp"
#include "server/admin/admin.hpp"
#include "server/net/host.hpp"
#include "server/storage/disk_archive.hpp"
#include "server/web/gateway.hpp"

namespace pacman::server {
namespace {

class NoArchive : public Archive {
 public:
  std::int64_t calendar_time() override { return std::time(nullptr); }
  bool begin_replay(RecordingId, std::string_view, std::int64_t) override { return false; }
  void append_replay(RecordingId, std::vector<std::uint8_t>) override {}
  void end_replay(RecordingId) override {}
  void submit_score(SubmissionId, protocol::HighScore, std::optional<RecordingId>) override {}
  std::vector<RankedScore> take_ranked() override { return {}; }
  std::shared_ptr<const protocol::ScoreBook> scores() override { return scores_; }

 private:
  std::shared_ptr<const protocol::ScoreBook> scores_ = std::make_shared<protocol::ScoreBook>();
};

std::string slot_name(bool lone) { return lone ? "lone" : "hosted"; }

std::optional<protocol::Ip> bind_of(const HostedOptions& options) {
  if (options.loopback_only) return protocol::Ip::from_v4({127, 0, 0, 1});
  return std::nullopt;
}

void listen_for_friends(Host& host, const HostedOptions& options) {
  const std::optional<protocol::Ip> bind = bind_of(options);

  // The well-known ports are left to servers that others can reach.
  const int ports_to_try = options.port || options.loopback_only ? 0 : protocol::discovery_ports;
  for (int offset = 0; offset < ports_to_try; ++offset) {
    try {
      return host.listen_udp(bind, static_cast<std::uint16_t>(protocol::default_port + offset));
    } catch (const std::runtime_error&) {
      continue;  // In use. Any other cause is met again below, and reported.
    }
  }
  host.listen_udp(bind, options.port.value_or(0));
}

// On the game's own port number if that is free, which keeps the link short. Null if it fails:
// friends who have the program can still come.
Gateway* serve_page(Host& host, const HostedOptions& options, const protocol::Key& key_seed) {
  if (!options.page) return nullptr;
  // Plenty for a party. miniupnpc may wait with select(), which cannot go past 1,024 sockets.
  const GatewayLimits limits{.http_connections = 256, .websockets = 256};
  for (const std::uint16_t port : {host.address().port, std::uint16_t{0}}) {
    try {
      return &open_gateway(host, {.bind = bind_of(options),
                                  .port = port,
                                  .page = *options.page,
                                  .pass = page_pass(key_seed),
                                  .limits = limits});
    } catch (const std::runtime_error& error) {
      if (port == 0) app::log_warning(std::string("browsers cannot join: ") + error.what());
    }
  }
  return nullptr;
}

class Administration {
 public:
  Administration(Host& host, DiskArchive& storage, const std::filesystem::path& folder)
      : watcher_(storage.database(), host),
        admin_(host, storage, watcher_),
        socket_(folder,
                [this](const app::AdminRequest& request) { return admin_.handle(request); }) {}

 private:
  DatabaseWatcher watcher_;
  Admin admin_;
  app::AdminSocket socket_;
};

}  // namespace

// A neighbour who follows the outside link may come from the router's own address, and one with
// IPv6 has a public address too. A place that is held from the last run proves nothing.
bool came_from_outside(const ClientListing& client, const protocol::Ip& outside) {
  const protocol::Ip& ip = client.address.ip;
  return client.transport != TransportKind::in_process && !client.away && ip != outside &&
         ip.is_v4() == outside.is_v4() && protocol::reach_of(ip) == protocol::Reach::anywhere;
}

struct HostedServer::Running {
  std::optional<std::string> problem;
  NoArchive no_archive;
  std::unique_ptr<DiskArchive> storage;
  std::unique_ptr<Host> host;
  InProcessTransport* in_process = nullptr;
  Gateway* gateway = nullptr;
  PortOpener* opener = nullptr;
  std::atomic<bool> was_reached = false;
  std::chrono::steady_clock::time_point next_look;
  std::optional<Administration> administration;
  std::thread thread;
};

HostedServer::HostedServer(const HostedOptions& options) : running_(std::make_unique<Running>()) {
  Config config{.version = std::string(app::version()),
                .password = options.password,
                .key_seed = protocol::random_value<protocol::Key>(),
                .default_game = options.game,
                .resumes_rooms = options.resumes};
  // The port may be opened to the internet at any moment, from here or on the router.
  if (!options.loopback_only) config.invitation = protocol::random_invitation();
  if (!options.name.empty()) config.name = options.name;

  // Someone who pressed Play wants a game more than an error, so a bad folder costs only its
  // records.
  try {
    const DataFolder folder(options.data_folder);
    config.key_seed = folder.key_seed();
    running_->storage = std::make_unique<DiskArchive>(
        folder, StorageOptions{.limits_names = !options.loopback_only});
    running_->storage->rooms().open({.name = slot_name(options.loopback_only)});
  } catch (const std::runtime_error& error) {
    running_->problem = error.what();
    app::log_warning(std::string("games, scores and replays will not be kept: ") + error.what());
  }
  Archive* archive = running_->storage.get();
  running_->host = std::make_unique<Host>(config, archive ? *archive : running_->no_archive);
  Host& host = *running_->host;
  running_->in_process = &host.listen_in_process();
  if (!options.alone) {
    listen_for_friends(host, options);
    running_->gateway = serve_page(host, options, config.key_seed);
    if (running_->storage)
      running_->administration.emplace(host, *running_->storage, options.data_folder);
  }
  running_->thread = std::thread([&host] { host.run(); });
}

HostedServer::~HostedServer() {
  running_->administration.reset();
  running_->host->stop(protocol::Cause::host_left);
  running_->thread.join();
  // Only now, so that the goodbyes get through the router.
  close_ports();
}

std::vector<RoomStore::Entry> HostedServer::saved_rooms(const std::filesystem::path& data_folder,
                                                        bool lone) {
  return peek_rooms(data_folder / DataFolder::rooms_name, slot_name(lone));
}

std::optional<std::string> HostedServer::take_problem() {
  if (running_->storage) return running_->storage->take_problem();
  return std::exchange(running_->problem, std::nullopt);
}

InProcessTransport& HostedServer::in_process() { return *running_->in_process; }
protocol::Address HostedServer::address() const { return running_->host->address(); }
std::string HostedServer::fingerprint() const { return running_->host->fingerprint(); }

Ports HostedServer::ports() const {
  if (running_->gateway == nullptr) return {address().port};
  return {address().port, running_->gateway->address().port};
}

void HostedServer::open_ports(PortOpener& opener, bool may_last) {
  running_->opener = &opener;
  const auto on_answer = [gateway = running_->gateway, ports = ports()](const PortStatus& status) {
    if (status.trouble) app::log_warning(advice_for(*status.trouble, ports).english());
    if (gateway == nullptr) return;
    gateway->set_public_address(status.link ? std::optional(status.link->server) : std::nullopt);
  };
  opener.open(ports(), on_answer, may_last);
}

void HostedServer::close_ports() {
  if (running_->opener == nullptr) return;
  std::exchange(running_->opener, nullptr)->close();
  if (running_->gateway != nullptr) running_->gateway->set_public_address(std::nullopt);
}

bool HostedServer::was_reached_at(const protocol::Ip& outside) const {
  Running* const running = running_.get();
  const auto now = std::chrono::steady_clock::now();
  if (!running->was_reached && now >= running->next_look) {
    running->next_look = now + std::chrono::seconds(1);
    running->host->post([running, outside](const Server& core) {
      for (const ClientListing& client : core.clients()) {
        if (came_from_outside(client, outside)) running->was_reached = true;
      }
    });
  }
  return running->was_reached;
}

}  // namespace pacman::server
