#include <deque>
#include <functional>

#include <gtest/gtest.h>

#include "maze/flood.hpp"
#include "observations/features.hpp"
#include "tests/agents/playing.hpp"
#include "tests/common/random_games.hpp"

namespace pacman::agents::testing {
namespace {

std::vector<int> plain_search(const Maze& maze, Tile from) {
  std::vector<int> distances(maze.nodes().size(), Distances::far);
  distances[maze.node_of(from)] = 0;
  for (std::deque queue{from}; !queue.empty(); queue.pop_front()) {
    for (const Direction way : all_directions) {
      if (!contains(maze.cell(queue.front()).exits, way)) continue;
      const Tile next = maze.neighbour(queue.front(), way);
      if (distances[maze.node_of(next)] != Distances::far) continue;
      distances[maze.node_of(next)] = distances[maze.node_of(queue.front())] + 1;
      queue.push_back(next);
    }
  }
  return distances;
}

TEST(Distances, AndFloodsAreThoseOfAPlainSearchFromEachTile) {
  const auto loop = parse_maze("#######\n#P....#\n#.#-#.#\n#.#G#.#\n#.###.#\n#.....#\n#######\n");
  // Some ways between the hidden ends of these tunnels are open from only one side.
  const auto tunnels =
      parse_maze("#######\n.P.....\n..#-#..\n..#G#..\n#.###.#\n.......\n#######\n");
  std::vector mazes{builtin_maze("arcade"), builtin_maze("orchard"), generate_maze(1), loop,
                    tunnels};
  for (test::Dice dice(1); mazes.size() < 10;) mazes.push_back(test::random_maze(dice));
  for (const auto& maze : mazes) {
    const Distances distances(*maze);
    for (int y = 0; y < maze->height(); ++y) {
      for (Tile from{-hidden_tiles, y}; maze->covers(from); ++from.x) {
        if (!maze->is_corridor(from)) continue;
        Flood flood(*maze);
        flood.add(from, 0);
        flood.run();
        for (int node = 0; const int tiles : plain_search(*maze, from)) {
          ASSERT_EQ(distances.from(maze->node_of(from))[node], tiles) << maze->text();
          ASSERT_EQ(flood.distance(node++), tiles) << maze->text();
        }
      }
    }
  }
}

/// The arcade's maze, with every ghost in the house, and Pac-Man on the long row near the top.
class WayFeaturesTest : public ::testing::Test {
 protected:
  void start(const GameSetup& setup) {
    state = new_game(rules, *maze, setup);
    for (Ghost& ghost : state.ghosts) ghost.state = GhostState::waiting;
    state.pacmen[0].position = centre_of({3, 5});
  }
  void SetUp() override { start({}); }

  void put_ghost(int ghost, Tile tile, Direction heading) {
    state.ghosts[ghost] = {centre_of(tile), heading, heading, GhostState::roaming};
  }
  WayFeatures looking(Direction way, int seat = 0) const {
    return features_of(rules, *maze, distances, state, seat, 0).ways[static_cast<int>(way)];
  }
  static float at(int tiles) { return 4.0F / static_cast<float>(4 + tiles); }

  const Rules& rules = rules_for(RuleSet::arcade);
  std::shared_ptr<const Maze> maze = builtin_maze("arcade");
  Distances distances{*maze};
  GameState state;
};

TEST_F(WayFeaturesTest, AThingLiesOnlyTheWayThatIsShortest) {
  EXPECT_EQ(looking(Direction::up).open, 0);
  EXPECT_EQ(looking(Direction::up).dot, 0);
  EXPECT_EQ(looking(Direction::left).straight_on, 1);
  EXPECT_EQ(looking(Direction::left).energizer, at(4));
  EXPECT_EQ(looking(Direction::right).energizer, at(25));
  state.fruit_left = 1;
  EXPECT_EQ(looking(Direction::left).fruit, 0);
  EXPECT_GT(looking(Direction::right).fruit, 0);
}

TEST_F(WayFeaturesTest, TheLastDotIsFoundAcrossTheMaze) {
  state.dots = {};
  state.dots[243 / 8] = 1U << (243 % 8);
  EXPECT_EQ(looking(Direction::right).dot, at(23 + 24));
  EXPECT_EQ(looking(Direction::right).has_nearest_dot, 1);
  EXPECT_EQ(looking(Direction::left).has_nearest_dot, 0);
}

TEST_F(WayFeaturesTest, AGhostCutsOffTheTilesThatItCouldReachFirst) {
  put_ghost(blinky, {8, 5}, Direction::left);
  const WayFeatures right = looking(Direction::right);
  EXPECT_EQ(right.threat, at(5));
  EXPECT_EQ(right.oncoming_threat, at(5));
  EXPECT_EQ(right.room, 2.0F / 16);
  EXPECT_EQ(right.safe_dot, at(1));
  EXPECT_EQ(looking(Direction::left).threat, 0);

  put_ghost(blinky, {5, 5}, Direction::right);
  EXPECT_EQ(looking(Direction::right).oncoming_threat, 0);
  EXPECT_EQ(looking(Direction::right).safe_dot, 0);
}

TEST_F(WayFeaturesTest, AFrightenedGhostIsPreyAndEyesAreNothing) {
  put_ghost(pinky, {8, 5}, Direction::left);
  state.ghosts[pinky].frightened = true;
  put_ghost(inky, {5, 5}, Direction::left);
  state.ghosts[inky].state = GhostState::eyes;
  EXPECT_EQ(looking(Direction::right).prey, at(5));
  EXPECT_EQ(looking(Direction::right).threat, 0);
}

TEST_F(WayFeaturesTest, ToAGhostPacManIsPreyUntilItIsFrightened) {
  start({.mode = Mode::versus, .people = 0b11});
  const int seat = *seat_of_ghost(state, blinky);
  put_ghost(blinky, {8, 5}, Direction::left);
  EXPECT_EQ(looking(Direction::left, seat).prey, at(5));
  EXPECT_EQ(looking(Direction::right, seat).open, 0);
  state.ghosts[blinky].frightened = true;
  EXPECT_EQ(looking(Direction::left, seat).threat, at(5));
}

TEST_F(WayFeaturesTest, ARivalIsAPeerUntilOneOfTheTwoIsPowered) {
  start({.mode = Mode::royale, .options = {.bots = 1}});
  Pacman& rival = state.pacmen[3];
  rival.position = centre_of({5, 5});
  EXPECT_EQ(looking(Direction::right).peer, at(2));
  rival.state = PacmanState::powered;
  rival.ticks_left = 100;
  EXPECT_EQ(looking(Direction::right).threat, at(2));
  EXPECT_EQ(looking(Direction::left, 3).prey, at(2));
}

TEST_F(WayFeaturesTest, ASpikeIsAThreatUntilTheGhostsAreFrightened) {
  start({.mode = Mode::knockout});
  state.trouble.spikes[0] = {6, 5, 1};
  EXPECT_EQ(looking(Direction::right).threat, at(3));
  EXPECT_EQ(looking(Direction::right).room, 1);
  state.fright_left = 100;
  EXPECT_EQ(looking(Direction::right).threat, 0);
  EXPECT_EQ(looking(Direction::right).prey, at(3));
}

constexpr std::array every_kind{Observation::features, Observation::vector, Observation::planes,
                                Observation::rgb, Observation::gray};

class SeeingTest : public WayFeaturesTest {
 protected:
  /// How many kinds of observation show that seat the change.
  int kinds_that_show(int seat, const std::function<void(GameState&)>& change) const {
    GameState changed = state;
    change(changed);
    return static_cast<int>(std::ranges::count_if(every_kind, [&](Observation kind) {
      const Observer observer(kind, maze);
      std::vector<std::byte> before(observer.bytes());
      std::vector<std::byte> after(observer.bytes());
      observer.observe(rules, state, seat, before);
      observer.observe(rules, changed, seat, after);
      return before != after;
    }));
  }
};

TEST_F(SeeingTest, EveryKindShowsASpike) {
  start({.mode = Mode::knockout});
  EXPECT_EQ(kinds_that_show(0, [](GameState& game) { game.trouble.spikes[0] = {6, 5, 1}; }), 5);
}

TEST_F(SeeingTest, AGhostOfNearSightIsShownOnlyWhatIsNear) {
  start({.mode = Mode::versus, .people = 0b11, .options = {.sight = Sight::nearby}});
  const int seat = *seat_of_ghost(state, blinky);
  put_ghost(blinky, {12, 5}, Direction::left);
  put_ghost(pinky, {3, 29}, Direction::left);
  const auto change_what_is_far = [](GameState& game) {
    game.pacmen[0].position = centre_of({5, 5});
    game.ghosts[pinky].position = centre_of({9, 29});
    game.dots[28] = 0;
    game.fruit_left = 100;
  };
  EXPECT_EQ(kinds_that_show(seat, change_what_is_far), 0);
  EXPECT_EQ(kinds_that_show(1 - seat, change_what_is_far), 5);
  EXPECT_EQ(kinds_that_show(seat,
                            [](GameState& game) {
                              game.pacmen[0].position = centre_of({6, 5});
                            }),
            5);
  state.options.sight = Sight::all;
  EXPECT_EQ(kinds_that_show(seat, change_what_is_far), 5);
}

TEST(Observer, GivesEveryGeneratedMazeTheShapesOfTheArcades) {
  const auto arcade_shape = Observer(Observation::vector, builtin_maze("arcade")).shape();
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    EXPECT_EQ(Observer(Observation::vector, generate_maze(seed)).shape(), arcade_shape);
  }
}

TEST(Observer, WritesEveryByteOfEachKindForEverySeat) {
  for (const Game& game : games_of_every_kind()) {
    for (const Observation kind : every_kind) {
      Environment environment({.game = game, .observation = kind});
      std::vector over_zeros(environment.observer().bytes(), std::byte{0});
      std::vector over_ones(environment.observer().bytes(), std::byte{0xFF});
      play_randomly(environment, 1, 100);
      environment.observe(game.players - 1, over_zeros);
      environment.observe(game.players - 1, over_ones);
      EXPECT_TRUE(over_zeros == over_ones) << name_of(kind);
    }
  }
}

}  // namespace
}  // namespace pacman::agents::testing
