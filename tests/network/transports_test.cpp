#include <gmock/gmock.h>

#include "server/in_process/in_process_transport.hpp"
#include "server/net/receive_buffer.hpp"
#include "tests/network/simulator/world.hpp"

namespace pacman::test {
namespace {

using server::InProcessTransport;

// A session in the server's own process and thread, which can also use the simulated network.
struct LocalPlayer {
  LocalPlayer(World& its_world, const client::SessionOptions& options)
      : world(its_world),
        session(options, endpoint(addresses, inbox,
                                  [this](const Address&, protocol::Bytes bytes) { send(bytes); })) {
  }

  void send(protocol::Bytes bytes) {
    if (network_address) {
      outgoing.emplace_back(bytes.begin(), bytes.end());
    } else {
      transport.send_to_server(bytes);
    }
  }

  void run_for(Duration span) {
    const auto receive = [&](protocol::Bytes bytes) {
      inbox.emplace_back(bytes.begin(), bytes.end());
    };
    world.tap_to_client = [&](const Address& to, const Datagram& bytes) {
      if (to == network_address) receive(bytes);
    };
    for (const Time end = world.now() + span; world.now() < end; world.run_for(4ms)) {
      transport.deliver(world.server(), world.now());
      for (const Datagram& bytes : std::exchange(outgoing, {}))
        world.inject(network_address.value_or(Address{}), bytes);
      transport.receive_from_server(receive);
      session.update(world.now());
    }
    world.tap_to_client = nullptr;
  }

  World& world;
  InProcessTransport transport;
  std::optional<Address> network_address;
  std::vector<Datagram> outgoing;
  std::vector<Address> addresses{InProcessTransport::address};
  std::vector<Datagram> inbox;
  client::Session session;
};

TEST(InProcess, APlayerSharesARoomWithOneFromTheNetworkAndIsNamedInTheLog) {
  World world;
  LocalPlayer host(world, player("Host"));
  host.run_for(50ms);
  const Peer& guest = world.add(player("Guest"));
  host.run_for(1s);
  host.session.press(Direction::right);
  host.run_for(200ms);

  EXPECT_EQ(guest.room().info.players.at(0).name, "Host");
  EXPECT_EQ(guest.confirmed().seats[0].turn, Direction::right);
  EXPECT_EQ(world.log.at(0), "\"Host\" connected from this process");
  EXPECT_EQ(world.server().clients().at(0).origin(), "this process");
  EXPECT_EQ(world.server().clients().at(1).origin(), to_string(guest.address));
}

TEST(InProcess, NoBanOrLimitOnAddressesApplies) {
  server::Config config = server_config();
  config.max_per_address = 1;
  World world(config);
  world.server().set_bans({InProcessTransport::address.ip});
  LocalPlayer first(world, player("First"));
  LocalPlayer second(world, player("Second"));
  for (int turn = 0; turn < 4; ++turn) {
    first.run_for(50ms);
    second.run_for(50ms);
  }
  world.server().set_bans({InProcessTransport::address.ip});
  EXPECT_EQ(world.server().census().players, 2);
}

TEST(InProcess, AStalledReaderFindsTheNewestDatagramsAndNoEndlessBacklog) {
  InProcessTransport transport;
  for (int count = 1; count <= 1000; ++count)
    transport.send({}, protocol::bytes_of(std::to_string(count)));
  std::vector<std::string> arrived;
  transport.receive_from_server(
      [&](protocol::Bytes bytes) { arrived.emplace_back(bytes.begin(), bytes.end()); });
  ASSERT_EQ(arrived.size(), 256U);
  EXPECT_EQ(arrived.back(), "1000");
}

TEST(Transports, AConnectionMovesBetweenThemEvenAtTheSameAddress) {
  World world;
  LocalPlayer ann(world, player("Ann"));
  ann.run_for(1s);
  for (const auto kind : {server::TransportKind::udp, server::TransportKind::in_process}) {
    ann.network_address.reset();
    if (kind == server::TransportKind::udp) ann.network_address = InProcessTransport::address;
    const std::uint64_t snapshots = ann.session.view().figures.snapshots;
    ann.run_for(1s);
    EXPECT_EQ(world.server().clients().at(0).transport, kind);
    EXPECT_GE(ann.session.view().figures.snapshots - snapshots, 28U);
  }
  EXPECT_EQ(ann.session.view().figures.reconnections, 0U);
}

TEST(ReceiveBuffer, ASmallOneIsReportedOnceAndOnlyUnderLoad) {
  server::ReceiveBufferWatch crowded(212'992);
  EXPECT_EQ(crowded.check(100, 100), std::nullopt);
  EXPECT_THAT(crowded.check(256, 0).value_or(""),
              testing::ContainsRegex("512 datagrams.*from 212992 to 4194304"));
  EXPECT_EQ(crowded.check(4000, 512), std::nullopt);

  EXPECT_TRUE(server::ReceiveBufferWatch(212'992).check(1, 256));
  EXPECT_FALSE(server::ReceiveBufferWatch(4 << 20).check(20'000, 512));
}

}  // namespace
}  // namespace pacman::test
