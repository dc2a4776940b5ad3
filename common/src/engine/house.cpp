#include "engine/house.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/ghost_choice.hpp"
#include "engine/words.hpp"

namespace pacman {
namespace {

/// What the global counter must equal to free Pinky, to free Inky, and to switch itself off.
constexpr std::array<int, ghost_count> global_limits{0, 7, 17, 32};

bool is_waiting(const Ghost& ghost) { return ghost.state == GhostState::waiting; }

Ghost* first_waiting(GameState& state) {
  for (int ghost = pinky; ghost <= clyde; ++ghost) {
    if (is_waiting(state.ghosts[ghost])) return &state.ghosts[ghost];
  }
  return nullptr;
}

/// A stage holds for the rest of the life, but none can begin while Clyde waits.
void update_elroy(const Rules& rules, const Maze& maze, GameState& state) {
  if (is_waiting(state.ghosts[clyde])) return;
  const auto& limits = rules.level(state.level).elroy_dots;
  while (state.elroy < limits.size() && limits[state.elroy] > 0 &&
         state.dots_left <= maze.scaled(limits[state.elroy])) {
    ++state.elroy;
  }
}

void walk(Ghost& ghost, Direction way) {
  ghost.direction = ghost.plan = way;
  ghost.position = moved(ghost.position, way);
}

/// A pixel towards `goal`, finishing one axis before the other. True on arrival.
bool walk_towards(Ghost& ghost, Pixel goal, bool sideways_first) {
  const Pixel at = ghost.position;
  if (at.x != goal.x && (sideways_first || at.y == goal.y)) {
    walk(ghost, at.x < goal.x ? Direction::right : Direction::left);
  } else if (at.y != goal.y) {
    walk(ghost, at.y < goal.y ? Direction::down : Direction::up);
  }
  return ghost.position == goal;
}

/// Up to either end of its bed and back, taken as a point that goes round a loop.
void bob(const House& house, Ghost& ghost, Pixel bed, int pixels) {
  const int span = 2 * house.bob;
  const int depth = std::clamp(ghost.position.y - bed.y + house.bob, 0, span);
  const int rising = ghost.direction != Direction::down ? 1 : 0;
  const int from = depth + rising * 2 * (span - depth);
  const int to = (from + pixels - 1) % (2 * span) + 1;
  ghost.direction = ghost.plan = to <= span ? Direction::down : Direction::up;
  const int y = bed.y + house.bob - std::abs(to - span);
  ghost.position = word_step(ghost.position, Direction::down, y - ghost.position.y);
}

void set_out(const House& house, Ghost& ghost) {
  ghost.state = GhostState::roaming;
  ghost.position = house.exit;
  // From a double door it has half a tile to go, leftwards, before it can take any other way.
  ghost.direction = on_centre(house.exit) ? house.onward : Direction::left;
  ghost.plan = house.onward;
}

[[gnu::noinline]] void leave(const House& house, Ghost& ghost, int pixels) {
  for (int pixel = 0; pixel < pixels; ++pixel) {
    if (walk_towards(ghost, house.exit, !is_horizontal(house.outward)))
      return set_out(house, ghost);
  }
}

void revive(const Rules& rules, GameState& state, int ghost) {
  Ghost& actor = state.ghosts[ghost];
  const bool stays = ghost != blinky || !rules.release_by_dots;
  actor.state = stays ? GhostState::waiting : GhostState::leaving;
  if (!rules.release_by_dots) actor.counter = rules.revived_release_ticks;
  state.release_test_due = true;

  const auto in_fright = [](const Ghost& other) { return other.frightened || is_eyes(other); };
  if (std::ranges::none_of(state.ghosts, in_fright)) state.fright_left = 0;
}

bool dots_release(const Rules& rules, const Maze& maze, GameState& state, int ghost) {
  if (!state.global_counter_on) {
    return state.ghosts[ghost].counter >= maze.scaled(rules.level(state.level).release_dots[ghost]);
  }
  if (state.global_dots != maze.scaled(global_limits[ghost])) return false;
  if (ghost != clyde) return true;
  state.global_counter_on = false;
  state.global_dots = 0;
  state.release_test_due = true;
  return false;
}

}  // namespace

void place_ghosts(const Rules& rules, const Maze& maze, GameState& state) {
  constexpr std::array headings{Direction::left, Direction::down, Direction::up, Direction::up};
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    Ghost& actor = state.ghosts[ghost];
    actor = {.position = maze.house().beds[ghost],
             .direction = headings[ghost],
             .plan = headings[ghost],
             .counter = rules.release_by_dots ? actor.counter : rules.release_ticks[ghost]};
  }
  set_out(maze.house(), state.ghosts[blinky]);
  state.elroy = 0;
  state.idle_ticks = 0;
  state.global_dots = 0;
  state.house_beat = false;
  state.release_test_due = true;
}

void count_dot(const Rules& rules, const Maze& maze, GameState& state) {
  update_elroy(rules, maze, state);
  if (!rules.release_by_dots) return;
  state.idle_ticks = 0;
  Ghost* const first = first_waiting(state);
  if (state.global_counter_on) {
    ++state.global_dots;
  } else if (first != nullptr) {
    ++first->counter;
  }
  if (first != nullptr) state.release_test_due = true;
}

void test_releases(const Rules& rules, const Maze& maze, GameState& state) {
  state.release_test_due = false;
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    if (!is_waiting(state.ghosts[ghost])) continue;
    if (steering_seat(state, ghost) ||
        (rules.release_by_dots && dots_release(rules, maze, state, ghost))) {
      state.ghosts[ghost].state = GhostState::leaving;
    }
  }
  update_elroy(rules, maze, state);
}

void release_first_waiting(const Rules& rules, const Maze& maze, GameState& state) {
  state.idle_ticks = 0;
  if (Ghost* const first = first_waiting(state)) first->state = GhostState::leaving;
  update_elroy(rules, maze, state);
}

void count_down_waits(GameState& state, int ticks) {
  for (Ghost& ghost : state.ghosts) {
    if (!is_waiting(ghost)) continue;
    ghost.counter = static_cast<std::uint16_t>(std::max(ghost.counter - ticks, 0));
    if (ghost.counter == 0) ghost.state = GhostState::leaving;
  }
}

void move_in_house(const House& house, GameState& state, int pixels) {
  if (pixels == 0) return;
  each_ghost([&](int index) {
    Ghost& ghost = state.ghosts[index];
    if (ghost.state > GhostState::leaving) return;
    if (!is_waiting(ghost)) return leave(house, ghost, pixels);
    if (house.bob > 0) bob(house, ghost, house.beds[index], pixels);
  });
}

void move_entering(const Rules& rules, const Maze& maze, GameState& state, int ghost) {
  const House& house = maze.house();
  const Pixel floor = moved(house.beds[ghost], Direction::down, house.bob);
  if (walk_towards(state.ghosts[ghost], floor, is_horizontal(house.outward))) {
    revive(rules, state, ghost);
  }
}

}  // namespace pacman
