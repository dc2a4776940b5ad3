#pragma once

#include <pacman/state.hpp>

namespace pacman {

/// For a lone player in coop: runs, all at once, as many as it can of the next `most` ticks, and
/// returns how many. It takes only ticks in which Pac-Man keeps his tile and heading, no ghost can
/// reach him and no timer runs out. Nobody then affects anybody else, so each ghost can skip from
/// centre to centre. A test holds it to the results of play_tick.
int coast(const Rules& rules, const Maze& maze, GameState& state, int most);

}  // namespace pacman
