#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <vector>

#include <pacman/bots.hpp>
#include <pacman/leaderboard.hpp>

namespace pacman::test {
namespace {

// A field whose states a test sets by hand.
struct MadeUpField {
  MadeUpField(Mode mode, int people, int bots = 0)
      : referee(mode, 1),
        states(people + bots,
               new_game(rules_for(RuleSet::arcade), *builtin_maze("arcade"), {mode})) {
    for (int each = 0; each < people + bots; ++each)
      referee.enter(each < people ? Entry::person : Entry::bot);
    run(1);
  }

  void run(std::uint32_t ticks) {
    for (int each = 0; each < std::ssize(states); ++each) {
      states[each].tick += ticks;
      referee.observe(each, states[each]);
    }
    referee.settle();
  }
  void send(int entrant, int spikes) {
    states[entrant].trouble.sent = static_cast<std::uint8_t>(states[entrant].trouble.sent + spikes);
    run(1);
  }
  void put_out(int entrant) {
    states[entrant].seats[0].lives = 0;
    run(1);
  }
  const Entrant& operator[](int entrant) const { return referee.entrants()[entrant]; }
  std::ptrdiff_t due(int entrant, SeatChange change) const {
    return std::ranges::count(referee.rulings(entrant), change, &Ruling::change);
  }

  Referee referee;
  std::vector<GameState> states;
};

TEST(Referee, EachHasOneTargetAndOneAttacker) {
  const MadeUpField field(Mode::knockout, 100);
  std::set<int> reached;
  for (int at = 0; reached.insert(at).second; at = field[at].target)
    EXPECT_EQ(field[field[at].target].attacker, at);
  EXPECT_EQ(reached.size(), 100U);
}

TEST(Referee, SpikesReachTheTargetOneATickAfterTheDelay) {
  MadeUpField field(Mode::knockout, 4);
  field.send(0, 2);
  const int target = field[0].target;
  const std::uint32_t due = field.states[0].tick + ruling_delay;
  EXPECT_EQ(field.referee.take_ruling(target, due - 1), SeatChange::none);
  EXPECT_EQ(field.referee.take_ruling(target, due), SeatChange::spike);
  EXPECT_EQ(field.referee.take_ruling(target, due + 1), SeatChange::spike);
  EXPECT_EQ(field.referee.take_ruling(target, due + 2), SeatChange::none);
}

TEST(Referee, AKnockoutWinsALifeAndTheLosersTarget) {
  MadeUpField field(Mode::knockout, 4);
  const int victim = field[0].target;
  const int next = field[victim].target;
  field.send(0, 1);
  field.put_out(victim);
  EXPECT_EQ(field[0].knockouts, 1);
  EXPECT_EQ(field[0].victim, victim);
  EXPECT_EQ(field[victim].attacker, 0);
  EXPECT_EQ(field[0].target, next);
  EXPECT_EQ(field.due(0, SeatChange::reward), 1);

  field.put_out(next);
  EXPECT_EQ(field[0].knockouts, 1) << "It was none of their doing.";
}

TEST(Referee, WhoeverIsOutHauntsAtHalfStrength) {
  MadeUpField field(Mode::knockout, 4);
  const int victim = field[0].target;
  field.put_out(victim);
  field.send(victim, 3);
  EXPECT_EQ(field.due(0, SeatChange::spike), 1);
  field.send(victim, 1);
  EXPECT_EQ(field.due(0, SeatChange::spike), 2);
}

TEST(Referee, TheLastOneInWinsAndTheRestRankByHowLongTheyLasted) {
  MadeUpField field(Mode::knockout, 4);
  for (const int entrant : {2, 0, 3}) {
    EXPECT_FALSE(field.referee.is_decided());
    field.put_out(entrant);
  }
  EXPECT_TRUE(field.referee.is_decided());
  field.put_out(1);
  EXPECT_THAT(field.referee.rank(), testing::ElementsAre(1, 3, 0, 2));
  for (int entrant = 0; entrant < 4; ++entrant)
    EXPECT_EQ(field.due(entrant, SeatChange::finish), 1);
}

TEST(Referee, NobodyIsKeptWatchingBots) {
  MadeUpField field(Mode::knockout, 1, 15);
  field.put_out(0);
  EXPECT_TRUE(field.referee.is_decided());
  EXPECT_EQ(field.referee.rank().back(), 0);
}

TEST(Referee, InARaceTheFirstToAScoreIsAheadOfThoseWhoMatchIt) {
  MadeUpField field(Mode::race, 3);
  for (const int entrant : {2, 0, 1}) {
    field.states[entrant].seats[0].score = entrant == 1 ? 110 : 100;
    field.run(1);
  }
  EXPECT_THAT(field.referee.rank(), testing::ElementsAre(1, 2, 0));
}

TEST(Leaderboard, ListsTheLeadersAndTheNeighboursOfOneInAHundred) {
  MadeUpField field(Mode::race, 100);
  for (int entrant = 0; entrant < 100; ++entrant)
    field.states[entrant].seats[0].score = 1000 - entrant;
  field.run(1);
  field.referee.rank();
  const Leaderboard board = leaderboard_for(field.referee.entrants(), 49, 3, false);
  std::vector<int> places;
  for (const Leaderboard::Row& row : board.rows()) places.push_back(row.place);
  EXPECT_THAT(places, testing::ElementsAre(1, 2, 3, 48, 49, 50, 51, 52));
  EXPECT_EQ(board.players, 100);
}

// Each maze is stepped only when its turn comes round, which is every `1 + trail * its number`
// ticks.
std::vector<GameState> play_knockout(std::uint32_t trail, std::vector<int>& ranking) {
  const Rules& rules = rules_for(RuleSet::arcade);
  const auto maze = builtin_maze("arcade");
  std::vector states(4, new_game(rules, *maze, {Mode::knockout, 3}));
  std::vector<Bot> bots;
  bots.reserve(states.size());
  Referee referee(Mode::knockout, 3);
  for (std::size_t each = 0; each < states.size(); ++each)
    bots.emplace_back(BotKind::normal, referee.enter(Entry::person));
  for (std::uint32_t clock = 1; !std::ranges::all_of(states, is_finished); ++clock) {
    for (int each = 0; each < 4; ++each) {
      GameState& state = states[each];
      while (clock % (1 + trail * each) == 0 && state.tick < clock && !is_finished(state)) {
        Inputs inputs;
        inputs.seats[0] = {bots[each].choose(rules, *maze, state, 0),
                           referee.take_ruling(each, state.tick)};
        advance(rules, *maze, state, inputs);
        referee.observe(each, state);
      }
    }
    referee.settle();
  }
  ranking = referee.rank();
  return states;
}

TEST(Referee, HowFarEachMazeTrailsChangesNothing) {
  std::vector<int> in_step;
  std::vector<int> trailing;
  const std::vector<GameState> states = play_knockout(0, in_step);
  EXPECT_GT(states[0].trouble.received + states[1].trouble.received, 10);
  EXPECT_EQ(play_knockout(70, trailing), states);
  EXPECT_EQ(trailing, in_step);
}

}  // namespace
}  // namespace pacman::test
