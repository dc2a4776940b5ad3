// Data channels on a simulated network and clock.

#include <gmock/gmock.h>

#include <map>

#include "protocol/wire/datagram.hpp"
#include "server/web/webrtc/data_channels.hpp"
#include "server/web/webrtc/peer_connection.hpp"
#include "tests/network/simulator/link_emulator.hpp"
#include "tests/server/web/doubles/channel_client.hpp"
#include "tests/server/web/doubles/library_clock.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Bytes;
using protocol::Duration;
using testing::ElementsAre;
using testing::IsEmpty;

UdpEndpoints route_from(std::uint8_t host, std::uint16_t port = 1000) {
  return {{protocol::Ip::from_v4({192, 0, 2, host}), port}};
}

class DataChannels : public testing::Test {
 protected:
  struct Sent {
    UdpEndpoints to;
    Packet bytes;
  };

  // A new RTCPeerConnection.
  void dial() {
    client.emplace(channel->answer(), [this](Bytes datagram) {
      carry(up, datagram, [this](Bytes bytes) { port->receive(from, bytes, now); });
    });
  }

  void connect() {
    dial();
    run(100ms);
    ASSERT_TRUE(channel->is_open());
  }

  void run(Duration time) {
    for (const protocol::Time end = now + time; now < end; now += 1ms) {
      if (libraries_repeat) library_clock.advance(1ms);
      if (now.time_since_epoch() % 25ms == 0ms) {
        port->update(now);
        if (client) client->update(now);
      }
      while (!under_way.empty() && under_way.begin()->first <= now)
        under_way.extract(under_way.begin()).mapped()();
    }
  }

  void carry(test::LinkEmulator& link, Bytes datagram, const std::function<void(Bytes)>& arrive) {
    for (auto& copy : link.carry(conditions, {datagram.begin(), datagram.end()}))
      under_way.emplace(now + copy.delay,
                        [arrive, bytes = std::move(copy.bytes)] { arrive(bytes); });
  }

  void transmit(const UdpEndpoints& to, Bytes datagram) {
    sent.push_back({to, {datagram.begin(), datagram.end()}});
    if (to.remote != from.remote) return;
    carry(down, datagram, [this](Bytes bytes) {
      if (!client) return;
      for (const Packet& message : client->receive(bytes)) at_client.emplace_back(now, message);
    });
  }

  bool is_answered(const Packet& check, const UdpEndpoints& route) {
    sent.clear();
    port->receive(route, check, now);
    return !sent.empty();
  }

  static Packet check_for(const DataChannel& whose, const std::string& peer_fragment) {
    const std::string answer = whose.answer();
    return test::ice_check(test::sdp_attribute(answer, "ice-ufrag") + ":" + peer_fragment,
                           test::sdp_attribute(answer, "ice-pwd"));
  }

  protocol::Time now{1h};
  test::LibraryClock library_clock;
  bool libraries_repeat = true;
  test::Conditions conditions;
  test::LinkEmulator up{1};
  test::LinkEmulator down{2};
  std::multimap<protocol::Time, std::function<void()>> under_way;
  UdpEndpoints from = route_from(1);
  std::vector<Sent> sent;
  std::vector<Packet> at_server;
  std::vector<std::pair<protocol::Time, Packet>> at_client;

  GatewayTally tally;
  std::unique_ptr<DataChannelPort> port = make_data_channel_port(
      [this](const UdpEndpoints& to, Bytes datagram) { transmit(to, datagram); }, tally);
  std::unique_ptr<DataChannel> channel = port->offer(
      [this](Bytes message) { at_server.emplace_back(message.begin(), message.end()); });
  std::optional<test::ChannelClient> client;
};

TEST_F(DataChannels, CarryTheLargestDatagram) {
  connect();
  const Packet largest(protocol::max_datagram_bytes, 7);
  client->send(largest);
  channel->send(largest);
  run(50ms);
  EXPECT_THAT(at_server, ElementsAre(largest));
  EXPECT_THAT(at_client, ElementsAre(testing::Pair(testing::_, largest)));
}

TEST_F(DataChannels, EndOnALargerMessage) {
  connect();
  client->send(Packet(protocol::max_datagram_bytes + 1));
  run(50ms);
  EXPECT_THAT(at_server, IsEmpty());
  EXPECT_FALSE(channel->is_open());
}

TEST_F(DataChannels, AnswerOnlyChecksThatKnowThePassword) {
  const std::string fragment = test::sdp_attribute(channel->answer(), "ice-ufrag");
  const std::string password = test::sdp_attribute(channel->answer(), "ice-pwd");
  EXPECT_FALSE(is_answered(test::ice_check(fragment + ":a", "wrong"), from));
  EXPECT_FALSE(is_answered(test::ice_check(fragment + ":a", ""), from));
  EXPECT_FALSE(is_answered(test::ice_check(fragment, password), from));
  EXPECT_FALSE(is_answered(test::ice_check("other:a", password), from));
  EXPECT_EQ(tally.datagrams_dropped, 4U);

  const Packet check = check_for(*channel, "a");
  ASSERT_TRUE(is_answered(check, from));
  EXPECT_LE(sent[0].bytes.size(), check.size());
}

TEST_F(DataChannels, SendLittleToAnAddressThatIsNotProved) {
  const Packet check = check_for(*channel, "a");
  ASSERT_TRUE(is_answered(check, from));
  std::size_t received = check.size();
  DtlsSession(DtlsIdentity(), DtlsSession::Role::client, [&](Bytes hello) {
    received += hello.size();
    port->receive(from, hello, now);
  }).continue_handshake();
  // Long enough for OpenSSL to want to repeat its answer.
  run(1200ms);

  ASSERT_EQ(sent.size(), 2U) << "the check's response, and the handshake's first flight once";
  EXPECT_LE(sent[1].bytes.size(), PeerConnection::amplification * received);
}

TEST_F(DataChannels, FollowANewPortButNeverANewIpAddress) {
  connect();
  const auto replies_go_to = [&](const UdpEndpoints& route) {
    from = route;
    port->receive(from, client->check(), now);
    client->send(Packet{1});
    run(10ms);
    channel->send(Packet{2});
    return sent.back().to.remote;
  };
  EXPECT_EQ(replies_go_to(route_from(1, 2000)), route_from(1, 2000).remote);
  EXPECT_EQ(replies_go_to(route_from(9)), route_from(1, 2000).remote);
}

TEST_F(DataChannels, CannotTakeEachOthersAddresses) {
  connect();
  const auto other = port->offer([](Bytes) {});
  EXPECT_FALSE(is_answered(check_for(*other, "a"), from));
  EXPECT_TRUE(is_answered(check_for(*other, "a"), route_from(2)));
}

TEST_F(DataChannels, RememberOnlyTheLatestAddressesThatWereChecked) {
  connect();
  for (std::uint8_t host = 2; host < 10; ++host)
    port->receive(route_from(host), client->check(), now);
  client->send(Packet{1});
  run(10ms);
  EXPECT_THAT(at_server, IsEmpty());
}

TEST_F(DataChannels, GiveUpOnAHandshakeThatStalls) {
  const Packet check = check_for(*channel, "a");
  ASSERT_TRUE(is_answered(check, from));
  run(PeerConnection::handshake_time + 50ms);
  EXPECT_FALSE(is_answered(check, from));
  connect();
}

TEST_F(DataChannels, LetABrowserTryAgainButNotWithoutEnd) {
  for (int attempt = 0; attempt < 3; ++attempt) {
    connect();
    client->send(Packet{1});
    run(10ms);
  }
  EXPECT_EQ(at_server.size(), 3U);
  dial();
  run(1s);
  EXPECT_FALSE(client->is_checked());
  run(5s);
  EXPECT_TRUE(client->is_open());
}

TEST_F(DataChannels, BeginOnlySoManyHandshakesAtOnce) {
  std::vector<std::unique_ptr<DataChannel>> crowd;
  int answered = 0;
  for (std::uint8_t host = 0; host < 150; ++host) {
    crowd.push_back(port->offer([](Bytes) {}));
    answered += is_answered(check_for(*crowd.back(), "a"), route_from(host)) ? 1 : 0;
  }
  EXPECT_EQ(answered, 100);
}

TEST_F(DataChannels, DropAFloodFromOneBrowser) {
  connect();
  int answered = 0;
  for (int count = 0; count < 2000; ++count) answered += is_answered(client->check(), from) ? 1 : 0;
  EXPECT_LE(answered, 1000);
}

class StalledChannel : public DataChannels {
 protected:
  // Sends 200 messages into a stall of two seconds, and says how many of them come.
  std::size_t arrivals() {
    connect();
    sent.clear();
    conditions.round_trip = 4s;
    for (std::uint8_t number = 0; number < 200; ++number) {
      channel->send(Packet(300, number));
      run(10ms);
    }
    conditions = {};
    run(5s);
    EXPECT_EQ(at_client.at(at_client.size() - 1).second[0], 199);
    EXPECT_GT(tally.datagrams_dropped, 100U);
    for (const Sent& each : sent) EXPECT_LT(each.bytes.size(), 600U) << "one message to a packet";
    return at_client.size();
  }
};

TEST_F(StalledChannel, SendsTheNewestAndNotABacklog) {
  libraries_repeat = false;
  EXPECT_LT(arrivals(), 60U) << "a window's worth was on its way, and the rest is the backlog";
}

TEST_F(StalledChannel, SendsLittleMoreAsItGivesWindowsUpForLost) { EXPECT_LE(arrivals(), 80U); }

// The game's own traffic must not feel SCTP's congestion control, which takes all loss for a jam.
TEST_F(DataChannels, HoldNothingBackOnAFarAndLossyPath) {
  for (const auto& [bytes, interval] : {std::pair(130, 16ms), std::pair(600, 33ms)}) {
    conditions = {};
    connect();
    conditions = {.round_trip = 150ms, .loss = 0.05};
    at_client.clear();
    const protocol::Time start = now;
    constexpr int count = 2000;
    for (int number = 0; number < count; ++number) {
      Packet message(bytes);
      message[0] = static_cast<std::uint8_t>(number / 256);
      message[1] = static_cast<std::uint8_t>(number);
      channel->send(message);
      client->send(Packet(80));
      run(interval);
    }
    const auto on_time = std::ranges::count_if(at_client, [&, gap = interval](const auto& arrival) {
      const auto& [time, message] = arrival;
      return time - (start + gap * (message[0] * 256 + message[1])) <= 80ms;
    });
    EXPECT_GT(on_time, count * 0.93)
        << bytes << " bytes each, of which " << at_client.size() << " came";
    under_way.clear();
  }
}

TEST(SharedUdpPort, NoDatagramOfTheGameIsTakenForWebRtc) {
  Packet datagram{0, 0, 0, 0, 0x21, 0x12, 0xA4, 0x42};
  datagram.resize(100);
  for (int version = 1; version < 256; ++version) {
    for (std::uint8_t kind = 0; kind <= 1; ++kind) {
      datagram[0] = static_cast<std::uint8_t>(version);
      datagram[1] = kind;
      EXPECT_FALSE(is_stun_request(datagram) || is_dtls(datagram)) << version;
    }
  }
}

}  // namespace
}  // namespace pacman::server
