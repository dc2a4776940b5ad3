// Links that hold a whole replay or maze.

#include <gmock/gmock.h>

#include <pacman/bots.hpp>

#include "protocol/sharing/excerpt.hpp"
#include "protocol/sharing/shared_link.hpp"
#include "tests/common/random_games.hpp"
#include "tests/support/error_of.hpp"
#include "tests/support/files.hpp"

namespace pacman::test {
namespace {

using protocol::RoundReplay;
using testing::HasSubstr;

RoundReplay replay_in(const std::string& link) {
  return RoundReplay(
      std::get<protocol::SharedReplay>(protocol::parse_shared_link(link).value()).file);
}

// A restless player, who also presses a wrong key every second or two.
RoundReplay five_minute_race() {
  const protocol::ReplayHeader header{
      .maze = generate_maze(7),
      .maze_name = "random",
      .setup = {.mode = Mode::race, .seed = 7, .options = {.minutes = 5}}};
  const Rules& rules = rules_for(header.rule_set);
  GameState state = new_game(rules, *header.maze, header.setup);
  protocol::ReplayWriter writer(header, state);
  writer.name_seat(0, "Maximiliane");
  Bot bot(BotKind::greedy, 1);
  Dice dice(1);
  while (!is_finished(state)) {
    Inputs inputs;
    inputs.seats[0].turn =
        dice.one_in(90) ? all_directions[dice.below(4)] : bot.choose(rules, *header.maze, state, 0);
    advance(rules, *header.maze, state, inputs);
    writer.record(inputs, state);
  }
  writer.finish();
  return RoundReplay(writer.take_bytes());
}

TEST(SharedLink, OfFiveMinutesFitsInAChatAndHoldsTheWholeGame) {
  const RoundReplay race = five_minute_race();
  const std::string link = "https://pacman.example.org/" + protocol::link_to(race).value();
  RecordProperty("characters", static_cast<int>(link.size()));
  EXPECT_LE(link.size(), 2000U);
  const RoundReplay opened = replay_in(link);
  EXPECT_EQ(opened.games()[0].last_state(), race.games()[0].last_state());
  EXPECT_EQ(opened.games()[0].names_at(99)[0], "Maximiliane");
  EXPECT_TRUE(opened.complete());
}

TEST(SharedLink, HoldsAnyGameInAnyMaze) {
  in_random_games(30, [](RandomGame& game) {
    protocol::ReplayWriter writer(
        {.rule_set = game.rules.set, .maze = game.maze, .maze_name = "arcade", .setup = game.setup},
        game.state);
    for (int tick = 0; tick < 900; ++tick) {
      const Inputs inputs = random_inputs(game.dice);
      advance(game.rules, *game.maze, game.state, inputs);
      writer.record(inputs, game.state);
    }
    writer.finish();
    EXPECT_EQ(replay_in(protocol::link_to(RoundReplay(writer.take_bytes())).value())
                  .games()[0]
                  .last_state(),
              game.state);
  });
}

TEST(SharedLink, OfAMazeOfTheArcadesSizeIsShort) {
  std::size_t longest = 0;
  for (int seed = 0; seed <= 200; ++seed) {
    const std::string picture = (seed == 0 ? builtin_maze("arcade") : generate_maze(seed))->text();
    const std::string link = "https://pacman.example.org/" +
                             protocol::link_to(protocol::SharedMaze{"sixteen letters!", picture});
    longest = std::max(longest, link.size());
    EXPECT_EQ(std::get<protocol::SharedMaze>(protocol::parse_shared_link(link).value()).picture,
              picture);
  }
  RecordProperty("characters", static_cast<int>(longest));
  EXPECT_LE(longest, 500U);
}

TEST(SharedLink, OpensHoweverAChatDressedIt) {
  const std::string link = "http://host/" + protocol::link_to(five_minute_race()).value();
  const std::string broken = link.substr(0, 72) + "\r\n" + link.substr(72);
  for (const std::string& pasted :
       {"Race me!\n" + link + ".", "<" + link + ">", "[run](" + link + ")", broken,
        link + "\nSee you there", link + " ok"})
    EXPECT_GT(replay_in(pasted).score(), 0U);
}

TEST(SharedLink, CutOrChangedAnywhereSaysSo) {
  const std::string link =
      protocol::link_to(protocol::SharedMaze{"den", builtin_maze("casual")->text()});
  for (std::size_t at = 7; at < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == 'a' ? 'b' : 'a';
    for (const std::string& bad : {changed, link.substr(0, at)})
      EXPECT_THAT(error_of([&] { protocol::parse_shared_link(bad); }),
                  HasSubstr("cut short or damaged"));
  }
  EXPECT_THAT(error_of([&] { protocol::parse_shared_link("#maze=2" + link.substr(7)); }),
              HasSubstr("later release"));
  EXPECT_THAT(
      error_of([&] { protocol::parse_shared_link("#maze=1" + std::string(1'000'000, 'a')); }),
      HasSubstr("too long"));
}

TEST(SharedLink, ThoseOfTheFirstVersionOpen) {
  const std::string folder = PACMAN_SOURCE_DIR "/tests/data/links-1/";
  EXPECT_EQ(replay_in(read_file(folder + "replay.txt")).score(), 10010U);
  EXPECT_EQ(std::get<protocol::SharedMaze>(
                protocol::parse_shared_link(read_file(folder + "maze.txt")).value())
                .picture,
            builtin_maze("orchard")->text());
}

}  // namespace
}  // namespace pacman::test
