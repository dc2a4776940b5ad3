#pragma once

#include <filesystem>
#include <utility>

#include "client/gui/platform/hosting.hpp"
#include "server/port_mapping/port_opener.hpp"

namespace pacman::desktop {

// Runs each server on a thread of its own, so that the game never waits for drawing.
class ThreadedHosting : public gui::Hosting {
 public:
  // The folder takes the server's key, rooms, scores and replays, and the opener's notes.
  explicit ThreadedHosting(std::filesystem::path data_folder)
      : data_folder_(std::move(data_folder)),
        opener_(server::usual_searches(), data_folder_ / "mappings") {}

  std::unique_ptr<gui::LocalServer> start(const gui::HostOptions& options) override;
  std::vector<std::string> saved_players(bool alone) override;
  bool last_room_had_password() override;

 private:
  std::filesystem::path data_folder_;
  // Outlives each server, so that leaving a game does not wait for the router.
  server::PortOpener opener_;
};

}  // namespace pacman::desktop
