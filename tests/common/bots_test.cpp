#include <vector>

#include <gtest/gtest.h>

#include <pacman/bots.hpp>
#include <pacman/names.hpp>
#include <pacman/step.hpp>

namespace pacman::test {
namespace {

struct Match {
  RuleSet set = RuleSet::arcade;
  std::string_view maze = "arcade";
  Mode mode = Mode::coop;
  int players = 1;
  BotKind kind = BotKind::greedy;
  int level = 1;
  int revision = rules_for(set).revision;
  GameOptions options{};
};

/// As `pacman-cli sim` plays it, to the end or to `stop`.
template <typename Stop>
GameState play(const Match& match, std::uint64_t seed, Stop stop, int* turns = nullptr) {
  const Rules& rules = *rules_at_revision(match.set, match.revision);
  const auto maze = builtin_maze(match.maze);
  const auto people = static_cast<std::uint8_t>((1U << match.players) - 1);
  GameState state = new_game(rules, *maze, {match.mode, seed, match.level, people, match.options});
  std::vector<Bot> bots;
  bots.reserve(max_seats);
  for (int seat = 0; seat < match.players; ++seat)
    bots.emplace_back(match.kind, seed * max_seats + seat);
  while (!is_finished(state) && !stop(state)) {
    Inputs inputs;
    for (int seat = 0; seat < match.players; ++seat) {
      inputs.seats[seat].turn = bots[seat].choose(rules, *maze, state, seat);
    }
    if (turns != nullptr && inputs != Inputs{}) ++*turns;
    advance(rules, *maze, state, inputs);
  }
  return state;
}

bool clears_its_level(const Match& match, std::uint64_t seed) {
  const auto cleared = [&](const GameState& state) { return state.level > match.level; };
  return cleared(play(match, seed, cleared));
}

auto at_tick(std::uint32_t tick) {
  return [tick](const GameState& state) { return state.tick == tick; };
}

TEST(GreedyBot, ClearsLevelOneOnMostSeeds) {
  int cleared = 0;
  for (int seed = 1; seed <= 20; ++seed) cleared += clears_its_level({}, seed) ? 1 : 0;
  EXPECT_GE(cleared, 16);
}

TEST(SearchBot, ClearsLevel21) {
  EXPECT_TRUE(clears_its_level({.kind = BotKind::search, .level = 21}, 1));
}

TEST(Bots, PressOnlyAFewTimesASecond) {
  for (const BotKind kind : {BotKind::idle, BotKind::random, BotKind::greedy, BotKind::search}) {
    int turns = 0;
    play({.kind = kind}, 1, at_tick(258 + 300), &turns);
    EXPECT_EQ(turns > 0, kind != BotKind::idle);
    EXPECT_LT(turns, 5 * 6) << name_of(kind);
  }
}

TEST(Bots, FinishEveryMatchWithAWinner) {
  for (const RuleSet set : {RuleSet::arcade, RuleSet::casual}) {
    for (const Mode mode : {Mode::versus, Mode::royale}) {
      for (const BotKind kind : {BotKind::idle, BotKind::random, BotKind::greedy}) {
        const GameState end =
            play({set, default_maze_name(set), mode, 4, kind}, 1, at_tick(100'000));
        EXPECT_TRUE(is_finished(end) && winner(end)) << name_of(mode) << ' ' << name_of(kind);
      }
    }
  }
}

/// docs/performance.md has the figures for 500 matches each.
TEST(Skills, EachBeatsTheOneBelowAndANoviceBeatsTheEasiest) {
  constexpr int matches = 12;
  for (const Mode mode : {Mode::versus, Mode::royale}) {
    for (const auto& [better, worse] :
         {std::pair(BotKind::hard, Skill::normal), std::pair(BotKind::normal, Skill::easy),
          std::pair(BotKind::novice, Skill::easy)}) {
      const Match match{.mode = mode, .kind = better, .options = {.bots = 1, .skill = worse}};
      int wins = 0;
      for (int seed = 1; seed <= matches; ++seed)
        wins += winner(play(match, seed, at_tick(100'000))) == 0 ? 1 : 0;
      EXPECT_GE(wins, 0.7 * matches) << name_of(mode) << ' ' << name_of(better);
    }
  }
}

TEST(RecordedGames, WithOptionsKeepTheirHashes) {
  const std::vector<std::pair<Match, std::uint64_t>> games{
      {{.options = {.lives = 7, .bots = 2, .skill = Skill::hard}}, 0x0215876f252974d1},
      {{.mode = Mode::versus, .options = {.bots = 4, .sight = Sight::nearby}}, 0x226dbabe23adab1f},
      {{.mode = Mode::versus, .options = {.target = 20'000, .bots = 2, .skill = Skill::hard}},
       0xd080f0d7f5f932a9},
      {{.mode = Mode::royale, .options = {.rounds = 5, .skill = Skill::easy}}, 0x158b73cb78baea73},
      {{.mode = Mode::royale, .options = {.bots = 2, .skill = Skill::hard}}, 0x94c4d32f4e93a829},
  };
  for (const auto& [match, recorded] : games) {
    const std::uint64_t hash = hash_of(play(match, 7, at_tick(5000)));
    EXPECT_EQ(hash, recorded) << std::hex << hash;
  }
}

/// Some of a bot's choices, such as those among ghosts that touch, come up in few games.
TEST(RecordedGames, OfManySeedsKeepTheScoresOfEachSkill) {
  for (const auto& [skill, recorded] :
       {std::pair(Skill::easy, 293'090U), std::pair(Skill::normal, 597'610U),
        std::pair(Skill::hard, 721'790U)}) {
    unsigned points = 0;
    for (int seed = 1; seed <= 12; ++seed) {
      const Match match{.mode = Mode::royale, .kind = BotKind::idle, .options = {.skill = skill}};
      for (const Seat& seat : play(match, seed, at_tick(10'000)).seats) points += seat.score;
    }
    EXPECT_EQ(points, recorded) << static_cast<int>(skill);
  }
}

// If a change to the rules moves these, give the rule set a new revision. They hold under gcc and
// clang, with and without optimisation.
TEST(RecordedGames, KeepTheirHashes) {
  using enum BotKind;
  using enum Mode;
  using enum RuleSet;
  // A hash for each revision of the rules. The games also change if these two bots do.
  const std::vector<std::pair<Match, std::vector<std::uint64_t>>> games{
      {{arcade, "arcade", coop, 1, random}, {0xf0ac465b4aa74fa6, 0xa7a8b364262bd734}},
      {{arcade, "arcade", coop, 1, greedy}, {0xc4c58989ae27a8a2, 0x974b0a1b157590af}},
      {{arcade, "orchard", coop, 4, greedy, 5}, {0x1d9ef1982f6c2fce, 0x206e643125dd3305}},
      {{arcade, "arcade", versus, 5, greedy}, {0x9ad0527e1ba9769d, 0xd01ba4d62351ab07}},
      {{arcade, "crossroads", royale, 1, random}, {0xf1fba3f83223d96d, 0x0da38f6d638f8d05}},
      {{casual, "casual", coop, 1, greedy}, {0x23b5cffc075af94c, 0x23b5cffc075af94c}},
      {{casual, "arcade", versus, 2, random}, {0xf0c0b0d0b94d2fa5, 0xf0c0b0d0b94d2fa5}},
      {{casual, "casual", royale, 4, greedy}, {0xf6492c752ee589ff, 0xf6492c752ee589ff}},
  };
  for (auto [match, hashes] : games) {
    for (match.revision = 1; match.revision <= rules_for(match.set).revision; ++match.revision) {
      const std::uint64_t hash = hash_of(play(match, 7, at_tick(10'000)));
      EXPECT_EQ(hash, hashes.at(match.revision - 1)) << std::hex << hash;
    }
  }
}

}  // namespace
}  // namespace pacman::test
