#pragma once

#include <cstdint>
#include <string>

namespace pacman::gui {

// A replay's clock: where it is, in ticks, and how fast it runs.
class Playback {
 public:
  Playback(std::uint32_t first_tick, std::uint32_t last_tick)
      : first_(first_tick), last_(last_tick), position_(first_tick) {}

  // A recording that `is_growing` comes a second at a time. At its end the clock does not pause,
  // but waits until there is enough to play on smoothly.
  void set_last(std::uint32_t tick, bool is_growing);
  // It pauses at the end.
  void advance(double seconds);
  // From the end, it starts again.
  void toggle_pause();
  void seek(double tick);
  // From 0, the start, to 1.
  void seek_share(float share) { seek(first_ + (last_ - first_) * share); }
  // As near the end as it can play from.
  void seek_present();
  // Pauses on a whole tick.
  void step(int ticks);
  // Doubles or halves it, between a quarter and eightfold.
  void change_speed(int doublings);

  double position() const { return position_; }
  std::uint32_t tick() const { return static_cast<std::uint32_t>(position_); }
  float fraction() const { return static_cast<float>(position_ - tick()); }
  double ticks_left() const { return last_ - position_; }
  float share_of(double tick) const;
  float share() const { return share_of(position_); }
  bool paused() const { return paused_; }
  double speed() const;
  // "1/4×", "2×"
  std::string speed_name() const;

 private:
  double first_;
  double last_;
  double position_;
  int doublings_ = 0;
  bool paused_ = false;
  bool is_growing_ = false;
  bool is_waiting_ = false;
};

}  // namespace pacman::gui
