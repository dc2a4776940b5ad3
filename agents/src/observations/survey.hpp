#pragma once

// The maze as seen from one tile, for the `features` observation: how close each kind of thing is
// in each direction. A tile lies whichever ways begin a shortest walk to it.
//
// This runs for every step of training, so its loops have no branches, and compilers turn them into
// vector instructions. They take the greatest of numbers that are 0 where they do not count.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "bits.hpp"
#include "observations/distances.hpp"
#include "observations/spread_bits.hpp"
#include "observations/viewpoint.hpp"

namespace pacman::agents {

/// A number for each direction, which operators take all at once.
using PerWay [[gnu::vector_size(8)]] = std::int16_t;

/// A threat that is coming closer is sighted as both kinds. A tile is safe if the viewer is nearer
/// to it than any threat is.
enum class Thing : std::uint8_t {
  dot,
  safe_dot,
  energizer,
  fruit,
  threat,
  oncoming_threat,
  prey,
  peer
};

struct Prospects {
  /// The closeness of the nearest of each thing: Distances::far less its distance in tiles, and so
  /// 0 for what is not there.
  std::array<PerWay, static_cast<std::size_t>(Thing::peer) + 1> things{};
  PerWay room{};  ///< Tiles to the furthest safe one.

  PerWay& operator[](Thing thing) { return things[static_cast<std::size_t>(thing)]; }
};

class Survey {
 public:
  /// Fills empty prospects.
  Survey(const Maze& maze, const Distances& distances, const Viewpoint& view, Prospects& prospects)
      : maze_(maze),
        distances_(distances),
        prospects_(prospects),
        nodes_(distances.nodes()),
        ways_(maze.cell(view.tile).exits | view.open_ways),
        from_origin_(distances.from(maze.node_of(view.tile))) {
    from_next_.fill(from_origin_);
    ahead_.fill(Distances::far);
    for_each_bit(ways_, [&](int way) {
      Tile corner = view.tile;
      for (int tile = 0; tile < view.tiles_ahead[way]; ++tile)
        corner = maze.neighbour(corner, view.heading);
      from_next_[way] = distances.from(maze.node_of(maze.neighbour(corner, all_directions[way])));
      ahead_[way] = static_cast<std::int16_t>(view.tiles_ahead[way]);
    });
    std::fill_n(from_threats_.begin(), nodes_, Distances::far);
  }

  /// It cannot come any closer, so it makes no tile unsafe.
  void add_still(Thing thing, Tile tile) {
    keep_most(prospects_[thing], closeness_of(maze_.node_of(tile)));
  }

  void add(Thing thing, Tile tile, Direction heading = Direction::none) {
    const int node = maze_.node_of(tile);
    const PerWay closeness = closeness_of(node);
    keep_most(prospects_[thing], closeness);
    if (thing != Thing::threat) return;

    const bool moves = contains(maze_.cell(tile).exits, heading);
    const Tile next = maze_.neighbour(tile, moves ? heading : Direction::none);
    const bool comes = from_origin_[maze_.node_of(next)] <= from_origin_[node];
    keep_most(prospects_[Thing::oncoming_threat], closeness & lanes(comes));
    const std::uint8_t* from_threat = distances_.from(node);
    for (int each = 0; each < nodes_; ++each)
      from_threats_[each] = least(from_threats_[each], from_threat[each]);
  }

  /// Call this last.
  void add_dots(const GameState& state) {
    for (const int dot : maze_.energizers()) {
      const int node = dot + 1;
      const std::int16_t counts = lanes(has_dot(state, dot)) & lanes(from_origin_[node] > 0);
      keep_most(prospects_[Thing::energizer], closeness_of(node) & counts);
    }

    ForEachNode dots;
    ForEachNode safe_dots;
    ForEachNode room;
    std::fill_n(dots.begin(), nodes_, 0);
    spread_bits<std::uint8_t, UINT8_MAX>(state, maze_.dot_count(), &dots[1]);
    for (int node = 0; node < nodes_; ++node) {
      const std::uint8_t tiles = from_origin_[node];
      const std::uint8_t is_safe = mask(tiles < from_threats_[node]);
      dots[node] &= static_cast<std::uint8_t>(Distances::far - tiles);
      safe_dots[node] = dots[node] & is_safe;
      room[node] = tiles & is_safe;
    }
    for_each_bit(ways_, [&](int way) {
      const auto ahead = static_cast<std::uint8_t>(ahead_[way]);
      const std::uint8_t* from_next = from_next_[way];
      std::uint8_t dot = 0;
      std::uint8_t safe_dot = 0;
      std::uint8_t furthest = 0;
      for (int node = 0; node < nodes_; ++node) {
        const std::uint8_t tiles = from_origin_[node];
        const auto from_corner = static_cast<std::uint8_t>(tiles - least(tiles, ahead));
        const std::uint8_t this_way = mask(from_next[node] < from_corner);
        dot = most(dot, this_way & dots[node]);
        safe_dot = most(safe_dot, this_way & safe_dots[node]);
        furthest = most(furthest, this_way & room[node]);
      }
      prospects_[Thing::dot][way] = dot;
      prospects_[Thing::safe_dot][way] = safe_dot;
      prospects_.room[way] = furthest;
    });
  }

 private:
  using ForEachNode = std::array<std::uint8_t, Maze::max_cells>;

  static std::uint8_t mask(bool condition) { return static_cast<std::uint8_t>(-int{condition}); }
  static std::int16_t lanes(bool condition) { return static_cast<std::int16_t>(-int{condition}); }
  static std::uint8_t least(std::uint8_t a, std::uint8_t b) { return a < b ? a : b; }
  static std::uint8_t most(std::uint8_t a, std::uint8_t b) { return a < b ? b : a; }
  static void keep_most(PerWay& kept, PerWay value) { kept = kept < value ? value : kept; }

  /// For the ways in which that node lies. The viewer's own tile lies every way.
  PerWay closeness_of(int node) const {
    const std::int16_t tiles = from_origin_[node];
    const PerWay onward{from_next_[0][node], from_next_[1][node], from_next_[2][node],
                        from_next_[3][node]};
    const auto within = static_cast<std::int16_t>(tiles + only_if(tiles == 0, 2));
    return (onward + std::bit_cast<PerWay>(ahead_) < within) &
           static_cast<std::int16_t>(Distances::far - tiles);
  }

  const Maze& maze_;
  const Distances& distances_;
  Prospects& prospects_;
  const int nodes_;
  unsigned ways_;
  const std::uint8_t* from_origin_;
  // Each way opens so many tiles ahead, and leads to a next tile.
  std::array<std::int16_t, all_directions.size()> ahead_;
  std::array<const std::uint8_t*, all_directions.size()> from_next_;
  ForEachNode from_threats_;
};

}  // namespace pacman::agents
