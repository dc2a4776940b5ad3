#include "engine/seat_bot.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include "maze/flood.hpp"
#include "random.hpp"
#include "steering.hpp"

namespace pacman::engine {
namespace {

/// What an energizer is to him just now.
enum class Appetite { saved, food, prize };

struct Prospect {
  int room = 0;        ///< Tiles that he can go before a threat could be there, up to the horizon.
  int food = INT_MAX;  ///< Tiles to the best of it.
};

/// What one Pac-Man can see of the ways out of a tile.
class Lookahead {
 public:
  Lookahead(const Maze& maze, const GameState& state, const Pacman& self, const Outlook& outlook)
      : maze_(maze),
        state_(state),
        self_(self),
        outlook_(outlook),
        among_rivals_(summary_of(state).rivals),
        among_spikes_(state.trouble.spikes != Trouble{}.spikes),
        appetite_(appetite()),
        threats_(maze) {
    spread_threats();
  }

  Prospect explore(Tile from, Direction way) const {
    const int horizon = outlook_.horizon;
    Prospect prospect;
    bool hemmed_in = false;
    Flood walk(maze_);
    walk.block(from);
    if (among_spikes_ && !can_eat()) {
      if (holds_spike(maze_.neighbour(from, way))) return {.room = -1};
      for (const Spike& spike : state_.trouble.spikes) {
        if (spike.age > 0) walk.block(tile_of(spike));
      }
    }
    walk.add(maze_.neighbour(from, way), 1);
    walk.run([&](Tile tile, int distance) {
      if (prospect.room == horizon && distance - outlook_.detour >= prospect.food) return false;
      if (distance <= horizon && (threats_.distance(tile) <= distance + 1 || holds_equal(tile))) {
        hemmed_in = true;
        return false;
      }
      const Cell& cell = maze_.cell(tile);
      const bool dot = has_dot(state_, cell.dot);
      prospect.room =
          dot && cell.energizer ? horizon : std::clamp(distance, prospect.room, horizon);
      if (dot && cell.energizer && appetite_ == Appetite::saved) return false;
      if (dot) prospect.food = std::min(prospect.food, distance);
      if (holds_prize(tile)) prospect.food = std::min(prospect.food, distance - outlook_.detour);
      return true;
    });
    // A dead end is worth entering while nothing is near its mouth.
    if (!hemmed_in && threats_.distance(from) > std::min(2 * prospect.room, horizon)) {
      prospect.room = horizon;
    }
    return prospect;
  }

 private:
  static int power_of(const Pacman& pacman) {
    return pacman.state == PacmanState::powered ? pacman.ticks_left : 0;
  }

  bool is_well_powered() const { return power_of(self_) > outlook_.spare_power; }

  bool is_stronger(const Pacman& rival) const {
    return !is_well_powered() && power_of(rival) > power_of(self_);
  }

  Appetite appetite() const {
    if (among_rivals_) return is_well_powered() ? Appetite::food : Appetite::prize;
    // The last dots may lie behind an energizer.
    if (outlook_.bait == 0 || state_.dots_left < maze_.dot_count() / 8) return Appetite::food;
    const auto drawn = std::ranges::count_if(state_.ghosts, [&](const Ghost& ghost) {
      return ghost.state == GhostState::roaming && !ghost.frightened &&
             squared_distance(tile_of(ghost.position), tile_of(self_.position)) <=
                 outlook_.bait * outlook_.bait;
    });
    return drawn >= 2 ? Appetite::prize : Appetite::saved;
  }

  bool can_eat() const { return state_.fright_left > 2 * outlook_.spare_fright; }
  bool is_edible(const Ghost& ghost) const { return ghost.frightened && can_eat(); }

  bool holds_spike(Tile tile) const {
    return std::ranges::any_of(state_.trouble.spikes, [tile](const Spike& spike) {
      return spike.age > 0 && tile_of(spike) == tile;
    });
  }

  void add_threat(const Ghost& ghost) {
    const Tile tile = tile_of(ghost.position);
    if (!outlook_.reads_headings || ghost.must_reverse) return threats_.add(tile, 0);
    threats_.block(tile);
    const DirectionSet ways = ways_on(maze_.cell(tile).exits, ghost.direction);
    for (const Direction way : all_directions) {
      if (contains(ways, way)) threats_.add(maze_.neighbour(tile, way), 1);
    }
  }

  /// Finds how soon a ghost or a stronger rival could be in each tile.
  void spread_threats() {
    for (const Ghost& ghost : state_.ghosts) {
      if (is_edible(ghost) || self_.state == PacmanState::safe) continue;
      if (ghost.state == GhostState::roaming) add_threat(ghost);
      if (ghost.state == GhostState::leaving) threats_.add(tile_of(maze_.house().exit), 1);
    }
    for (const Pacman& rival : state_.pacmen) {
      if (is_stronger(rival)) threats_.add(tile_of(rival.position), 0);
    }
    threats_.run([&](Tile, int distance) { return distance < outlook_.horizon; });
  }

  bool holds_prize(Tile tile) const {
    if (state_.fruit_left > 0 && tile == tile_of(maze_.fruit_place())) return true;
    const Cell& cell = maze_.cell(tile);
    const bool energizer = cell.energizer && has_dot(state_, cell.dot);
    return (energizer && appetite_ == Appetite::prize) || holds_prey(tile) ||
           (among_spikes_ && can_eat() && holds_spike(tile));
  }

  bool holds_prey(Tile tile) const {
    const auto is_meal = [&](const Ghost& ghost) {
      return is_edible(ghost) && tile_of(ghost.position) == tile;
    };
    const auto is_prey = [&](const Pacman& rival) {
      return rival.state == PacmanState::alive && tile_of(rival.position) == tile;
    };
    if (state_.fright_left > 0 && outlook_.hunts && std::ranges::any_of(state_.ghosts, is_meal))
      return true;
    return self_.state == PacmanState::powered && std::ranges::any_of(state_.pacmen, is_prey);
  }

  bool holds_equal(Tile tile) const {
    return among_rivals_ && std::ranges::any_of(state_.pacmen, [&](const Pacman& rival) {
             return &rival != &self_ && rival.state == self_.state &&
                    tile_of(rival.position) == tile;
           });
  }

  const Maze& maze_;
  const GameState& state_;
  const Pacman& self_;
  const Outlook& outlook_;
  bool among_rivals_;
  bool among_spikes_;
  Appetite appetite_;
  Flood threats_;
};

}  // namespace

Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook) {
  const Pacman& self = state.pacmen[pacman];
  const Lookahead lookahead(maze, state, self, outlook);
  const Tile from = turning_tile(rules, maze, self);
  std::uint32_t whims = state.seed ^ (state.round << 16U | pacman << 12U | state.dots_left);
  Direction best = self.direction;
  std::tuple best_merit{-2, 0, false, 0};
  for (const Direction way : all_directions) {
    if (!contains(maze.cell(from).exits, way)) continue;
    const Prospect prospect = lookahead.explore(from, way);
    const int whim = draw(whims, 256);  // Settles ties, differently for each player and round.
    const std::tuple merit{prospect.room, -prospect.food, way != opposite(self.direction), whim};
    if (merit > best_merit) {
      best_merit = merit;
      best = way;
    }
  }
  return best;
}

}  // namespace pacman::engine
