#include "bots/greedy.hpp"

#include "engine/ghost_bot.hpp"
#include "engine/seat_bot.hpp"

namespace pacman {

Direction greedy_pacman_turn(const Rules& rules, const Maze& maze, const GameState& state,
                             int pacman) {
  constexpr Outlook outlook{.horizon = 10, .detour = 8, .spare_fright = ticks_per_second};
  return engine::seat_bot_turn(rules, maze, state, pacman, outlook);
}

Direction greedy_ghost_turn(const Maze& maze, const GameState& state, int ghost) {
  return engine::ghost_bot_turn(maze, state, ghost, tile_of(state.pacmen[0].position),
                                Approach::flanking);
}

}  // namespace pacman
