#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "client/core/session_types.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// The last few seconds of ping, loss, corrections and frame time.
class Graphs {
 public:
  // Call it each frame. `figures` is empty while there is no connection.
  void record(double frame_seconds, const std::optional<client::NetworkFigures>& figures);
  void draw(Canvas& canvas) const;

 private:
  // In the order in which they are drawn.
  using Sample = std::array<float, 4>;

  std::deque<Sample> samples_;
  double since_sample_ = 0;
  double slowest_frame_ = 0;
  std::uint64_t corrections_ = 0;
  bool connected_ = false;
};

}  // namespace pacman::gui
