#include <algorithm>
#include <optional>

#include <pacman/maze.hpp>
#include <pacman/text_file.hpp>

#include "bits.hpp"
#include "maze/flood.hpp"
#include "maze/homeward.hpp"
#include "maze/picture.hpp"
#include "maze/redraw.hpp"
#include "steering.hpp"

namespace pacman {

/// Derives a Maze from its picture, noting whatever could not be played.
class MazeBuilder {
 public:
  explicit MazeBuilder(std::string_view text) : picture_(text) { redraw_plainly(picture_); }

  /// A step is left out if it would only repeat an earlier mistake.
  const std::vector<MazeMistake>& check() {
    maze_.width_ = picture_.width();
    maze_.height_ = picture_.height();
    lay_terrain();
    const std::optional start = place_of("P");
    if (start) {
      open_corridors(tile_of(*start));
      if (corridors_.size() == 1)
        picture_.note_mistake(tile_of(*start), tr("the start is walled in"));
    } else {
      picture_.note_mistake({}, tr("the maze has no start; mark one with 'P'"));
    }
    check_blank_lines();
    build_house();
    lay_dots();
    place_starts(start.value_or(Pixel{}));
    maze_.fruit_place_ = reachable_place("F").value_or(start.value_or(Pixel{}));
    return picture_.mistakes();
  }

  std::shared_ptr<const Maze> build() {
    if (const std::vector<MazeMistake>& mistakes = check(); !mistakes.empty())
      refuse(mistakes[0].line, mistakes[0].column, mistakes[0].cause);
    maze_.text_ = picture_.text();
    link_nodes();
    list_ways_onward();
    mark_doorstep();
    mark_tunnel_mouths();
    measure_straights();
    warn_of_open_columns();
    const auto homeward = homeward_table(maze_, corridors_);
    for (const Tile tile : corridors_) cell(tile).homeward = homeward[cell(tile).node];
    return made_;
  }

 private:
  bool is_out_of_reach(Tile tile) const {
    return corridors_.size() > 1 && !maze_.is_corridor(tile);
  }

  Cell& cell(Tile tile) { return maze_.cells_[Maze::index_of(tile)]; }

  /// Everything open starts as a pocket, until it proves to be within reach.
  void lay_terrain() {
    for (int y = 0; y < maze_.height_; ++y) {
      for (int x = 0; x < maze_.width_; ++x) {
        const char mark = picture_.at({x, y});
        Cell& here = cell({x, y});
        here.terrain = mark == '#'   ? Terrain::wall
                       : mark == '-' ? Terrain::door
                       : mark == 'G' ? Terrain::house
                                     : Terrain::pocket;
        here.slow = mark == '~';
        here.no_upward = mark == '_' || mark == ':';
      }
    }
  }

  void open_corridors(Tile start) {
    cell(start).terrain = Terrain::corridor;
    corridors_.push_back(start);
    for (std::size_t next = 0; next < corridors_.size();) {
      const Tile tile = corridors_[next++];
      if (tile.x == 0 || tile.x == maze_.width_ - 1) dig_tunnel(tile);
      for (const Direction way : all_directions) {
        const Tile beyond = maze_.neighbour(tile, way);
        if (maze_.is_house(beyond)) {
          picture_.note_mistake(beyond,
                                tr("the house is open to the maze here; close it with '#' or '-'"));
        }
        if (maze_.terrain(beyond) == Terrain::pocket) {
          cell(beyond).terrain = Terrain::corridor;
          corridors_.push_back(beyond);
        }
        if (maze_.is_corridor(beyond)) cell(tile).exits |= only(way);
      }
    }
  }

  /// Outside the walls a blank line is harmless. Across a corridor it may be a slip or a row.
  void check_blank_lines() {
    for (const Tile tile : corridors_) {
      if (!picture_.was_blank(tile.y)) continue;
      picture_.note_mistake(
          {0, tile.y},
          tr("a blank line inside the maze; for an empty corridor, fill it with spaces"));
    }
  }

  void dig_tunnel(Tile edge) {
    const Tile left{0, edge.y};
    const Tile right{maze_.width_ - 1, edge.y};
    if (!maze_.is_wall(moved(left, Direction::left))) return;
    const Terrain opposite_end = maze_.terrain(edge == left ? right : left);
    if (opposite_end != Terrain::pocket && opposite_end != Terrain::corridor) {
      return picture_.note_mistake(edge,
                                   tr("this edge is open, but the other end of the row is not"));
    }
    for (int depth = 1; depth <= hidden_tiles; ++depth) {
      for (const auto& [end, way] : {std::pair(left, Direction::left), {right, Direction::right}}) {
        Cell& hidden = cell(moved(end, way, depth));
        hidden.terrain = Terrain::pocket;
        hidden.slow = cell(end).slow;
      }
    }
  }

  /// One mark means its tile's centre; two side by side, the last pixel of the left one.
  std::optional<Pixel> place_of(const std::string& mark) {
    const auto tiles = picture_.find(mark);
    if (tiles.empty()) return std::nullopt;
    if (tiles.size() == 1) return centre_of(tiles[0]);
    const bool pair = tiles[1] == moved(tiles[0], Direction::right);
    for (std::size_t extra = pair ? 2 : 1; extra < tiles.size(); ++extra) {
      picture_.note_mistake(tiles[extra],
                            mark == "-"
                                ? tr("one '-' too many; the house has one door, in a straight line")
                                : tr("one '{mark}' too many; use one, or two side by side", mark));
    }
    if (!pair) return centre_of(tiles[0]);
    return moved(centre_of(tiles[0]), Direction::right, tile_size - 1 - tile_centre.x);
  }

  std::optional<Pixel> reachable_place(const std::string& mark) {
    const auto place = place_of(mark);
    if (place && is_out_of_reach(tile_of(*place))) {
      picture_.note_mistake(tile_of(*place),
                            tr("this '{mark}' cannot be reached from the start", mark));
    }
    return place;
  }

  void build_house() {
    const auto rooms = picture_.find("G");
    if (rooms.empty())
      return picture_.note_mistake({}, tr("the maze has no ghost house; mark its inside with 'G'"));
    check_rectangle(rooms);
    const auto door = place_of("-");
    if (!door)
      return picture_.note_mistake(rooms.front(), tr("the house has no door; mark one with '-'"));

    House& house = maze_.house_;
    const std::optional outward = way_out(picture_.find("-"));
    if (!outward) return;
    house.outward = *outward;
    house.exit = moved(*door, house.outward, tile_size);
    const DirectionSet exits = cell(tile_of(house.exit)).exits;
    for (const Direction way :
         {Direction::down, Direction::up, Direction::right, Direction::left}) {
      if (contains(exits, way)) house.onward = way;
    }

    const Pixel first = centre_of(rooms.front());
    const Pixel last = centre_of(rooms.back());
    const bool side_door = is_horizontal(house.outward);
    const int x = side_door ? (first.x + last.x) / 2 : door->x;
    const int y = side_door ? door->y : (first.y + last.y) / 2;
    house.beds = {pixel_at(x, y), pixel_at(x, y), pixel_at(std::max<int>(x - 16, first.x), y),
                  pixel_at(std::min<int>(x + 16, last.x), y)};
    house.bob = std::min({4, y - first.y, last.y - y});
  }

  void check_rectangle(const std::vector<Tile>& rooms) {
    const auto [left, right] = std::ranges::minmax(rooms, {}, &Tile::x);
    for (int y = rooms.front().y; y <= rooms.back().y; ++y) {
      for (int x = left.x; x <= right.x; ++x) {
        if (maze_.is_house({x, y})) continue;
        picture_.note_mistake(
            {x, y}, tr("the house must be one rectangle of 'G', and this is a gap in it"));
      }
    }
  }

  std::optional<Direction> way_out(const std::vector<Tile>& door) {
    if (corridors_.size() <= 1 || door.size() > 2) return std::nullopt;
    for (const Direction way : all_directions) {
      const auto leads_out = [&](Tile tile) {
        return maze_.is_house(moved(tile, opposite(way))) && maze_.is_corridor(moved(tile, way));
      };
      if (std::ranges::all_of(door, leads_out)) return way;
    }
    picture_.note_mistake(
        door.front(), tr("the door needs 'G' on one side, and on the other a corridor that can be "
                         "reached from the start"));
    return std::nullopt;
  }

  void link_nodes() {
    int count = 1 + maze_.dot_count();
    for (const Tile tile : corridors_) {
      Cell& here = cell(tile);
      here.node = static_cast<std::uint16_t>(here.dot != no_dot ? 1 + here.dot : count++);
    }
    maze_.nodes_.resize(count);
    for (const Tile tile : corridors_) {
      for (const Direction way : all_directions) {
        const Tile next = contains(cell(tile).exits, way) ? maze_.neighbour(tile, way) : tile;
        maze_.nodes_[cell(tile).node][static_cast<int>(way)] = cell(next).node;
      }
    }
  }

  void list_ways_onward() {
    const std::span nodes = maze_.nodes();
    maze_.onward_.resize(nodes.size() * all_directions.size());
    for (const Tile tile : corridors_) {
      const Cell& here = cell(tile);
      for (const Direction heading : all_directions) {
        Onward& onward = maze_.onward_[arrival(here.node, heading)];
        for_each_bit(without(here.exits, opposite(heading)), [&](int way) {
          onward.arrivals[onward.count++] = arrival(nodes[here.node][way], all_directions[way]);
        });
      }
    }
  }

  void mark_doorstep() {
    Flood walk(maze_);
    walk.add(tile_of(maze_.house_.exit), 0);
    walk.run(fair_distance);
    for (const Tile tile : corridors_) cell(tile).near_door = walk.distance(tile) < fair_distance;
  }

  void lay_dots() {
    for (const Tile tile : picture_.find(".o:")) {
      if (is_out_of_reach(tile)) {
        picture_.note_mistake(tile, tr("this dot cannot be reached from the start"));
      }
      if (maze_.dot_count() == max_dots) {
        picture_.note_mistake(tile, tr("more than {limit} dots", max_dots));
      }
      const bool energizer = picture_.at(tile) == 'o';
      cell(tile).dot = static_cast<std::uint16_t>(maze_.dot_count());
      cell(tile).energizer = energizer;
      maze_.dots_.push_back({tile, energizer});
      if (energizer) maze_.energizers_.push_back(cell(tile).dot);
    }
    if (maze_.dots_.empty())
      picture_.note_mistake({}, tr("the maze has no dots; mark some with '.'"));
  }

  void mark_tunnel_mouths() {
    for (const Tile tile : corridors_) {
      if (!cell(tile).slow && tile.x >= 0 && tile.x < maze_.width_) continue;
      cell(tile).near_tunnel = true;
      for (const Direction way : all_directions) {
        if (contains(cell(tile).exits, way)) cell(maze_.neighbour(tile, way)).near_tunnel = true;
      }
    }
  }

  void measure_straights() {
    for (const Tile tile : corridors_) {
      if (!is_straight(tile, first_of(cell(tile).exits))) continue;
      for (const Direction way : all_directions) {
        int tiles = 0;
        while (tiles < Cell::longest_straight && is_straight(moved(tile, way, tiles), way)) ++tiles;
        cell(tile).straights |= static_cast<std::uint8_t>(tiles << (2 * static_cast<int>(way)));
      }
    }
  }

  bool is_straight(Tile tile, Direction way) {
    return cell(tile).exits == (only(way) | only(opposite(way))) && !cell(tile).near_tunnel;
  }

  void warn_of_open_columns() {
    const auto first_opening = [&](int row) -> std::optional<int> {
      for (int x = 0; x < maze_.width_; ++x) {
        if (maze_.is_corridor({x, row})) return x;
      }
      return std::nullopt;
    };
    const auto top = first_opening(0);
    const auto bottom = first_opening(maze_.height_ - 1);
    if (!top && !bottom) return;
    const int column = (top ? *top : bottom.value_or(0)) + 1;
    maze_.warning_ = top && bottom ? tr("The maze is open at the top and bottom (column {column}), "
                                        "but only rows wrap round, so the way ends there.",
                                        column)
                     : top ? tr("The maze is open at the top (column {column}), but only rows wrap "
                                "round, so the way ends there.",
                                column)
                           : tr("The maze is open at the bottom (column {column}), but only rows "
                                "wrap round, so the way ends there.",
                                column);
  }

  void place_starts(Pixel first) {
    maze_.starts_.fill(first);
    bool all_marked = true;
    for (int player = 1; player < max_pacmen; ++player) {
      const auto own = reachable_place(std::to_string(player + 1));
      if (own) maze_.starts_[player] = *own;
      all_marked = all_marked && own;
    }
    maze_.rival_starts_ = all_marked || corridors_.empty() ? maze_.starts_ : starts_in_quarters();
  }

  /// Well inside each quarter, so that nobody begins beside an energizer in a corner.
  std::array<Pixel, max_pacmen> starts_in_quarters() const {
    const int left = maze_.width_ / 4;
    const int top = maze_.height_ / 5;
    const int right = maze_.width_ - 1 - left;
    const int bottom = maze_.height_ - 1 - top;
    const std::array<Tile, max_pacmen> ideals{
        {{left, bottom}, {right, top}, {right, bottom}, {left, top}}};

    std::array<Pixel, max_pacmen> starts;
    std::vector<Tile> free = corridors_;
    for (int place = 0; place < max_pacmen; ++place) {
      const auto nearest = std::ranges::min_element(
          free, {}, [&](Tile tile) { return squared_distance(tile, ideals[place]); });
      starts[place] = centre_of(*nearest);
      if (free.size() > 1) free.erase(nearest);
    }
    return starts;
  }

  Picture picture_;
  std::shared_ptr<Maze> made_{new Maze};
  Maze& maze_ = *made_;
  std::vector<Tile> corridors_;
};

std::vector<MazeMistake> mistakes_in_maze(std::string_view text) {
  return MazeBuilder(text).check();
}

std::shared_ptr<const Maze> parse_maze(std::string_view text) { return MazeBuilder(text).build(); }

}  // namespace pacman
