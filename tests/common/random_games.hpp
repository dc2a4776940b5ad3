#pragma once

// Seeded mazes and inputs for property tests. A failure's seed is enough to repeat it.

#include <memory>
#include <random>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <pacman/input_error.hpp>
#include <pacman/step.hpp>

namespace pacman::test {

class Dice {
 public:
  explicit Dice(unsigned seed) : engine_(seed) {}
  int below(int limit) { return static_cast<int>(engine_() % limit); }
  int from(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int odds) { return below(odds) == 0; }

 private:
  std::mt19937 engine_;
};

/// Scattered walls, so dead ends, open rooms and loops; any number of tunnels; a door on any side.
inline std::vector<std::string> random_picture(Dice& dice) {
  const int width = dice.one_in(10) ? 64 : dice.from(11, 30);
  const int height = dice.one_in(10) ? 64 : dice.from(9, 30);
  const int wall_percent = dice.from(15, 40);
  std::vector<std::string> rows(height, std::string(width, '#'));
  for (int y = 0; y < height; ++y) {
    for (int x = 1; x < width - 1; ++x) {
      if (dice.below(100) >= wall_percent) rows[y][x] = "      ~_"[dice.below(8)];
    }
    if (dice.one_in(6)) rows[y].front() = rows[y].back() = '~';
  }

  const Tile size{dice.from(2, 5), dice.from(1, 3)};
  const Tile corner{dice.from(3, width - size.x - 3), dice.from(2, height - size.y - 2)};
  for (int y = -1; y <= size.y; ++y) {
    for (int x = -1; x <= size.x; ++x) {
      const bool inside = x >= 0 && x < size.x && y >= 0 && y < size.y;
      rows[corner.y + y][corner.x + x] = inside ? 'G' : '#';
    }
  }
  const Direction outward = all_directions[dice.below(4)];
  Tile door = corner;
  while (rows[door.y][door.x] == 'G') door = moved(door, outward);
  for (int leaf = !is_horizontal(outward) && dice.one_in(2) ? 1 : 0; leaf >= 0; --leaf) {
    rows[door.y][door.x + leaf] = '-';
    rows[door.y + dy(outward)][door.x + leaf + dx(outward)] = ' ';
  }
  return rows;
}

inline std::string text_of(const std::vector<std::string>& rows) {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

inline std::shared_ptr<const Maze> random_maze(Dice& dice) {
  for (;;) {
    auto rows = random_picture(dice);
    const Tile start{dice.below(static_cast<int>(rows[0].size()) - 1),
                     dice.below(static_cast<int>(rows.size()))};
    if (rows[start.y].compare(start.x, 2, "  ") != 0) continue;
    rows[start.y].replace(start.x, 2, "P.");
    std::shared_ptr<const Maze> bare;
    try {
      bare = parse_maze(text_of(rows));
    } catch (const InputError&) {
      continue;  // The door is out of reach.
    }
    int dots = 1;
    for (int y = 0; y < bare->height(); ++y) {
      for (int x = 0; x < bare->width(); ++x) {
        if (rows[y][x] != ' ' || !bare->is_corridor({x, y}) || dots == max_dots) continue;
        rows[y][x] = dice.one_in(25) ? 'o' : '.';
        ++dots;
      }
    }
    return parse_maze(text_of(rows));
  }
}

/// Turns for every seat, and now and then somebody comes or goes.
inline Inputs random_inputs(Dice& dice) {
  Inputs inputs;
  for (SeatInput& seat : inputs.seats) {
    if (dice.one_in(12)) seat.turn = all_directions[dice.below(4)];
    if (dice.one_in(300)) seat.change = dice.one_in(2) ? SeatChange::join : SeatChange::back;
    if (dice.one_in(1500)) seat.change = dice.one_in(2) ? SeatChange::leave : SeatChange::away;
    if (dice.one_in(1000)) seat.change = SeatChange::skip;
  }
  return inputs;
}

/// The standard ones half of the time.
inline GameOptions random_options(Dice& dice) {
  if (dice.one_in(2)) return {};
  return {.lives = dice.from(1, max_lives),
          .target = dice.from(min_target, max_target),
          .rounds = dice.from(1, max_rounds_to_win),
          .bots = dice.from(0, max_bots),
          .skill = static_cast<Skill>(dice.below(3)),
          .sight = static_cast<Sight>(dice.below(2))};
}

/// A game of any kind.
struct RandomGame {
  explicit RandomGame(unsigned seed)
      : dice(seed),
        rules(rules_for(seed % 2 == 0 ? RuleSet::arcade : RuleSet::casual)),
        maze(seed % 5 == 0 ? builtin_maze(builtin_maze_names()[dice.below(4)]) : random_maze(dice)),
        setup{static_cast<Mode>(seed % 3), seed, dice.from(1, 22),
              static_cast<std::uint8_t>(dice.from(1, 15)), random_options(dice)},
        state(new_game(rules, *maze, setup)) {}

  Dice dice;
  const Rules& rules;
  std::shared_ptr<const Maze> maze;
  GameSetup setup;
  GameState state;
};

/// Stops at the first game that fails, and says which it was.
template <typename Check>
void in_random_games(unsigned games, Check check) {
  for (unsigned seed = 0; seed < games && !testing::Test::HasFailure(); ++seed) {
    RandomGame game(seed);
    SCOPED_TRACE("seed " + std::to_string(seed) + "\n" + game.maze->text());
    check(game);
  }
}

}  // namespace pacman::test
