#pragma once

// WebRTC data channels on one UDP port: unordered, unreliable, and needing no word from the browser
// beforehand. This is all that the gateway knows of WebRTC. It has no socket and no thread.

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <string>

#include "protocol/time.hpp"
#include "server/web/mailbox.hpp"
#include "server/web/tally.hpp"

namespace pacman::server {

// One browser's. It may open and fail any number of times, and must end before its port does.
class DataChannel {
 public:
  virtual ~DataChannel() = default;

  // The SDP with which a browser connects to it, less the candidates.
  virtual std::string answer() const = 0;
  virtual bool is_open() const = 0;
  virtual void send(protocol::Bytes message) = 0;
};

class DataChannelPort {
 public:
  using Transmit = std::function<void(const UdpEndpoints& to, protocol::Bytes datagram)>;
  using Receiver = std::function<void(protocol::Bytes message)>;

  virtual ~DataChannelPort() = default;

  // `receiver` may send on the channel, but must not destroy it.
  virtual std::unique_ptr<DataChannel> offer(Receiver receiver) = 0;
  // Takes any bytes from anyone.
  virtual void receive(const UdpEndpoints& from, protocol::Bytes datagram, protocol::Time now) = 0;
  // Runs the timers. Call it every few hundredths of a second while there are channels.
  virtual void update(protocol::Time now) = 0;
};

// Null in a build without PACMAN_WEBRTC.
std::unique_ptr<DataChannelPort> make_data_channel_port(DataChannelPort::Transmit transmit,
                                                        GatewayTally& tally);

// These two tell WebRTC's datagrams from the game's. Ours may begin with any version, but the
// second byte is 0 or 1, and no version is 0.
inline bool is_stun_request(protocol::Bytes datagram) {
  constexpr std::array<std::uint8_t, 4> magic_cookie{0x21, 0x12, 0xA4, 0x42};
  return datagram.size() >= 20 && datagram[0] == 0 && datagram[1] == 1 &&
         std::ranges::equal(datagram.subspan(4, 4), magic_cookie);
}

inline bool is_dtls(protocol::Bytes datagram) {
  return datagram.size() >= 13 && datagram[0] >= 20 && datagram[0] <= 63 && datagram[1] == 0xFE;
}

}  // namespace pacman::server
