#pragma once

#include <memory>

#include "client/gui/sound/mixer.hpp"

namespace pacman::desktop {

// Plays a mixer on the sound device, from a thread of its own, for as long as it lives.
class Speaker {
 public:
  virtual ~Speaker() = default;

  // Null if there is no sound device. Standard error is shut meanwhile, so call it before other
  // threads start.
  static std::unique_ptr<Speaker> open(gui::Mixer& mixer);
};

}  // namespace pacman::desktop
