#pragma once

// The system's sound output, as a queue of samples in pairs: left, then right.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

namespace pacman::os {

class SoundDevice {
 public:
  virtual ~SoundDevice() = default;

  // Null if there is none. Only one may be open at a time.
  static std::unique_ptr<SoundDevice> open(int sample_rate);

  // How many of the queued pairs the system has yet to take.
  virtual std::size_t unplayed() = 0;
  // They follow the others without a gap, or start at once if the queue has run dry.
  virtual void queue(std::span<const std::int16_t> samples) = 0;
};

}  // namespace pacman::os
