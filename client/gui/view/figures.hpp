#pragma once

// Where each actor is drawn, how large and how clearly. Its sprite, mark and name all follow this.

#include <array>
#include <optional>

#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

struct Figure {
  Vec centre;
  // Window pixels to a pixel of the sprite.
  float scale = 1;
  // 0 far into a tunnel, or beyond what the window may see.
  float opacity = 1;
};

// Empty for an actor that the game does not show just now. Players who are on one spot shrink and
// move apart, so that each can be seen.
struct Figures {
  Figures(const Scene& scene, const Placement& place);

  std::optional<Figure> of_seat(const GameState& state, int seat) const;

  std::array<std::optional<Figure>, max_pacmen> pacmen;
  std::array<std::optional<Figure>, ghost_count> ghosts;
};

}  // namespace pacman::gui
