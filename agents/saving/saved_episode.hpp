#pragma once

// An episode as bytes, from which any process can carry on with it.

#include <cstdint>
#include <span>
#include <vector>

#include <pacman/agents/environment.hpp>

namespace pacman::agents {

std::vector<std::uint8_t> encode_episode(const Episode& episode);

/// Takes any bytes. Throws InputError, or returns an episode that is safe to restore and to step.
Episode decode_episode(std::span<const std::uint8_t> bytes);

}  // namespace pacman::agents
