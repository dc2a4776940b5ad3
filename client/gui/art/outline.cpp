#include "client/gui/art/outline.hpp"

#include <array>

namespace pacman::gui {
namespace {

constexpr float inner_radius = 3.2F;
constexpr float outer_radius = 4.2F;
// Where a wall one tile thick bends, its two lines stay parallel.
constexpr float elbow_radius = inner_radius + tile_pixels - 2 * wall_inset;
constexpr int arc_steps = 6;

// Clockwise from rightwards, so that heading + 1 is a right turn.
constexpr std::array<int, 4> step_x{1, 0, -1, 0};
constexpr std::array<int, 4> step_y{0, 1, 0, -1};

Vec way(int heading) { return {to_float(step_x[heading]), to_float(step_y[heading])}; }
int right_of(int heading) { return (heading + 1) % 4; }
int left_of(int heading) { return (heading + 3) % 4; }

// One side of a wall tile, walked with the tile on the right.
struct Side {
  int x;
  int y;
  int heading;

  Side moved(int towards) const { return {x + step_x[towards], y + step_y[towards], heading}; }
  Side turned(int to) const { return {x, y, to}; }
};

struct Corner {
  Vec at;
  int in;
  int out;
  float radius;
};

class Tracer {
 public:
  explicit Tracer(const WallGrid& grid) : grid_(grid), walked_(grid.walls.size() * 4) {}

  bool starts_outline(Side side) const {
    return wall(side) && !wall(side.moved(left_of(side.heading))) && !walked_[index(side)];
  }

  std::vector<Corner> walk(Side side) {
    std::vector<Corner> corners;
    while (!walked_[index(side)]) {
      walked_[index(side)] = true;
      const int heading = side.heading;
      const Side ahead = side.moved(heading);
      const Side diagonal = ahead.moved(left_of(heading));
      if (!wall(ahead)) {
        corners.push_back(
            corner(side, right_of(heading), is_elbow(side) ? elbow_radius : outer_radius));
        side = side.turned(right_of(heading));
      } else if (wall(diagonal)) {
        corners.push_back(corner(side, left_of(heading), inner_radius));
        side = diagonal.turned(left_of(heading));
      } else {
        side = ahead;
      }
    }
    return corners;
  }

 private:
  bool wall(Side side) const { return grid_.wall(side.x, side.y); }
  int index(Side side) const { return (side.y * grid_.width + side.x) * 4 + side.heading; }

  bool is_elbow(Side side) const {
    const int right = right_of(side.heading);
    const Side behind = side.moved(right_of(right));
    return wall(behind) && wall(side.moved(right)) && !wall(behind.moved(right));
  }

  static Corner corner(Side side, int out, float radius) {
    const int in = side.heading;
    const Vec centre = Vec{to_float(side.x) + 0.5F, to_float(side.y) + 0.5F} * tile_pixels;
    const Vec end = centre + (way(in) + way(left_of(in))) * (tile_pixels / 2);
    return {end + (way(right_of(in)) + way(right_of(out))) * wall_inset, in, out, radius};
  }

  const WallGrid& grid_;
  std::vector<bool> walked_;
};

Outline round_off(const std::vector<Corner>& corners) {
  Outline outline;
  const std::size_t count = corners.size();
  for (std::size_t i = 0; i < count; ++i) {
    const Corner& corner = corners[i];
    float radius = corner.radius;
    for (const Corner& other : {corners[(i + 1) % count], corners[(i + count - 1) % count]}) {
      const float share = corner.radius / (corner.radius + other.radius);
      radius = std::min(radius, length(other.at - corner.at) * share);
    }
    const Vec hub = corner.at + (way(corner.out) - way(corner.in)) * radius;
    for (int step = 0; step <= arc_steps; ++step) {
      const Vec angle = polar(pi / 2 * to_float(step) / arc_steps);
      const Vec point = hub + (way(corner.in) * angle.y - way(corner.out) * angle.x) * radius;
      if (outline.empty() || length(point - outline.back()) > 0.01F) outline.push_back(point);
    }
  }
  if (length(outline.front() - outline.back()) <= 0.01F) outline.pop_back();
  return outline;
}

}  // namespace

std::vector<Outline> trace_walls(const WallGrid& grid) {
  std::vector<Outline> outlines;
  Tracer tracer(grid);
  for (int y = 0; y < grid.height; ++y) {
    for (int x = 0; x < grid.width; ++x) {
      for (int heading = 0; heading < 4; ++heading) {
        const Side side{x, y, heading};
        if (tracer.starts_outline(side)) outlines.push_back(round_off(tracer.walk(side)));
      }
    }
  }
  return outlines;
}

}  // namespace pacman::gui
