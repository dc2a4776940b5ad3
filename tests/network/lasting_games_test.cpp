// What the server does about games that go on, and on, and games that never begin.

#include <gmock/gmock.h>

#include <list>

#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

using protocol::Stage;
using protocol::unseated;
using testing::ElementsAre;
using testing::Field;

std::vector<std::string> submitted_names(const World& world) {
  std::vector<std::string> names;
  names.reserve(world.archive.submitted.size());
  for (const auto& entry : world.archive.submitted) names.push_back(entry.second.name);
  return names;
}

bool wait_for_points(World& world, const Peer& peer, int seat) {
  return world.run_until(
      [&] { return peer.is_in(Phase::playing) && peer.confirmed().seats[seat].score > 0; });
}

TEST(Replays, AGameThatEndsBeforePlayBeginsLeavesNone) {
  World world;
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    Peer& visitor = world.join(player("Visitor", {"den", false, {.mode = mode}}));
    world.run_for(4s);
    ASSERT_TRUE(visitor.is_in(Phase::ready));
    visitor->end();
    world.run_for(100ms);
  }
  world.join(player("Stopped"));
  world.run_for(1s);
  world.server().stop();
  EXPECT_EQ(world.server().counters().games, 4U);
  EXPECT_TRUE(world.archive.replays.empty());
}

TEST(Replays, OneThatIsKeptHasTheOpeningAndAllWhoJoinedInIt) {
  World world;
  const Peer& ann = world.join(player("Ann"));
  world.run_for(1s);
  world.join(player("Bob"));
  ASSERT_TRUE(wait_for_points(world, ann, 0));
  world.server().stop();
  const protocol::Replay replay = world.archive.replay(0);
  EXPECT_EQ(replay.first_state().tick, 0U);
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  EXPECT_EQ(replay.names_at(2 * ticks_per_second)[1], "Bob");
}

// Ann has paused her game, and then Bob's coming has set it going.
struct OverruledPause : testing::Test {
  void SetUp() override {
    world.run_for(1s);
    ann->request(protocol::SetPaused{});
    world.run_for(1s);
    bob->request(protocol::WantSeat{});
    world.run_for(2s);
    ASSERT_FALSE(ann.room().paused);
  }

  bool stays_paused() {
    world.run_for(2s);
    const std::uint32_t tick = ann.confirmed().tick;
    world.run_for(2s);
    return ann.room().paused && ann.confirmed().tick == tick;
  }

  World world;
  Peer& ann = world.join(player("Ann"));
  Peer& bob = world.join(spectator("Bob"));
};

TEST_F(OverruledPause, AppliesAgainWhenTheStrangerLeavesUntilItsPlayerResumes) {
  bob->end();
  EXPECT_TRUE(stays_paused());
  ann->request(protocol::SetPaused{.paused = false});
  EXPECT_FALSE(stays_paused());
}

TEST_F(OverruledPause, AppliesAgainWhenTheStrangerWatches) {
  bob->request(protocol::WantSeat{.wanted = false});
  EXPECT_TRUE(stays_paused());
}

TEST_F(OverruledPause, AppliesAgainWhileTheStrangerIsAway) {
  bob.cut_off = true;
  EXPECT_TRUE(stays_paused());
  bob.cut_off = false;
  EXPECT_FALSE(stays_paused());
}

TEST_F(OverruledPause, IsNotTheStrangersToWithdraw) {
  bob->request(protocol::SetPaused{.paused = false});
  world.run_for(200ms);
  bob->end();
  EXPECT_TRUE(stays_paused());
}

TEST_F(OverruledPause, IsForgottenOnceItsPlayerSteers) {
  ann->press(Direction::right);
  world.run_for(200ms);
  bob->end();
  EXPECT_FALSE(stays_paused());
}

TEST_F(OverruledPause, LeavesWithItsPlayer) {
  ann->request(protocol::WantSeat{.wanted = false});
  EXPECT_FALSE(stays_paused());
}

// Ace, in seat 0, keeps a game of coop going. Nobody steers for Bob, in seat 1.
struct EndlessCoop : testing::Test {
  void SetUp() override {
    ace.steer_by(BotKind::search);
    world.run_for(1s);
    game_id = ace.room().info.game_id;
  }

  void TearDown() override { EXPECT_EQ(ace.room().info.game_id, game_id); }

  bool wait_for_lives(int seat, int lives) {
    return world.run_until([&] { return ace.confirmed().seats[seat].lives == lives; }, 5min);
  }

  World world;
  Peer& ace = world.join(player("Ace"));
  Peer& bob = world.join(player("Bob"));
  std::uint32_t game_id = 0;
};

TEST_F(EndlessCoop, APlayerWhoIsOutKeepsTheSeatOnlyUntilSomeoneWaits) {
  ASSERT_TRUE(wait_for_lives(1, 0));
  world.join(player("Cy"));
  world.join(player("Di"));
  world.join(spectator());
  world.run_for(1s);
  EXPECT_EQ(bob.room().seat, 1);

  const Peer& ed = world.join(player("Ed"));
  world.run_for(1s);
  EXPECT_EQ(ed.room().seat, 1);
  EXPECT_EQ(ace.confirmed().seats[1].lives, starting_lives);
  EXPECT_EQ(bob.room().seat, unseated);
  EXPECT_THAT(submitted_names(world), ElementsAre("Bob"));

  ed->end();
  world.run_for(1s);
  EXPECT_EQ(bob.room().seat, unseated);
}

TEST_F(EndlessCoop, NoWayOfLeavingAndComingBackRestoresLives) {
  ASSERT_TRUE(wait_for_lives(1, starting_lives - 1));
  const auto seat_after = [&](const protocol::Request& leave, const protocol::Request& come_back) {
    for (const protocol::Request& request : {leave, come_back}) {
      bob->request(request);
      world.run_for(200ms);
    }
    return bob.room().seat;
  };
  EXPECT_EQ(seat_after(protocol::WantSeat{.wanted = false}, protocol::WantSeat{}), unseated);
  EXPECT_EQ(seat_after(protocol::LeaveRoom{}, protocol::Join{}), unseated);

  bob->end();
  world.run_for(200ms);
  Peer& bob_again = world.add(player("Disguise"));
  *bob_again.keyring = *bob.keyring;
  Peer& sister = world.add(player("Sue"));
  sister.address = {bob.address.ip, 2};
  world.run_for(500ms);
  EXPECT_EQ(bob_again.room().seat, unseated);
  EXPECT_NE(sister.room().seat, unseated);
}

TEST(Bench, IsClearedForTheNextGame) {
  World world;
  Peer& ann = world.join(player("Ann"));
  Peer& bob = world.join(player("Bob"));
  world.run_for(1s);
  ASSERT_TRUE(
      world.run_until([&] { return ann.confirmed().pacmen[1].state == PacmanState::dying; }));
  const std::uint32_t first_game = bob.room().info.game_id;
  bob->request(protocol::WantSeat{.wanted = false});
  world.run_for(100ms);
  bob->request(protocol::WantSeat{});
  world.run_for(100ms);
  EXPECT_EQ(bob.room().seat, unseated);

  ann->end();
  world.run_for(1s);
  EXPECT_NE(bob.room().info.game_id, first_game);
  EXPECT_EQ(bob.confirmed().seats[0].lives, starting_lives);
}

TEST(Bench, InRoyaleKeepsTheDeadFromALiveBotsSeatUntilTheNextRound) {
  World world(server_config({.mode = Mode::royale, .seed = 1}));
  world.join(player("Ace")).steer_by(BotKind::greedy);
  Peer& bob = world.join(player("Bob"));
  world.run_for(1s);
  ASSERT_TRUE(world.run_until(
      [&] { return bob.is_in(Phase::playing) && bob.confirmed().seats[1].lives == 0; }, 5min));
  const int round = bob.confirmed().round;
  bob->request(protocol::WantSeat{.wanted = false});
  world.run_for(100ms);
  bob->request(protocol::WantSeat{});
  ASSERT_TRUE(world.run_until([&] { return bob.room().seat != unseated; }));
  world.run_for(200ms);
  EXPECT_EQ(bob.confirmed().round, round + 1);
}

TEST(Standings, OfAnAbandonedGameShowThoseWhoLeftIt) {
  for (const Mode mode : {Mode::coop, Mode::versus, Mode::royale}) {
    World world(server_config({.mode = mode, .seed = 1}));
    Peer& ann = world.join(player("Ann"));
    Peer& bob = world.join(player("Bob"));
    const Peer& watcher = world.join(spectator());
    ASSERT_TRUE(wait_for_points(world, watcher, 0));
    bob->end();
    world.run_for(1s);
    const std::uint32_t score = watcher.confirmed().seats[0].score;
    ann->end();
    world.run_for(1s);

    EXPECT_EQ(watcher.room().info.stage, Stage::results);
    EXPECT_THAT(watcher.room().results.standings,
                testing::AllOf(testing::Contains(testing::AllOf(
                                   Field(&protocol::Standing::seat, 0),
                                   Field(&protocol::Standing::name, "Ann"),
                                   Field(&protocol::Standing::score, testing::Ge(score)))),
                               testing::Contains(Field(&protocol::Standing::name, "Bob"))));
  }
}

TEST(Standings, OfAGamePlayedToItsEndLeaveOutThoseWhoLeft) {
  World world;
  const Peer& ann = world.join(player("Ann"));
  const Peer& bob = world.join(player("Bob"));
  ASSERT_TRUE(wait_for_points(world, ann, 0));
  bob->end();
  ASSERT_TRUE(world.run_until([&] { return !ann.room().results.standings.empty(); }, 5min));
  EXPECT_THAT(ann.room().results.standings, ElementsAre(Field(&protocol::Standing::name, "Ann")));
}

TEST(Drain, EndsTheGamesThatOutlastItsDeadlineAndKeepsTheirScoresAndReplays) {
  World world;
  Peer& ace = world.join(player("Ace"));
  ace.steer_by(BotKind::greedy);
  world.run_for(1s);
  world.server().drain(10s);
  world.run_for(9s);
  EXPECT_EQ(world.server().census().running_games, 1);
  EXPECT_THAT(ace.take_notice().value_or(""), testing::HasSubstr("in 10 s"));
  world.run_for(2s);
  EXPECT_EQ(ace.room().info.stage, Stage::results);
  EXPECT_THAT(submitted_names(world), ElementsAre("Ace"));
  EXPECT_TRUE(world.archive.replay(0).complete());
  world.run_for(3s);
  EXPECT_TRUE(world.server().has_stopped());
  EXPECT_EQ(ace->view().ending.cause, protocol::Cause::stopping);
}

TEST(Drain, AlwaysHasADeadlineWhichOnlyComesForward) {
  World world;
  world.join(player("Ann"));
  world.run_for(1s);
  server::Server& server = world.server();
  EXPECT_EQ(server.drain_time_left(), std::nullopt);
  server.drain();
  EXPECT_EQ(server.drain_time_left(), server::default_drain_time);
  server.drain(Duration::max());
  EXPECT_EQ(server.drain_time_left(), server::default_drain_time);
  server.drain(30s);
  server.drain();
  EXPECT_EQ(server.drain_time_left(), 30s);
  server.drain(0s);
  world.run_for(4s);
  EXPECT_TRUE(server.has_stopped());
}

TEST(Drain, ShowsInTheStatus) {
  World world;
  world.join(player("Ann"));
  world.run_for(1s);
  const auto says_draining = [&] {
    const auto answers =
        test::exchange(world, address_of_host(9), datagram_of(protocol::StatusQuery{}));
    const auto reply = protocol::decode_open(answers.at(0)).value_or(protocol::Hello{});
    return std::get<protocol::ServerStatus>(reply).draining;
  };
  EXPECT_FALSE(says_draining());
  world.server().drain();
  EXPECT_TRUE(says_draining());
}

// Who enters the high scores, of a person, a bot, and a bot that hands its seat to a person.
std::vector<std::string> scorers(bool bot_scores) {
  server::Config config = server_config();
  config.bot_scores = bot_scores;
  World world(config);
  std::list<RawClient> clients;
  const auto play = [&](const protocol::Login& login) {
    RawClient& client =
        clients.emplace_back(world, address_of_host(static_cast<int>(clients.size()) + 1));
    client.ask(login);
    client.ask(protocol::Join{.room = login.name, .ready = true});
  };
  play({.name = "Person", .household = {1}});
  play({.name = "Robot", .household = {2}, .bot = true});
  play({.name = "Relay", .household = {3}, .bot = true});
  world.run_for(1s);
  play({.name = "Relay", .household = {3}});
  for (int second = 0; second < 6; ++second) {
    for (RawClient& client : clients) client.say(protocol::Input{});
    world.run_for(1s);
  }
  world.server().stop();
  return submitted_names(world);
}

TEST(DeclaredBots, EnterTheHighScoresUnlessTheHostLeavesThemOut) {
  EXPECT_THAT(scorers(true), ElementsAre("Person", "Relay", "Robot"));
  EXPECT_THAT(scorers(false), ElementsAre("Person"));
}

}  // namespace
}  // namespace pacman::test
