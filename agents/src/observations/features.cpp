#include "observations/features.hpp"

#include <algorithm>

#include "observations/spread_bits.hpp"
#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

constexpr std::uint8_t far = Distances::far;
constexpr int ample_room = 16;

constexpr auto nearness = [] {
  std::array<float, far + 1> table{};
  for (int tiles = 0; tiles < far; ++tiles) table[tiles] = 4.0F / static_cast<float>(4 + tiles);
  return table;
}();

enum class Relation : std::uint8_t { threat, prey, peer };

Relation relation_to(const Ghost& other, OwnActor own) {
  if (own.ghost != nullptr) return Relation::peer;
  return other.frightened ? Relation::prey : Relation::threat;
}

Relation relation_to(const Pacman& other, OwnActor own) {
  if (own.ghost != nullptr) return own.ghost->frightened ? Relation::threat : Relation::prey;
  if (power_of(other) > 0 && own.pacman->state != PacmanState::powered) return Relation::threat;
  if (power_of(*own.pacman) > 0 && other.state != PacmanState::powered) return Relation::prey;
  return Relation::peer;
}

/// The maze as seen from one tile. Its loops over every place have no branches, so that compilers
/// turn them into vector instructions: a place is left out of a minimum by or-ing `far` into it.
class Survey {
 public:
  Survey(const Maze& maze, const Distances& distances, const GameState& state, Tile origin)
      : maze_(maze),
        distances_(distances),
        state_(state),
        origin_(origin),
        from_origin_(distances.from(origin)) {
    std::fill_n(from_threats_.begin(), distances.places(), far);
    std::fill_n(no_dot_.begin(), distances.places(), far);
    spread_bits<std::uint8_t, far, 0>(state, maze.dot_count(), no_dot_.data());
  }

  /// Call this for every other actor before `look`.
  void add(Relation relation, Tile tile, Direction heading) {
    const std::uint8_t* from_actor = distances_.from(tile);
    const int place = distances_.place_of(tile);
    const bool at_wall = !contains(maze_.cell(tile).exits, heading);
    const int next_place =
        distances_.place_of(maze_.neighbour(tile, at_wall ? Direction::none : heading));
    others_[other_count_++] = {relation, place, from_origin_[next_place] <= from_origin_[place]};
    if (relation != Relation::threat) return;
    const int places = distances_.places();
    for (int each = 0; each < places; ++each) {
      from_threats_[each] = least(from_threats_[each], from_actor[each]);
    }
  }

  void look(Direction way, WayFeatures& out) const {
    const std::uint8_t* from_next = distances_.from(maze_.neighbour(origin_, way));
    look_at_tiles(from_next, out);

    const auto see = [&](int place, float& feature) {
      const std::uint8_t tiles = from_origin_[place];
      const bool this_way = from_next[place] < tiles || tiles == 0;
      feature = std::max(feature, nearness[this_way ? tiles : far]);
    };
    for (const int place : distances_.energizers()) {
      if (has_dot(state_, place)) see(place, out.energizer);
    }
    if (state_.fruit_left > 0) see(distances_.place_of(tile_of(maze_.fruit_place())), out.fruit);
    for (const Other& other : std::span(others_.data(), other_count_)) {
      switch (other.relation) {
        case Relation::prey: see(other.place, out.prey); break;
        case Relation::peer: see(other.place, out.peer); break;
        case Relation::threat:
          see(other.place, out.threat);
          if (other.oncoming) see(other.place, out.oncoming_threat);
      }
    }
  }

 private:
  struct Other {
    Relation relation;
    int place;
    bool oncoming;
  };

  static std::uint8_t least(int a, int b) {
    return std::min(static_cast<std::uint8_t>(a), static_cast<std::uint8_t>(b));
  }

  void look_at_tiles(const std::uint8_t* from_next, WayFeatures& out) const {
    std::uint8_t dot = far;
    std::uint8_t safe_dot = far;
    std::uint8_t unsafe_tile = far;
    std::uint8_t room = 0;
    const int places = distances_.places();
    for (int place = 0; place < places; ++place) {
      const std::uint8_t tiles = from_origin_[place];
      const std::uint8_t elsewhere = from_next[place] >= tiles ? far : 0;
      const std::uint8_t unsafe = tiles >= from_threats_[place] ? far : 0;
      dot = least(dot, tiles | elsewhere | no_dot_[place]);
      safe_dot = least(safe_dot, tiles | elsewhere | no_dot_[place] | unsafe);
      unsafe_tile = least(unsafe_tile, tiles | elsewhere | ~unsafe);
      room = std::max(room, static_cast<std::uint8_t>(tiles & ~(elsewhere | unsafe)));
    }
    out.dot = nearness[dot];
    out.safe_dot = nearness[safe_dot];
    out.unsafe_tile = nearness[unsafe_tile];
    out.room = static_cast<float>(std::min<int>(room, ample_room)) / ample_room;
  }

  const Maze& maze_;
  const Distances& distances_;
  const GameState& state_;
  Tile origin_;
  const std::uint8_t* from_origin_;
  std::size_t other_count_ = 0;
  std::array<Other, max_pacmen + ghost_count> others_;
  std::array<std::uint8_t, Maze::max_cells> from_threats_;
  std::array<std::uint8_t, Maze::max_cells> no_dot_;
};

/// Eyes and waiting ghosts are left out, and one that is leaving counts as at the door already.
void add_others(Survey& survey, const Maze& maze, const GameState& state, OwnActor own) {
  for (const Ghost& ghost : state.ghosts) {
    if (&ghost == own.ghost) continue;
    if (ghost.state == GhostState::roaming) {
      survey.add(relation_to(ghost, own), tile_of(ghost.position), ghost.direction);
    } else if (ghost.state == GhostState::leaving) {
      survey.add(relation_to(ghost, own), tile_of(maze.house().exit), Direction::none);
    }
  }
  for (const Pacman& pacman : state.pacmen) {
    if (&pacman == own.pacman || !is_alive(pacman)) continue;
    survey.add(relation_to(pacman, own), tile_of(pacman.position), pacman.direction);
  }
}

}  // namespace

Features features_of(const Rules& rules, const Maze& maze, const Distances& distances,
                     const GameState& state, int seat) {
  const OwnActor own = actor_of(state, seat);
  Features features{
      .fright = fright_of(state),
      .power = own.pacman != nullptr ? power_of(*own.pacman) : 0,
      .dots_left = static_cast<float>(state.dots_left) / static_cast<float>(maze.dot_count()),
      .chase = static_cast<float>(is_chase(state)),
      .plays_ghost = static_cast<float>(own.ghost != nullptr)};
  const Viewpoint viewpoint = viewpoint_of(rules, maze, own);
  if (viewpoint.open_ways == 0) return features;

  Survey survey(maze, distances, state, viewpoint.tile);
  add_others(survey, maze, state, own);
  float nearest_dot = nearness[far - 1];
  for (const Direction way : all_directions) {
    WayFeatures& seen = features.ways[static_cast<int>(way)];
    seen.open = contains(viewpoint.open_ways, way);
    seen.straight_on = way == viewpoint.heading;
    if (contains(maze.cell(viewpoint.tile).exits, way)) survey.look(way, seen);
    nearest_dot = std::max(nearest_dot, seen.dot);
  }
  for (WayFeatures& seen : features.ways) seen.has_nearest_dot = seen.dot == nearest_dot;
  return features;
}

}  // namespace pacman::agents
