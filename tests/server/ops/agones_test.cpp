// The server's life in a fleet, against a double of the sidecar and on a simulated clock.

#include "server/ops/monitoring/agones.hpp"

#include <gmock/gmock.h>

#include "tests/support/agones_double.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using Behaviour = test::AgonesDouble::Behaviour;

class Agones : public testing::Test {
 protected:
  // A round every five seconds is enough to tell the life cycle's times apart.
  void run_for(std::chrono::seconds time) {
    for (const protocol::Time end = now + time; now < end; now += 5s) lifecycle.update(now);
  }

  std::vector<std::string> states() const { return agones.record().states; }

  Vitals vitals;
  bool responds = true;
  std::vector<std::string> addresses;
  protocol::Time now = protocol::Time() + 1h;
  test::AgonesDouble agones;
  AgonesSidecar sidecar{static_cast<std::uint16_t>(agones.port())};
  AgonesLifecycle lifecycle{
      sidecar,
      {.vitals = [this] { return responds ? std::optional(vitals) : std::nullopt; },
       .drain = [this] { vitals.draining = true; },
       .max_clients = 12,
       .set_public_address =
           [this](const auto& address) { addresses.push_back(to_string(address)); }}};
};

TEST_F(Agones, HearsReadyThenAllocatedAtTheFirstClient) {
  run_for(10s);
  EXPECT_THAT(states(), ElementsAre("ready"));
  vitals.census.clients = 3;
  run_for(10s);
  EXPECT_THAT(states(), ElementsAre("ready", "allocated"));
  EXPECT_EQ(agones.record().count, 3);
  EXPECT_EQ(agones.record().capacity, 12);
}

TEST_F(Agones, TellsOnceWhereTheServerIsReached) {
  run_for(20s);
  EXPECT_THAT(addresses, ElementsAre("127.0.0.9:7123"));
}

TEST_F(Agones, APartysPlacesAreKeptUntilItHasHadTimeToArrive) {
  run_for(25s);
  EXPECT_TRUE(agones.allocate());
  vitals.census.clients = 1;
  run_for(5s);
  EXPECT_TRUE(agones.allocate());
  run_for(25s);
  EXPECT_FALSE(agones.allocate());
  run_for(40s);
  EXPECT_EQ(agones.record().reserved, 0);
  EXPECT_EQ(agones.record().reserved_capacity, 11);
}

TEST_F(Agones, AStaleReadingReleasesNoPlacesTwice) {
  run_for(10s);
  ASSERT_TRUE(agones.allocate());
  agones.lag(true);
  while (agones.record().reserved > 0 && now < protocol::Time() + 2h) run_for(5s);
  ASSERT_TRUE(agones.allocate());
  run_for(10s);
  agones.lag(false);
  run_for(20s);
  EXPECT_EQ(agones.record().reserved, 5);
}

TEST_F(Agones, AServerThatNobodyUsesReturnsToThePoolAndCanBeAllocatedAgain) {
  run_for(10s);
  ASSERT_TRUE(agones.allocate());
  run_for(150s);
  EXPECT_THAT(states(), ElementsAre("ready", "allocated", "ready"));
  EXPECT_TRUE(agones.allocate());
}

TEST_F(Agones, AServerThatWasJustAllocatedAgainDoesNotGoReady) {
  run_for(10s);
  ASSERT_TRUE(agones.allocate());
  run_for(120s);
  // At the last moment, and the server hears of it late.
  agones.lag(true);
  ASSERT_TRUE(agones.allocate());
  run_for(10s);
  EXPECT_FALSE(agones.allocate());
  agones.lag(false);
  run_for(100s);
  EXPECT_THAT(states(), ElementsAre("ready", "allocated"));
  EXPECT_TRUE(agones.allocate());
}

TEST_F(Agones, AnUpdateOfTheFleetDrainsABusyServerOnceItsLastPartyCanHaveArrived) {
  vitals.census.clients = 2;
  run_for(10s);
  agones.retire();
  run_for(25s);
  EXPECT_FALSE(vitals.draining);
  EXPECT_EQ(agones.record().reserved_capacity, 0);
  run_for(10s);
  EXPECT_TRUE(vitals.draining);
}

TEST_F(Agones, IsPingedWhileGamesRunEvenIfTheDiskFails) {
  vitals.storage.saving = false;
  run_for(10s);
  EXPECT_EQ(agones.record().health_pings, 2);
  vitals.overdue = true;
  run_for(10s);
  vitals.overdue = false;
  responds = false;
  run_for(10s);
  EXPECT_EQ(agones.record().health_pings, 2);
}

TEST_F(Agones, SeesNoFreePlacesOnADrainingServer) {
  vitals.census.clients = 2;
  vitals.draining = true;
  run_for(10s);
  EXPECT_EQ(agones.record().capacity, 2);
  EXPECT_FALSE(agones.allocate());
}

TEST_F(Agones, ALateSidecarHearsEverythingInOrder) {
  agones.behave(Behaviour::refusing);
  vitals.census.clients = 2;
  run_for(10s);
  agones.behave(Behaviour::answering);
  run_for(10s);
  EXPECT_THAT(states(), ElementsAre("ready", "allocated"));
  EXPECT_EQ(agones.record().count, 2);
}

}  // namespace
}  // namespace pacman::server
