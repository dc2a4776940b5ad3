#include "bots/search.hpp"

#include <algorithm>
#include <bitset>
#include <vector>

#include <pacman/step.hpp>

#include "bots/food.hpp"
#include "engine/seat_bot.hpp"
#include "maze/flood.hpp"

namespace pacman {
namespace {

struct Effort {
  std::size_t width;
  int depth;  ///< In tiles.
};
constexpr Effort full_effort{32, 32};
/// A tick costs far more when the rules' own bots think inside it.
constexpr Effort effort_among_bots{10, 14};

/// Long enough to cross a tile at the lowest speed, after an energizer and four ghosts.
constexpr int max_ticks_a_tile = 20 + ghost_count * duration::ghost_eaten;
/// What a dot is worth at each depth after it is eaten, over its points: clearing comes first.
constexpr int dot_bonus = 40;

struct Future {
  GameState state;
  Direction first = Direction::none;
  std::int64_t merit = 0;  ///< Summed over every depth, so that sooner is better.
};

class Search {
 public:
  Search(const Rules& rules, const Maze& maze, const GameState& root, int seat, int pacman)
      : rules_(rules),
        maze_(maze),
        root_(root),
        seat_(seat),
        pacman_(pacman),
        to_food_(distances_to_dots(maze, root)) {}

  Direction run() {
    const Effort effort =
        bots_in_maze(root_.mode, root_.options, 1) > 0 ? effort_among_bots : full_effort;
    std::vector<Future> beam{{root_}};
    std::vector<Future> children;
    for (int depth = 0; depth < effort.depth; ++depth) {
      children.clear();
      for (const Future& parent : beam) expand(parent, children);
      if (children.empty()) break;  // Doomed: the last beam lasts longest.
      const auto won =
          std::ranges::find_if(children, [&](const Future& f) { return has_won(f.state); });
      if (won != children.end()) return won->first;
      select(children, effort.width, beam);
    }
    return beam.front().first;
  }

 private:
  Tile place(const GameState& state) const {
    return engine::turning_tile(rules_, maze_, state.pacmen[pacman_]);
  }

  static bool is_live(const GameState& state) {
    return state.phase == Phase::playing || state.phase == Phase::frozen;
  }

  bool has_won(const GameState& state) const {
    return !is_live(state) && (state.victor == seat_ || !summary_of(state).round);
  }

  void expand(const Future& parent, std::vector<Future>& children) const {
    if (!is_live(parent.state)) return;
    const Tile from = place(parent.state);
    for (const Direction way : all_directions) {
      if (!contains(maze_.cell(from).exits, way)) continue;
      Future& child = children.emplace_back(parent);
      if (child.first == Direction::none) child.first = way;
      if (cross_tile(child.state, from, way)) {
        child.merit += merit_of(child.state);
      } else {
        children.pop_back();
      }
    }
  }

  /// False if it is the death of him.
  bool cross_tile(GameState& state, Tile from, Direction way) const {
    Inputs inputs;
    inputs.seats[seat_].turn = way;
    for (int tick = 0; tick < max_ticks_a_tile && is_live(state) && place(state) == from; ++tick) {
      advance(rules_, maze_, state, inputs);
      inputs.seats[seat_].turn = Direction::none;
      if (!is_alive(state.pacmen[pacman_])) return false;
    }
    return true;
  }

  std::int64_t merit_of(const GameState& state) const {
    const int dots = std::max(0, root_.dots_left - state.dots_left);
    const std::uint32_t points = state.seats[seat_].score - root_.seats[seat_].score;
    const int hunger = dots > 0 ? 0 : to_food_.distance(place(state));
    return std::int64_t{points} + dots * dot_bonus - hunger;
  }

  /// Keeps the best, but only one for each tile and heading, or they would all share one trap.
  void select(const std::vector<Future>& children, std::size_t width,
              std::vector<Future>& beam) const {
    std::vector<const Future*> ranked;
    ranked.reserve(children.size());
    for (const Future& child : children) ranked.push_back(&child);
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const Future* a, const Future* b) { return a->merit > b->merit; });

    std::bitset<std::size_t{Maze::max_cells} * 4> taken;
    beam.clear();
    for (const Future* child : ranked) {
      const auto heading = static_cast<int>(child->state.pacmen[pacman_].direction);
      const int key = Maze::index_of(place(child->state)) * 4 + heading;
      if (taken[key]) continue;
      taken[key] = true;
      beam.push_back(*child);
      if (beam.size() == width) break;
    }
  }

  const Rules& rules_;
  const Maze& maze_;
  const GameState& root_;
  int seat_;
  int pacman_;
  Flood to_food_;
};

}  // namespace

Direction search_turn(const Rules& rules, const Maze& maze, const GameState& state, int seat,
                      int pacman) {
  return Search(rules, maze, state, seat, pacman).run();
}

}  // namespace pacman
