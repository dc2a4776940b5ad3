#include "client/gui/sound/synth.hpp"

#include <array>
#include <initializer_list>
#include <vector>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {
namespace {

using Samples = std::vector<float>;

constexpr float sample_seconds = 1.F / sample_rate;

// The strengths of the first harmonics. So few cannot alias, and are kinder than a raw square wave.
using Timbre = std::array<float, 5>;
constexpr Timbre mellow{0.88F, 0, 0.1F, 0, 0.02F};
constexpr Timbre hollow{0.72F, 0, 0.24F, 0, 0.14F};
constexpr Timbre reedy{0.55F, 0.28F, 0.17F, 0.1F, 0.06F};

float wave(const Timbre& timbre, float phase) {
  const Vec turn = polar(2 * pi * phase);
  Vec harmonic = turn;
  float sum = 0;
  for (const float strength : timbre) {
    sum += strength * harmonic.y;
    harmonic = harmonic * turn.x + clockwise(harmonic) * turn.y;
  }
  return sum;
}

float advanced(float phase, float hertz) {
  phase += hertz * sample_seconds;
  return phase >= 1 ? phase - 1 : phase;
}

float hertz_of(int midi_note) { return 440 * std::exp2(to_float(midi_note - 69) / 12); }

struct Beep {
  float start;
  float seconds;
  float from_hertz;
  float to_hertz;
  Timbre timbre;
  float level;
  // How much of the level is gone by the end.
  float decay = 0;
};

void add(Samples& samples, const Beep& tone) {
  constexpr float ramp_seconds = 0.004F;
  const auto first = static_cast<std::size_t>(tone.start * sample_rate);
  const auto count = static_cast<std::size_t>(tone.seconds * sample_rate);
  samples.resize(std::max(samples.size(), first + count));
  const float glide = std::pow(tone.to_hertz / tone.from_hertz, 1 / to_float(count));
  float hertz = tone.from_hertz;
  float phase = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const float to_nearer_end = to_float(std::min(i, count - 1 - i)) * sample_seconds;
    const float envelope = std::min(to_nearer_end / ramp_seconds, 1.F) *
                           (1 - tone.decay * to_float(i) / to_float(count));
    samples[first + i] += tone.level * envelope * wave(tone.timbre, phase);
    phase = advanced(phase, hertz);
    hertz *= glide;
  }
}

// In a tune, the note before goes on for another beat.
constexpr int hold = 0;

void add_tune(Samples& samples, std::initializer_list<int> notes, float beat, const Timbre& timbre,
              float level) {
  for (const int* note = notes.begin(); note != notes.end();) {
    const int* next = std::find_if(note + 1, notes.end(), [](int each) { return each != hold; });
    const float hertz = hertz_of(*note);
    add(samples, {to_float(note - notes.begin()) * beat, (to_float(next - note) - 0.08F) * beat,
                  hertz, hertz, timbre, level, 0.65F});
    note = next;
  }
}

Samples synthesise(Effect effect) {
  Samples out;
  switch (effect) {
    case Effect::opening:
      add_tune(out, {69, 72,   77, hold, 76, 77,   81, hold, 71, 74, 79, hold, 77, 79,   83, hold,
                     84, hold, 79, 76,   81, hold, 77, 74,   79, 77, 76, 74,   72, hold, 84, hold},
               0.125F, hollow, 0.24F);
      add_tune(out, {41, 53, 41, 53, 43, 55, 43, 55, 48, 52, 41, 45, 43, 47, 48, 36}, 0.25F, reedy,
               0.26F);
      break;
    case Effect::chomp_down: add(out, {0, 0.095F, 540, 190, reedy, 0.26F, 0.3F}); break;
    case Effect::chomp_up: add(out, {0, 0.095F, 200, 500, reedy, 0.26F, 0.3F}); break;
    case Effect::ghost:
      add(out, {0, 0.4F, 130, 1500, hollow, 0.26F});
      add(out, {0.4F, 0.16F, 1976, 1976, mellow, 0.2F, 1});
      break;
    case Effect::fruit:
      add(out, {0, 0.09F, 700, 260, mellow, 0.3F});
      add(out, {0.09F, 0.09F, 784, 784, hollow, 0.26F, 0.4F});
      add(out, {0.18F, 0.22F, 1175, 1175, hollow, 0.26F, 1});
      break;
    case Effect::extra_life:
      add_tune(out, {86, 90, 93, 98, hold, 93, 98, hold, hold, hold}, 0.085F, mellow, 0.26F);
      break;
    case Effect::death:
      for (int sob = 0; sob < 7; ++sob) {
        const float hertz = hertz_of(81 - 3 * sob);
        add(out, {0.15F * to_float(sob), 0.15F, hertz * 1.12F, hertz * 0.8F, hollow, 0.3F, 0.35F});
      }
      add(out, {1.08F, 0.26F, 110, 900, reedy, 0.34F, 0.9F});
      break;
    case Effect::cleared:
      add_tune(out, {72, 76, 79, 74, 77, 81, 79, 83, 86, 88, hold, hold, hold}, 0.1F, hollow,
               0.24F);
      add_tune(out, {48, 50, 55, 60, hold}, 0.3F, reedy, 0.22F);
      break;
    case Effect::bounce: add(out, {0, 0.14F, 150, 330, mellow, 0.36F, 0.9F}); break;
    case Effect::overtake: add_tune(out, {81, 85, 88, hold}, 0.05F, mellow, 0.2F); break;
    case Effect::overtaken: add_tune(out, {64, 60, hold}, 0.07F, mellow, 0.18F); break;
    case Effect::second: add(out, {0, 0.07F, 1320, 1320, hollow, 0.2F, 0.8F}); break;
    case Effect::attack:
      add(out, {0.12F, 0.3F, 2400, 300, reedy, 0.2F, 0.7F});
      add(out, {0.2F, 0.3F, 3000, 400, reedy, 0.14F, 0.9F});
      break;
    case Effect::alarm: add_tune(out, {82, 76, 82, 76}, 0.11F, reedy, 0.24F); break;
    case Effect::crunch: add(out, {0, 0.16F, 900, 110, reedy, 0.32F, 0.7F}); break;
    case Effect::knockout:
      add(out, {0, 0.18F, 220, 55, reedy, 0.36F, 0.6F});
      add_tune(out, {67, 74, 79, hold, 83, 86, hold, hold}, 0.08F, hollow, 0.24F);
      break;
    case Effect::last_two:
      add_tune(out, {69, 69, 69, hold, 72, 72, 72, hold, 76, hold, hold, hold}, 0.09F, hollow,
               0.26F);
      add_tune(out, {45, 48, 52}, 0.36F, reedy, 0.26F);
      break;
    case Effect::finish:
      add_tune(out, {88, 88, 88, 93, hold, hold, hold}, 0.12F, hollow, 0.26F);
      break;
    case Effect::intermission:
      add_tune(out,
               {67, hold, 70, 72,   75, hold, 72, hold, 74, 72,   70, hold, 65, hold, hold, hold,
                67, hold, 70, 72,   75, hold, 77, hold, 79, 77,   75, 74,   72, hold, hold, hold,
                80, 79,   77, hold, 79, 77,   75, hold, 74, hold, 79, hold, 72, hold, hold, hold},
               0.135F, hollow, 0.22F);
      add_tune(out, {48, 55, 48, 55, 46, 53, 46, 53, 48, 55, 44, 51,
                     43, 50, 48, 55, 41, 53, 48, 55, 43, 47, 36, hold},
               0.27F, reedy, 0.22F);
      break;
    case Effect::menu_move: add(out, {0, 0.035F, 660, 660, mellow, 0.14F, 0.8F}); break;
    case Effect::menu_pick: add_tune(out, {79, 86, hold}, 0.045F, mellow, 0.18F); break;
    case Effect::fanfare:
      add_tune(out, {74,   78, 81, 86, hold, 81,   83, hold, 79,   83,   88,   hold, 85,
                     hold, 81, 85, 88, 90,   hold, 88, 86,   hold, hold, hold, hold, hold},
               0.11F, hollow, 0.24F);
      add_tune(out, {50, 57, 54, 55, 59, 52, 57, 61, 57, 45, 50, hold, hold}, 0.22F, reedy, 0.24F);
      break;
  }
  return out;
}

struct Sweep {
  float per_second;
  float hertz;
  float level;
};

// `along` runs from 0 to 1 over one sweep.
Sweep sweep_of(Drone drone, float along) {
  switch (drone.kind) {
    case Drone::Kind::siren: {
      const float swing = 1 - std::abs(2 * along - 1);
      return {2.2F + 1.4F * drone.urgency, (330 + 380 * drone.urgency) * (1 + 0.5F * swing), 0.07F};
    }
    case Drone::Kind::fright: return {7, 150 + 310 * along, 0.11F};
    case Drone::Kind::eyes: return {4.5F, 1900 - 1200 * along, 0.06F};
    case Drone::Kind::none: break;
  }
  return {0, 0, 0};
}

}  // namespace

std::span<const float> samples_of(Effect effect) {
  static std::array<Samples, effect_count> made;
  Samples& samples = made[static_cast<std::size_t>(effect)];
  if (samples.empty()) samples = synthesise(effect);
  return samples;
}

float DroneVoice::next_sample(Drone wanted) {
  constexpr float fade = sample_seconds / 0.01F;
  if (wanted.kind == playing_.kind || gain_ == 0) playing_ = wanted;
  if (playing_.kind == Drone::Kind::none) return gain_ = 0;
  gain_ = std::clamp(gain_ + (wanted.kind == playing_.kind ? fade : -fade), 0.F, 1.F);

  const Sweep sweep = sweep_of(playing_, sweep_);
  sweep_ = advanced(sweep_, sweep.per_second);
  phase_ = advanced(phase_, sweep.hertz);
  return gain_ * sweep.level * wave(mellow, phase_);
}

}  // namespace pacman::gui
