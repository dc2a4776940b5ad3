#include "client/gui/view/board.hpp"

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/targets.hpp"

namespace pacman::gui {
namespace {

constexpr Colour white = rgb(0xffffff);

Vec vector_of(Direction way) { return {to_float(dx(way)), to_float(dy(way))}; }

// From 0 to 1 and back, once in `ticks`.
float swell(const GameState& state, std::uint32_t ticks) {
  return 0.5F - 0.5F * std::cos(2 * pi * to_float(state.tick % ticks) / to_float(ticks));
}

void draw_door(Canvas& canvas, const Maze& maze, const Placement& place) {
  const Vec along = clockwise(vector_of(maze.house().outward));
  const Vec half = along * (to_float(place.tile) / 2);
  const Vec overlap = along * ((wall_inset - 1) * place.scale());
  const Direction forwards = along.x != 0 ? (along.x > 0 ? Direction::right : Direction::left)
                                          : (along.y > 0 ? Direction::down : Direction::up);
  const Tile door = moved(tile_of(maze.house().exit), opposite(maze.house().outward));
  Tile first = door;
  Tile last = door;
  while (maze.is_door(moved(first, opposite(forwards)))) first = moved(first, opposite(forwards));
  while (maze.is_door(moved(last, forwards))) last = moved(last, forwards);
  canvas.line(place.at(first) - half - overlap, place.at(last) + half + overlap,
              1.3F * place.scale(), rgb(0xffa8dc));
}

// As wide as a tile, so that it lands on whole pixels.
Picture dot_picture(int tile) {
  Picture picture(tile, tile);
  const float middle = to_float(tile) / 2;
  const float radius = std::max(to_float(tile) * 0.14F, 1.F);
  for (int y = 0; y < tile; ++y) {
    for (int x = 0; x < tile; ++x) {
      const float away = length({to_float(x) + 0.5F - middle, to_float(y) + 0.5F - middle});
      const float halo = std::max(1 - away / middle, 0.F);
      picture.at(x, y) = mix(light(white, 0.3F * halo * halo), white, radius + 0.5F - away);
    }
  }
  return picture;
}

void draw_dots(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  const Rect stamp = canvas.atlas().find("dot " + std::to_string(place.tile),
                                         [&] { return dot_picture(place.tile); });
  const float lit = look.reduced_flashing ? 0.7F + 0.3F * swell(scene.state(), 120)
                                          : to_float(energizers_lit(scene.state()));
  const std::span<const Dot> dots = scene.maze->dots();
  for (unsigned i = 0; i < dots.size(); ++i) {
    if (!has_dot(scene.state(), i)) continue;
    const Vec centre = place.at(dots[i].tile);
    if (dots[i].energizer) {
      const Pen pen(canvas, centre, place.scale());
      pen.glow(11, ink::dot, 0.15F + 0.45F * lit);
      pen.disc({}, 2.2F + 1.3F * lit, {lighter(ink::dot, 0.6F * lit), ink::dot});
    } else {
      canvas.stamp(
          stamp,
          {centre.x - stamp.width / 2, centre.y - stamp.height / 2, stamp.width, stamp.height},
          ink::dot);
    }
  }
}

void draw_pacmen(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  const GameState& state = scene.state();
  // Ours comes last, on top of the others.
  const int own = scene.own_seat ? pacman_of_seat(state, *scene.own_seat).value_or(0) : 0;
  for (int turn = 1; turn <= max_pacmen; ++turn) {
    const int index = (own + turn) % max_pacmen;
    if (!shows_pacman(state, index)) continue;
    const Pacman& pacman = state.pacmen[index];
    const client::Point point = scene.frame.pacmen[index];
    const Colour colour = look.palette->seats[index];
    const bool safe = pacman.state == PacmanState::safe;
    const bool powered = pacman.state == PacmanState::powered;
    // His size warns that the power is running out.
    const float size = powered ? 1 + 0.35F * std::min(to_float(pacman.ticks_left) / 90, 1.F) : 1;
    const float pulse = swell(state, look.reduced_flashing ? 90 : 24);
    const Pen pen(canvas, place.at(point), place.scale() * size,
                  visibility(*scene.maze, point) * (safe ? 0.45F + 0.4F * pulse : 1));

    const int dying = death_progress(state, index).value_or(0);
    if (dying > 0) {
      draw_pacman_dying(pen, colour, to_float(dying) / duration::death_animation);
      continue;
    }
    if (powered) pen.glow(16, colour, 0.5F + 0.3F * pulse);
    // The mouth follows the ground covered. It is open on a tile's centre, where he may stop.
    const float gape = 0.08F + 0.88F * std::abs(std::cos((point.x + point.y + 1) * pi / tile_size));
    draw_pacman(pen, colour, vector_of(pacman.direction), gape);
  }
}

void draw_ghosts(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  const GameState& state = scene.state();
  // With reduced flashing, ghosts turn white once and stay so for the end of their fright.
  constexpr int warning_half_steps = 256;
  const bool white_now = look.reduced_flashing ? state.fright_left < warning_half_steps
                                               : fright_is_white(*scene.rules, state);
  for (int who = ghost_count - 1; who >= 0; --who) {
    if (!shows_ghost(state, who)) continue;
    const Ghost& ghost = state.ghosts[who];
    GhostPose pose{.who = who, .stride = to_float(state.tick % 20) / 20};
    pose.looking = vector_of(ghost.state == GhostState::roaming ? ghost.plan : ghost.direction);
    if (ghost.frightened) pose.mood = white_now ? GhostMood::flashing : GhostMood::frightened;
    if (is_eyes(ghost)) pose.mood = GhostMood::eyes;
    const client::Point point = scene.frame.ghosts[who];
    draw_ghost(Pen(canvas, place.at(point), place.scale(), visibility(*scene.maze, point)),
               *look.palette, pose);
  }
}

void draw_points(Canvas& canvas, int points, Vec at, const Placement& place, Colour colour) {
  const float scale = std::max(1.F, std::round(place.scale() * 1.1F));
  canvas.glow(at, 14 * place.scale(), faded(ink::night, to_float(colour.a) / 255));
  draw_text(canvas, std::to_string(points), at - Vec{0, 2.5F * scale},
            {colour, Face::tiny, Align::centre, scale});
}

void draw_pop_ups(Canvas& canvas, const Scene& scene, const Placement& place) {
  const GameState& state = scene.state();
  if (const std::optional points = fruit_points_shown(*scene.rules, state)) {
    draw_points(canvas, *points, place.at(scene.maze->fruit_place()), place, rgb(0xffa8dc));
  }
  const Vec meal = place.at(state.events.ghost_place);
  if (state.phase == Phase::frozen) {
    draw_points(canvas, state.events.ghost_points, meal, place, ink::info);
  } else if (scene.ghost_eaten_tick && is_multiplayer(state)) {
    // With several players the game goes on, so the points drift out of the way.
    const float age =
        to_float(std::int64_t{state.tick} - *scene.ghost_eaten_tick) / duration::ghost_eaten;
    if (age < 0 || age >= 1) return;
    draw_points(canvas, state.events.ghost_points, meal - Vec{0, 8 * age * place.scale()}, place,
                faded(ink::info, 3 * (1 - age)));
  }
}

}  // namespace

NeonColours wall_colours(const Palette& palette, Mode mode, int level) {
  return palette.walls[(static_cast<std::size_t>(mode) + (level - 1) / 2) % palette.walls.size()];
}

WallGrid wall_grid(const Maze& maze) {
  WallGrid grid{maze.width(), maze.height(), {}};
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) grid.walls.push_back(maze.is_wall({x, y}));
  }
  return grid;
}

float visibility(const Maze& maze, client::Point point) {
  const float inside = std::min(point.x + 1, to_float(maze.width() * tile_size) - point.x - 1);
  return std::clamp((inside + 3) / 7, 0.F, 1.F);
}

void Board::draw_walls(Canvas& canvas, const Scene& scene, const Placement& place,
                       const Look& look) {
  if (!walls_ || maze_ != scene.maze || walls_->tile() != place.tile) {
    maze_ = scene.maze;
    walls_.emplace(wall_grid(*maze_), place.tile);
  }
  constexpr NeonColours flash{rgb(0xe4ecff), rgb(0xe4ecff)};
  const bool flashing = maze_is_white(scene.state()) && !look.reduced_flashing;
  const float margin = to_float(walls_->margin());
  const NeonColours usual = wall_colours(*look.palette, scene.state().mode, scene.state().level);
  canvas.picture(walls_->picture(flashing ? flash : usual), place.corner - Vec{margin, margin},
                 white);
}

void Board::draw(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  if (maze_is_blank(scene.state()) && !look.reduced_flashing) return;
  draw_walls(canvas, scene, place, look);
  draw_door(canvas, *scene.maze, place);
  if (look.targets) draw_targets(canvas, scene, place, *look.palette);
  draw_dots(canvas, scene, place, look);
  if (const std::optional fruit = fruit_on_board(*scene.rules, scene.state())) {
    const Pen pen(canvas, place.at(scene.maze->fruit_place()), place.scale());
    pen.glow(12, white, 0.14F);
    draw_fruit(pen, static_cast<int>(*fruit));
  }
}

void draw_actors(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  if (maze_is_blank(scene.state())) return;
  draw_pacmen(canvas, scene, place, look);
  draw_ghosts(canvas, scene, place, look);
  draw_pop_ups(canvas, scene, place);
}

}  // namespace pacman::gui
