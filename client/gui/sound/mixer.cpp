#include "client/gui/sound/mixer.hpp"

#include <algorithm>
#include <cmath>

namespace pacman::gui {
namespace {

// Leaves ordinary levels alone, and bends a pile-up of effects smoothly short of full scale.
float limited(float sample) {
  constexpr float knee = 0.7F;
  constexpr float headroom = 0.25F;
  const float excess = std::abs(sample) - knee;
  if (excess <= 0) return sample;
  return std::copysign(knee + headroom * std::tanh(excess / headroom), sample);
}

}  // namespace

void Mixer::play(Effect effect) {
  const std::span<const float> samples = samples_of(effect);
  const std::lock_guard lock(mutex_);
  voices_[static_cast<std::size_t>(effect)] = samples;
}

void Mixer::set_drone(Drone drone, float pan) {
  const std::lock_guard lock(mutex_);
  drone_ = drone;
  wanted_pan_ = pan;
}

void Mixer::set_volume(int percent) {
  const float share = static_cast<float>(percent) / 100;
  const std::lock_guard lock(mutex_);
  gain_ = share * share;  // Loudness is heard roughly as the square root of the level.
}

void Mixer::stop_game_sounds() {
  const std::lock_guard lock(mutex_);
  std::fill_n(voices_.begin(), static_cast<std::size_t>(Effect::menu_move),
              std::span<const float>());
  drone_ = {};
}

void Mixer::render(std::span<std::int16_t> out) {
  const std::lock_guard lock(mutex_);
  for (; out.size() >= 2; out = out.subspan(2)) {
    pan_ += (wanted_pan_ - pan_) / 2000;  // A jump would click.
    const float drone = drone_voice_.next_sample(drone_);
    float sum = 0;
    for (std::span<const float>& voice : voices_) {
      if (voice.empty()) continue;
      sum += voice.front();
      voice = voice.subspan(1);
    }
    out[0] = static_cast<std::int16_t>(limited(sum + drone * (1 - pan_)) * gain_ * 32767);
    out[1] = static_cast<std::int16_t>(limited(sum + drone * (1 + pan_)) * gain_ * 32767);
  }
}

}  // namespace pacman::gui
