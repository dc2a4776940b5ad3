#pragma once

#include <cstdlib>
#include <memory>
#include <stdexcept>
#include <utility>

#include <pacman/step.hpp>
#include <pacman/view.hpp>

namespace pacman::test {

/// A tile of the cabinet's screen, which has three rows above the maze.
constexpr Tile screen(int column, int row) { return {column, row - 3}; }
constexpr Pixel screen_pixel(int x, int y) { return pixel_at(x, y - 24); }

/// A game to arrange and run. It starts at its first tick of play, and while `mortal` is false no
/// Pac-Man is caught.
struct Game : GameState {
  explicit Game(RuleSet set = RuleSet::arcade, GameSetup setup = {},
                std::shared_ptr<const Maze> custom = nullptr)
      : rules(rules_for(set)),
        maze(custom ? std::move(custom) : builtin_maze(default_maze_name(set))) {
    state() = new_game(rules, *maze, setup);
    run_to(Phase::playing);
  }
  explicit Game(int first_level) : Game(RuleSet::arcade, {.level = first_level}) {}

  GameState& state() { return *this; }
  Pacman& pacman() { return pacmen[0]; }
  int score() const { return static_cast<int>(seats[0].score); }

  void apply(Inputs inputs) {
    inputs.spared = mortal ? 0 : 0xFF;
    advance(rules, *maze, *this, inputs);
    if (!is_valid(*maze, *this)) throw std::logic_error("the state is no longer valid");
  }
  void change(int seat, SeatChange change) {
    Inputs inputs;
    inputs.seats[seat].change = change;
    apply(inputs);
  }
  void press(Direction turn, int seat = 0) {
    Inputs inputs;
    inputs.seats[seat].turn = turn;
    apply(inputs);
  }
  void run(int ticks) {
    for (; ticks > 0; --ticks) apply({});
  }
  /// Returns the ticks that it took.
  template <typename Condition>
  int run_until(Condition condition, int limit = 100'000) {
    int ticks = 0;
    for (; !condition(); ++ticks) {
      if (ticks == limit) throw std::runtime_error("it never happened");
      apply({});
    }
    return ticks;
  }
  int run_to(Phase wanted) {
    return run_until([&] { return phase == wanted; });
  }
  int run_until_ghost_is(int ghost, GhostState wanted) {
    return run_until([&] { return ghosts[ghost].state == wanted; });
  }
  /// Pixels that an actor on a straight course covers.
  int travel(const Pixel& position, int ticks) {
    const Pixel from = position;
    run(ticks);
    return std::abs(position.x - from.x) + std::abs(position.y - from.y);
  }

  void put_pacman(Pixel place, Direction way, int index = 0) {
    pacmen[index] = {.position = place, .direction = way, .state = PacmanState::alive};
    seats[*seat_of_pacman(*this, index)].turn = way;
  }
  void put_pacman(Tile tile, Direction way, int index = 0) {
    put_pacman(centre_of(tile), way, index);
  }
  void put_ghost(int ghost, Pixel place, Direction way) {
    ghosts[ghost] = {.position = place,
                     .direction = way,
                     .plan = way,
                     .state = GhostState::roaming,
                     .frightened = ghosts[ghost].frightened,
                     .counter = ghosts[ghost].counter};
  }
  void put_ghost(int ghost, Tile tile, Direction way) { put_ghost(ghost, centre_of(tile), way); }
  void put_in_house(int ghost) {
    ghosts[ghost].state = GhostState::waiting;
    ghosts[ghost].position = maze->house().beds[ghost];
    release_test_due = true;
  }

  void set_dot(int dot, bool present) {
    if (has_dot(*this, dot) == present) return;
    dots[dot / 8] ^= static_cast<std::uint8_t>(1U << (dot % 8));
    dots_left = static_cast<std::uint16_t>(dots_left + (present ? 1 : -1));
  }
  /// Takes away plain dots, from the bottom up and unscored, until so many are left.
  void leave_dots(int count) {
    for (int dot = maze->dot_count() - 1; dot >= 0 && dots_left > count; --dot) {
      if (!maze->dots()[dot].energizer) set_dot(dot, false);
    }
  }
  void clear_dots() {
    for (int dot = 0; dot < maze->dot_count(); ++dot) set_dot(dot, false);
  }
  void hold_chase() {
    wave = 7;
    wave_left = 0;
  }

  /// Has a Pac-Man eat the first dot or energizer left in the maze, from the pixel beside its tile,
  /// and puts him back against a wall. It takes a tick or two.
  void eat(bool energizer, int index = 0) {
    int dot = 0;
    while (!has_dot(*this, dot) || maze->dots()[dot].energizer != energizer) ++dot;
    const Tile tile = maze->dots()[dot].tile;
    Direction from = Direction::up;
    for (const Direction way : all_directions) {
      if (contains(maze->cell(tile).exits, way)) from = way;
    }
    Pixel beside = centre_of(tile);
    while (tile_of(beside) == tile) beside = moved(beside, from);
    put_pacman(beside, opposite(from), index);
    run_until([&] { return !has_dot(*this, dot); }, 3);
    park(index);
  }
  void eat_dots(int count) {
    for (; count > 0; --count) eat(false);
  }
  void energize(int index = 0) { eat(true, index); }
  /// At the start and facing down, which on the arcade maze is a wall.
  void park(int index = 0) {
    pacmen[index].position = centre_of(tile_of(maze->start(0)));
    pacmen[index].direction = seats[*seat_of_pacman(*this, index)].turn = Direction::down;
  }

  /// Puts a ghost on a Pac-Man's tile, and lets the collision happen.
  void meet(int ghost, int index = 0) {
    const Tile tile = tile_of(pacmen[index].position);
    Direction way = Direction::up;
    while (!contains(maze->cell(tile).exits, way)) way = all_directions[static_cast<int>(way) + 1];
    put_ghost(ghost, tile, way);
    const bool was_mortal = std::exchange(mortal, true);
    run(1);
    mortal = was_mortal;
  }
  void lose_life() {
    ghosts[blinky].frightened = false;
    meet(blinky);
    run_to(Phase::ready);
    run_to(Phase::playing);
  }
  void clear_level() {
    clear_dots();
    run_to(Phase::ready);
    run_to(Phase::playing);
  }

  const Rules& rules;
  std::shared_ptr<const Maze> maze;
  bool mortal = false;
};

}  // namespace pacman::test
