#include "protocol/wire/estimate.hpp"

#include <algorithm>

namespace pacman::protocol {

void Estimate::add(Duration sample) {
  using namespace std::chrono_literals;
  if (is_known()) {
    const Duration distance = std::min(std::chrono::abs(sample - median_), 4 * spread_ + 10ms);
    spread_ += (distance - spread_) / 32;
  }
  samples_[count_++ % samples_.size()] = sample;

  auto sorted = samples_;
  const std::size_t held = std::min(count_, samples_.size());
  std::nth_element(sorted.begin(), sorted.begin() + held / 2, sorted.begin() + held);
  median_ = sorted[held / 2];
}

}  // namespace pacman::protocol
