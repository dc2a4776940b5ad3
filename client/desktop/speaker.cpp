#include "client/desktop/speaker.hpp"

#include <chrono>
#include <functional>
#include <vector>

#include "client/gui/sound/queue_depth.hpp"
#include "os/streams.hpp"

namespace pacman::desktop {
namespace {

constexpr std::chrono::milliseconds refill_interval{4};

void keep_fed(const std::stop_token& stop, os::SoundDevice& device, gui::Mixer& mixer) {
  gui::QueueDepth depth;
  std::vector<std::int16_t> samples;
  while (!stop.stop_requested()) {
    samples.resize(2 * depth.refill(device.unplayed()));
    mixer.render(samples);
    if (!samples.empty()) device.queue(samples);
    std::this_thread::sleep_for(refill_interval);
  }
}

}  // namespace

Speaker::Speaker(std::unique_ptr<os::SoundDevice> device, gui::Mixer& mixer)
    : device_(std::move(device)), feeder_(keep_fed, std::ref(*device_), std::ref(mixer)) {}

std::unique_ptr<Speaker> Speaker::open(gui::Mixer& mixer) {
  // With no device, ALSA and OpenAL write pages of errors.
  const os::StandardErrorSilencer silencer;
  std::unique_ptr<os::SoundDevice> device = os::SoundDevice::open(gui::sample_rate);
  return device ? std::make_unique<Speaker>(std::move(device), mixer) : nullptr;
}

}  // namespace pacman::desktop
