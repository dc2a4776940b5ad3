#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include <pacman/geometry.hpp>

namespace pacman {

inline constexpr std::size_t max_script_bytes = std::size_t{16} << 20U;

/// The turn given to the step that starts from that tick's state.
struct ScriptedTurn {
  std::uint32_t tick = 0;
  Direction direction = Direction::none;
  friend bool operator==(const ScriptedTurn&, const ScriptedTurn&) = default;
};

/// Reads lines such as "300 up", and returns them in order of tick, one for each tick.
/// Throws InputError, which begins "line L, column C: ".
std::vector<ScriptedTurn> parse_script(std::string_view text);

}  // namespace pacman
