// More people than seats: heats, a final, and taking turns.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "protocol/room_changes.hpp"
#include "tests/network/simulator/crowd.hpp"

namespace pacman::test {
namespace {

using testing::ElementsAre;

protocol::GameChoice quick_royale(Overflow overflow = Overflow::heats) {
  return {.mode = Mode::royale,
          .options = {.rounds = 1, .skill = Skill::easy, .overflow = overflow}};
}

std::map<protocol::PersonId, int> points_in(const Peer& peer) {
  std::map<protocol::PersonId, int> points;
  for (const protocol::Person& person : peer.room().info.people) points[person.id] = person.points;
  return points;
}

std::vector<int> people_by_heat(const protocol::Results& results, Mode mode) {
  std::vector<int> people(results.heats);
  for (const protocol::Standing& each : results.standings)
    people.at(each.seat / seat_count(mode)) += each.name.empty() ? 0 : 1;
  return people;
}

TEST(Heats, EverybodyPlaysInEvenHeatsThenLikeWithLikeAndThenAFinal) {
  OwnedRoom room(quick_royale());
  room.ask(room.owner, protocol::WantSeat{.wanted = false});
  const std::vector crowd = add_crowd(room.world, 10, BotKind::random, "den");

  room.owner->request(protocol::StartGame{});
  const protocol::Results first = play_round(room.world, room.owner);
  EXPECT_THAT(people_by_heat(first, Mode::royale), ElementsAre(4, 3, 3));
  EXPECT_EQ(first.standings.size(), 12U) << "Bots fill the other seats.";
  auto points = points_in(room.owner);
  for (const protocol::Standing& each : first.standings) {
    EXPECT_EQ(each.points, 125 - 25 * each.place);
    EXPECT_TRUE(each.name.empty() || points[each.person] == each.points);
  }
  EXPECT_EQ(last_replay(room.world).games().size(), 3U);
  EXPECT_EQ(last_replay(room.world).first_mismatch(), std::nullopt);

  room.owner->request(protocol::StartGame{});
  const protocol::Results second = play_round(room.world, room.owner);
  for (const protocol::Standing& one : second.standings) {
    for (const protocol::Standing& other : second.standings) {
      if (one.name.empty() || other.name.empty() || one.seat / 4 >= other.seat / 4) continue;
      EXPECT_GE(points[one.person], points[other.person]);
    }
  }

  points = points_in(room.owner);
  room.owner->request(protocol::StartGame{.is_final = true});
  room.world.run_until([&] { return room.owner.is_in(Phase::playing); });
  room.world.run_for(1s);
  ASSERT_EQ(room.owner.room().info.players.size(), 4U);
  int least = INT_MAX;
  for (const auto& player : room.owner.room().info.players)
    least = std::min(least, points[player.person]);
  for (const Peer* peer : crowd) {
    EXPECT_TRUE(peer->room().info.is_final);
    EXPECT_TRUE(peer->room().own_match || points[peer->room().you] <= least);
    EXPECT_GT(peer->confirmed().tick, 0U);
  }
  EXPECT_TRUE(play_round(room.world, room.owner).was_final);
  EXPECT_EQ(room.owner.room().info.players.size(), 10U);
}

TEST(Heats, WhoeverFinishesEarlyWatchesAnotherAndIsSentTheirOwnReplay) {
  OwnedRoom room(short_versus);
  room.owner.steer_by(BotKind::greedy);
  std::vector crowd = add_crowd(room.world, 5, BotKind::random, "den");
  crowd.push_back(&room.owner);
  ASSERT_TRUE(room.start());
  const auto watches = [](const Peer* peer) {
    return peer->room().own_match != peer->room().shown_match;
  };
  ASSERT_TRUE(
      room.world.run_until([&] { return std::ranges::count_if(crowd, watches) == 3; }, 5min));
  EXPECT_EQ(room.world.server().census().players, 6);

  ASSERT_TRUE(room.play_out());
  const protocol::Replay own(room.owner->take_replay().value());
  EXPECT_THAT(own.names_at(0), testing::Contains("Ann"));
  EXPECT_EQ(own.first_mismatch(), std::nullopt);
}

TEST(Heats, WhoeverHasFinishedOneGetsNoSeatInAnotherAndKeepsTheirPlace) {
  World world(server_config(short_versus));
  std::vector crowd = add_crowd(world, 5, BotKind::random);
  crowd.push_back(add_crowd(world, 1, BotKind::greedy, "", lan, "Keen").front());
  const auto watches = [](const Peer* peer) {
    return peer->room().own_match && peer->room().own_match != peer->room().shown_match;
  };
  ASSERT_TRUE(world.run_until([&] { return std::ranges::any_of(crowd, watches); }, 5min));
  Peer& early = **std::ranges::find_if(crowd, watches);
  early->request(protocol::WantSeat{.wanted = false});
  early->request(protocol::WantSeat{.wanted = true});
  world.run_for(1s);
  EXPECT_EQ(world.server().census().players, 5);

  world.restart_server(server_config(short_versus));
  const protocol::Results results = play_round(world, early);
  EXPECT_EQ(std::ranges::count(results.standings, early.room().you, &protocol::Standing::person),
            1);
}

TEST(Heats, GoOnAfterACrashWithTheirTable) {
  World world(server_config(quick_royale()));
  const std::vector crowd = add_crowd(world, 9, BotKind::greedy);
  play_round(world, *crowd[0]);
  const auto points = points_in(*crowd[0]);
  world.run_until([&] { return crowd[0]->is_in(Phase::playing); });
  world.run_for(2s);
  const std::vector players = crowd[0]->room().info.players;

  world.restart_server(server_config(quick_royale()));
  ASSERT_TRUE(world.run_until([&] { return crowd[0]->room().resumes_in_ticks > 0; }));
  world.run_for(500ms);
  EXPECT_EQ(crowd[0]->room().info.players, players);
  EXPECT_EQ(points_in(*crowd[0]), points);
  EXPECT_THAT(people_by_heat(play_round(world, *crowd[0]), Mode::royale), ElementsAre(3, 3, 3));
  EXPECT_EQ(world.archive.replays.size(), 2U);
  EXPECT_EQ(last_replay(world).first_mismatch(), std::nullopt);
}

TEST(Turns, TheQueueMovesAfterEveryMatchAndEachKnowsTheirPlace) {
  World world(server_config(quick_royale(Overflow::turns)));
  const std::vector crowd = add_crowd(world, 10, BotKind::idle);
  world.run_for(1s);
  std::multiset<int> places;
  for (const protocol::Person& person : crowd[0]->room().info.people) places.insert(person.in_line);
  EXPECT_THAT(places, ElementsAre(0, 0, 0, 0, 1, 2, 3, 4, 5, 6));

  std::map<std::string, int> played;
  for (int match = 0; match < 5; ++match) {
    for (const protocol::Standing& each : play_round(world, *crowd[0]).standings)
      ++played[each.name];
  }
  EXPECT_EQ(played.size(), 10U);
  EXPECT_THAT(played, testing::Each(testing::Pair(testing::_, 2)));
}

TEST(Turns, ACoopGameThatCouldLastForHoursMakesWayAfterAWarning) {
  OwnedRoom room({.options = {.lives = max_lives, .overflow = Overflow::turns}});
  room.owner.steer_by(BotKind::hard);
  add_crowd(room.world, 3, BotKind::hard, "den");
  ASSERT_TRUE(room.start());
  const Peer& waiter = room.invite("Eve");
  ASSERT_TRUE(room.world.run_until(
      [&] { return waiter.room().info.ends_in || waiter.room().own_match; }, 151s));
  EXPECT_TRUE(room.world.run_until([&] { return waiter.room().own_match.has_value(); }, 31s));
}

TEST(BigRoom, ArrivalsAreSummedUpAndEachCostsTheOthersOnlyItsOwnEntry) {
  OwnedRoom room(quick_royale());
  add_crowd(room.world, 98, BotKind::idle, "den");
  room.world.run_for(6s);
  const std::vector lines = take_lines(room.owner);
  EXPECT_LE(lines.size(), 10U);
  EXPECT_THAT(lines.back(), testing::MatchesRegex("Pupil [0-9]+ and [0-9]+ others joined."));

  const std::uint64_t start = room.owner->view().figures.bytes_received;
  room.world.run_for(2s);
  const std::uint64_t idle = room.owner->view().figures.bytes_received - start;
  add_crowd(room.world, 1, BotKind::idle, "den", lan, "Last");
  room.world.run_for(2s);
  EXPECT_LT(room.owner->view().figures.bytes_received - start - 2 * idle, 1000U);
  EXPECT_EQ(room.owner.room().info.players.size(), 100U);

  const Peer& extra = room.invite("Extra");
  EXPECT_FALSE(extra.room().own_match);
  EXPECT_EQ(extra.room().info.people.back().in_line, 1);
}

TEST(BigRoom, AChangeLeadsFromOneRoomInfoToTheNext) {
  const protocol::RoomInfo before{.players = {{.seat = 0, .person = 1}, {.seat = 1, .person = 2}},
                                  .people = {{.id = 1}, {.id = 2}, {.id = 3}}};
  const protocol::RoomInfo after{.name = "den",
                                 .players = {{.seat = 0, .person = 4}, {.seat = 1, .person = 2}},
                                 .people = {{.id = 1, .wins = 1}, {.id = 2}, {.id = 4}}};
  const protocol::RoomInfo change = protocol::change_between(before, after);
  EXPECT_EQ(change.players.size(), 1U);
  EXPECT_EQ(change.people.size(), 2U);
  EXPECT_EQ(protocol::with_change(before, change), after);
}

}  // namespace
}  // namespace pacman::test
