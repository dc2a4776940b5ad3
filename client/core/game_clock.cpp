#include "client/core/game_clock.hpp"

#include <algorithm>
#include <utility>

namespace pacman::client {
namespace {

using namespace std::chrono_literals;
using protocol::Duration;
using protocol::Time;

constexpr Duration jump_when_out = 120ms;
constexpr Duration wait_when_ahead = 120ms;
constexpr Duration go_back_when_ahead = 3s;
// Being behind makes turns late, and being ahead costs little.
constexpr double most_speed_up = 0.08;
constexpr double most_slow_down = 0.03;
constexpr double slew_per_second_of_error = 2;

}  // namespace

void GameClock::observe(Duration game_time, Time arrived, bool is_urgent) {
  const Duration sample = game_time - arrived.time_since_epoch();
  const bool after_silence = arrived - std::exchange(last_arrival_, arrived) > 300ms;
  const bool far_out = std::chrono::abs(sample - offset_.typical()) > 150ms + 4 * offset_.spread();
  if (is_urgent && after_silence && far_out) offset_.restart();
  offset_.add(sample);
}

void GameClock::advance(Time now, Duration lead, Duration limit) {
  const Duration elapsed = now - std::exchange(last_advance_, now);
  if (!offset_.is_known()) {
    position_ = position_ ? std::min(*position_ + elapsed, limit) : limit;
    return;
  }

  const Duration target = now.time_since_epoch() + offset_.typical() + lead;
  Duration position = position_.value_or(target);
  const Duration behind = target - (position + elapsed);
  waiting_ = position - target > (waiting_ ? 0ms : wait_when_ahead);
  if (waiting_) {
    if (position - target > go_back_when_ahead) position = target;
  } else if (!position_ || std::chrono::abs(behind) > jump_when_out) {
    position = std::max(position, target);
  } else {
    const double slew = std::clamp(protocol::seconds_in(behind) * slew_per_second_of_error,
                                   -most_slow_down, most_speed_up);
    position += std::chrono::duration_cast<Duration>(elapsed * (1 + slew));
  }
  position_ = std::min(position, limit);
}

}  // namespace pacman::client
