#pragma once

// The maze as seen from one tile, for the `features` observation: how close each kind of thing is
// in each direction. A tile lies whichever ways begin a shortest walk to it.
//
// This runs for every step of training, so its loops have no branches, and compilers turn the long
// ones into vector instructions. They take the greatest of bytes that are 0 where they do not
// count.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "observations/distances.hpp"
#include "observations/spread_bits.hpp"

namespace pacman::agents {

/// Distances::far less the distance in tiles, and so 0 for what is not there.
using Closeness = std::uint8_t;

/// A threat that is coming closer is sighted as both kinds.
enum class Thing : std::uint8_t { fruit, threat, oncoming_threat, prey, peer };
inline constexpr std::size_t thing_count = static_cast<std::size_t>(Thing::peer) + 1;

/// What lies one way. A tile is safe if the viewer is nearer to it than any threat is.
struct Prospect {
  Closeness dot = 0;
  Closeness safe_dot = 0;
  Closeness energizer = 0;
  std::uint8_t room = 0;  ///< Tiles to the furthest safe one.
  std::array<Closeness, thing_count> things{};

  Closeness operator[](Thing thing) const { return things[static_cast<std::size_t>(thing)]; }
};

class Survey {
 public:
  Survey(const Maze& maze, const Distances& distances, const GameState& state, Tile origin)
      : maze_(maze), distances_(distances), origin_(origin), from_origin_(distances.from(origin)) {
    std::fill_n(has_dot_.begin(), distances.places(), 0);
    spread_bits<std::uint8_t, yes>(state, maze.dot_count(), has_dot_.data());
  }

  /// Call this for everything before `look`.
  void add(Thing thing, Tile tile, Direction heading = Direction::none) {
    const int place = distances_.place_of(tile);
    const int tiles = from_origin_[place];
    // What is on the viewer's own tile lies every way.
    const int within = tiles == 0 ? 2 : tiles;
    sightings_[sighting_count_++] = {place, within, closeness(tiles), thing};
    if (thing != Thing::threat) return;

    const bool moves = contains(maze_.cell(tile).exits, heading);
    const Tile next = maze_.neighbour(tile, moves ? heading : Direction::none);
    const bool comes = from_origin_[distances_.place_of(next)] <= tiles;
    sightings_[sighting_count_++] = {place, comes ? within : 0, closeness(tiles),
                                     Thing::oncoming_threat};
    from_threats_[threat_count_++] = distances_.from(tile);
  }

  /// Call this once, between `add` and `look`. It takes the threats four at a time.
  void find_safe_tiles() {
    const std::uint8_t* from_origin = from_origin_;
    const int places = distances_.places();
    std::fill_n(is_safe_.begin(), places, yes);
    for (int first = 0; first < threat_count_; first += 4) {
      const auto row = [&](int index) {
        return from_threats_[std::min(first + index, threat_count_ - 1)];
      };
      const auto [a, b, c, d] = std::array{row(0), row(1), row(2), row(3)};
      for (int place = 0; place < places; ++place) {
        const std::uint8_t nearest = least(least(a[place], b[place]), least(c[place], d[place]));
        is_safe_[place] = nearest <= from_origin[place] ? 0 : is_safe_[place];
      }
    }
  }

  /// Fills an empty prospect, for a way that opens so many tiles ahead.
  void look(Direction way, Direction heading, std::uint8_t ahead, Prospect& prospect) const {
    Tile corner = origin_;
    for (int tile = 0; tile < ahead; ++tile) corner = maze_.neighbour(corner, heading);
    const std::uint8_t* from_next = distances_.from(maze_.neighbour(corner, way));
    look_at_tiles(from_next, ahead, prospect);
    for (const int place : distances_.energizers()) {
      const std::uint8_t tiles = from_origin_[place];
      keep_most(prospect.energizer,
                mask(from_next[place] + ahead < tiles) & has_dot_[place] & closeness(tiles));
    }
    for (const Sighting& seen : std::span(sightings_.data(), sighting_count_)) {
      keep_most(prospect.things[static_cast<std::size_t>(seen.thing)],
                mask(from_next[seen.place] + ahead < seen.within) & seen.closeness);
    }
  }

 private:
  struct Sighting {
    int place;
    int within;  ///< It lies the way of each neighbouring tile that is nearer to it than this.
    Closeness closeness;
    Thing thing;
  };

  static constexpr std::uint8_t yes = 0xFF;
  static std::uint8_t mask(bool condition) { return static_cast<std::uint8_t>(-int{condition}); }
  static Closeness closeness(int tiles) { return static_cast<Closeness>(Distances::far - tiles); }
  static std::uint8_t least(std::uint8_t a, std::uint8_t b) { return std::min(a, b); }
  static void keep_most(std::uint8_t& most, int value) {
    most = std::max(most, static_cast<std::uint8_t>(value));
  }

  void look_at_tiles(const std::uint8_t* from_next, std::uint8_t ahead, Prospect& prospect) const {
    Closeness dot = 0;
    Closeness safe_dot = 0;
    std::uint8_t room = 0;
    for (int place = 0; place < distances_.places(); ++place) {
      const std::uint8_t tiles = from_origin_[place];
      const auto from_corner = static_cast<std::uint8_t>(tiles - least(tiles, ahead));
      const std::uint8_t this_way = mask(from_next[place] < from_corner);
      const Closeness of_dot = this_way & has_dot_[place] & closeness(tiles);
      keep_most(dot, of_dot);
      keep_most(safe_dot, of_dot & is_safe_[place]);
      keep_most(room, this_way & is_safe_[place] & tiles);
    }
    prospect.dot = dot;
    prospect.safe_dot = safe_dot;
    prospect.room = room;
  }

  const Maze& maze_;
  const Distances& distances_;
  Tile origin_;
  const std::uint8_t* from_origin_;
  std::size_t sighting_count_ = 0;
  std::array<Sighting, 2 * (max_pacmen + ghost_count) + 1> sightings_;
  int threat_count_ = 0;
  std::array<const std::uint8_t*, max_pacmen + ghost_count> from_threats_;
  // For each place, `yes` or 0.
  std::array<std::uint8_t, Maze::max_cells> is_safe_;
  std::array<std::uint8_t, Maze::max_cells> has_dot_;
};

}  // namespace pacman::agents
