#pragma once

#include <array>
#include <optional>

#include "client/core/frame.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// Hides wrong guesses: an actor drawn in the wrong place hurries along the corridors to the right
// one, and does not jump there.
class Easing {
 public:
  // `corrected` says that the prediction has changed since the last frame.
  const Frame& apply(const Maze& maze, Frame truth, bool corrected, protocol::Duration elapsed);

 private:
  std::optional<Frame> shown_;
  std::array<float, max_pacmen> pacman_lag_{};  // Pixels still to make up.
  std::array<float, ghost_count> ghost_lag_{};
};

}  // namespace pacman::client
