#include "observations/distances.hpp"

#include <algorithm>

#include "bits.hpp"

namespace pacman::agents {
namespace {

/// The nodes from a junction to the next, both included.
using Hall = std::span<const int>;
using Flags = std::vector<std::uint8_t>;

/// Any node but those with two ways, which both lead in and out.
Flags junctions_of(std::span<const Node> nodes) {
  Flags junctions(nodes.size());
  junctions[1] = 1;  // A maze may be one loop, and still needs one.
  for (int node = 1; node < std::ssize(nodes); ++node) {
    if (std::ranges::count(nodes[node], node) != 2) junctions[node] = 1;
    for (const Direction way : all_directions) {
      const int next = nodes[node][static_cast<int>(way)];
      const int back = nodes[next][static_cast<int>(opposite(way))];
      if (only_if(next != node, back - node) != 0) junctions[node] = junctions[next] = 1;
    }
  }
  return junctions;
}

/// Each is there once from either end. They are kept in `tiles`.
std::vector<Hall> halls_of(std::span<const Node> nodes, std::vector<int>& tiles) {
  const Flags is_junction = junctions_of(nodes);
  std::vector<Hall> halls;
  // No node begins, ends or is in more halls than this, so none of them moves.
  tiles.reserve(2 * all_directions.size() * nodes.size());
  for (int junction = 1; junction < std::ssize(nodes); ++junction) {
    if (is_junction[junction] == 0) continue;
    for (const int first : nodes[junction]) {
      if (first == junction) continue;
      const std::size_t start = tiles.size();
      tiles.insert(tiles.end(), {junction, first});
      while (is_junction[tiles.back()] == 0) {
        // Its ways lead on, back, and twice to itself.
        const Node& ways = nodes[tiles.back()];
        tiles.push_back(ways[0] ^ ways[1] ^ ways[2] ^ ways[3] ^ tiles.end()[-2]);
      }
      halls.push_back(std::span(tiles).subspan(start));
    }
  }
  return halls;
}

}  // namespace

// Bellman and Ford's method among the junctions, a whole row at a time, and then each other tile
// from the two ends of its hall. That is many times as fast as a search from each tile, which
// counts when every episode has a new maze.
Distances::Distances(const Maze& maze)
    : lines_(static_cast<int>((maze.nodes().size() + cache_line - 1) / cache_line)) {
  Line unreached;
  unreached.bytes.fill(far);
  table_.assign(maze.nodes().size() * lines_, unreached);

  std::vector<int> tiles;
  std::vector<Hall> halls = halls_of(maze.nodes(), tiles);
  for (const Hall& hall : halls) note_hall(hall, 0);
  for (bool shortened = true; shortened; std::ranges::reverse(halls)) {
    shortened = false;
    for (const Hall& hall : halls) shortened |= shorten(hall.front(), hall.back(), hall.size() - 1);
  }
  for (const Hall& hall : halls) {
    for (std::size_t along = 1; along + 1 < hall.size(); ++along) {
      shorten(hall[along], hall.front(), along);
      note_hall(hall, along);
    }
  }
}

/// The walks from one of its tiles that stay in it.
void Distances::note_hall(std::span<const int> hall, std::size_t from) {
  std::uint8_t* distances = row(hall[from]);
  for (std::size_t to = 0; to < hall.size(); ++to) {
    const std::size_t tiles = std::max(from, to) - std::min(from, to);
    distances[hall[to]] =
        static_cast<std::uint8_t>(std::min<std::size_t>(distances[hall[to]], tiles));
  }
}

/// Takes each walk that is shorter by way of another node. Returns whether there was one.
bool Distances::shorten(int node, int by_way_of, std::size_t tiles_to_it) {
  const auto first_leg = static_cast<std::uint8_t>(std::min<std::size_t>(tiles_to_it, far));
  const auto longest = static_cast<std::uint8_t>(far - first_leg);
  const std::uint8_t* onward = row(by_way_of);
  std::uint8_t changes = 0;
  for (std::uint8_t& distance : std::span(row(node), nodes())) {
    const std::uint8_t beyond = *onward++;
    const auto detour =
        static_cast<std::uint8_t>((beyond < longest ? beyond : longest) + first_leg);
    const std::uint8_t shortest = detour < distance ? detour : distance;
    changes |= static_cast<std::uint8_t>(distance ^ shortest);
    distance = shortest;
  }
  return changes != 0;
}

}  // namespace pacman::agents
