#pragma once

#include <cstddef>

namespace pacman::gui {

// Decides how many samples to keep queued for a sound device. Too few leave gaps, and each one more
// is delay. The right number is a little over the most that the device takes between two refills,
// which no device tells: it depends on the sound server's period and on how busy the machine is.
class QueueDepth {
 public:
  // How many samples to add to the `unplayed` that are left of those queued before.
  std::size_t refill(std::size_t unplayed);

 private:
  std::size_t queued_ = 0;
  // The most that was taken between two refills. It fades, so that a stall is not paid for ever.
  double peak_ = 1024;
};

}  // namespace pacman::gui
