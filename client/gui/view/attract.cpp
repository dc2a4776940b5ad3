#include "client/gui/view/attract.hpp"

#include <pacman/step.hpp>

#include "client/gui/view/actors.hpp"

namespace pacman::gui {

Attract::Attract() {
  scene_.rules = &rules_for(RuleSet::arcade);
  scene_.maze = builtin_maze(default_maze_name(RuleSet::arcade));
  start_game();
  looking_at_ = Vec{to_float(scene_.maze->width()), to_float(scene_.maze->height())} * 4;
  advance(0);
}

void Attract::start_game() {
  after_ = new_game(*scene_.rules, *scene_.maze, {.seed = ++seed_});
  while (after_.phase == Phase::ready) pacman::advance(*scene_.rules, *scene_.maze, after_, {});
  before_ = after_;
}

void Attract::advance(double seconds) {
  seconds = std::min(seconds, 0.1);
  for (owed_ticks_ += seconds * ticks_per_second; owed_ticks_ >= 1; --owed_ticks_) {
    if (after_.phase == Phase::over) start_game();
    Inputs inputs;
    inputs.seats[0].turn = bot_.choose(*scene_.rules, *scene_.maze, after_, 0);
    before_ = after_;
    pacman::advance(*scene_.rules, *scene_.maze, after_, inputs);
  }
  scene_.frame = client::blend(*scene_.maze, before_, after_, to_float(owed_ticks_));
  const Vec pacman{scene_.frame.pacmen[0].x, scene_.frame.pacmen[0].y};
  looking_at_ = looking_at_ + (pacman - looking_at_) * to_float(seconds * 0.6);
}

void Attract::draw(Canvas& canvas, const Look& look, float shade) {
  const Maze& maze = *scene_.maze;
  const Vec window = canvas.size();
  const float covering =
      std::max(window.x / to_float(maze.width()), window.y / to_float(maze.height()));
  Placement place;
  place.tile = std::clamp(static_cast<int>(covering), 1, Placement::largest_tile(maze));
  const Rect board = place.bounds(maze);
  const Vec focus = look.reduced_flashing ? board.centre() : looking_at_ * place.scale();
  const auto corner = [](float view, float size, float wanted) {
    if (size <= view) return (view - size) / 2;
    return std::clamp(view / 2 - wanted, view - size, 0.F);
  };
  place.corner =
      rounded({corner(window.x, board.width, focus.x), corner(window.y, board.height, focus.y)});

  // Nobody asked for this game, so it never flashes.
  const Look calm{look.palette, true, false};
  board_.draw(canvas, scene_, place, calm);
  draw_food(canvas, scene_, place, calm);
  draw_actors(canvas, scene_, place, calm);
  canvas.rectangle(canvas.bounds(), faded(ink::night, shade));
}

}  // namespace pacman::gui
