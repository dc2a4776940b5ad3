#include "engine/seat_bot.hpp"

#include <algorithm>
#include <climits>
#include <tuple>

#include "engine/motion.hpp"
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
  Lookahead(const Maze& maze, const GameState& state, const Pacman& self, const Outlook& outlook,
            Tile from)
      : maze_(maze),
        state_(state),
        self_(self),
        outlook_(outlook),
        among_rivals_(summary_of(state).rivals),
        appetite_(appetite()),
        from_(from),
        threats_(maze) {
    spread_threats();
    mark_things();
  }

  /// It gives up on a way that cannot be as good as `best`.
  Prospect explore(Direction way, Prospect best) const {
    using enum Flood::Next;
    const int horizon = outlook_.horizon;
    const int food_to_beat = best.room == horizon ? best.food : INT_MAX;
    Prospect prospect;
    bool hemmed_in = false;
    Flood walk(maze_);
    walk.block(from_);
    const Tile first = maze_.neighbour(from_, way);
    for (const Spike& spike : state_.trouble.spikes) {
      if (spike.age == 0 || can_eat()) continue;
      if (tile_of(spike) == first) return {.room = -1};
      walk.block(tile_of(spike));
    }
    walk.add(first, 1);
    walk.run([&](int node, int distance) {
      const int best_to_come = std::min(distance, std::max(distance, to_prize_) - outlook_.detour);
      if (prospect.room == horizon && best_to_come >= prospect.food) return stop;
      if (std::min(best_to_come, prospect.food) > food_to_beat) return stop;
      const unsigned marks = marks_[node];
      if (distance <= horizon &&
          (threats_.distance(node) <= distance + 1 || (marks & equal) != 0)) {
        hemmed_in = true;
        return no_further;
      }
      prospect.room =
          (marks & energizer) != 0 ? horizon : std::clamp(distance, prospect.room, horizon);
      if ((marks & energizer) != 0 && appetite_ == Appetite::saved) return no_further;
      const bool dot = node <= maze_.dot_count() && has_dot(state_, node - 1);
      if (dot) prospect.food = std::min(prospect.food, distance);
      if ((marks & prize) != 0) prospect.food = std::min(prospect.food, distance - outlook_.detour);
      return onward;
    });
    // A dead end is worth entering while nothing is near its mouth.
    if (!hemmed_in && threats_.distance(from_) > std::min(2 * prospect.room, horizon)) {
      prospect.room = horizon;
    }
    return prospect;
  }

 private:
  /// What a tile holds. An equal is a rival whom he would bounce off.
  enum Mark : std::uint8_t { energizer = 1, prize = 2, equal = 4 };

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
    threats_.run(outlook_.horizon);
  }

  void mark(Tile tile, Mark mark) { marks_[maze_.node_of(tile)] |= mark; }

  void mark_prize(Tile tile) {
    mark(tile, prize);
    to_prize_ = std::min(to_prize_, gap(maze_, centre_of(from_), centre_of(tile)) / tile_size);
  }

  void mark_things() {
    std::fill_n(marks_.begin(), maze_.nodes().size(), 0);
    if (state_.fruit_left > 0) mark_prize(tile_of(maze_.fruit_place()));
    for (const int dot : maze_.energizers()) {
      if (!has_dot(state_, dot)) continue;
      mark(maze_.dots()[dot].tile, energizer);
      if (appetite_ == Appetite::prize) mark_prize(maze_.dots()[dot].tile);
    }
    for (const Pacman& rival : state_.pacmen) {
      if (self_.state == PacmanState::powered && rival.state == PacmanState::alive)
        mark_prize(tile_of(rival.position));
      if (among_rivals_ && &rival != &self_ && rival.state == self_.state)
        mark(tile_of(rival.position), equal);
    }
    if (!can_eat()) return;
    for (const Ghost& ghost : state_.ghosts) {
      if (ghost.frightened && outlook_.hunts) mark_prize(tile_of(ghost.position));
    }
    for (const Spike& spike : state_.trouble.spikes) {
      if (spike.age > 0) mark_prize(tile_of(spike));
    }
  }

  const Maze& maze_;
  const GameState& state_;
  const Pacman& self_;
  const Outlook& outlook_;
  bool among_rivals_;
  Appetite appetite_;
  Tile from_;
  Flood threats_;
  int to_prize_ = INT_MAX;  ///< No walk to one is shorter.
  std::array<std::uint8_t, Maze::max_cells> marks_;
};

}  // namespace

Direction seat_bot_turn(const Rules& rules, const Maze& maze, const GameState& state, int pacman,
                        const Outlook& outlook) {
  const Pacman& self = state.pacmen[pacman];
  const Tile from = turning_tile(rules, maze, self);
  const Lookahead lookahead(maze, state, self, outlook, from);
  const DirectionSet exits = maze.cell(from).exits;
  // They settle ties, differently for each player and round.
  std::array<int, all_directions.size()> whims{};
  std::uint32_t generator = state.seed ^ (state.round << 16U | pacman << 12U | state.dots_left);
  for_each_bit(exits, [&](int way) { whims[way] = draw(generator, 256); });

  Direction best = self.direction;
  Prospect best_prospect{.room = -2};
  const auto merit = [&](Direction way, Prospect prospect) {
    const int number = static_cast<int>(way);
    return std::tuple(prospect.room, -prospect.food, way != opposite(self.direction), whims[number],
                      -number);
  };
  const auto consider = [&](int number) {
    const Direction way = all_directions[number];
    const Prospect prospect = lookahead.explore(way, best_prospect);
    if (merit(way, prospect) < merit(best, best_prospect)) return;
    best = way;
    best_prospect = prospect;
  };
  // The way that he has chosen already is likely to be the best, and then cuts the others short.
  const DirectionSet chosen =
      exits & only(state.seats[seat_of_pacman(state, pacman).value_or(0)].turn);
  for_each_bit(chosen, consider);
  for_each_bit(exits ^ chosen, consider);
  return best;
}

}  // namespace pacman::engine
