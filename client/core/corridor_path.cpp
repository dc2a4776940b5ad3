#include "client/core/corridor_path.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pacman::client {
namespace {

float distance_between(Point one, Point other) {
  return std::hypot(other.x - one.x, other.y - one.y);
}

Tile tile_under(Point point) {
  return tile_of(
      pixel_at(static_cast<int>(std::lround(point.x)), static_cast<int>(std::lround(point.y))));
}

struct Node {
  Tile tile;
  Direction entered = Direction::none;
  std::size_t previous = 0;
  int depth = 0;
};

// Breadth first, so the goal is the last entry if it was reached.
std::vector<Node> search(const Maze& maze, Tile start, Tile goal, int max_depth,
                         bool through_house) {
  std::vector<Node> nodes{{start}};
  for (std::size_t next = 0; next < nodes.size() && nodes[next].depth < max_depth; ++next) {
    for (const Direction way : all_directions) {
      if (nodes.back().tile == goal) return nodes;
      const Tile tile = moved(nodes[next].tile, way);
      const bool open = through_house ? !maze.is_wall(tile) : maze.is_corridor(tile);
      if (open && std::none_of(nodes.begin(), nodes.end(),
                               [&](const Node& seen) { return seen.tile == tile; })) {
        nodes.push_back({tile, way, next, nodes[next].depth + 1});
      }
    }
  }
  return nodes;
}

}  // namespace

CorridorPath::CorridorPath(std::vector<Point> corners) : corners_(std::move(corners)) {
  for (std::size_t leg = 1; leg < corners_.size(); ++leg) {
    length_ += distance_between(corners_[leg - 1], corners_[leg]);
  }
}

std::optional<CorridorPath> CorridorPath::find(const Maze& maze, Point from, Point to,
                                               float max_length, bool through_house) {
  if (distance_between(from, to) > max_length) return std::nullopt;
  const Tile goal = tile_under(to);
  const int max_depth = static_cast<int>(max_length) / tile_size + 2;
  const std::vector<Node> nodes = search(maze, tile_under(from), goal, max_depth, through_house);
  if (nodes.back().tile != goal) return std::nullopt;

  std::vector<Point> corners{to};
  for (const Node* node = &nodes.back(); node->previous != 0; node = &nodes[node->previous]) {
    const Node& before = nodes[node->previous];
    if (before.entered != node->entered) corners.push_back(point_of(centre_of(before.tile)));
  }
  corners.push_back(from);
  std::reverse(corners.begin(), corners.end());
  return CorridorPath(std::move(corners));
}

Point CorridorPath::at(float distance) const {
  for (std::size_t leg = 1; leg < corners_.size(); ++leg) {
    const Point from = corners_[leg - 1];
    const Point to = corners_[leg];
    const float leg_length = distance_between(from, to);
    if (distance < leg_length) {
      const float part = std::max(distance, 0.0F) / leg_length;
      return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
    }
    distance -= leg_length;
  }
  return corners_.back();
}

}  // namespace pacman::client
