#pragma once

// The length of the shortest walk between any two tiles of a maze, so that an observation looks up
// what it would otherwise have to search for.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <pacman/maze.hpp>

namespace pacman::agents {

inline void prefetch(const void* memory) {
  __builtin_prefetch(memory);
  asm volatile("");  // Or GCC drops any call that does nothing else.
}

/// A place is a corridor tile's number. The dots come first, in the order of Maze::dots().
class Distances {
 public:
  static constexpr std::uint8_t far = 255;  ///< That many tiles or more.

  explicit Distances(const Maze& maze);

  /// Rounded up to a whole number of the processor's vectors, with places that are always `far`.
  int places() const { return vectors_ * vector_bytes; }
  int place_of(Tile tile) const { return place_of_[Maze::index_of(tile)]; }
  std::span<const int> energizers() const { return energizers_; }

  /// The distance to each place.
  const std::uint8_t* from(Tile tile) const { return reinterpret_cast<const std::uint8_t*>(&table_[place_of(tile) * vectors_]); }

  void prefetch_place(Tile tile) const { prefetch(&place_of_[Maze::index_of(tile)]); }
  void prefetch_from(Tile tile) const {
    for (int place = 0; place < places(); place += vector_bytes) prefetch(from(tile) + place);
  }

 private:
  static constexpr int vector_bytes = 64;  ///< And those of a cache line.
  static_assert(Maze::max_cells % vector_bytes == 0);

  struct alignas(vector_bytes) Vector {
    std::array<std::uint8_t, vector_bytes> bytes;
  };
  /// Tiles from a junction to the next, both included.
  using Hall = std::vector<int>;

  std::vector<Hall> halls_of(const Maze& maze, std::span<const Tile> corridors) const;
  std::uint8_t* row(int place) { return reinterpret_cast<std::uint8_t*>(&table_[place * vectors_]); }
  bool shorten(int place, int by_way_of, std::size_t tiles_to_it);
  void note_hall(const Hall& hall, std::size_t from);

  int vectors_ = 0;
  std::vector<int> energizers_;
  std::vector<Vector> table_;
  std::array<std::uint16_t, Maze::max_cells> place_of_{};
};

}  // namespace pacman::agents
