#include "client/desktop/services/threaded_hosting.hpp"

#include "client/in_process/in_process_client.hpp"
#include "client/net/local_addresses.hpp"
#include "server/hosted/hosted_server.hpp"

namespace pacman::desktop {
namespace {

class ThreadedServer : public gui::LocalServer {
 public:
  ThreadedServer(const gui::HostOptions& options, const std::filesystem::path& data_folder)
      : alone_(options.alone),
        server_({.name = options.name,
                 .password = options.password,
                 .game = options.game,
                 .loopback_only = options.alone,
                 .port = options.port,
                 .data_folder = data_folder,
                 .alone = options.alone && !options.port}) {}

  std::unique_ptr<client::Transport> connect() override {
    return std::make_unique<client::InProcessClientEnd>(server_.in_process());
  }

  std::string fingerprint() const override { return server_.fingerprint(); }

  std::optional<protocol::HostAndPort> address_for_friends() const override {
    if (alone_) return std::nullopt;
    const auto ip = client::address_for_friends(os::interface_addresses());
    return protocol::HostAndPort{ip ? to_string(*ip) : "127.0.0.1", server_.address().port};
  }

 private:
  bool alone_;
  server::HostedServer server_;
};

}  // namespace

std::unique_ptr<gui::LocalServer> ThreadedHosting::start(const gui::HostOptions& options) {
  return std::make_unique<ThreadedServer>(options, data_folder_);
}

}  // namespace pacman::desktop
