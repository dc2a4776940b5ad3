#include "client/web/services/browser_network.hpp"

#include <chrono>

#include "client/web/browser.hpp"

namespace pacman::web {
namespace {

// The script chooses between the WebSocket and the data channel, so there is one address.
class GatewayTransport : public client::Transport {
 public:
  ~GatewayTransport() override { browser::gateway_close(connection_); }

  // The wait for an answer begins once there is a way to ask.
  const std::vector<protocol::Address>* addresses() override {
    return browser::gateway_is_opening(connection_) ? nullptr : &addresses_;
  }

  void send(const protocol::Address& /*to*/, protocol::Bytes datagram) override {
    browser::gateway_send(connection_, datagram);
  }

  void drain(const Receiver& receive) override {
    while (const auto datagram = browser::take_handed(browser::gateway_receive(connection_))) {
      receive(addresses_.front(), protocol::bytes_of(*datagram));
    }
  }

 private:
  int connection_ = browser::gateway_open();
  std::vector<protocol::Address> addresses_{protocol::Address{}};
};

}  // namespace

protocol::Time BrowserNetwork::now() const { return std::chrono::steady_clock::now() - forgotten_; }

std::unique_ptr<client::Transport> BrowserNetwork::connect(const protocol::HostAndPort&) {
  return std::make_unique<GatewayTransport>();
}

}  // namespace pacman::web
