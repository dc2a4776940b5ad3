#include <gtest/gtest.h>

#include <set>

#include <pacman/input_error.hpp>

#include "protocol/sentences.hpp"
#include "protocol/text.hpp"
#include "protocol/wire/open_datagram.hpp"
#include "tests/support/message_samples.hpp"

namespace pacman::protocol {
namespace {

TEST(Messages, ComeBackAsTheyWent) {
  for (const auto& message : open_samples())
    EXPECT_TRUE(decode_open(open_datagram(message).bytes()) == message) << message.index();
  for (const auto& request : request_samples())
    EXPECT_TRUE(decode_request(encode(request)) == request) << request.index();
  for (const auto& message : server_samples())
    EXPECT_TRUE(decode_server_message(encode(message)) == message) << message.index();
}

TEST(Messages, AreRefusedWithAFieldOutOfBoundsAtAnyDepth) {
  const std::string long_name(max_name_length + 1, 'x');
  for (const ServerMessage& message : std::vector<ServerMessage>{
           Announcement{.text = "\x1b[2J"}, ChatLine{.colour = colour_count},
           ChatLine{.kind = LineKind{99}}, ChatLine{.phrase = phrase_count},
           Reply{.refusal = Cause{99}}, Results{.winner = max_room_seats},
           Results{.standings = {{.seat = -1}}}, Results{.catches = {{.victim_role = Role{5}}}},
           RoomInfo{.players = std::vector<Player>(max_players + 1)},
           RoomInfo{.people = {{.name = long_name}}}, RoomList{.rooms = {{.mode = Mode{99}}}},
           ScoreList{.scores = {{.rule_set = RuleSet{99}}}}}) {
    EXPECT_FALSE(decode_server_message(encode(message))) << message.index();
  }
  EXPECT_FALSE(decode_request(encode(SayPhrase{.phrase = phrase_count})));
  EXPECT_FALSE(decode_open(open_datagram(ServerStatus{.server_name = "\xff"}).bytes()));
}

TEST(Messages, AGameKeepsItsOptionsAndItsMaze) {
  const GamePlan plan = decode_game(encode_game(sample_game()));
  EXPECT_TRUE(plan == sample_game());
  EXPECT_EQ(plan.maze->text(), sample_game().maze->text());
  EXPECT_EQ(decode_game(encode_game({{.maze_name = "arcade"}, builtin_maze("arcade")})).maze,
            nullptr);
  EXPECT_EQ(decode_game(encode_game({.maze_name = "arcade"}, builtin_maze("arcade").get())).maze,
            builtin_maze("arcade"));

  for (const GameChoice& game :
       {GameChoice{.mode = Mode{9}}, GameChoice{.level = 0}, GameChoice{.options = {.lives = 0}},
        GameChoice{.options = {.skill = Skill{9}}}}) {
    EXPECT_THROW(decode_game(encode_game(game, nullptr)), InputError);
  }
}

TEST(Messages, TheLargestMazeFitsARequest) {
  // With the widest names, and room for a line's end after each row.
  const std::size_t picture = std::size_t{max_maze_side + 1} * max_maze_side;
  EXPECT_LT(picture + encode(request_samples().at(1)).size() + 1000, max_request_bytes);
}

TEST(Causes, EachHasASentenceOfItsOwnAndANameThatMetricsAlreadyHave) {
  std::set<std::string> sentences;
  std::set<std::string_view> names;
  for (const Cause cause : wire::EnumValuesCause()) {
    sentences.insert(sentence_of(cause).english());
    names.insert(name_of(cause));
  }
  EXPECT_EQ(sentences.size(), cause_count);
  EXPECT_EQ(names.size(), static_cast<std::size_t>(Cause::evening_over) + 1);
  EXPECT_EQ(name_of(Cause::banned_from_room), "banned");
}

TEST(OtherVersions, AreToldApartByEightBytesThatNeverChange) {
  const std::vector<std::uint8_t> of_release_2{1, 0, 'P', 'A', 'C', 'M', 'A', 'N'};
  EXPECT_EQ(other_version(of_release_2).value_or(OtherVersion{}).version, 1);

  const Buffer ours = version_datagram(8080);
  std::vector<std::uint8_t> later(ours.bytes().begin(), ours.bytes().end());
  EXPECT_EQ(later, (std::vector<std::uint8_t>{2, 0, 'P', 'A', 'C', 'M', 'A', 'N', 0x90, 0x1F}));
  EXPECT_FALSE(other_version(later));
  later[0] = 3;
  EXPECT_EQ(other_version(later).value_or(OtherVersion{}).web_port, 8080);
}

}  // namespace
}  // namespace pacman::protocol
