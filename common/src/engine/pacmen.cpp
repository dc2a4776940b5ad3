#include "engine/pacmen.hpp"

#include "engine/meals.hpp"
#include "engine/motion.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {

void move_pacman(Game& game, int index, Stride stride) {
  Pacman& pacman = game.state.pacmen[index];
  if (!may_move(pacman, stride)) return;
  steer(game, index);
  if (!is_against_wall(game.maze, pacman)) step_to(game, index, next_pixel(game.maze, pacman));
}

void move_pacmen(Game& game) {
  if (game.hooks.move_pacmen != nullptr) return game.hooks.move_pacmen(game);
  for (const int pacman : game.lineup) {
    Pacman& actor = game.state.pacmen[pacman];
    if (is_alive(actor)) move_pacman(game, pacman, pacman_stride(game, actor));
  }
}

Stride pacman_stride(Game& game, Pacman& pacman) {
  const int gait = game.state.fright_left > 0 ? 1 : 0;
  return {&game.level->pacman_speed[gait], &pacman.pace[gait]};
}

bool may_move(Pacman& pacman, Stride stride) {
  if (pacman.pause == 0) return takes_step(stride);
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

Pixel cut_corner(Pixel point, Direction way, int pixels) {
  const Pixel centre = centre_of(tile_of(point));
  const int along_x = pixels * std::abs(dy(way));
  const int along_y = pixels - along_x;
  return pixel_at(std::min(std::max<int>(centre.x, point.x - along_x), point.x + along_x),
                  std::min(std::max<int>(centre.y, point.y - along_y), point.y + along_y));
}

bool is_against_wall(const Maze& maze, const Pacman& pacman) {
  return !contains(maze.cell_under(pacman.position).exits, pacman.direction) &&
         past_centre(pacman.position, pacman.direction) >= 0;
}

Pixel next_pixel(const Maze& maze, const Pacman& pacman) {
  return cut_corner(stepped(maze, pacman.position, pacman.direction), pacman.direction, 1);
}

void step_to(Game& game, int index, Pixel next) {
  Pacman& pacman = game.state.pacmen[index];
  const bool enters_tile = !same_tile(pacman.position, next);
  pacman.position = next;
  if (enters_tile) eat_food(game, index);
}

}  // namespace pacman::engine
