#include "engine/ghosts.hpp"

#include <algorithm>
#include <utility>

#include "engine/ghost_choice.hpp"
#include "engine/house.hpp"
#include "engine/motion.hpp"

namespace pacman::engine {
namespace {

constexpr int frightened_gait = 3;
constexpr int tunnel_gait = 4;

bool is_slowed(const Game& game, Pixel place) {
  if (!game.maze.cell_under(place).slow) return false;
  return game.rules.slow_out_of_sight || (place.x >= 0 && place.x < game.maze.width() * tile_size);
}

/// A person's ghost takes the buffered turn or goes straight on, but never stops or turns back.
Direction steered_way(const Ghost& ghost, Direction turn, DirectionSet exits) {
  const DirectionSet ways = ways_on(exits, ghost.direction);
  if (contains(ways, turn)) return turn;
  return contains(ways, ghost.direction) ? ghost.direction : Direction::none;
}

void turn_ghost(Game& game, int index) {
  Ghost& ghost = game.state.ghosts[index];
  const Tile tile = tile_of(ghost.position);
  const DirectionSet exits = game.maze.cell(tile).exits;
  const auto seat = is_eyes(ghost) ? std::nullopt : seat_steering_ghost(game.state, index);
  Direction way = seat ? steered_way(ghost, game.state.seats[*seat].turn, exits)
                       : committed_way(game.rules, ghost, exits);
  if (way == Direction::none) way = choose_way(game, index, tile);
  ghost.direction = ghost.plan = way;
  ghost.must_reverse = false;
  if (game.rules.ghosts_plan_ahead && !seat) game.must_plan |= 1U << index;
}

void step_ghost(Game& game, int index) {
  Ghost& ghost = game.state.ghosts[index];
  if (on_centre(ghost.position)) turn_ghost(game, index);
  ghost.position = stepped(game.maze, ghost.position, ghost.direction);
}

int ghost_gait(const Game& game, int index) {
  const Ghost& ghost = game.state.ghosts[index];
  if (is_slowed(game, ghost.position)) return tunnel_gait;
  return std::max(only_if(ghost.frightened, frightened_gait),
                  only_if(index == blinky, game.state.elroy));
}

void plan_turn(Game& game, int index) {
  Ghost& ghost = game.state.ghosts[index];
  if (ghost.state != GhostState::roaming && ghost.state != GhostState::eyes) return;
  const Tile ahead = game.maze.neighbour(tile_of(ghost.position), ghost.direction);
  ghost.plan = choose_way(game, index, ahead);
}

}  // namespace

Stride ghost_stride(Game& game, int ghost) {
  const int gait = ghost_gait(game, ghost);
  return {&game.level->ghost_speed[gait], &game.state.ghosts[ghost].pace[gait]};
}

void move_ghosts(Game& game) {
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    if (game.state.ghosts[ghost].state == GhostState::roaming) move_ghost(game, ghost);
  }
}

void move_ghost(Game& game, int ghost) {
  if (takes_step(ghost_stride(game, ghost))) step_ghost(game, ghost);
}

void move_eaten_ghost(Game& game, int index) {
  Ghost& ghost = game.state.ghosts[index];
  if (ghost.state == GhostState::entering) return move_entering(game, index);
  step_ghost(game, index);
  if (ghost.position == game.maze.house().exit) ghost.state = GhostState::entering;
}

void move_eyes(Game& game) {
  const GameState& state = game.state;
  for (int ghost = 0; ghost < ghost_count; ++ghost) {
    if (!is_eyes(state.ghosts[ghost])) continue;
    const bool shows_points = state.phase == Phase::frozen && ghost == state.events.eaten_ghost;
    if (!shows_points) move_eaten_ghost(game, ghost);
  }
}

void plan_turns(Game& game) {
  for_each_bit(std::exchange(game.must_plan, 0), [&](int ghost) { plan_turn(game, ghost); });
}

void signal_reversal(Game& game) {
  for (Ghost& ghost : game.state.ghosts) ghost.must_reverse = game.rules.forced_reversals;
}

}  // namespace pacman::engine
