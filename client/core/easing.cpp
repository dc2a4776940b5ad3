#include "client/core/easing.hpp"

#include <algorithm>
#include <cmath>

#include "client/core/corridor_path.hpp"

namespace pacman::client {
namespace {

constexpr float longest_ease = 12 * tile_size;
constexpr float ease_seconds = 0.08F;       // For the lag to fall to a third.
constexpr float least_catch_up_speed = 15;  // Pixels a second, so that an ease ends.
constexpr float fastest_actor_speed = 2 * ticks_per_second;

struct Step {
  const Maze& maze;
  bool corrected = false;
  float seconds = 0;

  Point ease(Point shown, Point truth, float& lag, bool is_ghost) const {
    if (!corrected && lag == 0) return truth;
    const auto route = CorridorPath::find(maze, shown, truth, longest_ease, is_ghost);
    if (!route) {
      lag = 0;
      return truth;
    }
    // Most corrections are about someone else, and leave this actor just moving as usual.
    if (corrected && route->length() > lag + fastest_actor_speed * seconds + 1)
      lag = route->length();
    lag = std::clamp(lag * std::exp(-seconds / ease_seconds) - least_catch_up_speed * seconds, 0.0F,
                     route->length());
    return route->at(route->length() - lag);
  }
};

}  // namespace

const Frame& Easing::apply(const Maze& maze, Frame truth, bool corrected,
                           protocol::Duration elapsed) {
  if (!shown_ || was_reset(shown_->state, truth.state)) {
    pacman_lag_ = {};
    ghost_lag_ = {};
    return shown_.emplace(truth);
  }
  const Step step{maze, corrected, static_cast<float>(protocol::seconds_in(elapsed))};
  for (std::size_t index = 0; index < truth.pacmen.size(); ++index) {
    if (was_reset(shown_->state.pacmen[index], truth.state.pacmen[index])) {
      pacman_lag_[index] = 0;
    } else {
      truth.pacmen[index] =
          step.ease(shown_->pacmen[index], truth.pacmen[index], pacman_lag_[index], false);
    }
  }
  for (std::size_t index = 0; index < truth.ghosts.size(); ++index) {
    truth.ghosts[index] =
        step.ease(shown_->ghosts[index], truth.ghosts[index], ghost_lag_[index], true);
  }
  return shown_.emplace(truth);
}

}  // namespace pacman::client
