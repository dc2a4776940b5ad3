// What the people in a room share: chat, names, colours, the tally and replays.

#include <gmock/gmock.h>

#include <set>

#include "protocol/text.hpp"
#include "tests/network/simulator/owned_room.hpp"
#include "tests/network/simulator/raw_client.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;
using testing::ElementsAre;

protocol::Person listed(const Peer& viewer, const std::string& name) {
  const auto& people = viewer.room().info.people;
  const auto found = std::ranges::find(people, name, &protocol::Person::name);
  return found != people.end() ? *found : protocol::Person{};
}

TEST(Chat, EachLineComesOnceAndInOrderOnABadLink) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob", {150ms, 40ms, 0.25, 0.2, 0.05});
  std::vector<std::string> said{"Bob joined."};
  for (int count = 0; count < 20; ++count) {
    const std::string text = std::to_string(count) + std::string(100, 'x');
    room.owner->request(protocol::Say{.text = text});
    said.push_back("Ann: " + text);
    room.world.run_for(count < 4 ? 0s : 2s);
  }
  room.ask(guest, protocol::SayPhrase{.phrase = 1});
  said.emplace_back("Bob: Help!");
  room.world.run_for(5s);
  EXPECT_EQ(take_lines(guest), said);
}

TEST(Chat, StaysInItsRoomAndIsNotShownToThoseWhoComeLater) {
  OwnedRoom room;
  const Peer& elsewhere = room.world.join(person("Eve", {"attic"}));
  room.ask(room.owner, protocol::Say{.text = "Secret"});
  const Peer& watcher = room.world.join(spectator("Bob", "den"));
  room.move(elsewhere, {"den"});
  room.ask(watcher, protocol::LeaveRoom{});
  EXPECT_THAT(
      take_lines(room.owner),
      ElementsAre("Ann joined.", "Ann: Secret", "Bob came to watch.", "Eve joined.", "Bob left."));
  EXPECT_THAT(take_lines(elsewhere), ElementsAre("Eve joined.", "Bob left."));
  EXPECT_THAT(room.world.log, testing::Each(testing::Not(testing::HasSubstr("Secret"))));
}

TEST(Chat, IsNotRepeatedAfterAJoinThatIsRefused) {
  OwnedRoom room;
  room.ask(room.owner, protocol::Say{.text = "Once"});
  take_lines(room.owner);
  room.move(room.owner, {"inv-0123456789ab"});
  EXPECT_EQ(refusal_of(room.owner), Cause::old_invitation);
  EXPECT_THAT(take_lines(room.owner), ElementsAre());
}

TEST(Chat, IsPlainTextWithinItsLimits) {
  OwnedRoom room;
  RawClient raw(room.world, address_of_host(9));
  raw.ask(protocol::Login{.name = "Raw"});
  raw.ask(protocol::Join{.room = "den"});
  for (const std::string& text : {std::string("\x1b[2J"), std::string("a\nb"), std::string("\xff"),
                                  std::string(" "), std::string(121, 'x')}) {
    EXPECT_EQ(raw.ask(protocol::Say{.text = text}), Cause::bad_line);
  }
  room.world.run_for(1s);
  take_lines(room.owner);
  room.ask(room.owner, protocol::Say{.text = "<b>two\nlines</b> {} %s"});
  room.ask(room.owner, protocol::Say{.text = std::string(5000, 'x')});
  EXPECT_THAT(take_lines(room.owner),
              ElementsAre("Ann: <b>two lines</b> {} %s", "Ann: " + std::string(120, 'x')));
}

TEST(Chat, OneWhoFloodsIsSlowedAndTheOthersAreStillHeard) {
  OwnedRoom room;
  const Peer& guest = room.invite("Bob");
  take_lines(room.owner);
  for (int count = 0; count < 30; ++count) guest->request(protocol::Say{.text = "Spam"});
  room.world.run_for(1s);
  EXPECT_EQ(refusal_of(guest), Cause::too_fast);
  room.ask(room.owner, protocol::Say{.text = "Stop"});
  const std::vector<std::string> lines = take_lines(room.owner);
  EXPECT_EQ(std::ranges::count(lines, "Bob: Spam"), 5);
  EXPECT_EQ(lines.back(), "Ann: Stop");
}

TEST(Chat, AServerCanTurnItOff) {
  server::Config config = server_config();
  config.chat = false;
  OwnedRoom room({}, false, config);
  EXPECT_FALSE(room.owner->view().server.chat);
  room.ask(room.owner, protocol::Say{.text = "Hello"});
  EXPECT_EQ(refusal_of(room.owner), Cause::chat_off);
  room.ask(room.owner, protocol::SayPhrase{});
  EXPECT_THAT(take_lines(room.owner), ElementsAre("Ann joined."));
}

TEST(People, NoTwoShareANameAndASpectatorGivesWayToAPlayer) {
  OwnedRoom room;
  const Peer& watcher = room.world.join(spectator("Bob", "den"));
  const Peer& guest = room.invite("Bob");
  EXPECT_EQ(listed(room.owner, "Bob").id, guest.room().you);
  EXPECT_EQ(listed(room.owner, "Bob 2").id, watcher.room().you);

  room.ask(guest, protocol::Rename{.name = "ANN"});
  EXPECT_EQ(room.owner.room().info.players.at(1).name, "ANN 2");
  EXPECT_EQ(take_lines(room.owner).back(), "Bob is now ANN 2.");
  room.ask(guest, protocol::Rename{.name = " "});
  EXPECT_EQ(refusal_of(guest), Cause::bad_name);
  ASSERT_TRUE(room.start());
  room.ask(guest, protocol::Rename{.name = "Cat"});
  EXPECT_EQ(refusal_of(guest), Cause::not_allowed);
}

TEST(People, ACrowdIsListedUpToALimitThatLeavesOutNoPlayer) {
  OwnedRoom room;
  for (int count = 0; count < 40; ++count) room.world.add(spectator("Fan", "den"));
  room.world.run_for(1s);
  room.invite("Bob");
  std::set<std::string> names;
  for (const protocol::Person& each : room.owner.room().info.people) names.insert(each.name);
  EXPECT_EQ(names.size(), room.owner.room().info.people.size());
  EXPECT_THAT(names.size(),
              testing::AllOf(testing::Gt(16U), testing::Le(protocol::max_people_listed)));
  EXPECT_TRUE(names.contains("Bob"));
  EXPECT_EQ(room.owner.room().spectators, 40);
}

TEST(People, PlayersNeverShareAColourHoweverManyComeAndGo) {
  OwnedRoom room;
  const auto own = listed(room.invite("Bob"), "Ann").colour;
  for (int count = 0; count < 2 * protocol::colour_count; ++count) {
    const Peer& guest = room.invite("Guest " + std::to_string(count));
    std::set<std::optional<int>> colours{std::nullopt};
    for (const protocol::Player& each : guest.room().info.players) colours.insert(each.colour);
    EXPECT_EQ(colours.size(), 4U);
    room.ask(guest, count % 2 == 0 ? protocol::Request(protocol::LeaveRoom{})
                                   : protocol::WantSeat{.wanted = false});
  }
  EXPECT_EQ(listed(room.owner, "Ann").colour, own);
}

TEST(Tally, CountsEachWinAndKeepsItForSomebodyWhoComesBack) {
  OwnedRoom room(short_versus);
  Peer& guest = room.invite("Bob");
  guest.steer_by(BotKind::greedy);
  for (int match = 0; match < 2; ++match) {
    ASSERT_TRUE(room.start() && room.play_out());
    ASSERT_EQ(room.owner.room().results.standings.at(0).name, "Bob");
  }
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::EndGame{});
  const protocol::Person before = listed(room.owner, "Bob");
  EXPECT_EQ(before.wins, 2);
  EXPECT_EQ(listed(guest, "Ann").wins, 0);

  guest->end();
  room.invite("Cat");
  EXPECT_TRUE(listed(room.owner, "Bob").has_left);
  *room.world.add(person("Bob", {"den"})).keyring = *guest.keyring;
  room.world.run_for(1s);
  const protocol::Person after = listed(room.owner, "Bob");
  EXPECT_EQ(std::tie(after.wins, after.colour, after.has_left),
            std::tie(before.wins, before.colour, before.has_left));
}

TEST(Results, SayWhoCaughtWhomAndRankTheBestFirst) {
  OwnedRoom room({.mode = Mode::versus, .seed = 1});
  room.owner.steer_by(BotKind::random);
  room.invite("Bob").steer_by(BotKind::greedy);
  ASSERT_TRUE(room.start() && room.play_out());
  room.world.archive.commit();
  room.world.run_for(1s);

  const protocol::Results& results = room.owner.room().results;
  int deaths = 0;
  for (const protocol::CatchCount& each : results.catches)
    deaths += each.victim_role == Role::pacman ? each.count : 0;
  EXPECT_GT(deaths, 0);
  EXPECT_EQ(deaths, room.owner.confirmed().events.deaths);
  ASSERT_EQ(results.winner, 1);
  EXPECT_EQ(results.standings.at(0).high_score_rank, 1);
  EXPECT_EQ(results.standings.at(1).high_score_rank, 2);
}

TEST(GuestsReplay, IsTheServersOwnFileByteForByte) {
  OwnedRoom room(short_versus);
  Peer& guest = room.invite("Bob", poor_wifi);
  guest.steer_by(BotKind::greedy);
  ASSERT_TRUE(room.start());
  const Peer& latecomer = room.invite("Cat");
  ASSERT_TRUE(room.play_out());
  const Peer& too_late = room.invite("Dan");
  // The next game does not get in the way.
  ASSERT_TRUE(room.start());
  for (const Peer* peer : {&std::as_const(guest), &latecomer}) {
    EXPECT_EQ((*peer)->take_replay(), room.world.archive.replays.at(0));
    EXPECT_EQ((*peer)->take_replay(), std::nullopt);
  }
  EXPECT_EQ(too_late->take_replay(), std::nullopt);

  room.ask(room.owner, protocol::EndGame{});
  EXPECT_EQ(too_late->take_replay(), room.world.archive.replays.at(1));
}

}  // namespace
}  // namespace pacman::test
