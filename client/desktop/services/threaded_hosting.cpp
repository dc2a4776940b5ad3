#include "client/desktop/services/threaded_hosting.hpp"

#include <chrono>
#include <stdexcept>

#include "client/in_process/in_process_client.hpp"
#include "client/in_process/saved_players.hpp"
#include "server/hosted/hosted_server.hpp"
#include "server/port_mapping/own_address.hpp"
#include "server/storage/data_folder.hpp"
#include "server/web/gateway.hpp"

namespace pacman::desktop {
namespace {

using std::chrono::steady_clock;

// A host may well join the Wi-Fi only after opening the lobby.
constexpr std::chrono::seconds address_check_interval{2};

class ThreadedServer : public gui::LocalServer {
 public:
  ThreadedServer(const gui::HostOptions& options, const std::filesystem::path& data_folder,
                 server::PortOpener& opener)
      : alone_(options.alone),
        opener_(opener),
        server_({.name = options.name,
                 .password = options.password,
                 .game = options.game,
                 .loopback_only = options.alone,
                 .port = options.port,
                 .data_folder = data_folder,
                 .alone = options.alone && !options.port,
                 .page = options.alone ? std::nullopt : server::find_page(),
                 .resumes = options.resumes}),
        fingerprint_(server_.fingerprint()) {}

  std::unique_ptr<client::Transport> connect() override {
    return std::make_unique<client::InProcessClientEnd>(server_.in_process());
  }

  std::string fingerprint() const override { return fingerprint_; }

  std::optional<gui::Entrances> entrances() const override {
    if (alone_) return std::nullopt;
    const server::Ports ports = server_.ports();
    const server::PortStatus status = opener_.status();
    gui::Entrances entrances{.nearby = {.server = {own_ip(), ports.udp}, .key = fingerprint_},
                             .internet = status.link,
                             .opening = status.asking};
    if (ports.web) entrances.nearby.page = {.port = *ports.web};
    if (entrances.internet) entrances.internet->key = fingerprint_;
    if (status.trouble) entrances.advice = advice_for(*status.trouble, ports);
    entrances.needs_lasting = status.trouble == server::PortTrouble::only_permanent;
    const auto ip = protocol::parse_ip(status.link ? status.link->server.host : own_ip());
    entrances.was_reached =
        ip && protocol::reach_of(*ip) == protocol::Reach::anywhere && server_.was_reached_at(*ip);
    return entrances;
  }

  void open_to_internet(gui::Forwarding wanted) override {
    if (alone_) return;
    if (wanted != gui::Forwarding::none) {
      server_.open_ports(opener_, /*may_last=*/wanted == gui::Forwarding::lasting);
    } else {
      server_.close_ports();
    }
  }

  std::optional<Sentence> take_problem() override {
    const std::optional cause = server_.take_problem();
    if (!cause) return std::nullopt;
    return tr("Your scores and games may not be saved: {cause}", *cause);
  }

 private:
  const std::string& own_ip() const {
    if (steady_clock::now() >= next_address_check_) {
      const auto ip = server::address_for_friends(os::interface_addresses());
      own_ip_ = ip ? to_string(*ip) : "127.0.0.1";
      next_address_check_ = steady_clock::now() + address_check_interval;
    }
    return own_ip_;
  }

  bool alone_;
  server::PortOpener& opener_;
  server::HostedServer server_;
  std::string fingerprint_;
  mutable std::string own_ip_;
  mutable steady_clock::time_point next_address_check_;
};

}  // namespace

std::unique_ptr<gui::LocalServer> ThreadedHosting::start(const gui::HostOptions& options) {
  auto server = std::make_unique<ThreadedServer>(options, data_folder_, opener_);
  if (options.open_port) server->open_to_internet(gui::Forwarding::leased);
  return server;
}

std::vector<std::string> ThreadedHosting::saved_players(bool alone) {
  return client::saved_players(server::HostedServer::saved_rooms(data_folder_, alone), alone);
}

bool ThreadedHosting::last_room_had_password() try {
  return client::had_password(server::HostedServer::saved_rooms(data_folder_, /*lone=*/false),
                              server::DataFolder(data_folder_).key_seed());
} catch (const std::runtime_error&) {
  return true;  // Without the key there is no telling, and it is safer to ask.
}

}  // namespace pacman::desktop
