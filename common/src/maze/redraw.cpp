#include "maze/redraw.hpp"

#include <algorithm>
#include <optional>

namespace pacman {
namespace {

using Tiles = std::vector<Tile>;

/// Whether tiles with no repeats make a whole rectangle. A straight line is one.
bool is_rectangle(const Tiles& tiles) {
  const auto [left, right] = std::ranges::minmax(tiles, {}, &Tile::x);
  const auto [top, bottom] = std::ranges::minmax(tiles, {}, &Tile::y);
  return (right.x - left.x + 1) * (bottom.y - top.y + 1) == std::ssize(tiles);
}

/// Whether a door's tile has 'G' on one side and open ground on the other.
bool leads_out(const Picture& picture, Tile door) {
  return std::ranges::any_of(all_directions, [&](Direction way) {
    const char outside = picture.at(moved(door, way));
    return picture.at(moved(door, opposite(way))) == 'G' && outside != '#' && outside != '-';
  });
}

/// The space around a 'G' up to the walls and the door. Empty if anything else is in it.
std::optional<Tiles> room_around(const Picture& picture, Tile first) {
  Tiles room{first};
  Picture unvisited = picture;
  unvisited.set(first, '#');
  for (std::size_t next = 0; next < room.size(); ++next) {
    for (const Direction way : all_directions) {
      const Tile tile = moved(room[next], way);
      const char mark = unvisited.at(tile);
      if (mark == '#' || mark == '-') continue;
      if (mark != ' ' && mark != 'G') return std::nullopt;
      unvisited.set(tile, '#');
      room.push_back(tile);
    }
  }
  return room;
}

/// People mark the ghosts, and leave the rest of their house empty.
void fill_house(Picture& picture) {
  const Tiles ghosts = picture.find("G");
  const auto is_way_out = [&](Tile door) { return leads_out(picture, door); };
  if (ghosts.empty()) return;
  if (is_rectangle(ghosts) && std::ranges::all_of(picture.find("-"), is_way_out)) return;
  const auto room = room_around(picture, ghosts.front());
  if (!room || !is_rectangle(*room)) return;
  for (const Tile tile : *room) picture.set(tile, 'G');
}

/// Ghosts go through the middle of a long door, so the rest of it can be wall.
void narrow_door(Picture& picture) {
  const Tiles door = picture.find("-");
  if (door.size() < 2 || !is_rectangle(door)) return;
  Tiles usable = door;
  std::erase_if(usable, [&](Tile tile) { return !leads_out(picture, tile); });
  if (usable.empty()) return;

  const std::size_t middle = (usable.size() - 1) / 2;
  const bool is_double =
      usable.size() % 2 == 0 && usable[middle + 1] == moved(usable[middle], Direction::right);
  for (const Tile tile : door) picture.set(tile, '#');
  picture.set(usable[middle], '-');
  if (is_double) picture.set(usable[middle + 1], '-');
}

/// A row with no mark would be read back as a blank line. '_' is empty too, and under a wall it
/// bans nothing.
void mark_empty_rows(Picture& picture) {
  for (int y = 0; y < picture.height(); ++y) {
    bool empty = true;
    int under_wall = 0;
    for (int x = 0; x < picture.width(); ++x) {
      empty = empty && picture.at({x, y}) == ' ';
      if (picture.at({x, y - 1}) == '#') under_wall = x;
    }
    if (empty) picture.set({under_wall, y}, '_');
  }
}

}  // namespace

void redraw_plainly(Picture& picture) {
  fill_house(picture);
  narrow_door(picture);
  mark_empty_rows(picture);
}

}  // namespace pacman
