#pragma once

#include <cstddef>
#include <span>

namespace pacman::gui {

inline constexpr int sample_rate = 44100;

// The sounds that play once.
enum class Effect {
  opening,
  chomp_down,
  chomp_up,
  ghost,
  fruit,
  extra_life,
  death,
  cleared,
  bounce,
  overtake,
  overtaken,
  second,
  attack,
  alarm,
  crunch,
  knockout,
  last_two,
  finish,
  intermission,
  menu_move,
  menu_pick,
  fanfare,
};
inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::fanfare) + 1;

// An effect's samples, between -1 and 1. Each is made the first time that it is asked for.
std::span<const float> samples_of(Effect effect);

// The sound that goes on behind the others.
struct Drone {
  enum class Kind { none, siren, fright, eyes };

  Kind kind = Kind::none;
  // The share of the dots that are eaten, from 0 to 1. The siren rises with it.
  float urgency = 0;

  friend bool operator==(const Drone&, const Drone&) = default;
};

// Plays a drone without end, and changes to another without a click.
class DroneVoice {
 public:
  float next_sample(Drone wanted);

 private:
  Drone playing_;
  float gain_ = 0;
  float sweep_ = 0;
  float phase_ = 0;
};

}  // namespace pacman::gui
