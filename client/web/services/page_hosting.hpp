#pragma once

#include "client/gui/platform/platform.hpp"

namespace pacman::web {

// Runs the real server in the page, on its one thread, for playing alone.
class PageHosting : public gui::Hosting {
 public:
  explicit PageHosting(const client::Network& clock) : clock_(clock) {}

  std::unique_ptr<gui::LocalServer> start(const gui::HostOptions& options) override;
  std::vector<std::string> saved_players(bool alone) override;

  // Whether another tab has continued the game of a server that `start` gave. It then stands still.
  static bool has_lost_its_game(const gui::LocalServer& server);

 private:
  const client::Network& clock_;
};

}  // namespace pacman::web
