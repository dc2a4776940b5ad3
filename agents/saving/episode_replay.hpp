#pragma once

// An episode as a replay file, for the window to play.

#include <cstdint>
#include <vector>

#include <pacman/agents/environment.hpp>

namespace pacman::agents {

/// From the start of the game to where the episode stands, and on to the end of any death or other
/// sequence that is under way there. `start_time` is in Unix seconds. Throws InputError if the
/// episode was not recorded.
std::vector<std::uint8_t> replay_of(const Episode& episode, std::int64_t start_time);

/// From its recording, as far as the tick of its state.
Lockstep play_knockout_again(const Episode& episode, const Lockstep::Watcher& watch = {});

}  // namespace pacman::agents
