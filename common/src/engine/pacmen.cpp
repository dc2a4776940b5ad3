#include "engine/pacmen.hpp"

#include "engine/meals.hpp"
#include "engine/motion.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {
namespace {

constexpr int towards(int from, int to) { return from < to ? from + 1 : from > to ? from - 1 : to; }

/// A pixel nearer to the centre line of a corridor that runs that way.
Pixel cut_corner(Pixel point, Direction way) {
  const Pixel centre = centre_of(tile_of(point));
  return is_horizontal(way) ? pixel_at(point.x, towards(point.y, centre.y))
                            : pixel_at(towards(point.x, centre.x), point.y);
}

void move_pacman(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  const int gait = pacman_gait(game.state);
  if (!may_move(pacman, game.level->pacman_speed[gait], pacman.pace[gait])) return;
  steer(game, index);
  if (!is_against_wall(game.maze, pacman)) step_to(game, index, next_pixel(game.maze, pacman));
}

}  // namespace

void move_pacmen(Game& game) {
  if (game.hooks.move_pacmen != nullptr) return game.hooks.move_pacmen(game);
  for (const int pacman : game.lineup) {
    if (is_alive(game.state.pacmen[pacman])) move_pacman(game, pacman);
  }
}

bool may_move(Pacman& pacman, const Speed& speed, std::uint8_t& pace) {
  if (pacman.pause == 0) return takes_step(speed, pace);
  --pacman.pause;
  return false;
}

bool is_open_turn(const Maze& maze, const Pacman& pacman, Direction turn) {
  return contains(without(maze.cell_under(pacman.position).exits, pacman.direction), turn);
}

void steer(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  const Direction turn = game.state.seats[owner_of_pacman(game, index)].turn;
  if (!is_open_turn(game.maze, pacman, turn)) return;
  if (game.rules.cornering || on_centre(pacman.position)) pacman.direction = turn;
}

bool is_cornering(const Pacman& pacman) {
  return cut_corner(pacman.position, pacman.direction) != pacman.position;
}

bool is_against_wall(const Maze& maze, const Pacman& pacman) {
  return !contains(maze.cell_under(pacman.position).exits, pacman.direction) &&
         past_centre(pacman.position, pacman.direction) >= 0;
}

Pixel next_pixel(const Maze& maze, const Pacman& pacman) {
  return cut_corner(stepped(maze, pacman.position, pacman.direction), pacman.direction);
}

void step_to(Game& game, int index, Pixel next) {
  Pacman& pacman = game.state.pacmen[index];
  const bool enters_tile = !same_tile(pacman.position, next);
  pacman.position = next;
  if (enters_tile) eat_food(game, index);
}

}  // namespace pacman::engine
