// Mazes from a seed: wall_blocks.hpp lays out the walls, and this file draws and furnishes them. A
// layout that turns out poorly is thrown away for the next. People share seeds, so what a seed
// gives must never change.

#include <algorithm>
#include <cstdlib>
#include <optional>

#include <pacman/maze.hpp>

#include "bits.hpp"
#include "maze/picture.hpp"
#include "maze/wall_blocks.hpp"
#include "random.hpp"

namespace pacman {
namespace {

constexpr int width = 28;
constexpr int height = 31;
constexpr int half = width / 2;
constexpr int fewest_dots = 228;
constexpr int most_dots = 272;

// The house and the first start are where the arcade has them.
constexpr Tile ring_top_left{9, 11};
constexpr int ring_bottom = 17;
constexpr Tile doorstep{half - 1, ring_top_left.y};
constexpr Tile first_start{half - 1, 23};
constexpr std::array<Tile, 2> energizers{{{1, 3}, {1, 27}}};

/// The left half of a picture, with a value for each tile, and for those beside each row.
template <typename Value>
class Half {
 public:
  explicit Half(Value fill) { values_.fill(fill); }
  Value& operator[](Tile tile) { return values_[index_of(tile)]; }
  Value operator[](Tile tile) const { return values_[index_of(tile)]; }

 private:
  static constexpr int row = half + 2;
  static int index_of(Tile tile) { return tile.y * row + tile.x + 1; }

  std::array<Value, std::size_t{row} * height> values_;
};

using Sketch = Half<char>;

void fill(Sketch& sketch, Tile first, Tile last, char mark) {
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) sketch[{x, y}] = mark;
  }
}

std::vector<Tile> tiles_marked(const Sketch& sketch, std::string_view marks) {
  const MarkSet wanted(marks);
  std::vector<Tile> tiles(std::size_t{half} * height + 1);
  std::size_t count = 0;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < half; ++x) {
      tiles[count] = {x, y};
      count += std::size_t{wanted.contains(sketch[{x, y}])};
    }
  }
  tiles.resize(count);
  return tiles;
}

/// Dots along every border between blocks, and a tunnel where the border is in the outer wall.
Sketch draw_corridors(const WallBlocks& blocks, std::uint32_t& generator) {
  // Where each column and row of cells begins. One of the top three rows is a tile taller.
  constexpr std::array<int, WallBlocks::columns + 1> lefts{1, 3, 6, 9, 12, half - 1};
  std::array<int, WallBlocks::rows + 1> tops{1, 4, 7, 11, 14, 17, 20, 23, 26, 29};
  for (int row = 1 + draw(generator, 3); row < 3; ++row) ++tops[row];

  Sketch sketch('#');
  for (int y = 0; y <= WallBlocks::rows; ++y) {
    for (int x = 0; x < WallBlocks::columns; ++x) {
      const Tile corner{lefts[x], tops[y]};
      if (blocks.are_apart({x, y}, {x, y - 1})) fill(sketch, corner, {lefts[x + 1], tops[y]}, '.');
      if (y < WallBlocks::rows && blocks.are_apart({x, y}, {x - 1, y})) {
        fill(sketch, corner, {lefts[x], tops[y + 1]}, '.');
      }
    }
  }
  for (int y = 0; y < WallBlocks::rows; ++y) {
    if (!blocks.are_apart({-1, y}, {-1, y - 1})) continue;
    int depth = 0;
    while (blocks.is_outer_wall({depth, y}) && blocks.is_outer_wall({depth, y - 1})) ++depth;
    fill(sketch, {0, tops[y]}, {lefts[depth] - 1, tops[y]}, '~');
  }
  return sketch;
}

/// The house, and no dots on the ring around it or on the ways in to that.
void draw_house(Sketch& sketch) {
  for (const Tile tile : tiles_marked(sketch, ".")) {
    const bool central =
        tile.x >= ring_top_left.x - 2 && tile.y >= ring_top_left.y - 2 && tile.y <= ring_bottom + 2;
    if (central) sketch[tile] = ' ';
  }
  fill(sketch, {ring_top_left.x + 2, ring_top_left.y + 2}, {half - 1, ring_bottom - 2}, 'G');
  sketch[moved(doorstep, Direction::down)] = '-';
  sketch[{half - 1, ring_bottom}] = 'F';
}

constexpr std::string_view open_marks = ". ~oFP";
constexpr int unreached = 999;

/// Tiles' walk from the nearest of some places, for open tiles. No way through the other half is
/// ever shorter.
Half<int> distances_from(const Sketch& sketch, std::vector<Tile> queue) {
  static constexpr MarkSet open(open_marks);
  Half<int> distances(unreached);
  for (const Tile tile : queue) distances[tile] = 0;
  std::size_t end = queue.size();
  queue.resize(std::size_t{half} * height);
  for (std::size_t next = 0; next < end; ++next) {
    const Tile from = queue[next];
    const int onward = distances[from] + 1;
    for (const Direction way : all_directions) {
      const Tile tile = queue[end] = moved(from, way);
      end += only_if(open.contains(sketch[tile]), int{distances[tile] == unreached});
      distances[tile] = std::min(distances[tile], onward);
    }
  }
  return distances;
}

/// Marks one start at the top of the mirror and a pair at the sides. All four are as far from an
/// energizer, within two tiles, and well away from the door and from each other.
bool place_other_starts(Sketch& sketch) {
  constexpr int least_apart = 12;
  const Half<int> to_energizer = distances_from(sketch, {energizers.begin(), energizers.end()});
  const Half<int> to_door = distances_from(sketch, {doorstep});
  const auto is_fair = [&](Tile tile, Tile beside) {
    const auto [nearest, furthest] =
        std::minmax({to_energizer[first_start], to_energizer[beside], to_energizer[tile]});
    return furthest - nearest <= 2 && to_door[tile] > fair_distance;
  };

  const std::vector<Tile> places = tiles_marked(sketch, ". ");
  const auto top = std::ranges::find_if(places, [&](Tile tile) {
    return tile.x == half - 1 && tile.y < doorstep.y && is_fair(tile, tile);
  });
  if (top == places.end()) return false;

  const Half<int> to_others = distances_from(sketch, {first_start, *top});
  const Half<int> to_mirror = distances_from(sketch, tiles_marked(sketch, "~"));
  const auto room_at = [&](Tile tile) {
    const int to_twin = std::min(width - 1 - 2 * tile.x, 2 * (to_mirror[tile] + hidden_tiles + 2));
    return is_fair(tile, *top) ? std::min(to_others[tile], to_twin) : 0;
  };
  const Tile side = std::ranges::max(places, {}, room_at);
  if (room_at(side) < least_apart) return false;
  sketch[*top] = '2';
  sketch[side] = '3';
  return true;
}

/// The arcade's maze has two. With many more it would be a ladder.
int rows_open_from_side_to_side(const Sketch& sketch) {
  int rows = 0;
  for (int y = 0; y < height; ++y) {
    int x = 1;
    while (x < half && sketch[{x, y}] != '#') ++x;
    rows += x == half ? 1 : 0;
  }
  return rows;
}

std::optional<Sketch> try_a_layout(std::uint32_t& generator) {
  const WallBlocks blocks(generator);
  if (!blocks.are_shapely()) return std::nullopt;
  Sketch sketch = draw_corridors(blocks, generator);
  if (sketch[first_start] == '#' || rows_open_from_side_to_side(sketch) > 3) return std::nullopt;
  draw_house(sketch);
  sketch[first_start] = 'P';
  for (const Tile tile : energizers) sketch[tile] = 'o';

  const Half<int> to_start = distances_from(sketch, {first_start});
  const auto is_reached = [&](Tile tile) { return to_start[tile] != unreached; };
  if (!std::ranges::all_of(tiles_marked(sketch, open_marks), is_reached)) return std::nullopt;
  if (!place_other_starts(sketch)) return std::nullopt;
  const auto dots = 2 * std::ssize(tiles_marked(sketch, ".o"));
  if (dots < fewest_dots || dots > most_dots) return std::nullopt;
  return sketch;
}

std::string mirrored(const Sketch& sketch) {
  std::string text;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const char mark = sketch[{std::min(x, width - 1 - x), y}];
      text += mark == '3' && x >= half ? '4' : mark;
    }
    text += '\n';
  }
  return text;
}

}  // namespace

std::shared_ptr<const Maze> generate_maze(std::uint64_t seed) {
  std::uint32_t generator = generator_from(scramble(seed));
  for (;;) {
    if (const auto sketch = try_a_layout(generator)) return parse_maze(mirrored(*sketch));
  }
}

}  // namespace pacman
