#pragma once

#include <vector>

#include "client/gui/sound/mixer.hpp"

namespace pacman::test {

inline void render_left(gui::Mixer& mixer, std::span<std::int16_t> out) {
  std::vector<std::int16_t> both(2 * out.size());
  mixer.render(both);
  for (std::size_t at = 0; at < out.size(); ++at) out[at] = both[2 * at];
}

}  // namespace pacman::test
