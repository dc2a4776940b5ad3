#include "client/web/services/page_hosting.hpp"

#include <list>

#include "app/version/version.hpp"
#include "client/in_process/in_process_client.hpp"
#include "client/web/browser.hpp"
#include "client/web/services/browser_archive.hpp"
#include "client/web/services/saved_game.hpp"
#include "server/core/server.hpp"
#include "server/in_process/in_process_transport.hpp"

namespace pacman::web {
namespace {

class PageServer : public gui::LocalServer {
 public:
  PageServer(const gui::HostOptions& options, const client::Network& clock)
      : clock_(clock),
        game_(options.resumes),
        // A saved game knows its people by the server's key, which has nobody to be hidden from.
        core_({.version = std::string(app::version()),
               .password = options.password,
               .key_seed = {},
               .default_game = options.game},
              archive_, [](std::string_view) {}) {}

  ~PageServer() override {
    try {
      if (has_lost_its_game()) return;
      update();
      core_.stop(protocol::Cause::host_left);
      game_.release();
    } catch (const std::exception& error) {
      browser::print(browser::Level::error, std::string_view(error.what()));
    }
  }

  bool has_lost_its_game() const { return game_.was_taken(); }

  std::unique_ptr<client::Transport> connect() override {
    return std::make_unique<ClientEnd>(*this, queues_.emplace_back());
  }

  std::string fingerprint() const override { return core_.fingerprint(); }

 private:
  // The server takes its turn whenever a client looks for what it has sent.
  class ClientEnd : public client::InProcessClientEnd {
   public:
    ClientEnd(PageServer& server, server::InProcessTransport& queues)
        : InProcessClientEnd(queues), server_(server) {}

    void drain(const Receiver& receive) override {
      server_.update();
      InProcessClientEnd::drain(receive);
    }

   private:
    PageServer& server_;
  };

  void update() {
    if (has_lost_its_game()) return;
    const protocol::Time now = clock_.now();
    for (server::InProcessTransport& queues : queues_) queues.deliver(core_, now);
    core_.update(now);
  }

  const client::Network& clock_;
  SavedGame game_;
  BrowserArchive archive_{game_};
  std::list<server::InProcessTransport> queues_;
  server::Server core_;
};

}  // namespace

std::unique_ptr<gui::LocalServer> PageHosting::start(const gui::HostOptions& options) {
  return std::make_unique<PageServer>(options, clock_);
}

std::vector<std::string> PageHosting::saved_players(bool alone) {
  return alone ? players_of_saved_game() : std::vector<std::string>();
}

bool PageHosting::has_lost_its_game(const gui::LocalServer& server) {
  return static_cast<const PageServer&>(server).has_lost_its_game();
}

}  // namespace pacman::web
