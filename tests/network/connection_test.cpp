#include <gtest/gtest.h>

#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

using client::Status;
using protocol::Cause;
using Kind = client::Ending::Kind;

client::SessionOptions with_password(const std::string& password) {
  client::SessionOptions options = player("Ann");
  options.password = password;
  return options;
}

server::Config guarded() {
  server::Config config = server_config();
  config.password = "open sesame";
  return config;
}

bool wait_for_end(World& world, const Peer& peer, Duration limit = 30s) {
  return world.run_until([&] { return peer->view().status == Status::ended; }, limit);
}

// Ann has some points, in a game that Bob keeps going.
struct Rejoining : testing::Test {
  static server::Config full_with_two() {
    server::Config config = server_config();
    config.max_clients = 2;
    return config;
  }

  void SetUp() override {
    ann.steer_by(BotKind::greedy);
    ASSERT_TRUE(world.run_until(
        [&] { return ann.is_in(Phase::playing) && ann.confirmed().seats[0].score >= 200; }));
  }

  // Standing still, Bob would end the game too soon.
  Seat ann_goes_silent(bool& how) {
    bob.steer_by(BotKind::search);
    how = true;
    EXPECT_TRUE(
        world.run_until([&] { return bob.confirmed().seats[0].occupant == Occupant::away; }, 8s));
    return bob.confirmed().seats[0];
  }

  void expect_back(const Peer& peer, const Seat& before) {
    ASSERT_TRUE(
        world.run_until([&] { return bob.confirmed().seats[0].occupant == Occupant::person; }, 5s));
    EXPECT_EQ(bob.confirmed().seats[0].score, before.score);
    EXPECT_EQ(bob.confirmed().seats[0].lives, before.lives);
    world.run_for(500ms);
    EXPECT_EQ(peer.room().seat, 0);
    EXPECT_EQ(peer->view().status, Status::connected);
  }

  World world{full_with_two()};
  Peer& ann = world.join(player("Ann"));
  Peer& bob = world.join(player("Bob"));
};

TEST_F(Rejoining, ADroppedPlayerGetsSeatScoreAndLivesBackOnAFullServer) {
  const Seat before = ann_goes_silent(ann.cut_off);
  world.run_for(52s);
  EXPECT_EQ(ann->view().status, Status::reconnecting);
  EXPECT_NE(ann->frame(), nullptr);
  ann.cut_off = false;
  expect_back(ann, before);
  EXPECT_EQ(ann->view().figures.reconnections, 1U);
}

TEST_F(Rejoining, SoDoesARestartedClientWithItsSecretButNoNamesake) {
  const Seat before = ann_goes_silent(ann.frozen);
  EXPECT_EQ(world.join(player("Ann"))->view().ending.cause, Cause::server_full);

  Peer& restarted = world.add(player("Ann"));
  *restarted.keyring = *ann.keyring;
  expect_back(restarted, before);
}

TEST_F(Rejoining, ASecretAlsoLeadsBackFromTheRoomList) {
  const Seat before = ann_goes_silent(ann.frozen);
  Peer& restarted = world.add({.name = "Ann"});
  *restarted.keyring = *ann.keyring;
  expect_back(restarted, before);
}

TEST_F(Rejoining, AfterAMinuteTheSeatIsFreedAndTheClientGivesUp) {
  ann_goes_silent(ann.cut_off);
  ASSERT_TRUE(wait_for_end(world, ann, 70s));
  EXPECT_EQ(ann->view().ending.kind, Kind::lost);
  EXPECT_EQ(world.join(player("Cy")).room().seat, 0);
}

TEST_F(Rejoining, LeavingFreesTheSeatAtOnce) {
  ann->end();
  world.run_for(100ms);
  EXPECT_EQ(bob.confirmed().seats[0].occupant, Occupant::empty);
  EXPECT_EQ(world.server().census().clients, 1);
}

TEST_F(Rejoining, AConnectionSurvivesAChangeOfAddress) {
  ann.address = address_of_host(999, 1234);
  world.run_for(500ms);
  const std::uint32_t tick = ann.confirmed().tick;
  world.run_for(1s);
  EXPECT_NEAR(ann.confirmed().tick - tick, 60, 9);
  EXPECT_EQ(ann->view().figures.reconnections, 0U);
  EXPECT_EQ(world.server().clients().front().address, ann.address);
}

TEST(Silence, ALonePlayersGameWaitsForThem) {
  World world;
  Peer& ann = world.join(player("Ann"));
  world.run_for(5s);
  const std::uint32_t tick = ann.confirmed().tick;
  ann.cut_off = true;
  world.run_for(40s);
  ann.cut_off = false;
  ASSERT_TRUE(world.run_until([&] { return ann.confirmed().tick > tick + 110; }, 5s));
  EXPECT_LT(ann.confirmed().tick, tick + 120);
  EXPECT_EQ(ann.confirmed().seats[0].lives, starting_lives);
}

// As when the lid of the laptop that runs both is shut.
void sleep_together(World& world, Peer& peer, Duration span) {
  world.server_frozen = peer.frozen = true;
  world.run_for(span);
  world.server_frozen = peer.frozen = false;
}

TEST(Sleep, AClientTriesAgainOnWakingEvenIfTheNetworkIsSlowToReturn) {
  for (const Duration span : {Duration(70s), Duration(9h)}) {
    World world;
    Peer& ann = world.join(player("Ann"));
    world.run_for(5s);
    const std::uint32_t game = ann.room().info.game_id;
    const std::uint32_t tick = ann.confirmed().tick;
    ann.cut_off = true;
    world.run_for(100ms);
    sleep_together(world, ann, span);
    world.run_for(10s);
    EXPECT_EQ(ann->view().status, Status::reconnecting);
    ann.cut_off = false;
    world.run_for(3s);
    EXPECT_EQ(ann->view().status, Status::connected);
    EXPECT_EQ(ann.room().info.game_id, game);
    EXPECT_GT(ann.confirmed().tick, tick + 60);
  }
}

TEST(Sleep, InTheMiddleOfDiallingIsNoMissingAnswer) {
  World world;
  Peer& ann = world.add(player("Ann"), {300ms});
  world.run_for(50ms);
  sleep_together(world, ann, 70s);
  EXPECT_TRUE(world.run_until([&] { return ann.is_in_room(); }, 10s));
}

TEST(Sleep, AClientThatWakesToNoServerStillGivesUp) {
  World world;
  Peer& ann = world.join(player("Ann"));
  sleep_together(world, ann, 70s);
  ann.cut_off = true;
  EXPECT_FALSE(wait_for_end(world, ann, 60s));
  ASSERT_TRUE(wait_for_end(world, ann, 10s));
  EXPECT_EQ(ann->view().ending.kind, Kind::lost);
}

TEST(Login, SaysWhetherABotSteers) {
  World world;
  world.join(player("Ann"));
  client::SessionOptions options = player("Robby");
  options.bot = true;
  world.join(options);
  EXPECT_FALSE(world.server().clients().at(0).bot);
  EXPECT_TRUE(world.server().clients().at(1).bot);
}

TEST(Silence, AVanishedSpectatorIsForgottenAndTheEmptyServerSleeps) {
  World world;
  world.run_for(1ms);
  EXPECT_FALSE(world.server().next_deadline());
  world.join(spectator()).frozen = true;
  world.run_for(11s);
  EXPECT_EQ(world.server().census().clients, 0);
  EXPECT_FALSE(world.server().next_deadline());
}

TEST(Silence, AServerThatHasSleptDoesNotRush) {
  World world;
  world.join(player("Ann"))->end();
  world.run_for(10h);
  const std::uint64_t before = world.server().counters().ticks;
  world.join(player("Bob"));
  world.run_for(1s);
  EXPECT_NEAR(static_cast<double>(world.server().counters().ticks - before), 45, 5);
  EXPECT_EQ(world.server().counters().dropped_ticks, 0U);
}

TEST(Silence, TicksDoNotDrift) {
  World world;
  world.join(player("Ann")).steer_by(BotKind::greedy);
  world.run_for(1s);
  const std::uint64_t before = world.server().counters().ticks;
  world.run_for(20s);
  EXPECT_EQ(world.server().counters().ticks - before, 1200U);
}

TEST(Silence, ClientsFindTheirWayBackIntoARestartedServer) {
  World world;
  Peer& ann = world.join(player("Ann", {"den"}));
  world.run_for(8s);
  world.restart_server(server_config());
  world.run_for(7s);
  EXPECT_EQ(ann->view().status, Status::connected);
  EXPECT_EQ(ann.room().info.name, "den");
  EXPECT_GE(ann.confirmed().tick, 7U * ticks_per_second);
}

TEST(Silence, ARoomComesBackAsItWasWhoeverReturnsFirst) {
  World world;
  Peer& maker =
      world.join(player("Ann", {"den", false, {RuleSet::casual, Mode::royale, "orchard"}}));
  world.join(player("Bob", {"den"}));
  maker.frozen = true;
  world.restart_server(server_config());
  world.run_for(7s);
  EXPECT_EQ(
      world.server().rooms().front(),
      (protocol::RoomSummary{
          {}, "den", RuleSet::casual, Mode::royale, "orchard", protocol::Stage::playing, 2, 0}));
}

TEST(Silence, ASeatTakenBeforeARefusedMoveIsKeptOnReconnecting) {
  World world;
  Peer& ann = world.join(spectator("Ann"));
  ann->request(protocol::WantSeat{});
  world.run_for(1s);
  ann->join({"attic", false, {.maze_name = "unknown"}});
  world.run_for(1s);
  ann.cut_off = true;
  world.run_for(6s);
  ann.cut_off = false;
  world.run_for(2s);
  EXPECT_EQ(ann.room().seat, 0);
}

TEST(Dialling, NoAnswerEndsInASentence) {
  World world;
  world.server_frozen = true;
  Peer& ann = world.add(player("Ann"));
  ASSERT_TRUE(wait_for_end(world, ann, 6s));
  EXPECT_EQ(ann->view().ending.kind, Kind::no_answer);
  EXPECT_NE(ann.ending().find("10.0.0.0:19800"), std::string::npos);
}

TEST(Dialling, EveryAddressOfANameIsTried) {
  World world;
  world.dialled = {address_of_host(700), address_of_host(701), world.server_address};
  EXPECT_TRUE(world.join(player("Ann")).is_in_room());
}

TEST(Dialling, AnotherVersionIsNamedUnlessTheRealServerAnswersToo) {
  const Datagram version_nine{9, 0, 'P', 'A', 'C', 'M', 'A', 'N'};
  World world;
  Peer& ann = world.add(player("Ann"));
  ann.inbox.push_back(version_nine);
  Peer& bob = world.add(player("Bob"));
  bob.inbox.push_back(version_nine);
  bob.cut_off = true;
  world.run_for(2s);
  EXPECT_EQ(ann->view().status, Status::connected);
  EXPECT_EQ(bob->view().ending.kind, Kind::other_version);
  EXPECT_NE(bob.ending().find("version 9"), std::string::npos);
}

TEST(Password, GuardsTheServerAndIsNeverSeenOnTheWire) {
  World world(guarded());
  world.tap_to_server = [](const Address&, const Datagram& bytes) {
    EXPECT_EQ(std::string(bytes.begin(), bytes.end()).find("sesame"), std::string::npos);
  };
  EXPECT_EQ(world.join(player("Ann"))->view().ending.cause, Cause::password_needed);
  EXPECT_EQ(world.join(with_password("open sesam"))->view().ending.cause, Cause::wrong_password);
  EXPECT_TRUE(world.join(with_password("open sesame")).is_in_room());
}

TEST(Password, GuessesFromOneAddressAreSlowedWhetherRightOrWrong) {
  World world(guarded());
  const auto guess = [&](const std::string& password) {
    static std::uint16_t port = 1000;
    Peer& guesser = world.add(with_password(password));
    guesser.address = address_of_host(500, ++port);
    world.run_for(150ms);
    return guesser.is_in_room() ? std::optional<Cause>() : guesser->view().ending.cause;
  };
  for (int attempt = 0; attempt < 5; ++attempt) EXPECT_EQ(guess("no"), Cause::wrong_password);
  EXPECT_EQ(guess("open sesame"), Cause::too_many_guesses);
  EXPECT_TRUE(world.join(with_password("open sesame")).is_in_room());
  world.run_for(2s);
  EXPECT_EQ(guess("open sesame"), std::nullopt);
}

TEST(ServerKey, IsRememberedOnFirstUseAndCanBePinned) {
  World world;
  EXPECT_EQ(world.join(player("Ann")).keyring->fingerprint, world.server().fingerprint());
  client::SessionOptions pinned = player("Bob");
  pinned.server_key = std::string(32, '0');
  EXPECT_EQ(world.join(pinned)->view().ending.kind, Kind::wrong_key);
  pinned.server_key = world.server().fingerprint();
  EXPECT_TRUE(world.join(pinned).is_in_room());
}

TEST(ServerKey, AChangedOneGetsNoPasswordUntilTheUserAgrees) {
  const std::string old_key(32, 'a');
  World world(guarded());
  client::SessionOptions options = with_password("open sesame");
  Peer& wary = world.add(options);
  wary.keyring->fingerprint = old_key;
  ASSERT_TRUE(wait_for_end(world, wary));
  world.run_for(1s);
  EXPECT_EQ(wary->view().ending.kind, Kind::key_changed);
  EXPECT_EQ(wary.keyring->fingerprint, old_key);
  EXPECT_TRUE(world.log.empty());

  options.server_key = wary->view().fingerprint;
  Peer& agreed = world.add(options);
  agreed.keyring->fingerprint = old_key;
  world.run_for(1s);
  EXPECT_TRUE(agreed.is_in_room());
  EXPECT_EQ(agreed.keyring->fingerprint, world.server().fingerprint());
}

TEST(ServerKey, WithNoPasswordAChangeIsAWarningAndIsNotRemembered) {
  World world;
  Peer& ann = world.add(player("Ann"));
  ann.keyring->fingerprint = std::string(32, 'a');
  world.run_for(1s);
  EXPECT_TRUE(ann.is_in_room());
  EXPECT_NE(ann.take_notice().value_or("").find("impostor"), std::string::npos);
  EXPECT_EQ(ann.keyring->fingerprint, std::string(32, 'a'));
}

TEST(ServerKey, ThatALinkNamesDoesNotReplaceAKnownOne) {
  World world(guarded());
  client::SessionOptions options = player("Ann");
  options.password = guarded().password;
  options.server_key = world.server().fingerprint();
  options.key_is_from_link = true;
  Peer& ann = world.add(options);
  ann.keyring->fingerprint = std::string(32, 'a');
  world.run_for(1s);
  EXPECT_EQ(ann->view().ending.kind, client::Ending::Kind::key_changed);
  EXPECT_EQ(ann.keyring->fingerprint, std::string(32, 'a'));
}

TEST(ServerKey, AnImpostorMetWhileReconnectingGetsNoPassword) {
  World world(guarded());
  Peer& ann = world.join(with_password("open sesame"));
  server::Config impostor = guarded();
  impostor.key_seed = {9};
  world.restart_server(impostor);
  ASSERT_TRUE(wait_for_end(world, ann));
  EXPECT_EQ(ann->view().ending.kind, Kind::key_changed);
}

TEST(Limits, ManyShareAnAddressUpToTheLimitAndThosePlayingNoticeNothing) {
  server::Config config = server_config();
  config.max_per_address = 3;
  World world(config);
  std::vector<Peer*> household;
  for (std::uint16_t port = 1; port <= 4; ++port) {
    household.push_back(&world.add(player("Kid")));
    household.back()->address = address_of_host(500, port);
    world.run_for(200ms);
  }
  EXPECT_EQ((*household[3])->view().ending.cause, Cause::address_full);
  EXPECT_EQ(world.server().census().players, 3);
  EXPECT_TRUE(world.join(player("Neighbour")).is_in_room());
}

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
