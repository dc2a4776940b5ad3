// What an owner and a host can do about what people say and call themselves.

#include <gmock/gmock.h>

#include "protocol/text.hpp"
#include "tests/network/simulator/owned_room.hpp"
#include "tests/support/error_of.hpp"

namespace pacman::test {
namespace {

using protocol::Cause;

// Nothing if it was said.
std::optional<Cause> try_to_say(OwnedRoom& room, const Peer& peer, const std::string& text = "Hi") {
  room.ask(peer, protocol::Say{.text = text});
  return refusal_of(peer);
}

TEST(Silence, OfOnePersonCoversPhrasesAndOutlastsLeavingAndARestart) {
  OwnedRoom room;
  const Peer& bob = room.invite("Bob");
  const Peer& cat = room.invite("Cat");
  room.ask(cat, protocol::Silence{.person = bob.room().you});
  EXPECT_EQ(refusal_of(cat), Cause::not_owner);
  room.ask(room.owner, protocol::Silence{.person = bob.room().you});
  room.ask(bob, protocol::SayPhrase{});
  EXPECT_EQ(refusal_of(bob), Cause::silenced);
  EXPECT_EQ(try_to_say(room, cat), std::nullopt);

  room.move(bob, {"elsewhere"});
  room.move(bob, {"den"});
  room.world.restart_server(server_config());
  room.world.run_for(10s);
  EXPECT_EQ(try_to_say(room, bob), Cause::silenced);
  room.ask(room.owner, protocol::Silence{.person = bob.room().you, .silenced = false});
  EXPECT_EQ(try_to_say(room, bob), std::nullopt);
}

TEST(Silence, OfARoomSparesItsOwnerAndHidesNewNamesToo) {
  OwnedRoom room;
  const Peer& bob = room.invite("Bob");
  room.ask(room.owner, protocol::Silence{});
  EXPECT_EQ(try_to_say(room, bob), Cause::silenced);
  room.ask(bob, protocol::Rename{.name = "You all stink"});
  EXPECT_EQ(take_lines(room.owner).back(), "Only the owner can chat now.");
  EXPECT_EQ(try_to_say(room, room.owner), std::nullopt);
}

TEST(ReplacedName, HoldsInTheRoomAndKeepsItsSeatThroughARestartInPlay) {
  OwnedRoom room({.seed = 1});
  const Peer& bob = room.invite("Rude");
  ASSERT_TRUE(room.start());
  room.ask(room.owner, protocol::ReplaceName{.person = bob.room().you, .name = "Kitten"});
  room.world.restart_server(server_config());
  room.world.run_for(8s);
  EXPECT_EQ(room.owner.room().info.players.at(1).name, "Kitten");
  EXPECT_GT(bob.confirmed().seats[1].score, 0U);
  room.ask(room.owner, protocol::EndGame{});
  room.ask(bob, protocol::Rename{.name = "Ruder"});
  EXPECT_EQ(refusal_of(bob), Cause::name_fixed);
  EXPECT_THAT(room.world.archive.submitted,
              testing::Contains(
                  testing::Pair(testing::_, testing::Field(&protocol::HighScore::name, "Kitten"))));
}

TEST(Host, MutesAndRenamesSomebodyInEveryRoomEvenItsOwner) {
  OwnedRoom room;
  const std::uint32_t number = room.world.server().clients().at(0).number;
  ASSERT_TRUE(room.world.server().set_muted(number, true));
  ASSERT_TRUE(room.world.server().rename(number, "Kitten"));
  EXPECT_EQ(try_to_say(room, room.owner), Cause::silenced);
  room.move(room.owner, {"elsewhere"});
  room.ask(room.owner, protocol::Rename{.name = "Ann"});
  EXPECT_EQ(refusal_of(room.owner), Cause::name_fixed);
  EXPECT_EQ(room.owner.room().info.players.at(0).name, "Kitten");
  EXPECT_FALSE(room.world.server().rename(number + 1, "Nobody"));
}

TEST(BlockedWords, AreFoundWhateverTheirCaseOrAccentsButShortOnesOnlyAlone) {
  const server::Blocklist list(
      "\xEF\xBB\xBF# Ours\r\n  Turnip \r\n\r\nleek\t# short\r\nbig  onion\r\n萝卜");
  for (const char* text :
       {"TURNIP", "xXtürnipXx", "ｔｕｒｎｉｐ", "a leek!", "Leek99", "Big onion", "大萝卜头"})
    EXPECT_TRUE(list.blocks(text)) << text;
  for (const char* text : {"sleek", "leeks", "onion", "Ours", "short", ""})
    EXPECT_FALSE(list.blocks(text)) << text;
  EXPECT_THAT(error_of([] { server::Blocklist("leek\nna\xEFve"); }), testing::HasSubstr("line 2"));
}

TEST(BlockedWords, AreRefusedInNamesRoomsAndChat) {
  server::Config config = server_config();
  config.blocked_words = server::Blocklist("turnip");
  OwnedRoom room({}, false, config);
  EXPECT_EQ(refusal_of(room.invite_by_name("Turnip")), Cause::blocked_word);
  EXPECT_EQ(try_to_say(room, room.owner, "You turnip!"), Cause::blocked_word);
  room.ask(room.owner, protocol::Rename{.name = "turnip"});
  EXPECT_EQ(refusal_of(room.owner), Cause::blocked_word);
  room.move(room.owner, {"turnips"});
  EXPECT_EQ(refusal_of(room.owner), Cause::blocked_word);
}

TEST(Names, CannotBeTheServers) {
  for (const char* name : {"Server", "SERVER", "Sérver"})
    EXPECT_EQ(protocol::clean_player_name(name), "Player");
}

}  // namespace
}  // namespace pacman::test
