#include "server/web/browsers.hpp"

#include <nlohmann/json.hpp>

#include "app/version/version.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::server {
namespace {

using nlohmann::ordered_json;

constexpr int gateway_version = 1;

ordered_json document_of(const ServerDescription& server) {
  return {{"gateway", gateway_version},
          {"version", app::version()},
          {"protocol", protocol::protocol_version},
          {"build", server.build},
          {"udp", server.public_udp_port.value_or(server.own_udp_port)}};
}

ordered_json candidate_at(const protocol::Ip& ip, std::uint16_t port) {
  return {{"address", to_string(ip)}, {"port", port}};
}

bool is_probe(protocol::Bytes message) { return message.size() == 1 && message[0] == 0; }

}  // namespace

std::string to_json(const ServerDescription& server) {
  ordered_json document = document_of(server);
  if (!server.pass.empty()) document["pass"] = server.pass;
  return document.dump();
}

void BrowserTable::send(const protocol::Address& to, protocol::Bytes datagram) {
  const auto found = browsers_.find(to);
  if (found != browsers_.end()) found->second->send(datagram);
}

Browser::Browser(BrowserTable& table, const protocol::Address& address, SendFrame send_frame)
    : table_(table), address_(address), send_frame_(std::move(send_frame)) {
  // Two proxies may each forward one address from the same port.
  while (!table_.browsers_.emplace(address_, this).second) ++address_.port;
  if (table_.channels_ != nullptr)
    channel_ = table_.channels_->offer([this](protocol::Bytes bytes) { receive_message(bytes); });
}

Browser::~Browser() { table_.browsers_.erase(address_); }

std::string Browser::greeting(const protocol::Ip& dialled) const {
  const ServerDescription& server = table_.server_;
  ordered_json greeting = document_of(server);
  if (channel_) {
    ordered_json candidates = ordered_json::array();
    // Behind a proxy or in a container, what was dialled is an address that outsiders cannot reach.
    if (reach_of(dialled) >= reach_of(address_.ip))
      candidates.push_back(candidate_at(dialled, server.own_udp_port));
    for (const protocol::Ip& ip : server.public_ips)
      candidates.push_back(candidate_at(ip, server.public_udp_port.value_or(server.own_udp_port)));
    greeting["webrtc"] = {{"answer", channel_->answer()}, {"candidates", candidates}};
  }
  return greeting.dump();
}

void Browser::receive_frame(protocol::Bytes datagram) {
  is_on_channel_ = false;
  deliver(datagram);
}

void Browser::receive_message(protocol::Bytes message) {
  if (is_probe(message)) return channel_->send(message);
  is_on_channel_ = true;
  deliver(message);
}

void Browser::deliver(protocol::Bytes datagram) {
  ++datagrams_;
  table_.deliver_(address_, datagram);
}

void Browser::send(protocol::Bytes datagram) {
  if (is_on_channel_ && channel_->is_open()) {
    channel_->send(datagram);
  } else {
    send_frame_(datagram);
  }
}

}  // namespace pacman::server
