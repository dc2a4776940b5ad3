#include "server/hosted/hosted_server.hpp"

#include <ctime>
#include <thread>

#include "app/log/log.hpp"
#include "app/version/version.hpp"
#include "server/net/host.hpp"
#include "server/storage/storage.hpp"

namespace pacman::server {
namespace {

class NoArchive : public Archive {
 public:
  std::int64_t calendar_time() override { return std::time(nullptr); }
  std::optional<RecordingId> begin_replay(std::string_view) override { return std::nullopt; }
  void append_replay(RecordingId, std::vector<std::uint8_t>) override {}
  void end_replay(RecordingId) override {}
  void submit_score(std::uint64_t, protocol::HighScore, std::optional<RecordingId>) override {}
  std::vector<RankedScore> take_ranked() override { return {}; }
  std::shared_ptr<const std::vector<protocol::HighScore>> scores() override { return scores_; }

 private:
  std::shared_ptr<const std::vector<protocol::HighScore>> scores_ =
      std::make_shared<std::vector<protocol::HighScore>>();
};

// Someone who pressed Play wants a game more than an error, so a bad folder costs only its records.
std::unique_ptr<Archive> open_archive(const std::filesystem::path& path, protocol::Key& key_seed) {
  try {
    const DataFolder folder(path);
    key_seed = folder.key_seed();
    return std::make_unique<Storage>(folder, StorageOptions{});
  } catch (const std::runtime_error& error) {
    app::log_warning(std::string("scores and replays will not be kept: ") + error.what());
    return std::make_unique<NoArchive>();
  }
}

void listen_for_friends(Host& host, const HostedOptions& options) {
  std::optional<protocol::Ip> bind;
  if (options.loopback_only) bind = protocol::Ip::from_v4({127, 0, 0, 1});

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

}  // namespace

struct HostedServer::Running {
  std::unique_ptr<Archive> archive;
  std::unique_ptr<Host> host;
  InProcessTransport* in_process = nullptr;
  std::thread thread;
};

HostedServer::HostedServer(const HostedOptions& options) : running_(std::make_unique<Running>()) {
  Config config{.version = std::string(app::version()),
                .password = options.password,
                .key_seed = protocol::random_value<protocol::Key>(),
                .default_game = options.game};
  if (!options.name.empty()) config.name = options.name;

  running_->archive = open_archive(options.data_folder, config.key_seed);
  running_->host = std::make_unique<Host>(config, *running_->archive);
  running_->in_process = &running_->host->listen_in_process();
  if (!options.alone) listen_for_friends(*running_->host, options);
  running_->thread = std::thread([this] { running_->host->run(); });
}

HostedServer::~HostedServer() {
  running_->host->stop("The host has left.");
  running_->thread.join();
}

InProcessTransport& HostedServer::in_process() { return *running_->in_process; }
protocol::Address HostedServer::address() const { return running_->host->address(); }
std::string HostedServer::fingerprint() const { return running_->host->fingerprint(); }
Host& HostedServer::host() { return *running_->host; }

}  // namespace pacman::server
