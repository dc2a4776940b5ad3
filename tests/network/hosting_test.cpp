// What a host's commands do to the clients.

#include <gtest/gtest.h>

#include "tests/network/simulator/endings.hpp"
#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;

TEST(Hosting, KicksBansAndStopsEachTellTheClientWhy) {
  World world;
  Peer& ann = world.join(player("Ann"), poor_wifi);
  Peer& bob = world.join(player("Bob"), poor_wifi);
  Peer& cy = world.join(player("Cy"), poor_wifi);
  ASSERT_TRUE(world.run_until([&] { return cy.is_in(Phase::playing); }));
  EXPECT_TRUE(world.server().kick(1));
  EXPECT_FALSE(world.server().kick(1));
  world.server().set_bans({bob.address.ip});
  Peer& bob_again = world.add(player("Rob"));
  bob_again.address = {bob.address.ip, 1};
  world.run_for(6s);
  world.server().stop(Cause::host_left);
  world.run_for(1s);

  EXPECT_EQ(ann->view().ending.cause, Cause::kicked);
  EXPECT_EQ(bob->view().ending.cause, Cause::banned);
  EXPECT_EQ(bob_again->view().ending.cause, Cause::banned);
  EXPECT_EQ(cy.ending(), "The host has left.");
  EXPECT_TRUE(world.archive.replay(0).complete());
}

TEST(Hosting, AnnouncementsArriveOnceEachAndInOrderDespiteLoss) {
  World world;
  world.server().announce("Before you came");
  Peer& ann = world.join(player("Ann"), {200ms, 50ms, 0.3, 0, 0.3});
  world.server().announce("First");
  world.server().announce("Second\x1b[2J");
  world.run_for(5s);
  EXPECT_EQ(ann.take_notice(), "First");
  EXPECT_EQ(ann.take_notice(), "Second\uFFFD[2J");
  EXPECT_EQ(ann.take_notice(), std::nullopt);
}

TEST(Hosting, WhatIsSaidWhileAConnectionIsLostArrivesOnceOnTheNext) {
  World world;
  Peer& ann = world.join(player("Ann"));
  const Peer& bob = world.join(player("Bob"));
  const auto tell = [&](const std::string& text, Duration then) {
    world.server().announce(text);
    bob->request(protocol::Say{.text = text});
    world.run_for(then);
  };
  tell("Before", 1s);
  ann.cut_off = true;
  ann->request(protocol::Say{.text = "Mine"});
  tell("During", 6s);
  ann.cut_off = false;
  world.run_for(2s);
  ASSERT_EQ(ann->view().figures.reconnections, 1U);
  EXPECT_EQ(take_lines(ann), (std::vector<std::string>{"Ann joined.", "Bob joined.", "Bob: Before",
                                                       "Bob: During", "Ann: Mine"}));
  EXPECT_EQ(ann.take_notice(), "Before");
  EXPECT_EQ(ann.take_notice(), "During");
  EXPECT_EQ(ann.take_notice(), std::nullopt);
}

TEST(Hosting, DrainingLetsAGameFinishEvenIfPausedAndAdmitsNobody) {
  World world;
  Peer& ann = world.join(player("Ann"));
  world.run_for(1s);
  Peer& watcher = world.join(spectator());
  ann->request(protocol::SetPaused{});
  world.server().drain();
  watcher->request(protocol::WantSeat{});
  world.run_for(1s);
  EXPECT_EQ(watcher.room().seat, protocol::unseated);
  EXPECT_EQ(world.join(player("Bob"))->view().ending.cause, Cause::draining);
  ASSERT_TRUE(wait_for_end(world, ann, 5min));
  EXPECT_TRUE(world.server().has_stopped());
  ASSERT_EQ(world.archive.replays.size(), 1U);
  EXPECT_TRUE(is_finished(world.archive.replay(0).last_state()));
}

TEST(Hosting, OnlyAGameThatIsKeptWaitingIsOverdue) {
  World world;
  EXPECT_FALSE(world.server().is_overdue(world.now() + 1h));
  world.join(player("Ann"));
  EXPECT_FALSE(world.server().is_overdue(world.now() + 100ms));
  EXPECT_TRUE(world.server().is_overdue(world.now() + 2s));
}

}  // namespace
}  // namespace pacman::test
