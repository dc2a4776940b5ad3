#include "engine/house.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "engine/ghost_choice.hpp"
#include "engine/motion.hpp"

namespace pacman::engine {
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
void update_elroy(Game& game) {
  GameState& state = game.state;
  if (is_waiting(state.ghosts[clyde])) return;
  const auto& limits = game.level->elroy_dots;
  while (state.elroy < limits.size() && limits[state.elroy] > 0 &&
         state.dots_left <= game.maze.scaled(limits[state.elroy])) {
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

/// Down to the foot of its bed and up again, taken as a point that goes round a loop.
void bob(const House& house, Ghost& ghost, Pixel bed, int pixels) {
  if (house.bob == 0) return;
  const int span = 2 * house.bob;
  const int depth = std::clamp(ghost.position.y - bed.y + house.bob, 0, span);
  const int from = depth + only_if(ghost.direction != Direction::down, 2 * (span - depth));
  const int to = (from + pixels - 1) % (2 * span) + 1;
  ghost.direction = ghost.plan =
      static_cast<Direction>(only_if(to <= span, static_cast<int>(Direction::down)));
  ghost.position.y = static_cast<std::int16_t>(bed.y + house.bob - std::abs(to - span));
}

void set_out(const House& house, Ghost& ghost) {
  ghost.state = GhostState::roaming;
  ghost.position = house.exit;
  // From a double door it has half a tile to go, leftwards, before it can take any other way.
  ghost.direction = on_centre(house.exit) ? house.onward : Direction::left;
  ghost.plan = house.onward;
}

void leave(const House& house, Ghost& ghost, int pixels) {
  for (; pixels > 0 && ghost.state == GhostState::leaving; --pixels) {
    if (walk_towards(ghost, house.exit, !is_horizontal(house.outward))) set_out(house, ghost);
  }
}

void move_in_house(const House& house, GameState& state, int pixels) {
  for_each_bit(ghosts_inside(state), [&](int index) {
    Ghost& ghost = state.ghosts[index];
    is_waiting(ghost) ? bob(house, ghost, house.beds[index], pixels) : leave(house, ghost, pixels);
  });
}

Pixel floor_of(const House& house, int ghost) {
  return moved(house.beds[ghost], Direction::down, house.bob);
}

void revive(Game& game, int index) {
  GameState& state = game.state;
  Ghost& ghost = state.ghosts[index];
  const bool stays = index != blinky || !game.rules.release_by_dots;
  ghost.state = stays ? GhostState::waiting : GhostState::leaving;
  if (!game.rules.release_by_dots) ghost.counter = game.rules.revived_release_ticks;
  state.release_test_due = true;

  const auto in_fright = [](const Ghost& other) { return other.frightened || is_eyes(other); };
  if (std::ranges::none_of(state.ghosts, in_fright)) state.fright_left = 0;
}

bool dots_release(Game& game, int ghost) {
  GameState& state = game.state;
  if (!state.global_counter_on) {
    return state.ghosts[ghost].counter >= game.maze.scaled(game.level->release_dots[ghost]);
  }
  if (state.global_dots != game.maze.scaled(global_limits[ghost])) return false;
  if (ghost != clyde) return true;
  state.global_counter_on = false;
  state.global_dots = 0;
  state.release_test_due = true;
  return false;
}

/// If Pac-Man eats nothing for too long, the first in line is let out.
void count_idle_ticks(Game& game, int ticks) {
  game.state.idle_ticks = static_cast<std::uint8_t>(game.state.idle_ticks + ticks);
  if (game.state.idle_ticks < game.level->idle_ticks) return;
  game.state.idle_ticks = 0;
  if (Ghost* const first = first_waiting(game.state)) first->state = GhostState::leaving;
  update_elroy(game);
}

void count_down_waits(GameState& state, int ticks) {
  for (Ghost& ghost : state.ghosts) {
    if (!is_waiting(ghost)) continue;
    count_down(ghost.counter, ticks);
    if (ghost.counter == 0) ghost.state = GhostState::leaving;
  }
}

}  // namespace

void place_ghosts(Game& game) {
  constexpr std::array headings{Direction::left, Direction::down, Direction::up, Direction::up};
  GameState& state = game.state;
  const House& house = game.maze.house();
  for (int index = 0; index < ghost_count; ++index) {
    Ghost& ghost = state.ghosts[index];
    ghost = {
        .position = house.beds[index],
        .direction = headings[index],
        .plan = headings[index],
        .counter = game.rules.release_by_dots ? ghost.counter : game.rules.release_ticks[index]};
  }
  set_out(house, state.ghosts[blinky]);
  state.elroy = 0;
  state.idle_ticks = 0;
  state.global_dots = 0;
  state.house_beat = false;
  state.release_test_due = true;
}

void keep_blinky_in(Game& game) {
  const House& house = game.maze.house();
  Ghost& ghost = game.state.ghosts[blinky];
  ghost.state = GhostState::leaving;
  // Ahead of Pinky, whose bed he shares.
  ghost.position = moved(house.beds[blinky], house.outward, tile_size / 2);
  ghost.direction = ghost.plan = house.outward;
}

void count_dot(Game& game) {
  GameState& state = game.state;
  update_elroy(game);
  if (!game.rules.release_by_dots) return;
  state.idle_ticks = 0;
  Ghost* const first = first_waiting(state);
  if (state.global_counter_on) {
    ++state.global_dots;
  } else if (first != nullptr) {
    ++first->counter;
  }
  if (first != nullptr) state.release_test_due = true;
}

void test_releases(Game& game) {
  GameState& state = game.state;
  if (!state.release_test_due) return;
  state.release_test_due = false;
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    if (!is_waiting(state.ghosts[ghost])) continue;
    if (seat_steering_ghost(state, ghost) ||
        (game.rules.release_by_dots && dots_release(game, ghost))) {
      state.ghosts[ghost].state = GhostState::leaving;
    }
  }
  update_elroy(game);
}

void run_house_clock(Game& game, int ticks) {
  GameState& state = game.state;
  if (game.rules.release_by_dots) {
    count_idle_ticks(game, ticks);
  } else {
    count_down_waits(state, ticks);
  }
  const int beats = ticks + (state.house_beat ? 1 : 0);
  if (beats >= 2) move_in_house(game.maze.house(), state, beats / 2);
  state.house_beat = beats % 2 == 1;
}

int ticks_until_house_alarm(const Game& game) {
  const GameState& state = game.state;
  const bool by_dots = game.rules.release_by_dots;
  int ticks = by_dots ? game.level->idle_ticks - state.idle_ticks : INT_MAX;
  for (int index = 0; index < ghost_count; ++index) {
    const Ghost& ghost = state.ghosts[index];
    if (ghost.state == GhostState::entering)
      ticks = std::min(ticks, ticks_until_revival(game, index));
    if (!by_dots && is_waiting(ghost)) ticks = std::min<int>(ticks, ghost.counter);
    if (ghost.state != GhostState::leaving) continue;
    ticks = std::min(ticks, 2 * gap(game.maze, ghost.position, game.maze.house().exit) - 1);
  }
  return ticks;
}

int ticks_until_revival(const Game& game, int ghost) {
  const Pixel floor = floor_of(game.maze.house(), ghost);
  return (gap(game.maze, game.state.ghosts[ghost].position, floor) + 1) / 2;
}

void move_entering(Game& game, int ghost) {
  const House& house = game.maze.house();
  if (walk_towards(game.state.ghosts[ghost], floor_of(house, ghost),
                   is_horizontal(house.outward))) {
    revive(game, ghost);
  }
}

}  // namespace pacman::engine
