#pragma once

// The length of the shortest walk between any two tiles of a maze, so that an observation looks up
// what it would otherwise have to search for.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <pacman/maze.hpp>

namespace pacman::agents {

/// A place is a corridor tile's number. The dots come first, in the order of Maze::dots().
class Distances {
 public:
  static constexpr std::uint8_t far = 255;  ///< That many tiles or more.

  explicit Distances(const Maze& maze);

  /// Rounded up to a whole number of the processor's vectors, with places that are always `far`.
  int places() const { return places_; }
  int place_of(Tile tile) const { return place_of_[Maze::index_of(tile)]; }
  std::span<const int> energizers() const { return energizers_; }

  /// The distance to each place.
  const std::uint8_t* from(Tile tile) const { return &table_[place_of(tile) * places_]; }

 private:
  bool shorten(Tile tile, Tile neighbour);

  int places_ = 0;
  std::array<std::uint16_t, Maze::max_cells> place_of_{};
  std::vector<int> energizers_;
  std::vector<std::uint8_t> table_;
};

}  // namespace pacman::agents
