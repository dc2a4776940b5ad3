#include "observations/rgb.hpp"

#include <algorithm>
#include <cstdlib>

#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

using Rgb = std::array<std::uint8_t, rgb_channels>;

namespace ink {
constexpr Rgb wall{16, 24, 88};
constexpr Rgb wall_edge{31, 116, 255};
constexpr Rgb door{255, 158, 224};
constexpr Rgb dot{255, 210, 180};
constexpr Rgb fruit{255, 70, 150};
constexpr Rgb spike{255, 96, 0};
constexpr Rgb own{255, 224, 27};
constexpr Rgb other_pacman{93, 242, 107};
constexpr Rgb white{255, 255, 255};
constexpr Rgb pupil{0, 0, 64};
constexpr Rgb frightened{60, 70, 255};
constexpr Rgb recovering{190, 200, 255};
constexpr std::array<Rgb, ghost_count> ghosts{
    {{255, 46, 62}, {255, 158, 224}, {46, 230, 242}, {255, 165, 58}}};
}  // namespace ink

constexpr int actor_radius = 6;
/// Actors are wider than a tile, so walls are drawn this many pixels back.
constexpr int wall_inset = 3;

constexpr bool in_disc(int x, int y, int radius) { return x * x + y * y <= radius * (radius + 1); }

struct Picture {
  int width;
  int height;
  std::span<std::uint8_t> bytes;

  Picture(const Maze& maze, std::span<std::uint8_t> pixels)
      : width(maze.width() * tile_size), height(maze.height() * tile_size), bytes(pixels) {}

  void plot(int x, int y, Rgb colour) const {
    if (x < 0 || x >= width || y < 0 || y >= height) return;
    std::ranges::copy(colour, &bytes[(y * width + x) * rgb_channels]);
  }

  /// Paints the offsets from `centre`, up to `radius` each way, for which `covers(x, y)` holds.
  void paint(Pixel centre, int radius, Rgb colour, auto covers) const {
    for (int y = -radius; y <= radius; ++y) {
      for (int x = -radius; x <= radius; ++x) {
        if (covers(x, y)) plot(centre.x + x, centre.y + y, colour);
      }
    }
  }

  void disc(Pixel centre, int radius, Rgb colour) const {
    paint(centre, radius, colour, [=](int x, int y) { return in_disc(x, y, radius); });
  }

  /// An actor in the hidden part of a tunnel stays half in view.
  Pixel in_view(Pixel point) const {
    return pixel_at(std::clamp<int>(point.x, 0, width - 1), point.y);
  }
};

/// Whether there is nothing but wall within that many pixels.
bool is_deep_in_wall(const Maze& maze, int x, int y, int depth) {
  const auto is_solid = [&](int right, int down) {
    const Terrain terrain = maze.terrain(tile_of(pixel_at(x + right, y + down)));
    return terrain == Terrain::wall || terrain == Terrain::pocket;
  };
  return is_solid(-depth, -depth) && is_solid(depth, -depth) && is_solid(-depth, depth) &&
         is_solid(depth, depth);
}

void draw_pacman(const Picture& picture, const Pacman& pacman, Rgb colour) {
  const Pixel centre = picture.in_view(pacman.position);
  const auto draw_body = [&](int radius, Rgb ink) {
    picture.paint(centre, radius, ink, [&](int x, int y) {
      const int ahead = x * dx(pacman.direction) + y * dy(pacman.direction);
      const int aside = is_horizontal(pacman.direction) ? y : x;
      return in_disc(x, y, radius) && 2 * ahead <= 3 * std::abs(aside);
    });
  };
  if (pacman.state == PacmanState::powered) draw_body(actor_radius + 2, ink::white);
  draw_body(actor_radius, colour);
}

void draw_ghost(const Picture& picture, const Ghost& ghost, Rgb colour, bool is_own) {
  const Pixel centre = picture.in_view(ghost.position);
  const auto draw_body = [&](int radius, Rgb ink) {
    picture.paint(centre, radius, ink, [=](int x, int y) {
      return y < 0 ? in_disc(x, y, radius) : y < radius || std::abs(x) % 4 != 0;
    });
  };
  if (is_own) draw_body(actor_radius + 1, ink::own);
  if (!is_eyes(ghost)) draw_body(actor_radius, colour);
  for (const int side : {-3, 3}) {
    const Pixel eye = pixel_at(centre.x + side, centre.y - 1);
    picture.disc(eye, 2, ink::white);
    picture.disc(moved(eye, ghost.direction), 1, ink::pupil);
  }
}

}  // namespace

std::vector<std::uint8_t> picture_of_walls(const Maze& maze) {
  std::vector<std::uint8_t> bytes(maze.width() * maze.height() * tile_size * tile_size *
                                  rgb_channels);
  const Picture picture(maze, bytes);
  for (int y = 0; y < picture.height; ++y) {
    for (int x = 0; x < picture.width; ++x) {
      if (is_deep_in_wall(maze, x, y, wall_inset)) {
        picture.plot(x, y,
                     is_deep_in_wall(maze, x, y, wall_inset + 1) ? ink::wall : ink::wall_edge);
      } else if (maze.is_door(tile_of(pixel_at(x, y)))) {
        const int across = (is_horizontal(maze.house().outward) ? x : y) % tile_size;
        if (across >= wall_inset && across < tile_size - wall_inset) picture.plot(x, y, ink::door);
      }
    }
  }
  return bytes;
}

void add_to_picture(const Maze& maze, const GameState& state, int seat,
                    std::span<std::uint8_t> picture) {
  const Picture out(maze, picture);
  for (int index = 0; index < maze.dot_count(); ++index) {
    const Dot& dot = maze.dots()[index];
    if (has_dot(state, index)) out.disc(centre_of(dot.tile), dot.energizer ? 3 : 1, ink::dot);
  }
  if (state.fruit_left > 0) out.disc(maze.fruit_place(), 4, ink::fruit);
  for_each_spike(state, [&](const Spike& spike) {
    const int radius = is_sharp(spike) ? 5 : 3;
    out.paint(centre_of(tile_of(spike)), radius, ink::spike,
              [=](int x, int y) { return std::abs(x) + std::abs(y) <= radius; });
  });

  const OwnActor own = actor_of(state, seat);
  for (const Pacman& pacman : state.pacmen) {
    if (is_alive(pacman) && &pacman != own.pacman) draw_pacman(out, pacman, ink::other_pacman);
  }
  if (own.pacman != nullptr) draw_pacman(out, *own.pacman, ink::own);
  const Rgb fright = is_recovering(state) ? ink::recovering : ink::frightened;
  for (int index = 0; index < ghost_count; ++index) {
    const Ghost& ghost = state.ghosts[index];
    if (is_seen(ghost))
      draw_ghost(out, ghost, ghost.frightened ? fright : ink::ghosts[index], &ghost == own.ghost);
  }
}

}  // namespace pacman::agents
