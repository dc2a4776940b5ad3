#include "tests/server/web/doubles/test_browser.hpp"

#include <nlohmann/json.hpp>

namespace pacman::test {

void TestBrowser::open_channel(std::uint16_t udp_port) {
  const auto greeting = nlohmann::json::parse(socket.greeting());
  if (udp_port == 0) udp_port = greeting.at("udp");
  channel = std::make_unique<ChannelClient>(
      greeting.at("webrtc").at("answer").get<std::string>(),
      [this, udp_port](protocol::Bytes datagram) { udp.send(udp_port, datagram); });
}

std::vector<server::Packet> TestBrowser::receive_from_channel() {
  std::vector<server::Packet> messages;
  if (!channel) return messages;
  while (const auto arrival = udp.receive())
    std::ranges::move(channel->receive(arrival->bytes), std::back_inserter(messages));
  channel->update(std::chrono::steady_clock::now());
  return messages;
}

}  // namespace pacman::test
