#pragma once

// A game's options as the Options table of state.fbs, which states and replays' headers both hold.

#include <pacman/options.hpp>

#include "state_generated.h"

namespace pacman::protocol {

/// Writes nothing for the standard ones.
inline flatbuffers::Offset<wire::game::Options> write_options(
    flatbuffers::FlatBufferBuilder& builder, const GameOptions& options) {
  if (options == GameOptions{}) return {};
  return wire::game::CreateOptions(
      builder, static_cast<std::uint8_t>(options.lives), static_cast<std::uint16_t>(options.target),
      static_cast<std::uint8_t>(options.rounds), static_cast<std::int8_t>(options.bots),
      static_cast<std::uint8_t>(options.skill), static_cast<std::uint8_t>(options.sight));
}

/// They have yet to be checked with `is_valid`.
inline GameOptions read_options(const wire::game::Options* options) {
  if (options == nullptr) return {};
  return {.lives = options->lives(),
          .target = options->target(),
          .rounds = options->rounds(),
          .bots = options->bots(),
          .skill = static_cast<Skill>(options->skill()),
          .sight = static_cast<Sight>(options->sight())};
}

}  // namespace pacman::protocol
