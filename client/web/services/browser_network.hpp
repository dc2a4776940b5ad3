#pragma once

#include "client/core/network.hpp"

namespace pacman::web {

// Reaches the server that served the page, whichever is asked for, and no other.
class BrowserNetwork : public client::Network {
 public:
  protocol::Time now() const override;
  std::unique_ptr<client::Transport> connect(const protocol::HostAndPort& server) override;
  std::unique_ptr<client::Transport> open_lan() override { return nullptr; }

  // Takes that much off the clock, as though it had never passed.
  void forget(protocol::Duration span) { forgotten_ += span; }

 private:
  protocol::Duration forgotten_{};
};

}  // namespace pacman::web
