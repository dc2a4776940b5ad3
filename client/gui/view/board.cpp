#include "client/gui/view/board.hpp"

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/view/targets.hpp"
#include "client/gui/view/veil.hpp"

namespace pacman::gui {
namespace {

constexpr Colour white = rgb(0xffffff);

bool is_blank(const Scene& scene, const Look& look) {
  return maze_is_blank(scene.state()) && !look.reduced_flashing;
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

void draw_dots(Canvas& canvas, const Scene& scene, const Placement& place, const Veil& veil,
               const Look& look) {
  const Rect stamp = canvas.atlas().find("dot " + std::to_string(place.tile),
                                         [&] { return dot_picture(place.tile); });
  const float lit = look.reduced_flashing ? 0.7F + 0.3F * swell(scene.state(), 120)
                                          : to_float(energizers_lit(scene.state()));
  const std::span<const Dot> dots = scene.maze->dots();
  for (unsigned i = 0; i < dots.size(); ++i) {
    const float clarity = veil.clarity(centre_of(dots[i].tile));
    if (!has_dot(scene.state(), i) || clarity == 0) continue;
    const Vec centre = place.at(dots[i].tile);
    if (dots[i].energizer) {
      const Pen pen(canvas, centre, place.scale(), clarity);
      pen.glow(11, ink::dot, 0.15F + 0.45F * lit);
      pen.disc({}, 2.2F + 1.3F * lit, {lighter(ink::dot, 0.6F * lit), ink::dot});
    } else {
      canvas.stamp(
          stamp,
          {centre.x - stamp.width / 2, centre.y - stamp.height / 2, stamp.width, stamp.height},
          faded(ink::dot, clarity));
    }
  }
}

// A ring closes on a spike's tile until it can hurt.
void draw_spikes(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  const GameState& state = scene.state();
  const bool fades =
      state.fright_left < 256 && (look.reduced_flashing || fright_is_white(*scene.rules, state));
  for (const Spike& spike : state.trouble.spikes) {
    if (spike.age == 0) continue;
    const Colour colour =
        state.fright_left > 0 && !fades ? lighter(look.palette->frightened, 0.3F) : ink::bad;
    const Vec centre = place.at(tile_of(spike));
    const float grown = std::min(to_float(spike.age) / knockout::warning_ticks, 1.F);
    if (!is_sharp(spike)) {
      canvas.ring(centre, (7 + 20 * (1 - grown)) * place.scale(), 1.1F * place.scale(),
                  faded(colour, 0.4F + 0.6F * grown));
    }
    const Pen pen(canvas, centre, place.scale() * (0.55F + 0.45F * grown),
                  is_sharp(spike) ? 1 : 0.5F);
    pen.glow(12, colour, 0.45F);
    draw_spike(pen, colour);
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

void Board::draw(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  if (is_blank(scene, look)) return;
  if (!walls_ || maze_ != scene.maze || walls_->tile() != place.tile) {
    maze_ = scene.maze;
    walls_.emplace(wall_grid(*maze_), place.tile);
  }
  constexpr NeonColours flash{rgb(0xe4ecff), rgb(0xe4ecff)};
  const bool flashing = maze_is_white(scene.state()) && !look.reduced_flashing;
  const Veil veil(scene);
  const float margin = to_float(walls_->margin());
  const NeonColours usual = wall_colours(*look.palette, scene.state().mode, scene.state().level);
  canvas.picture(walls_->picture(flashing ? flash : usual), place.corner - Vec{margin, margin},
                 faded(white, 1 - 0.3F * veil.depth()));
  veil.draw(canvas, *maze_, place);
  draw_door(canvas, *maze_, place);
}

void draw_food(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  if (is_blank(scene, look)) return;
  const Veil veil(scene);
  // The ghosts' targets would give Pac-Man away.
  if (look.targets && veil.depth() == 0) draw_targets(canvas, scene, place, *look.palette);
  draw_dots(canvas, scene, place, veil, look);
  draw_spikes(canvas, scene, place, look);
  const std::optional fruit = fruit_on_board(*scene.rules, scene.state());
  const float clarity = veil.clarity(scene.maze->fruit_place());
  if (!fruit || clarity == 0) return;
  const Pen pen(canvas, place.at(scene.maze->fruit_place()), place.scale(), clarity);
  pen.glow(12, white, 0.14F);
  draw_fruit(pen, static_cast<int>(*fruit));
}

}  // namespace pacman::gui
