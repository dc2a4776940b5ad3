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
  // `pan` runs from -1, all left, to 1.
  void set_drone(Drone drone, float pan = 0);
  // From 0 to 100.
  void set_volume(int percent);
  // Ends the game's sounds, and lets a menu's click or the fanfare finish.
  void stop_game_sounds();

  // The next samples: left, right, left and so on.
  void render(std::span<std::int16_t> out);

 private:
  std::mutex mutex_;
  // What each effect has yet to play.
  std::array<std::span<const float>, effect_count> voices_;
  Drone drone_;
  float wanted_pan_ = 0;
  DroneVoice drone_voice_;
  float gain_ = 1;
  float pan_ = 0;
};

}  // namespace pacman::gui
