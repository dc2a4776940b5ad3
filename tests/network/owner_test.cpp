#include <gmock/gmock.h>

#include "tests/network/simulator/owned_room.hpp"
#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;
using protocol::Stage;
using testing::HasSubstr;

protocol::GamePlan plan_of_a_file(const std::string& name) {
  return {{.maze_name = name}, generate_maze(99)};
}

TEST(Owner, AloneStartsTheGameWhoeverIsReady) {
  OwnedRoom room;
  const Peer& guest = room.world.join(player("Bob", {"den"}));
  room.ask(room.owner, protocol::SetReady{});
  room.world.run_for(30s);
  EXPECT_EQ(stage_in(guest), Stage::lobby);
  EXPECT_TRUE(room.owner.room().is_ours());
  EXPECT_TRUE(guest.room().has_owner() && !guest.room().is_ours());

  const Peer& unready = room.invite("Cat");
  ASSERT_TRUE(room.start());
  EXPECT_EQ(unready.confirmed().seats[unready.room().seat].occupant, Occupant::person);
}

TEST(Owner, NobodyElseHasThosePowers) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  const Peer& in_main = room.world.join(person("Cat", {.own = true}));
  for (const protocol::Request& power : std::vector<protocol::Request>{
           protocol::SetGame{},
           protocol::SetGame{.game = protocol::encode_game(plan_of_a_file("mine"))},
           protocol::StartGame{}, protocol::EndGame{}, protocol::EndEvening{},
           protocol::SetUnlisted{}, protocol::Kick{.person = room.owner.room().you}}) {
    for (const Peer* peer : {&guest, &in_main}) {
      room.ask(*peer, power);
      EXPECT_EQ(refusal_of(*peer), Cause::not_owner) << power.index();
    }
  }
  EXPECT_EQ(room.owner.room().game.mode, Mode::versus);
  EXPECT_EQ(stage_in(room.owner), Stage::lobby);

  ASSERT_TRUE(room.start());
  room.ask(guest, protocol::SetPaused{});
  EXPECT_EQ(refusal_of(guest), Cause::not_allowed);
  EXPECT_FALSE(room.owner.room().paused);
}

TEST(Owner, ChangesTheGameForEveryoneEvenOnABadLink) {
  OwnedRoom room;
  Peer& guest = room.invite("Bob", poor_wifi);
  guest.steer_by(BotKind::greedy);
  const protocol::GamePlan royale{
      {RuleSet::casual, Mode::royale, "random", {}, 2, {.rounds = 1, .skill = Skill::hard}}};
  for (const protocol::GamePlan& plan : {royale, plan_of_a_file("mine"), protocol::GamePlan{}}) {
    // With no time between the two for the guest to hear of the first.
    room.owner->request(protocol::SetGame{.game = protocol::encode_game(plan)});
    ASSERT_TRUE(room.start());
    room.world.run_for(3s);
    EXPECT_EQ(guest.room().game.rule_set, plan.rule_set);
    EXPECT_EQ(guest.confirmed().mode, plan.mode);
    EXPECT_EQ(guest.confirmed().options, plan.options);
    EXPECT_EQ(guest.room().maze->text(), room.owner.room().maze->text());
    EXPECT_TRUE(!plan.maze || guest.room().maze->text() == plan.maze->text());
    const std::pair moment(guest.room().info.game_id, guest.confirmed().tick / 2 * 2);
    room.world.run_for(1s);
    EXPECT_EQ(guest.hashes.at(moment), room.owner.hashes.at(moment));

    room.ask(room.owner, protocol::SetGame{});
    EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);
    room.ask(room.owner, protocol::EndGame{});
    EXPECT_EQ(stage_in(guest), Stage::lobby);
    EXPECT_EQ(guest->view().confirmed, nullptr);
  }
}

TEST(Owner, KeepsASeatWhenAModeHasFewer) {
  OwnedRoom room;
  room.ask(room.owner, protocol::WantSeat{.wanted = false});
  std::vector<const Peer*> guests;
  for (const char* name : {"Bob", "Cat", "Dan", "Eve"}) guests.push_back(&room.invite(name));
  room.ask(room.owner, protocol::WantSeat{});
  ASSERT_EQ(room.owner.room().seat, 4);

  const protocol::GameChoice royale{.mode = Mode::royale, .options = {.overflow = Overflow::turns}};
  room.ask(room.owner, protocol::SetGame{.game = protocol::encode_game({royale})});
  EXPECT_EQ(room.owner.room().seat, 3);
  EXPECT_EQ(guests[3]->room().seat, protocol::unseated);
  room.ask(room.owner, protocol::SetGame{.game = protocol::encode_game({{.mode = Mode::versus}})});
  EXPECT_EQ(guests[3]->room().seat, 4);
}

TEST(Owner, PausesForEveryoneUntilResumingOrLeaving) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::SetPaused{});
  const std::uint32_t tick = guest.confirmed().tick;
  guest->press(Direction::up);
  room.ask(guest, protocol::SetPaused{.paused = false});
  EXPECT_TRUE(guest.room().paused);
  EXPECT_EQ(guest.confirmed().tick, tick);

  room.ask(room.owner, protocol::SetPaused{.paused = false});
  EXPECT_GT(guest.confirmed().tick, tick);
  room.ask(room.owner, protocol::WantSeat{.wanted = false});
  room.ask(room.owner, protocol::SetPaused{});
  EXPECT_TRUE(guest.room().paused);
  room.ask(room.owner, protocol::LeaveRoom{});
  EXPECT_FALSE(guest.room().paused);
}

TEST(Owner, IsFollowedBySomebodyWhoCanOwnOrElseTheRoomStartsByItself) {
  OwnedRoom room;
  const Peer& program = room.world.join(player("Script", {"den"}));
  const Peer& heir = room.invite("Bob");
  room.owner->end();
  room.world.run_for(1s);
  EXPECT_TRUE(heir.room().is_ours());
  EXPECT_THAT(take_lines(heir), testing::Contains("Bob now owns the room."));

  heir->end();
  EXPECT_TRUE(room.world.run_until([&] { return program.is_in(Phase::playing); }, 10s));
  EXPECT_FALSE(room.invite_by_name("Cat").room().has_owner());
}

TEST(Owner, KeepsTheRoomThroughADroppedConnection) {
  OwnedRoom room;
  room.ask(room.owner, protocol::WantSeat{.wanted = false});
  const Peer& guest = room.invite("Bob");
  room.owner.cut_off = true;
  room.world.run_for(30s);
  EXPECT_FALSE(room.owner->view().silence.empty());
  room.owner.cut_off = false;
  room.world.run_for(6s);
  EXPECT_TRUE(room.owner.room().is_ours());
  EXPECT_FALSE(guest.room().is_ours());
  EXPECT_TRUE(room.owner->view().silence.empty());
}

TEST(Owner, KicksForFiveMinutesAndBansAnAddressForGood) {
  OwnedRoom room;
  const auto comes_from = [&](const Peer& same_home, const std::string& name,
                              const std::string& wanted, bool is_same_person = true) {
    static std::uint16_t port = 50'000;
    Peer& peer = room.world.add(person(name, {wanted}));
    peer.address = {same_home.address.ip, ++port};
    if (is_same_person) *peer.keyring = *same_home.keyring;
    room.world.run_for(1s);
    const auto refusal = refusal_of(peer);
    peer->end();
    return refusal;
  };
  const Peer& kicked = room.invite("Bob");
  const Peer& banned = room.invite("Cat");
  room.ask(room.owner, protocol::Kick{.person = kicked.room().you});
  room.ask(room.owner, protocol::Kick{.person = banned.room().you, .ban = true});
  EXPECT_EQ(refusal_of(kicked), Cause::kicked_from_room);
  EXPECT_EQ(refusal_of(banned), Cause::banned_from_room);
  EXPECT_EQ(room.owner.room().info.people.size(), 1U);
  EXPECT_THAT(take_lines(room.owner), testing::Contains("Bob was thrown out."));

  EXPECT_EQ(comes_from(kicked, "Disguise", "den"), Cause::kicked_from_room);
  EXPECT_EQ(comes_from(kicked, "Bob", "den", false), std::nullopt);
  EXPECT_EQ(comes_from(banned, "Cat", "other"), std::nullopt);
  room.world.run_for(5min);
  EXPECT_EQ(comes_from(kicked, "Bob", "den"), std::nullopt);
  EXPECT_EQ(comes_from(banned, "Disguise", "den", false), Cause::banned_from_room);

  Peer& housemate = room.world.add(person("Dan", {"den"}));
  housemate.address = {room.owner.address.ip, 1};
  room.world.run_for(1s);
  room.ask(room.owner, protocol::Kick{.person = housemate.room().you, .ban = true});
  EXPECT_EQ(comes_from(housemate, "Disguise", "den"), Cause::banned_from_room);
  EXPECT_EQ(comes_from(room.owner, "Eve", "den", false), std::nullopt);
  room.ask(room.owner, protocol::Kick{.person = room.owner.room().you});
  EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);
}

TEST(Owner, EndsTheEveningAndEveryoneKeepsTheStandings) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::EndEvening{});
  room.ask(room.owner, protocol::StartGame{});
  room.world.run_for(1s);
  for (const Peer* peer : {&guest, &std::as_const(room.owner)}) {
    EXPECT_EQ(refusal_of(*peer), Cause::evening_over);
    EXPECT_EQ(peer->room().info.people.size(), 2U);
  }
  EXPECT_EQ(room.world.server().rooms().size(), 1U);
  EXPECT_EQ(guest->take_replay(), room.world.archive.replays.at(0));
  EXPECT_EQ(room.world.server().counters().games, 1U);
}

TEST(Owner, OnlyStandardGamesOnTheServersOwnMazesCountForHighScores) {
  const protocol::GamePlan one_life{{.options = {.lives = 1}}};
  for (const auto& [plan, ranked] :
       {std::pair(protocol::GamePlan{}, true), std::pair(one_life, false),
        std::pair(plan_of_a_file("mine"), false)}) {
    OwnedRoom room;
    room.ask(room.owner, protocol::SetGame{.game = protocol::encode_game(plan)});
    ASSERT_TRUE(room.start());
    room.world.run_for(2s);
    room.ask(room.owner, protocol::EndGame{});
    EXPECT_GT(room.owner.room().results.standings.at(0).score, 0U);
    EXPECT_EQ(room.owner.room().ranked, ranked);
    EXPECT_EQ(room.world.archive.submitted.size(), ranked ? 1U : 0U);
  }
}

TEST(Owner, AMazeThatIsSentIsCheckedAndBounded) {
  World world;
  RawClient raw(world, address_of_host(9));
  raw.ask(protocol::Login{.name = "Ann"});
  raw.ask(protocol::Join{.room = "den", .own = true});
  const auto set_maze = [&](const std::string& picture) {
    flatbuffers::FlatBufferBuilder builder;
    const protocol::Game game{.maze_name = "x", .picture = picture};
    builder.Finish(wire::Game::Pack(builder, &game));
    const auto bytes = builder.GetBufferSpan();
    return raw.ask(protocol::SetGame{.game = {bytes.begin(), bytes.end()}});
  };
  EXPECT_EQ(set_maze("###\n#\x1b#\n###\n"), Cause::bad_maze);
  EXPECT_EQ(set_maze(""), Cause::unknown_maze);
  EXPECT_EQ(world.server().rooms().at(0).maze_name, "arcade");

  set_maze(std::string(protocol::max_request_bytes, '#'));
  world.run_for(2s);
  EXPECT_EQ(world.server().client_count(), 0);
}

TEST(Owner, AMazeThatIsSentCannotPassForABuiltInOne) {
  OwnedRoom room;
  const protocol::GamePlan plan = plan_of_a_file("arcade");
  room.ask(room.owner, protocol::SetGame{.game = protocol::encode_game(plan, plan.maze.get())});
  EXPECT_EQ(room.owner.room().game.maze_name, "arcade 2");
  EXPECT_FALSE(room.owner.room().ranked);
}

TEST(Owner, WhoFlicksThroughTheChoicesIsNotKeptWaiting) {
  OwnedRoom room;
  for (int level = 1; level <= 60; ++level)
    room.owner->request(protocol::SetGame{.game = protocol::encode_game({{.level = level}})});
  room.world.run_for(200ms);
  EXPECT_EQ(room.owner.room().game.level, 60);
}

TEST(Round, CanBeSkippedOnceEveryPersonIsOutOfIt) {
  OwnedRoom room({.mode = Mode::royale, .seed = 1});
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::SkipRound{});
  EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);

  ASSERT_TRUE(room.world.run_until([&] { return can_skip(room.owner.confirmed()); }, 2min));
  room.owner->request(protocol::SkipRound{});
  EXPECT_TRUE(room.world.run_until([&] { return room.owner.is_in(Phase::cleared); }, 300ms));
}

TEST(Room, ComesBackWithItsMazeFileAfterTheServerCrashes) {
  const protocol::GamePlan plan = plan_of_a_file("mine");
  World world;
  const Peer& ann =
      world.join(person("Ann", {.name = "den", .game = plan, .own = true, .maze = plan.maze}));
  world.restart_server(server_config());
  world.run_for(10s);
  EXPECT_EQ(world.server().rooms().at(0).maze_name, "mine");
  EXPECT_EQ(ann.room().maze->text(), plan.maze->text());
}

TEST(UnlistedRoom, IsEnteredOnlyWithItsInvitation) {
  OwnedRoom room({}, true);
  const std::string invitation = room.owner.room().way_in();
  EXPECT_EQ(room.invite("Bob").room().info.name, "den");
  EXPECT_EQ(refusal_of(room.invite_by_name("Stranger")), Cause::not_invited);
  EXPECT_EQ(refusal_of(room.world.join(spectator("Peeker", "DEN"))), Cause::not_invited);
  const Peer& lister = room.world.join({.name = "Lister"});
  room.ask(lister, protocol::ListRooms{});
  EXPECT_THAT(lister->view().rooms, testing::Optional(testing::ElementsAre(
                                        testing::Field(&protocol::RoomSummary::name, "main"))));
  EXPECT_THAT(room.world.log, testing::Each(testing::Not(HasSubstr(invitation))));

  room.ask(room.owner, protocol::SetUnlisted{});
  EXPECT_EQ(refusal_of(room.world.join(person("Late", {invitation}))), Cause::old_invitation);
  EXPECT_TRUE(room.invite("Cat").is_in_room());
  room.ask(room.owner, protocol::SetUnlisted{.unlisted = false});
  EXPECT_TRUE(room.invite_by_name("Stranger").is_in_room());
}

TEST(UnlistedRoom, NoClientCanMakeARoomThatIsNamedAfterAnInvitation) {
  World world;
  RawClient raw(world, address_of_host(9));
  raw.ask(protocol::Login{.name = "Old"});
  raw.ask(protocol::Join{.room = "INV-0123456789AB"});
  EXPECT_EQ(world.server().rooms().size(), 1U);
}

TEST(UnlistedRoom, IsNeverSomebodyElsesOfTheSameName) {
  OwnedRoom room;
  const Peer& other = room.world.join(person("Bob", {"den", false, {}, true, true}));
  EXPECT_EQ(refusal_of(other), Cause::name_taken);
}

TEST(UnlistedRoom, ComesBackWithItsGameAndInvitationAfterTheServerCrashes) {
  OwnedRoom room({.mode = Mode::royale, .options = {.rounds = 5}}, true);
  const Peer& guest = room.invite("Bob");
  const std::string invitation = room.owner.room().way_in();
  room.world.restart_server(server_config());
  room.owner.cut_off = true;
  room.world.run_for(10s);
  room.owner.cut_off = false;
  room.world.run_for(5s);
  EXPECT_TRUE(room.owner.room().is_ours());
  for (const Peer* peer : {&guest, &std::as_const(room.owner)}) {
    ASSERT_EQ((*peer)->view().status, client::Status::connected);
    EXPECT_EQ(peer->room().way_in(), invitation);
    EXPECT_EQ(peer->room().game.options.rounds, 5);
    EXPECT_EQ(peer->room().info.people.size(), 2U);
    EXPECT_TRUE(peer->room().has_owner());
  }
  take_lines(guest);
  room.ask(room.owner, protocol::Say{.text = "Back"});
  EXPECT_THAT(take_lines(guest), testing::ElementsAre("Ann: Back"));
}

}  // namespace
}  // namespace pacman::test
