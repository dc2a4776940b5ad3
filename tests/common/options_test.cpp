// What a host can change about a game: lives, target, rounds, bots and sight.

#include <algorithm>

#include <gtest/gtest.h>

#include <pacman/summary.hpp>

#include <pacman/names.hpp>

#include "tests/common/game.hpp"

namespace pacman::test {
namespace {

Game game_of(Mode mode, const GameOptions& options, std::uint8_t people = 1) {
  return Game(RuleSet::arcade, {.mode = mode, .people = people, .options = options});
}

/// A letter for each seat: empty, person, away or bot.
std::string seating(const GameState& state) {
  std::string letters;
  for (const Seat& seat : state.seats) letters += name_of(seat.occupant).front();
  return letters;
}

TEST(Options, AreValidOnlyWithinTheirBounds) {
  EXPECT_TRUE(is_valid(GameOptions{}));
  EXPECT_TRUE(is_valid(GameOptions{1, min_target, 1, 0, Skill::easy, Sight::all}));
  EXPECT_TRUE(is_valid(
      GameOptions{max_lives, max_target, max_rounds_to_win, max_bots, Skill::hard, Sight::nearby}));
  for (const GameOptions& options :
       std::initializer_list<GameOptions>{{.lives = 0},
                                          {.lives = max_lives + 1},
                                          {.target = min_target - 1},
                                          {.target = max_target + 1},
                                          {.rounds = 0},
                                          {.rounds = max_rounds_to_win + 1},
                                          {.bots = -2},
                                          {.bots = max_bots + 1},
                                          {.skill = Skill{3}},
                                          {.sight = Sight{2}}}) {
    EXPECT_FALSE(is_valid(options));
  }
}

TEST(Options, GoToNumbersAndBackWithNoneForADefault) {
  using Numbers = std::vector<std::int32_t>;
  EXPECT_EQ(to_numbers({}), Numbers{});
  EXPECT_EQ(to_numbers({7, 2000, 1, 0, Skill::hard, Sight::nearby}),
            (Numbers{0, 7, 1, 2000, 2, 1, 3, 0, 4, 2, 5, 1}));
  for (const OptionInfo& option : option_table) {
    for (const int value : {option.least, option.most}) {
      GameOptions options;
      option.set(options, value);
      EXPECT_EQ(option.get(options), value) << option.name;
      EXPECT_EQ(options_from_numbers(to_numbers(options)), options) << option.name;
    }
    EXPECT_FALSE(options_from_numbers(Numbers{option.number, option.most + 1})) << option.name;
  }
  for (const Numbers& numbers : {Numbers{0}, {99, 1}, {4, 256}, {0, 1, 0, 2}, {2, 1, 0, 1}}) {
    EXPECT_FALSE(options_from_numbers(numbers)) << testing::PrintToString(numbers);
  }
}

TEST(Options, OfEachModeAreInTheTableAndTheirMenusOfferTheStandardValue) {
  for (std::size_t each = 0; each < mode_table.size(); ++each) {
    const auto mode = static_cast<Mode>(each);
    for (const OptionInfo* option : options_of(mode)) {
      ASSERT_NE(option, nullptr) << mode_table[each].name;
      const std::vector values = menu_values(*option, mode);
      EXPECT_EQ(std::ranges::count(values, option->standard()), 1) << option->name;
      for (const int value : values) EXPECT_TRUE(option->allows(value)) << option->name;
    }
  }
  EXPECT_EQ(menu_values(*find_option("bots"), Mode::coop), (std::vector{usual_bots, 0, 1, 2, 3}));
}

TEST(Summary, HasOnlyWhatItsModeCounts) {
  const GameSummary coop = summary_of(game_of(Mode::coop, {.lives = 5}));
  EXPECT_TRUE(coop.level == 1 && coop.fresh_lives == 5 && coop.seats[0].lives == 5);
  EXPECT_FALSE(coop.target_score || coop.round || coop.time_left || has_winner(Mode::coop));

  const GameSummary versus = summary_of(game_of(Mode::versus, {.target = 2000}));
  EXPECT_TRUE(versus.target_score == 2000 && versus.time_left && has_winner(Mode::versus));
  EXPECT_FALSE(versus.level || versus.round || versus.seats[0].lives || versus.seats[0].out);

  Game game = game_of(Mode::royale, {.rounds = 5});
  game.pacmen[1].state = PacmanState::dying;
  const GameSummary royale = summary_of(game);
  EXPECT_TRUE(royale.round == 1 && royale.rounds_to_win == 5 && royale.rivals);
  EXPECT_TRUE(royale.seats[0].wins == 0 && !royale.seats[0].out && royale.seats[1].out);
}

TEST(Options, ThatMakeNoDifferenceLeaveTheGameStandard) {
  const GameOptions of_others{
      .target = 2000, .rounds = 1, .bots = 0, .skill = Skill::hard, .sight = Sight::nearby};
  EXPECT_EQ(game_of(Mode::coop, of_others).state(), game_of(Mode::coop, {}).state());
  EXPECT_TRUE(is_standard(Mode::coop, 1, of_others));
  EXPECT_TRUE(is_standard(Mode::royale, 1, {.lives = 1, .bots = 3}));
  EXPECT_TRUE(is_standard(Mode::versus, 1, {.sight = Sight::nearby}));
  EXPECT_TRUE(is_standard(Mode::versus, 1, {.bots = mode_info(Mode::versus).solo_bots}));
  EXPECT_FALSE(is_standard(Mode::versus, 1, {.bots = 1}));
  EXPECT_FALSE(is_standard(Mode::coop, 2, {}));
}

TEST(Options, ThatChangeTheGameKeepItFromTheHighScoresAndChangeItsHash) {
  for (const auto& [mode, options] : std::initializer_list<std::pair<Mode, GameOptions>>{
           {Mode::coop, {.lives = 5}},
           {Mode::coop, {.bots = 1}},
           {Mode::versus, {.target = 2000}},
           {Mode::royale, {.rounds = 1}},
           {Mode::royale, {.bots = 2}},
           {Mode::royale, {.skill = Skill::easy}}}) {
    GameState state = game_of(mode, options).state();
    EXPECT_FALSE(counts_for_high_score(state, 0));
    const std::uint64_t hash = hash_of(state);
    state.options = {};
    EXPECT_NE(hash_of(state), hash);
  }
}

TEST(Lives, AreThoseChosenForNewcomersToo) {
  Game game = game_of(Mode::coop, {.lives = 6});
  game.change(1, SeatChange::join);
  EXPECT_EQ(game.seats[0].lives, 6);
  EXPECT_EQ(game.seats[1].lives, 6);
}

TEST(Lives, WithOnlyOneTheFirstDeathEndsTheGame) {
  Game game = game_of(Mode::coop, {.lives = 1});
  game.meet(blinky);
  EXPECT_EQ(game.run_to(Phase::over), duration::death);
}

TEST(Target, WinsVersusAndAHighOneGetsMoreTime) {
  Game game = game_of(Mode::versus, {.target = 1000});
  EXPECT_EQ(game.time_left, versus::time_limit);
  game.seats[0].score = 990;
  game.eat_dots(1);
  EXPECT_EQ(winner(game), 0);
  EXPECT_EQ(game_of(Mode::versus, {.target = max_target}).time_left, 3 * versus::time_limit);
}

TEST(Rounds, AreWonUntilSomebodyHasAsManyAsWereChosen) {
  for (const int rounds : {1, max_rounds_to_win}) {
    Game game = game_of(Mode::royale, {.rounds = rounds, .bots = 0}, 0b11);
    while (game.phase != Phase::over) {
      game.meet(blinky, 1);
      game.run_until([&] { return game.phase == Phase::playing || game.phase == Phase::over; });
    }
    EXPECT_EQ(game.round, rounds);
    EXPECT_EQ(game.seats[0].wins, rounds);
    EXPECT_EQ(winner(game), 0);
  }
}

TEST(SeatBots, TakeTheHighestSeatsThatPeopleLeave) {
  EXPECT_EQ(seating(game_of(Mode::coop, {})), "peeee");
  EXPECT_EQ(seating(game_of(Mode::coop, {.bots = 2}, 0b1000)), "ebbpe");
  EXPECT_EQ(seating(game_of(Mode::coop, {.bots = 4}, 0b11)), "ppbbe");
  EXPECT_EQ(seating(game_of(Mode::versus, {.bots = 2})), "peebb");
  EXPECT_EQ(seating(game_of(Mode::royale, {})), "pbbbe");
  EXPECT_EQ(seating(game_of(Mode::royale, {.bots = 0}, 0b11)), "ppeee");
}

TEST(SeatBots, NobodyIsLeftInRoyaleWithNoRival) {
  EXPECT_EQ(seating(game_of(Mode::royale, {.bots = 0})), "peebe");
  Game game = game_of(Mode::royale, {.bots = 0}, 0b111);
  game.change(2, SeatChange::leave);
  game.change(1, SeatChange::leave);
  EXPECT_EQ(seating(game), "pbeee");
}

TEST(SeatBots, GiveWayToAPersonAndComeBackOnlyUpToTheirNumber) {
  Game game = game_of(Mode::versus, {.bots = 1}, 0b11);
  const Role role = game.seats[4].role;
  game.seats[4].score = 500;
  game.change(4, SeatChange::join);
  EXPECT_EQ(game.seats[4].role, role);
  EXPECT_EQ(game.seats[4].score, 0U);
  game.change(4, SeatChange::leave);
  game.change(1, SeatChange::leave);
  EXPECT_EQ(seating(game), "peeeb");
}

TEST(SeatBots, InVersusTheyPlayPacmanAndSoLetALonePersonBeAGhost) {
  Game game = game_of(Mode::versus, {.bots = 1});
  if (seat_of_pacman(game, 0) == 0) game.lose_life();
  game.run(120);
  EXPECT_EQ(seat_of_pacman(game, 0), 4);
  EXPECT_GT(game.seats[4].score, 50U);
  game.meet(ghost_of_seat(game, 0).value());
  game.run_to(Phase::playing);
  EXPECT_EQ(seat_of_pacman(game, 0), 0);
}

TEST(SeatBots, InCoopTheyEatButDoNotPlayOnAlone) {
  Game game = game_of(Mode::coop, {.lives = 1, .bots = 1});
  game.run(120);
  EXPECT_GT(game.seats[3].score, 50U);
  game.meet(blinky);
  EXPECT_LE(game.run_to(Phase::over), duration::death_in_company);
}

TEST(Sight, WhenNearItEndsAtARadius) {
  Game game = game_of(Mode::versus, {.sight = Sight::nearby});
  const Pixel edge = moved(game.ghosts[blinky].position, Direction::left, versus::sight_radius);
  EXPECT_TRUE(ghost_sees(game, blinky, edge));
  EXPECT_FALSE(ghost_sees(game, blinky, moved(edge, Direction::left)));
  EXPECT_TRUE(ghost_sees(game_of(Mode::versus, {}), blinky, {}));
}

TEST(Sight, BindsBotsToo) {
  // Where Blinky goes from the middle of the top corridor, with Pac-Man in a bottom corner.
  const auto blinkys_way = [](Sight sight, int column) {
    Game game = game_of(Mode::versus, {.bots = 1, .skill = Skill::hard, .sight = sight});
    game.seats[0].role = Role::pacman;
    game.seats[4].role = Role::blinky;
    game.put_pacman(screen(column, 32), Direction::down);
    game.put_ghost(blinky, screen(12, 6), Direction::down);
    game.run(90);
    return game.ghosts[blinky].position;
  };
  EXPECT_NE(blinkys_way(Sight::all, 1), blinkys_way(Sight::all, 26));
  EXPECT_EQ(blinkys_way(Sight::nearby, 1), blinkys_way(Sight::nearby, 26));
}

}  // namespace
}  // namespace pacman::test
