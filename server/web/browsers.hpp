#pragma once

// The browsers that are connected. Each has a WebSocket and perhaps a data channel, and is one peer
// at one address to the server, whichever of them it uses.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/web/address_map.hpp"
#include "server/web/webrtc/data_channels.hpp"

namespace pacman::server {

class Browser;

// What a page is told of its server.
struct ServerDescription {
  std::string build;
  std::string pass;
  std::uint16_t own_udp_port = 0;
  std::optional<std::uint16_t> public_udp_port;
  std::vector<protocol::Ip> public_ips;
};

// The text of gateway.json.
std::string to_json(const ServerDescription& server);

class BrowserTable {
 public:
  using Deliver = std::function<void(const protocol::Address& from, protocol::Bytes datagram)>;

  // With no `channels`, browsers stay on their WebSockets.
  BrowserTable(const ServerDescription& server, DataChannelPort* channels, Deliver deliver)
      : server_(server), channels_(channels), deliver_(std::move(deliver)) {}

  bool empty() const { return browsers_.empty(); }
  // A datagram for a browser that has gone is lost.
  void send(const protocol::Address& to, protocol::Bytes datagram);

 private:
  friend Browser;

  const ServerDescription& server_;
  DataChannelPort* channels_;
  Deliver deliver_;
  AddressMap<Browser*> browsers_;
};

// It is in its table for as long as it lasts.
class Browser {
 public:
  using SendFrame = std::function<void(protocol::Bytes datagram)>;

  Browser(BrowserTable& table, const protocol::Address& address, SendFrame send_frame);
  Browser(const Browser&) = delete;
  Browser& operator=(const Browser&) = delete;
  ~Browser();

  // `dialled` is the address of ours at which its WebSocket arrived.
  std::string greeting(const protocol::Ip& dialled) const;
  void receive_frame(protocol::Bytes datagram);
  void send(protocol::Bytes datagram);
  // How many datagrams it has sent, by either way.
  std::uint64_t datagrams() const { return datagrams_; }

 private:
  void receive_message(protocol::Bytes message);
  void deliver(protocol::Bytes datagram);

  BrowserTable& table_;
  protocol::Address address_;
  SendFrame send_frame_;
  std::unique_ptr<DataChannel> channel_;
  bool is_on_channel_ = false;
  std::uint64_t datagrams_ = 0;
};

}  // namespace pacman::server
