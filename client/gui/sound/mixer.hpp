#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <span>

#include "client/gui/sound/synth.hpp"

namespace pacman::gui {

// Adds up whatever is sounding. One thread plays sounds while the sound device's thread renders.
class Mixer {
 public:
  // An effect that is still sounding starts again.
  void play(Effect effect);
  void set_drone(Drone drone);
  // From 0 to 100.
  void set_volume(int percent);
  // Ends the game's sounds, and lets a menu's click or the fanfare finish.
  void stop_game_sounds();

  // The next samples, in mono.
  void render(std::span<std::int16_t> out);

 private:
  std::mutex mutex_;
  // What each effect has yet to play.
  std::array<std::span<const float>, effect_count> voices_;
  Drone drone_;
  DroneVoice drone_voice_;
  float gain_ = 1;
};

}  // namespace pacman::gui
