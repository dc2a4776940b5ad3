#pragma once

#include "client/gui/platform/platform.hpp"

namespace pacman::web {

// Runs the real server in the page, on its one thread, for playing alone.
class PageHosting : public gui::Hosting {
 public:
  PageHosting(const client::Network& clock, gui::PlayerStorage& storage, gui::Log& log)
      : clock_(clock), storage_(storage), log_(log) {}

  std::unique_ptr<gui::LocalServer> start(const gui::HostOptions& options) override;

 private:
  const client::Network& clock_;
  gui::PlayerStorage& storage_;
  gui::Log& log_;
};

}  // namespace pacman::web
