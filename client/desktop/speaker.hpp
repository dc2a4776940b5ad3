#pragma once

#include <memory>
#include <thread>

#include "client/gui/sound/mixer.hpp"
#include "os/desktop/sound_device.hpp"

namespace pacman::desktop {

// Plays a mixer on the sound device, from a thread of its own, for as long as it lives.
class Speaker {
 public:
  Speaker(std::unique_ptr<os::SoundDevice> device, gui::Mixer& mixer);

  // Null if there is no sound device. Standard error is shut meanwhile, so call it before other
  // threads start.
  static std::unique_ptr<Speaker> open(gui::Mixer& mixer);

 private:
  std::unique_ptr<os::SoundDevice> device_;
  std::jthread feeder_;
};

}  // namespace pacman::desktop
