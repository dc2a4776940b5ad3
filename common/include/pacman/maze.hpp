#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/geometry.hpp>
#include <pacman/mode.hpp>
#include <pacman/rules.hpp>

namespace pacman {

inline constexpr int max_maze_side = 64;
inline constexpr int max_dots = 2048;
inline constexpr std::size_t max_maze_bytes = 65536;
inline constexpr std::string_view maze_marks = "#.oO -GP234F~_:";
/// Tiles out of sight at each end of a row that wraps.
inline constexpr int hidden_tiles = 2;
/// Tiles from the ghosts' door at which Pac-Man can start with no help.
inline constexpr int fair_distance = 8;

/// A pocket is open but out of everyone's reach.
enum class Terrain : std::uint8_t { wall, corridor, door, house, pocket };

inline constexpr std::uint16_t no_dot = 0xFFFF;

/// All that a tick needs to know of one tile, worked out when the maze is loaded.
struct Cell {
  Terrain terrain : 3 = Terrain::wall;
  bool slow : 1 = false;
  bool near_tunnel : 1 = false;  ///< It or a neighbour is slow, or out of the picture.
  bool energizer : 1 = false;
  bool no_upward : 1 = false;
  bool near_door : 1 = false;  ///< Fewer than `fair_distance` tiles' walk from House::exit.
  DirectionSet exits = 0;
  std::uint16_t dot = no_dot;  ///< Its place in Maze::dots() and GameState::dots.
  std::uint16_t node = 0;      ///< Its place in Maze::nodes().
  // Two bits for each heading.
  std::uint8_t homeward = 0;
  std::uint8_t straights = 0;

  /// Where eyes go next, having arrived with that heading.
  constexpr Direction way_home(Direction heading) const {
    return static_cast<Direction>((homeward >> (2 * static_cast<unsigned>(heading))) & 3U);
  }

  /// How many tiles in a row, from this one on, have no side turn and are not near a tunnel.
  constexpr int straight(Direction way) const {
    return (straights >> (2 * static_cast<unsigned>(way))) & longest_straight;
  }
  static constexpr int longest_straight = 3;  ///< It counts no further.
};

/// Where each way out of a corridor's tile leads. One that is closed leads back to the tile.
/// Between the hidden ends of neighbouring tunnels, a way may be open from only one side.
using Node = std::array<std::uint16_t, all_directions.size()>;

/// A node, and the heading with which a walk comes to it.
using Arrival = std::uint16_t;
constexpr Arrival arrival(int node, Direction heading) {
  return static_cast<Arrival>(node * all_directions.size() + static_cast<unsigned>(heading));
}
constexpr int node_of(Arrival at) { return at / all_directions.size(); }
constexpr Direction heading_of(Arrival at) {
  return static_cast<Direction>(at % all_directions.size());
}

/// Where a walk can go next without turning back.
struct Onward {
  std::array<Arrival, all_directions.size() - 1> arrivals{};
  std::uint16_t count = 0;
};

struct Dot {
  Tile tile;
  bool energizer = false;
};

struct House {
  Pixel exit;                           ///< Just outside the door, where Blinky starts.
  Direction outward = Direction::up;    ///< The way through the door when leaving.
  Direction onward = Direction::left;   ///< The way from `exit`: left, wherever that is open.
  std::array<Pixel, ghost_count> beds;  ///< Where each ghost waits.
  int bob = 0;                          ///< Pixels that a waiting ghost moves above and below it.
};

/// A playable maze. It never changes, and only parse_maze makes one.
class Maze {
 public:
  int width() const { return width_; }
  int height() const { return height_; }
  /// The picture with no comments and even rows, in a form that every release can load. Files that
  /// load alike have the same text.
  const std::string& text() const { return text_; }

  /// These take any tile. Beyond the picture is wall, but for the hidden ends of tunnels.
  Terrain terrain(Tile tile) const { return covers(tile) ? cell(tile).terrain : Terrain::wall; }
  bool is_wall(Tile tile) const { return terrain(tile) == Terrain::wall; }
  bool is_door(Tile tile) const { return terrain(tile) == Terrain::door; }
  bool is_house(Tile tile) const { return terrain(tile) == Terrain::house; }
  bool is_corridor(Tile tile) const { return terrain(tile) == Terrain::corridor; }
  bool covers(Tile tile) const {
    return tile.x >= -hidden_tiles && tile.x < width_ + hidden_tiles && tile.y >= 0 &&
           tile.y < height_;
  }

  /// Numbers the tiles that the maze covers, below `max_cells`, for tables of one's own.
  static constexpr int row_cells = max_maze_side + 2 * hidden_tiles;
  static constexpr int max_cells = row_cells * max_maze_side;
  static constexpr int index_of(Tile tile) { return tile.y * row_cells + tile.x + hidden_tiles; }

  /// Only for a tile that the maze covers, as every actor's is.
  const Cell& cell(Tile tile) const { return cells_[index_of(tile)]; }
  const Cell& cell_under(Pixel point) const {
    const unsigned x = point.x + hidden_tiles * tile_size;
    const unsigned y = point.y;
    return cells_[y / tile_size * row_cells + x / tile_size];
  }

  /// The next tile that way, through the tunnel if need be.
  Tile neighbour(Tile tile, Direction way) const {
    tile = moved(tile, way);
    if (tile.x < -hidden_tiles) tile.x = width_ + hidden_tiles - 1;
    if (tile.x >= width_ + hidden_tiles) tile.x = -hidden_tiles;
    return tile;
  }
  /// Pixels after which a tunnel repeats.
  int wrap_width() const { return (width_ + 2 * hidden_tiles) * tile_size; }

  /// The corridors as a graph. Node 0 stands for every other tile, and node d + 1 has dot d.
  std::span<const Node> nodes() const { return nodes_; }
  /// For each Arrival.
  std::span<const Onward> onward() const { return onward_; }
  int node_of(Tile tile) const { return cell(tile).node; }

  /// Dots and energizers, in reading order.
  std::span<const Dot> dots() const { return dots_; }
  int dot_count() const { return static_cast<int>(dots_.size()); }
  /// Their places among those.
  std::span<const int> energizers() const { return energizers_; }
  int energizer_count() const { return static_cast<int>(energizers_.size()); }
  /// A threshold given for the arcade's 244 dots, in proportion for this maze.
  int scaled(int arcade_dots) const { return (arcade_dots * dot_count() + 122) / 244; }

  Pixel start(int player) const { return starts_[player]; }
  /// Four starts well apart, for royale: the maze's own if it marks all four.
  Pixel rival_start(int place) const { return rival_starts_[place]; }
  Pixel fruit_place() const { return fruit_place_; }
  const House& house() const { return house_; }
  /// Empty unless something will not play as it was probably drawn to.
  const Sentence& warning() const { return warning_; }

 private:
  friend class MazeBuilder;
  Maze() = default;

  int width_ = 0;
  int height_ = 0;
  House house_;
  Pixel fruit_place_;
  std::array<Pixel, max_pacmen> starts_;
  std::array<Pixel, max_pacmen> rival_starts_;
  std::vector<Node> nodes_;
  std::vector<Onward> onward_;
  std::vector<Dot> dots_;
  std::vector<int> energizers_;
  std::string text_;
  Sentence warning_;
  std::array<Cell, max_cells> cells_;
};

/// Throws InputError, which begins "line L, column C: ", for whatever cannot be played.
std::shared_ptr<const Maze> parse_maze(std::string_view text);

struct MazeMistake {
  std::size_t line = 1;
  std::size_t column = 1;
  Sentence cause;
};

/// Every reason for which `parse_maze` would refuse it, the one that it gives first. Throws
/// InputError for what is no picture at all.
std::vector<MazeMistake> mistakes_in_maze(std::string_view text);

/// A maze in the arcade's style and size. A seed gives the same one everywhere and for ever.
std::shared_ptr<const Maze> generate_maze(std::uint64_t seed);
/// What asks for one, in place of a built-in maze's name.
inline constexpr std::string_view random_maze_name = "random";

/// Null for an unknown name. Replays hold only the name, so none may ever change.
std::shared_ptr<const Maze> builtin_maze(std::string_view name);
std::span<const std::string_view> builtin_maze_names();
/// It may be `random_maze_name`.
std::string_view default_maze_name(RuleSet set, Mode mode = Mode::coop);

}  // namespace pacman
