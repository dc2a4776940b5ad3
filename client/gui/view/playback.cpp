#include "client/gui/view/playback.hpp"

#include <algorithm>
#include <cmath>

#include <pacman/rules.hpp>

namespace pacman::gui {

namespace {

constexpr double ticks_in_hand = 1.25 * ticks_per_second;

}  // namespace

void Playback::set_last(std::uint32_t tick, bool is_growing) {
  last_ = std::max<double>(tick, first_);
  is_growing_ = is_growing;
  seek(position_);
}

void Playback::seek_present() { seek(last_ - (is_growing_ ? ticks_in_hand : 0)); }

void Playback::advance(double seconds) {
  is_waiting_ = is_waiting_ && is_growing_ && ticks_left() < ticks_in_hand;
  if (paused_ || is_waiting_) return;
  seek(position_ + seconds * speed() * ticks_per_second);
  (is_growing_ ? is_waiting_ : paused_) = position_ == last_;
}

void Playback::toggle_pause() {
  if (paused_ && position_ == last_ && !is_growing_) position_ = first_;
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

float Playback::share_of(double tick) const {
  return static_cast<float>((tick - first_) / std::max(last_ - first_, 1.0));
}

double Playback::speed() const { return std::exp2(doublings_); }

std::string Playback::speed_name() const {
  const std::string factor = std::to_string(1 << std::abs(doublings_)) + "×";
  return doublings_ < 0 ? "1/" + factor : factor;
}

}  // namespace pacman::gui
