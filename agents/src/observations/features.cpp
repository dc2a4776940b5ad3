#include "observations/features.hpp"

#include <algorithm>

#include "observations/survey.hpp"
#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

constexpr int ample_room = 16;

/// For each closeness.
constexpr auto nearness = [] {
  std::array<float, Distances::far + 1> table{};
  for (int tiles = 0; tiles < Distances::far; ++tiles) {
    table[Distances::far - tiles] = 4.0F / static_cast<float>(4 + tiles);
  }
  return table;
}();

Thing relation_to(const Ghost& other, OwnActor own) {
  if (own.ghost != nullptr) return Thing::peer;
  return other.frightened ? Thing::prey : Thing::threat;
}

Thing relation_to(const Pacman& other, OwnActor own) {
  if (own.ghost != nullptr) return own.ghost->frightened ? Thing::threat : Thing::prey;
  if (power_of(other) > 0 && own.pacman->state != PacmanState::powered) return Thing::threat;
  if (power_of(*own.pacman) > 0 && other.state != PacmanState::powered) return Thing::prey;
  return Thing::peer;
}

/// Eyes and waiting ghosts are left out, and one that is leaving counts as at the door already.
void add_things(Survey& survey, const Maze& maze, const GameState& state, OwnActor own) {
  if (state.fruit_left > 0) survey.add_still(Thing::fruit, tile_of(maze.fruit_place()));
  for_each_spike(state, [&](const Spike& spike) {
    survey.add_still(state.fright_left > 0 ? Thing::prey : Thing::threat, tile_of(spike));
  });
  for (const Ghost& ghost : state.ghosts) {
    if (&ghost == own.ghost) continue;
    if (ghost.state == GhostState::roaming) {
      survey.add(relation_to(ghost, own), tile_of(ghost.position), ghost.direction);
    } else if (ghost.state == GhostState::leaving) {
      survey.add(relation_to(ghost, own), tile_of(maze.house().exit));
    }
  }
  for (const Pacman& pacman : state.pacmen) {
    if (&pacman == own.pacman || !is_alive(pacman)) continue;
    survey.add(relation_to(pacman, own), tile_of(pacman.position), pacman.direction);
  }
}

// Where it can, GCC also makes a version with wider vectors, for processors that have them.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::flatten, gnu::target_clones("avx2", "default")]]
#endif
void look_around(const Maze& maze, const Distances& distances, const GameState& state, OwnActor own,
                 const Viewpoint& viewpoint, Prospects& prospects) {
  Survey survey(maze, distances, viewpoint, prospects);
  add_things(survey, maze, state, own);
  survey.add_dots(state);
}

}  // namespace

Features features_of(const Rules& rules, const Maze& maze, const Distances& distances,
                     const GameState& state, int seat, int ticks) {
  const OwnActor own = actor_of(state, seat);
  const Viewpoint viewpoint = viewpoint_of(rules, maze, own, ticks);
  Prospects prospects;
  if (viewpoint.open_ways != 0) look_around(maze, distances, state, own, viewpoint, prospects);
  const PerWay dots = prospects[Thing::dot];
  const int nearest_dot = std::max({1, +dots[0], +dots[1], +dots[2], +dots[3]});

  const auto of_way = [&](Direction direction) {
    const int way = static_cast<int>(direction);
    const auto of = [&](Thing thing) { return nearness[prospects[thing][way]]; };
    return WayFeatures{
        .open = flag(contains(viewpoint.open_ways, direction)),
        .straight_on = flag(direction == viewpoint.heading),
        .dot = of(Thing::dot),
        .has_nearest_dot = flag(dots[way] == nearest_dot),
        .safe_dot = of(Thing::safe_dot),
        .energizer = of(Thing::energizer),
        .fruit = of(Thing::fruit),
        .threat = of(Thing::threat),
        .oncoming_threat = of(Thing::oncoming_threat),
        .room = static_cast<float>(std::min(+prospects.room[way], ample_room)) / ample_room,
        .prey = of(Thing::prey),
        .peer = of(Thing::peer)};
  };
  return {.ways = {of_way(Direction::up), of_way(Direction::left), of_way(Direction::down),
                   of_way(Direction::right)},
          .fright = fright_of(state),
          .power = own.pacman != nullptr ? power_of(*own.pacman) : 0,
          .dots_left = static_cast<float>(state.dots_left) / static_cast<float>(maze.dot_count()),
          .chase = flag(is_chase(state)),
          .plays_ghost = flag(own.ghost != nullptr)};
}

}  // namespace pacman::agents
