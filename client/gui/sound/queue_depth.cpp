#include "client/gui/sound/queue_depth.hpp"

#include <algorithm>
#include <cmath>

#include "client/gui/sound/synth.hpp"

namespace pacman::gui {
namespace {

// In samples.
constexpr double peak_half_life = 30 * sample_rate;
constexpr double deepest = sample_rate;
constexpr double least_margin = 256;

constexpr double margin_share = 0.25;

}  // namespace

std::size_t QueueDepth::refill(std::size_t unplayed) {
  const auto taken = static_cast<double>(queued_ - std::min(unplayed, queued_));
  // A device that ran dry would have taken more, and there is no knowing how much.
  const double wanted = unplayed == 0 ? 2 * taken : taken;
  peak_ = std::max(peak_ * std::exp2(-taken / peak_half_life), wanted);

  const double depth = std::min(peak_ * (1 + margin_share) + least_margin, deepest);
  queued_ = std::max(unplayed, static_cast<std::size_t>(depth));
  return queued_ - unplayed;
}

}  // namespace pacman::gui
