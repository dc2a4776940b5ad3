#include "engine/collisions.hpp"

#include <algorithm>

#include "engine/catches.hpp"
#include "engine/meals.hpp"
#include "engine/motion.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"

namespace pacman::engine {
namespace {

void eat_ghost(Game& game, int pacman, int index) {
  GameState& state = game.state;
  Ghost& ghost = state.ghosts[index];
  const bool at_door =
      ghost.state != GhostState::roaming || ghost.position == game.maze.house().exit;
  ghost.state = at_door ? GhostState::entering : GhostState::eyes;
  ghost.frightened = false;

  const int points = first_ghost_points << state.ghosts_eaten;
  game.hooks.on_ghost_eaten(game);
  if (state.ghosts_eaten < ghost_count - 1) ++state.ghosts_eaten;
  award(game, owner_of_pacman(game, pacman), points);
  note_eaten_ghost(game, pacman, index);
  ++state.events.ghosts;
  state.events.eaten_ghost = static_cast<std::uint8_t>(index);
  state.events.ghost_place = ghost.position;
  state.events.ghost_points = static_cast<std::uint16_t>(points);
  if (game.hooks.stops_play(game)) enter(state, Phase::frozen, duration::ghost_eaten);
}

bool can_be_caught(const Game& game, int pacman) {
  return game.state.pacmen[pacman].state != PacmanState::safe && !is_cleared(game) &&
         !game.is_spared(pacman);
}

/// False if he passes through it. Out of line, since its hooks would slow the search for one.
[[gnu::noinline]] bool meet_ghost(Game& game, int pacman, int ghost) {
  if (game.state.ghosts[ghost].frightened) {
    eat_ghost(game, pacman, ghost);
    return true;
  }
  if (!can_be_caught(game, pacman)) return false;
  note_catch(game, ghost, pacman);
  game.hooks.on_catch(game, ghost);
  kill_pacman(game, pacman);
  return true;
}

void meet_ghosts(Game& game, int index) {
  const Pacman& pacman = game.state.pacmen[index];
  for (int ghost = clyde; ghost >= blinky; --ghost) {
    const Ghost& other = game.state.ghosts[ghost];
    if (!same_tile(other.position, pacman.position) || is_eyes(other)) continue;
    if (meet_ghost(game, index, ghost)) return;
  }
}

}  // namespace

bool has_one_pacman(const Game& game) {
  return std::ranges::count_if(game.state.pacmen, on_board) <= 1;
}

void test_collisions(Game& game) {
  for (const int pacman : game.lineup) {
    if (game.state.phase != Phase::playing) return;
    if (is_alive(game.state.pacmen[pacman])) meet_ghosts(game, pacman);
  }
}

void kill_pacman(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  ++game.state.events.deaths;
  pacman.state = PacmanState::dying;
  pacman.ticks_left = duration::death_in_company;
  if (game.hooks.stops_play(game)) enter(game.state, Phase::dying, duration::death);
}

}  // namespace pacman::engine
