#include <gmock/gmock.h>

#include "tests/network/simulator/owned_room.hpp"
#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

namespace request = client::request;
using protocol::Cause;
using protocol::Stage;
using testing::HasSubstr;

protocol::GamePlan plan_of_a_file(const std::string& name) {
  return {{.maze_name = name}, generate_maze(99)};
}

TEST(Owner, AloneStartsTheGameWhoeverIsReady) {
  OwnedRoom room;
  const Peer& guest = room.world.join(player("Bob", {"den"}));
  room.ask(room.owner, request::SetReady{});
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
  for (const client::Request& power : std::vector<client::Request>{
           request::SetGame{}, request::SetGame{plan_of_a_file("mine")}, request::StartGame{},
           request::EndGame{}, request::EndEvening{}, request::SetUnlisted{},
           request::Kick{room.owner.room().info.you}}) {
    for (const Peer* peer : {&guest, &in_main}) {
      room.ask(*peer, power);
      EXPECT_EQ(refusal_of(*peer), Cause::not_owner) << power.index();
    }
  }
  EXPECT_EQ(room.owner.room().game().mode, Mode::versus);
  EXPECT_EQ(stage_in(room.owner), Stage::lobby);

  ASSERT_TRUE(room.start());
  room.ask(guest, request::SetPaused{});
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
    room.owner->request(request::SetGame{plan});
    ASSERT_TRUE(room.start());
    room.world.run_for(3s);
    EXPECT_EQ(guest.room().game().rule_set, plan.rule_set);
    EXPECT_EQ(guest.confirmed().mode, plan.mode);
    EXPECT_EQ(guest.confirmed().options, plan.options);
    EXPECT_EQ(guest.room().maze->text(), room.owner.room().maze->text());
    EXPECT_TRUE(!plan.maze || guest.room().maze->text() == plan.maze->text());
    const std::pair moment(guest.room().game_id, guest.confirmed().tick / 2 * 2);
    room.world.run_for(1s);
    EXPECT_EQ(guest.hashes.at(moment), room.owner.hashes.at(moment));

    room.ask(room.owner, request::SetGame{});
    EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);
    room.ask(room.owner, request::EndGame{});
    EXPECT_EQ(stage_in(guest), Stage::lobby);
    EXPECT_EQ(guest->view().confirmed, nullptr);
  }
}

TEST(Owner, KeepsASeatWhenAModeHasFewer) {
  OwnedRoom room;
  room.ask(room.owner, request::WantSeat{false});
  std::vector<const Peer*> guests;
  for (const char* name : {"Bob", "Cat", "Dan", "Eve"}) guests.push_back(&room.invite(name));
  room.ask(room.owner, request::WantSeat{true});
  ASSERT_EQ(room.owner.room().seat, 4);

  room.ask(room.owner, request::SetGame{{{.mode = Mode::royale}}});
  EXPECT_EQ(room.owner.room().seat, 3);
  EXPECT_EQ(guests[3]->room().seat, protocol::unseated);
  room.ask(room.owner, request::SetGame{{{.mode = Mode::versus}}});
  EXPECT_EQ(guests[3]->room().seat, 4);
}

TEST(Owner, PausesForEveryoneUntilResumingOrLeaving) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, request::SetPaused{});
  const std::uint32_t tick = guest.confirmed().tick;
  guest->press(Direction::up);
  room.ask(guest, request::SetPaused{false});
  EXPECT_TRUE(guest.room().paused);
  EXPECT_EQ(guest.confirmed().tick, tick);

  room.ask(room.owner, request::SetPaused{false});
  EXPECT_GT(guest.confirmed().tick, tick);
  room.ask(room.owner, request::WantSeat{false});
  room.ask(room.owner, request::SetPaused{});
  EXPECT_TRUE(guest.room().paused);
  room.ask(room.owner, request::LeaveRoom{});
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
  room.ask(room.owner, request::WantSeat{false});
  const Peer& guest = room.invite("Bob");
  room.owner.cut_off = true;
  room.world.run_for(30s);
  EXPECT_NEAR(protocol::seconds_in(room.owner->view().time_to_reconnect.value_or(0s)), 35, 1);
  room.owner.cut_off = false;
  room.world.run_for(6s);
  EXPECT_TRUE(room.owner.room().is_ours());
  EXPECT_FALSE(guest.room().is_ours());
  EXPECT_EQ(room.owner->view().time_to_reconnect, std::nullopt);
}

TEST(Owner, KicksForFiveMinutesAndBansAnAddressForGood) {
  OwnedRoom room;
  const auto comes_from = [&](const Peer& same_home, const std::string& name,
                              const std::string& wanted) {
    static std::uint16_t port = 50'000;
    Peer& peer = room.world.add(person(name, {wanted}));
    peer.address = {same_home.address.ip, ++port};
    room.world.run_for(1s);
    const auto refusal = refusal_of(peer);
    peer->end();
    return refusal;
  };
  const Peer& kicked = room.invite("Bob");
  const Peer& banned = room.invite("Cat");
  room.ask(room.owner, request::Kick{kicked.room().info.you});
  room.ask(room.owner, request::Kick{banned.room().info.you, true});
  EXPECT_EQ(refusal_of(kicked), Cause::kicked);
  EXPECT_EQ(refusal_of(banned), Cause::banned);
  EXPECT_EQ(room.owner.room().people.size(), 1U);
  EXPECT_THAT(take_lines(room.owner), testing::Contains("Bob was thrown out."));

  EXPECT_EQ(comes_from(kicked, "BOB", "den"), Cause::kicked);
  EXPECT_EQ(comes_from(kicked, "Sister", "den"), std::nullopt);
  EXPECT_EQ(comes_from(banned, "Cat", "other"), std::nullopt);
  room.world.run_for(5min);
  EXPECT_EQ(comes_from(kicked, "Bob", "den"), std::nullopt);
  EXPECT_EQ(comes_from(banned, "Disguise", "den"), Cause::banned);

  Peer& housemate = room.world.add(person("Dan", {"den"}));
  housemate.address = {room.owner.address.ip, 1};
  room.world.run_for(1s);
  room.ask(room.owner, request::Kick{housemate.room().info.you, true});
  EXPECT_EQ(comes_from(room.owner, "Dan", "den"), Cause::banned);
  EXPECT_EQ(comes_from(room.owner, "Eve", "den"), std::nullopt);
  room.ask(room.owner, request::Kick{room.owner.room().info.you});
  EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);
}

TEST(Owner, EndsTheEveningAndEveryoneKeepsTheStandings) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, request::EndEvening{});
  room.ask(room.owner, request::StartGame{});
  room.world.run_for(1s);
  for (const Peer* peer : {&guest, &std::as_const(room.owner)}) {
    EXPECT_EQ(refusal_of(*peer), Cause::evening_over);
    EXPECT_EQ(peer->room().people.size(), 2U);
  }
  EXPECT_EQ(room.world.server().rooms().size(), 1U);
  EXPECT_EQ(guest->take_replay(), room.world.archive.replays.at(0));
  EXPECT_EQ(room.world.server().counters().games, 1U);
}

TEST(Owner, OnlyStandardGamesOnTheServersOwnMazesCountForHighScores) {
  const protocol::GamePlan one_life{{.options = {.lives = 1}}};
  for (const auto& [plan, ranked] :
       {std::pair(protocol::GamePlan{}, true), std::pair(one_life, false),
        std::pair(plan_of_a_file("mine"), false), std::pair(plan_of_a_file("arcade"), false)}) {
    OwnedRoom room;
    room.ask(room.owner, request::SetGame{plan});
    ASSERT_TRUE(room.start());
    room.world.run_for(2s);
    room.ask(room.owner, request::EndGame{});
    EXPECT_GT(room.owner.room().results.standings.at(0).score, 0U);
    EXPECT_EQ(room.owner.room().info.ranked, ranked);
    EXPECT_EQ(room.world.archive.submitted.size(), ranked ? 1U : 0U);
  }
}

TEST(Owner, AMazeThatIsSentIsCheckedAndBounded) {
  World world;
  RawClient raw(world, address_of_host(9));
  std::uint32_t id = 0;
  const auto sentence_for = [&](const protocol::Question& question) {
    world.run_for(500ms);
    const protocol::Answer answer = raw.ask(++id, question).value_or(protocol::Refusal{{}, "none"});
    const auto* refusal = std::get_if<protocol::Refusal>(&answer);
    return refusal != nullptr ? refusal->sentence : "";
  };
  sentence_for(protocol::Login{"Ann"});
  sentence_for(protocol::Join{.room = "den", .own = true});

  EXPECT_EQ(sentence_for(protocol::PutMaze{0, "###\n#\x1b#\n###\n"}), "");
  EXPECT_THAT(sentence_for(protocol::SetGame{{.maze_name = "x"}, true}), HasSubstr("that maze: "));
  EXPECT_THAT(sentence_for(protocol::SetGame{{.maze_name = "x"}}), HasSubstr("no built-in maze"));
  EXPECT_THAT(sentence_for(protocol::PutMaze{5, "#"}), HasSubstr("that maze"));
  const std::string piece(protocol::maze_piece_bytes, '#');
  for (std::uint32_t offset = 0; offset < protocol::max_put_maze_bytes;
       offset += protocol::maze_piece_bytes)
    ASSERT_EQ(sentence_for(protocol::PutMaze{offset, piece}), "");
  EXPECT_THAT(sentence_for(protocol::PutMaze{protocol::max_put_maze_bytes, "#"}),
              HasSubstr("that maze"));
  EXPECT_EQ(world.server().rooms().at(0).maze_name, "arcade");
}

TEST(Round, CanBeSkippedOnceEveryPersonIsOutOfIt) {
  OwnedRoom room({.mode = Mode::royale, .seed = 1});
  ASSERT_TRUE(room.start());
  room.ask(room.owner, request::SkipRound{});
  EXPECT_EQ(refusal_of(room.owner), Cause::not_allowed);

  ASSERT_TRUE(room.world.run_until([&] { return can_skip(room.owner.confirmed()); }, 2min));
  room.owner->request(request::SkipRound{});
  EXPECT_TRUE(room.world.run_until([&] { return room.owner.is_in(Phase::cleared); }, 300ms));
}

TEST(UnlistedRoom, IsEnteredOnlyWithItsInvitation) {
  OwnedRoom room({}, true);
  const std::string invitation = room.owner.room().way_in();
  EXPECT_EQ(room.invite("Bob").room().info.summary.name, "den");
  EXPECT_EQ(refusal_of(room.invite_by_name("Stranger")), Cause::not_invited);
  EXPECT_EQ(refusal_of(room.world.join(spectator("Peeker", "DEN"))), Cause::not_invited);
  const Peer& lister = room.world.join({.name = "Lister"});
  room.ask(lister, request::ListRooms{});
  EXPECT_THAT(lister->view().rooms, testing::Optional(testing::ElementsAre(
                                        testing::Field(&protocol::RoomSummary::name, "main"))));
  EXPECT_THAT(room.world.log, testing::Each(testing::Not(HasSubstr(invitation))));

  room.ask(room.owner, request::SetUnlisted{});
  EXPECT_EQ(refusal_of(room.world.join(person("Late", {invitation}))), Cause::not_invited);
  EXPECT_TRUE(room.invite("Cat").is_in_room());
  room.ask(room.owner, request::SetUnlisted{false});
  EXPECT_TRUE(room.invite_by_name("Stranger").is_in_room());
}

TEST(UnlistedRoom, NoClientCanMakeARoomThatIsNamedAfterAnInvitation) {
  World world;
  RawClient of_release_1(world, address_of_host(9));
  of_release_1.ask(1, protocol::Login{"Old"});
  of_release_1.ask(2, protocol::Join{"INV-0123456789AB"});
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
    EXPECT_EQ(peer->room().game().options.rounds, 5);
    EXPECT_EQ(peer->room().people.size(), 2U);
    EXPECT_TRUE(peer->room().has_owner());
  }
  take_lines(guest);
  room.ask(room.owner, request::Say{"Back"});
  EXPECT_THAT(take_lines(guest), testing::ElementsAre("Ann: Back"));
}

}  // namespace
}  // namespace pacman::test
