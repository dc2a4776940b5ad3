#include "observations/distances.hpp"

#include <algorithm>

namespace pacman::agents {
namespace {

/// The nodes from a junction to the next, both included.
using Hall = std::vector<int>;

/// Each is there twice, once from either end.
std::vector<Hall> halls_of(std::span<const Node> nodes) {
  // A maze may be one loop, and still needs a junction.
  const auto is_junction = [&](int node) {
    return std::ranges::count(nodes[node], node) != 2 || node == 1;
  };
  std::vector<Hall> halls;
  Hall hall;
  for (int junction = 1; junction < std::ssize(nodes); ++junction) {
    if (!is_junction(junction)) continue;
    for (const int first : nodes[junction]) {
      if (first == junction) continue;
      for (hall = {junction, first}; !is_junction(hall.back());) {
        const auto leads_on = [&](int next) {
          return next != hall.end()[-1] && next != hall.end()[-2];
        };
        hall.push_back(*std::ranges::find_if(nodes[hall.back()], leads_on));
      }
      halls.push_back(hall);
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

  std::vector<Hall> halls = halls_of(maze.nodes());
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
