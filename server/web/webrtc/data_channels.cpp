#include "server/web/webrtc/data_channels.hpp"

#include <deque>
#include <map>
#include <optional>

#include "protocol/wire/datagram.hpp"
#include "server/core/rate_limit.hpp"
#include "server/web/address_map.hpp"
#include "server/web/webrtc/ice_lite.hpp"
#include "server/web/webrtc/peer_connection.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Address;
using protocol::Bytes;
using protocol::Time;

// For each channel. The second counts datagrams and messages together.
constexpr Rate attempt_rate{5s, 3};
constexpr Rate arrival_rate{1ms, 1000};
// For everyone together. A browser whose check goes unanswered sends another.
constexpr Rate all_attempts_rate{20ms, 100};
// A browser checks from each of its networks.
constexpr std::size_t max_checked_addresses = 8;

std::string random_word() { return protocol::to_hex(protocol::random_value<protocol::Token>()); }

class IceChannel;

// What the channels of one port have in common.
struct PortState {
  DataChannelPort::Transmit transmit;
  GatewayTally& tally;
  DtlsIdentity identity;
  TokenBucket attempts;
  std::map<std::string, IceChannel*, std::less<>> by_fragment;
  AddressMap<IceChannel*> by_address;
};

// A user name and password for ICE, and the latest peer connection that has used them.
class IceChannel final : public DataChannel {
 public:
  IceChannel(PortState& port, DataChannelPort::Receiver receiver)
      : port_(port), receiver_(std::move(receiver)) {
    port_.by_fragment.emplace(fragment_, this);
  }

  ~IceChannel() override {
    disconnect();
    port_.by_fragment.erase(fragment_);
  }

  const std::string& password() const { return password_; }

  std::string answer() const override {
    const std::string lines[]{"v=0",
                              "o=- 1 1 IN IP4 0.0.0.0",
                              "s=-",
                              "t=0 0",
                              "a=ice-lite",
                              "a=group:BUNDLE 0",
                              "m=application 9 UDP/DTLS/SCTP webrtc-datachannel",
                              "c=IN IP4 0.0.0.0",
                              "a=mid:0",
                              "a=ice-ufrag:" + fragment_,
                              "a=ice-pwd:" + password_,
                              "a=fingerprint:sha-256 " + port_.identity.fingerprint(),
                              "a=setup:passive",
                              "a=sctp-port:" + std::to_string(SctpAssociation::port),
                              "a=max-message-size:" + std::to_string(protocol::max_datagram_bytes)};
    std::string sdp;
    for (const std::string& line : lines) sdp += line + "\r\n";
    return sdp;
  }

  bool is_open() const override { return connection_ && connection_->is_open(); }

  void send(Bytes message) override {
    if (!connection_ || !connection_->send(message)) ++port_.tally.datagrams_dropped;
  }

  // False if the check is to go unanswered.
  bool accept_check(const IceCheck& check, const Address& from, std::size_t bytes, Time now) {
    if (!arrivals_.take(arrival_rate, now)) return false;
    if (check.peer_fragment != peer_fragment_) connect(check.peer_fragment, now);
    if (check.peer_fragment != peer_fragment_ || !connection_ || !claim(from)) return false;
    connection_->credit(bytes);
    return true;
  }

  bool accept_dtls(const UdpEndpoints& from, Bytes datagram, Time now) {
    if (!connection_ || !arrivals_.take(arrival_rate, now)) return false;
    connection_->credit(datagram.size());
    for (const Packet& message : connection_->receive(from, datagram)) {
      if (!arrivals_.take(arrival_rate, now)) return false;
      receiver_(message);
    }
    return true;
  }

  // The checks of a connection that has ended go unanswered, which tells the browser so.
  void update(Time now) {
    if (!connection_) return;
    connection_->update();
    if (connection_->has_ended(now)) disconnect();
  }

 private:
  // Each RTCPeerConnection has a fragment of its own.
  void connect(const std::string& peer_fragment, Time now) {
    if (!attempts_.has_room(attempt_rate, now) || !port_.attempts.take(all_attempts_rate, now))
      return;
    attempts_.take(attempt_rate, now);
    disconnect();
    peer_fragment_ = peer_fragment;
    connection_.emplace(port_.identity, port_.transmit, now);
  }

  void disconnect() {
    connection_.reset();
    for (const Address& address : addresses_) port_.by_address.erase(address);
    addresses_.clear();
  }

  // No channel can take an address from another.
  bool claim(const Address& address) {
    const auto [entry, is_new] = port_.by_address.emplace(address, this);
    if (!is_new) return entry->second == this;
    addresses_.push_back(address);
    if (addresses_.size() > max_checked_addresses) {
      port_.by_address.erase(addresses_.front());
      addresses_.pop_front();
    }
    return true;
  }

  PortState& port_;
  DataChannelPort::Receiver receiver_;
  std::string fragment_ = random_word();
  std::string password_ = random_word();
  std::string peer_fragment_;
  std::deque<Address> addresses_;
  TokenBucket attempts_;
  TokenBucket arrivals_;
  std::optional<PeerConnection> connection_;
};

class IceLitePort final : public DataChannelPort {
 public:
  IceLitePort(Transmit transmit, GatewayTally& tally) : state_{std::move(transmit), tally} {}

  std::unique_ptr<DataChannel> offer(Receiver receiver) override {
    return std::make_unique<IceChannel>(state_, std::move(receiver));
  }

  void receive(const UdpEndpoints& from, Bytes datagram, Time now) override {
    const bool accepted = is_stun_request(datagram) ? accept_check(from, datagram, now)
                                                    : accept_dtls(from, datagram, now);
    if (!accepted) ++state_.tally.datagrams_dropped;
  }

  void update(Time now) override {
    SctpAssociation::run_timers(now);
    int open = 0;
    for (const auto& [fragment, channel] : state_.by_fragment) {
      channel->update(now);
      open += channel->is_open() ? 1 : 0;
    }
    state_.tally.data_channels = open;
  }

 private:
  bool accept_check(const UdpEndpoints& from, Bytes request, Time now) {
    IceChannel* channel = nullptr;
    const auto check = answer_ice_check(request, from.remote, [&](std::string_view fragment) {
      const auto found = state_.by_fragment.find(fragment);
      if (found == state_.by_fragment.end()) return std::string();
      channel = found->second;
      return channel->password();
    });
    if (!check || !channel->accept_check(*check, from.remote, request.size(), now)) return false;
    state_.transmit(from, check->response);
    return true;
  }

  bool accept_dtls(const UdpEndpoints& from, Bytes datagram, Time now) {
    const auto found = state_.by_address.find(from.remote);
    return found != state_.by_address.end() && found->second->accept_dtls(from, datagram, now);
  }

  PortState state_;
};

}  // namespace

std::unique_ptr<DataChannelPort> make_data_channel_port(DataChannelPort::Transmit transmit,
                                                        GatewayTally& tally) {
  return std::make_unique<IceLitePort>(std::move(transmit), tally);
}

}  // namespace pacman::server
