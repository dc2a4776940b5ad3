#pragma once

// A racer's nearest rivals, as faint figures in their own maze. The leaderboard tells where each is
// four times a second, so they are shown a moment late, along the corridors between those places.

#include <cstdint>
#include <deque>
#include <map>

#include "client/gui/paint/canvas.hpp"
#include "client/gui/view/placement.hpp"
#include "client/gui/view/scene.hpp"

namespace pacman::gui {

class Rivals {
 public:
  void follow(const Scene& scene);
  void draw(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) const;

 private:
  struct Track {
    std::deque<Leaderboard::Row> sightings;  // From the one before `tick` on.
    std::uint32_t tick = 0;
    client::Point point;
    Vec facing;
    float opacity = 0;
  };

  static void move(Track& track, const Maze& maze, std::uint32_t ticks);

  std::map<int, Track> tracks_;  // By entrant.
  std::uint32_t tick_ = 0;
};

}  // namespace pacman::gui
