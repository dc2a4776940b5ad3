// People, rooms and matches that outlast a connection, or the server.

#include <gmock/gmock.h>

#include "tests/network/simulator/owned_room.hpp"

namespace pacman::test {
namespace {

using client::Status;
using protocol::Cause;
using protocol::Stage;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_seen_by(const Peer& peer) {
  std::vector<std::string> names;
  for (const protocol::Person& each : peer.room().info.people) names.push_back(each.name);
  return names;
}

// Another tab or program of the same installation, which has had time to get in.
Peer& open_beside(World& world, const Peer& other, const client::SessionOptions& options) {
  Peer& peer = world.add(options);
  *peer.keyring = *other.keyring;
  world.run_until([&] { return peer.is_in_room() || peer->view().status == Status::ended; }, 5s);
  world.run_for(200ms);
  return peer;
}

TEST(APerson, IsTheSameAfterAReloadACrashOrARename) {
  OwnedRoom room(short_versus);
  Peer* bob = &room.invite("Bob");
  bob->steer_by(BotKind::greedy);
  ASSERT_TRUE(room.start() && room.play_out());
  const protocol::PersonId id = bob->room().you;

  (*bob)->suspend();
  bob = &open_beside(room.world, *bob, person("Bob", {"den"}));
  bob->frozen = true;
  bob = &open_beside(room.world, *bob, person("Rob", {"den"}));
  (*bob)->end();
  bob = &open_beside(room.world, *bob, person("Bobby", {"den"}));
  EXPECT_EQ(bob->room().you, id);
  EXPECT_THAT(names_seen_by(room.owner), ElementsAre("Ann", "Bobby"));
  EXPECT_EQ(room.owner.room().info.people.at(1).wins, 1);
}

TEST(APerson, InASecondTabIsASecondPlayerAndEachSuccessorIsTheRightOne) {
  OwnedRoom room;
  Peer& bob = open_beside(room.world, room.owner, person("Bob", {"den"}));
  ASSERT_EQ(bob.room().seat, 1);
  bob.frozen = room.owner.frozen = true;
  EXPECT_EQ(open_beside(room.world, bob, person("Bob", {"den"})).room().seat, 1);
  EXPECT_TRUE(open_beside(room.world, bob, person("Ann", {"den"})).room().is_ours());
}

TEST(APerson, WhoseTabWakesBesideItsSuccessorIsNotDoubled) {
  OwnedRoom room;
  Peer& asleep = room.invite("Bob");
  asleep.frozen = asleep.cut_off = true;
  const Peer& successor = open_beside(room.world, asleep, person("Bob", {"den"}));
  asleep.frozen = asleep.cut_off = false;
  room.world.run_for(10s);
  EXPECT_EQ(refusal_of(asleep), Cause::replaced);
  EXPECT_THAT(names_seen_by(successor), ElementsAre("Ann", "Bob"));
}

TEST(APerson, KeepsTheirPlaceInLineAndNeedsNoPasswordAfterAReload) {
  server::Config config = server_config();
  config.password = "secret";
  World world(config);
  std::vector<Peer*> peers;
  for (const char* name : {"A", "B", "C", "D", "Next", "Last"})
    peers.push_back(
        &world.join({.name = name, .password = "secret", .room = client::RoomRequest{}}));
  (*peers[4])->suspend();
  world.run_for(12s);
  const Peer& next = open_beside(world, *peers[4], person("Next", {}));
  (*peers[0])->end();
  world.run_for(1s);
  EXPECT_EQ(next.room().seat, 0);
  EXPECT_EQ(refusal_of(open_beside(world, *peers[0], person("A", {}))), Cause::password_needed);
}

TEST(APerson, ShowsEachServerSomethingElse) {
  std::set<protocol::Token> households;
  for (const char* server : {"one", "another"}) {
    const client::SessionOptions options;
    const auto keyring = std::make_shared<MemoryKeyring>();
    keyring->own = {{7}};
    client::Credentials credentials(options, keyring);
    credentials.judge(server);
    households.insert({credentials.login().household, keyring->own.bytes});
  }
  EXPECT_EQ(households.size(), 3U);
}

TEST(APerson, WhoseReplyIsLostWithTheConnectionIsObeyedOnce) {
  OwnedRoom room;
  Peer& bob = room.invite("Bob");
  take_lines(room.owner);
  bob.hears_nothing = true;
  bob->request(protocol::Say{.text = "Once"});
  room.world.run_for(6s);
  bob->request(protocol::Say{.text = "And after"});
  bob.hears_nothing = false;
  room.world.run_for(3s);
  EXPECT_EQ(bob->view().figures.reconnections, 1);
  EXPECT_THAT(take_lines(room.owner), ElementsAre("Bob: Once", "Bob: And after"));
}

TEST(APerson, WhoWasAwayTooLongIsToldSo) {
  OwnedRoom room;
  Peer& bob = room.invite("Bob");
  ASSERT_TRUE(room.start());
  bob.cut_off = true;
  room.world.run_for(30s);
  EXPECT_THAT(bob->view().silence.english(), HasSubstr("Your seat is held for 31 s"));
  room.world.run_for(60s);
  EXPECT_THAT(bob->view().silence.english(), testing::Not(HasSubstr("seat")));
  bob.cut_off = false;
  room.world.run_for(2s);
  EXPECT_TRUE(bob.is_in_room());
  EXPECT_THAT(bob.take_notice().value_or(""), HasSubstr("away for too long"));
}

TEST(AKick, BarsOnePersonOfTwoAlikeAndABanOutlastsANewName) {
  OwnedRoom room;
  const Peer& first = room.invite("Bob");
  const Peer& second = open_beside(room.world, first, person("Bob", {"den"}));
  room.ask(room.owner, protocol::Kick{.person = second.room().you});
  first->suspend();
  EXPECT_TRUE(open_beside(room.world, first, person("Bob", {"den"})).is_in_room());
  EXPECT_EQ(refusal_of(open_beside(room.world, first, person("Bob", {"den"}))),
            Cause::kicked_from_room);

  Peer& housemate = room.world.add(person("Dan", {"den"}));
  housemate.address = {room.owner.address.ip, 1};
  room.world.run_for(1s);
  room.ask(room.owner, protocol::Kick{.person = housemate.room().you, .ban = true});
  EXPECT_EQ(refusal_of(open_beside(room.world, housemate, person("Eve", {"den"}))),
            Cause::banned_from_room);
}

TEST(AnOwner, WhoVanishesWhilePausedIsCountedDownAndGetsTheRoomBackOnReturning) {
  OwnedRoom room;
  const Peer& bob = room.invite("Bob");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::SetPaused{});
  room.owner.frozen = true;
  room.world.run_for(11s);
  EXPECT_NEAR(bob.room().info.owner_passes_in.value_or(0), 20, 1);
  room.world.run_for(23s);
  EXPECT_TRUE(bob.room().is_ours());
  EXPECT_FALSE(bob.room().paused);
  room.world.run_for(60s);
  EXPECT_TRUE(open_beside(room.world, room.owner, person("Ann", {"den"})).room().is_ours());
}

TEST(AnOwner, WhoIdlesWhileOthersAreReadyCanTakeTheRoomBackOrHandItOverForGood) {
  OwnedRoom room;
  const Peer& bob = room.invite("Bob");
  room.world.run_for(5min);
  room.ask(bob, protocol::SetReady{});
  EXPECT_EQ(bob.room().info.owner_passes_in, std::nullopt);
  room.world.run_for(2min);
  ASSERT_TRUE(bob.room().is_ours());
  room.ask(bob, protocol::Kick{.person = room.owner.room().you});
  EXPECT_EQ(refusal_of(bob), Cause::not_allowed);

  room.ask(room.owner, protocol::HandOver{.person = room.owner.room().you});
  ASSERT_TRUE(room.owner.room().is_ours());
  room.ask(room.owner, protocol::HandOver{.person = bob.room().you});
  room.ask(room.owner, protocol::HandOver{.person = room.owner.room().you});
  EXPECT_EQ(refusal_of(room.owner), Cause::not_owner);
  EXPECT_TRUE(bob.room().is_ours());
}

TEST(AnOwnedRoom, WaitsADayForItsPeopleAndThenSaysThatItHasClosed) {
  OwnedRoom room(short_versus, /*unlisted=*/true);
  const std::string invitation = room.owner.room().way_in();
  room.owner.frozen = true;
  room.world.run_for(23h);
  const Peer& bob = room.world.join(person("Bob", {invitation}));
  EXPECT_EQ(bob.room().game.mode, Mode::versus);
  EXPECT_THAT(names_seen_by(bob), ElementsAre("Bob", "Ann"));
  EXPECT_FALSE(bob.room().is_ours());

  bob->end();
  room.world.run_for(25h);
  EXPECT_EQ(refusal_of(room.world.join(person("Cat", {invitation}))), Cause::room_closed);
  room.world.run_for(7 * 24h);
  EXPECT_EQ(refusal_of(room.world.join(person("Cat", {invitation}))), Cause::old_invitation);
  EXPECT_TRUE(room.world.archive.stored.empty());
}

TEST(AClosedRoom, ShowsEverybodyTheSameStandingsUntilItsNameIsUsedAgain) {
  OwnedRoom room(short_versus);
  Peer& bob = room.invite("Bob");
  bob.steer_by(BotKind::greedy);
  ASSERT_TRUE(room.start() && room.play_out());
  bob.cut_off = true;
  room.ask(room.owner, protocol::EndEvening{});
  room.world.restart_server(server_config());
  bob.cut_off = false;
  room.world.run_for(6s);

  ASSERT_TRUE(room.owner->view().closed_room);
  EXPECT_EQ(room.owner->view().closed_room->people.at(1).wins, 1);
  for (const Peer* peer : {&bob, &room.invite_by_name("Late")}) {
    EXPECT_EQ((*peer)->view().status, Status::ended);
    EXPECT_EQ((*peer)->view().closed_room, room.owner->view().closed_room);
  }
  EXPECT_TRUE(room.world.join(person("Cat", {.name = "den", .own = true})).room().is_ours());
}

struct AMatch : testing::TestWithParam<bool> {
  void restart() {
    if (GetParam()) room.world.server().stop();
    room.world.restart_server(server_config());
  }

  const protocol::GamePlan plan{{.mode = Mode::versus, .maze_name = "mine"}, generate_maze(9)};
  OwnedRoom room{{.seed = 1}, /*unlisted=*/true};
};

TEST_P(AMatch, GoesOnAfterEachRestartWithAtMostTwoSecondsLostAndItsReplayVerifies) {
  room.ask(room.owner, protocol::SetGame{.game = protocol::encode_game(plan)});
  Peer& bob = room.invite("Bob", poor_wifi);
  const Peer& watcher = room.world.join(person("Cat", {bob.room().way_in(), true}));
  const Peer& banned = room.invite("Dan");
  room.ask(room.owner, protocol::Kick{.person = banned.room().you, .ban = true});
  room.owner.steer_by(BotKind::greedy, 1);
  bob.steer_by(BotKind::greedy, 2);
  ASSERT_TRUE(room.start());

  for (int restarts = 0; restarts < 10; ++restarts) {
    room.world.run_for(1700ms);
    const std::uint32_t before = room.owner.confirmed().tick;
    restart();
    ASSERT_TRUE(room.world.run_until([&] { return room.owner.room().resumes_in_ticks > 120; }, 9s));
    EXPECT_LE(before - std::min(before, room.owner.confirmed().tick), 120U);
    ASSERT_TRUE(room.world.run_until(
        [&] { return bob->view().confirmed != nullptr && bob.confirmed().tick > before + 20; },
        9s));
  }
  ASSERT_TRUE(room.play_out());
  EXPECT_TRUE(room.owner.room().is_ours());
  EXPECT_EQ(watcher.room().maze->text(), plan.maze->text());
  EXPECT_EQ(watcher.room().seat, protocol::unseated);
  EXPECT_EQ(refusal_of(open_beside(room.world, banned, person("Dan", {bob.room().way_in()}))),
            Cause::banned_from_room);

  ASSERT_EQ(room.world.archive.replays.size(), 1U);
  const protocol::Replay replay = room.world.archive.replay(0);
  EXPECT_TRUE(replay.complete());
  EXPECT_EQ(replay.first_mismatch(), std::nullopt);
  EXPECT_EQ(bob->take_replay(), room.world.archive.replays.at(0));
}

TEST_P(AMatch, ThatNobodyReturnsToIsEndedWithOneEntryForEachScore) {
  room.owner.steer_by(BotKind::greedy);
  ASSERT_TRUE(room.start());
  room.world.run_for(5s);
  room.owner.frozen = true;
  restart();
  room.world.run_for(70s);
  EXPECT_EQ(room.world.server().census().running_games, 0);
  EXPECT_EQ(room.world.archive.submitted.size(), 1U);
  EXPECT_TRUE(room.world.archive.replay(0).complete());
  EXPECT_FALSE(room.world.server().next_deadline());
}

TEST_P(AMatch, IsEndedAndForgottenByAServerThatStartsAfresh) {
  ASSERT_TRUE(room.start());
  room.world.run_for(5s);
  room.owner.frozen = true;
  if (GetParam()) room.world.server().stop();
  server::Config config = server_config();
  config.resumes_rooms = false;
  room.world.restart_server(config);
  room.world.run_for(1s);
  EXPECT_EQ(room.world.archive.submitted.size(), 1U);
  EXPECT_TRUE(room.world.archive.stored.empty());
}

INSTANTIATE_TEST_SUITE_P(, AMatch, testing::Bool(), [](const auto& instance) {
  return instance.param ? "AfterAStop" : "AfterAKill";
});

TEST(AProgram, EndsWhenItsServerStopsAndTakesItsSeatBackWhenRunAgain) {
  World world;
  const Peer& first = world.join(player("Ann"));
  world.run_for(8s);
  const std::uint32_t score = first.confirmed().seats[0].score;
  world.server().stop();
  world.run_for(1s);
  EXPECT_EQ(refusal_of(first), Cause::stopping);
  world.restart_server(server_config());
  EXPECT_EQ(open_beside(world, first, player("Ann")).confirmed().seats[0].score, score);
}

TEST(ANewPassword, IsAskedOfThoseWhoseRoomWasStoredUnderTheOld) {
  OwnedRoom room;
  server::Config config = server_config();
  config.password = "new";
  room.world.restart_server(config);
  room.world.run_for(6s);
  EXPECT_EQ(refusal_of(room.owner), Cause::password_needed);
}

TEST(AHomeServer, LetsInFromOutsideOnlyWithItsLink) {
  server::Config config = server_config();
  config.invitation = "inv-0123456789ab";
  World world(config);
  const auto from_outside = [&](const client::SessionOptions& options) -> const Peer& {
    static std::uint8_t host = 0;
    Peer& peer = world.add(options);
    peer.address.ip = protocol::Ip::from_v4({8, 8, 4, ++host});
    world.run_for(1s);
    return peer;
  };
  EXPECT_EQ(world.join(player("Neighbour")).room().way_in(), config.invitation);
  EXPECT_EQ(refusal_of(from_outside(player("Stranger"))), Cause::link_needed);
  EXPECT_EQ(refusal_of(from_outside({.name = "Lister"})), Cause::link_needed);
  EXPECT_EQ(from_outside(player("Friend", {config.invitation})).room().info.name, "main");
}

TEST(FairShare, WhoeverHoldsMostGivesWayAndIsNamedInTheLog) {
  server::Config config = server_config();
  config.max_clients = 12;
  config.max_rooms = 6;
  World world(config);
  const Peer& early = world.join(person("Early", {.name = "early", .own = true}));
  early->end();
  for (std::uint16_t port = 1; port <= 20; ++port) {
    world.add(spectator("Hog", std::to_string(port % 8))).address = address_of_host(666, port);
    world.run_for(50ms);
  }
  for (std::uint16_t port = 21; port <= 30; ++port)
    world.add({.name = "Hog"}).address = address_of_host(666, port);
  world.run_for(1s);
  ASSERT_EQ(world.server().client_count(), 12);

  EXPECT_TRUE(world.join(person("Ann", {.name = "den", .own = true})).is_in_room());
  EXPECT_TRUE(open_beside(world, early, person("Early", {"early"})).room().is_ours());
  EXPECT_THAT(world.log, Contains(HasSubstr("rooms are taken, 4 of them by 10.0.2.154")));
}

TEST(APerson, WhoIsOutSoonPlaysAgainIfOnlyAProgramPlaysOn) {
  World world;
  client::SessionOptions program = player("Bot");
  program.bot = true;
  world.join(program).steer_by(BotKind::search);
  const Peer& ann = world.join(player("Ann"));
  ASSERT_TRUE(world.run_until(
      [&] { return ann.is_in(Phase::playing) && ann.confirmed().seats[1].lives == 0; }, 5min));
  EXPECT_TRUE(world.run_until([&] { return world.server().counters().games == 2; }, 10s));
}

TEST(RandomMazes, ThatAreAllAskedForAtOnceAreMadeAFewAtATime) {
  World world;
  for (int room = 0; room < 100; ++room)
    world.add(player("Ann", {std::to_string(room), false, {.maze_name = "random"}}));
  for (int tick = 0; tick < 45; ++tick) {
    const int before = world.server().census().rooms;
    world.run_for(16ms);
    EXPECT_LE(world.server().census().rooms - before, 28);
  }
  EXPECT_EQ(world.server().census().players, 100);
}

TEST(HighScores, HaveNoPointsOfAStandInNorOfHalfAGameNorOfAChosenRandomMaze) {
  World world;
  world.join(player("Ann")).steer_by(BotKind::search);
  Peer& idler = world.join(player("Idler"));
  world.run_for(6s);
  const std::uint32_t own = idler.confirmed().seats[1].score;
  world.join(player("Late")).steer_by(BotKind::greedy);
  for (int drops = 0; drops < 3; ++drops) {
    idler.cut_off = true;
    world.run_for(3s);
    idler.cut_off = false;
    world.run_for(300ms);
  }
  ASSERT_GT(idler.confirmed().seats[1].score, own + 100);
  world.join(player("Seeder", {"own", false, {.maze_name = "random", .seed = 5}}));
  world.run_for(6s);
  world.server().stop();

  std::map<std::string, protocol::HighScore> scores;
  for (const auto& [id, score] : world.archive.submitted) scores[score.name] = score;
  EXPECT_EQ(scores.size(), 2U);
  EXPECT_EQ(scores["Idler"].score, own);
  EXPECT_EQ(scores["Ann"].players, 3);
}

}  // namespace
}  // namespace pacman::test
