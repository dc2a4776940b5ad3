#include "client/gui/view/playback.hpp"

#include <algorithm>
#include <cmath>

#include <pacman/rules.hpp>

namespace pacman::gui {

void Playback::advance(double seconds) {
  if (paused_) return;
  seek(position_ + seconds * speed() * ticks_per_second);
  paused_ = position_ == last_;
}

void Playback::toggle_pause() {
  if (paused_ && position_ == last_) position_ = first_;
  paused_ = !paused_;
}

void Playback::seek(double tick) { position_ = std::clamp(tick, first_, last_); }

void Playback::step(int ticks) {
  paused_ = true;
  seek(std::floor(position_) + ticks);
}

void Playback::change_speed(int doublings) {
  doublings_ = std::clamp(doublings_ + doublings, -2, 3);
}

float Playback::share() const {
  return static_cast<float>((position_ - first_) / std::max(last_ - first_, 1.0));
}

double Playback::speed() const { return std::exp2(doublings_); }

std::string Playback::speed_name() const {
  const std::string factor = std::to_string(1 << std::abs(doublings_)) + "×";
  return doublings_ < 0 ? "1/" + factor : factor;
}

}  // namespace pacman::gui
