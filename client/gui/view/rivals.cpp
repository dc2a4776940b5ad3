#include "client/gui/view/rivals.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "client/core/corridor_path.hpp"
#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

// A track that has fallen further behind its newest sighting skips ahead.
constexpr std::uint32_t longest_lag = 50;
constexpr float fading_ticks = 15;
constexpr float faint = 0.42F;

}  // namespace

void Rivals::follow(const Scene& scene) {
  const std::uint32_t tick = scene.state().tick;
  const std::uint32_t ticks = tick - std::min(tick, std::exchange(tick_, tick));
  const FieldScene::Row* own = scene.field ? scene.field->own() : nullptr;
  if (own == nullptr || scene.summary().spikes) return tracks_.clear();

  const Leaderboard& board = scene.field->board;
  std::erase_if(tracks_, [&](const auto& each) { return board.row_of(each.first) == nullptr; });
  for (const FieldScene::Row& row : board.rows()) {
    if (&row == own) continue;
    Track& track = tracks_[row.entrant];
    if (track.sightings.empty() || row.tick > track.sightings.back().tick)
      track.sightings.push_back(row);
    move(track, *scene.maze, ticks);
    const bool is_shown = std::abs(row.place - own->place) <= (own->place == 1 ? 2 : 1) &&
                          track.sightings.front().facing != Direction::none &&
                          scene.state().phase != Phase::over && track.tick > first_tick_of_play;
    track.opacity = std::clamp(
        track.opacity + to_float(ticks) / (is_shown ? fading_ticks : -fading_ticks), 0.F, 1.F);
  }
}

void Rivals::move(Track& track, const Maze& maze, std::uint32_t ticks) {
  auto& sightings = track.sightings;
  const std::uint32_t newest = sightings.back().tick;
  track.tick = std::clamp(track.tick + ticks, newest - std::min(newest, longest_lag), newest);
  while (sightings.size() > 1 && sightings[1].tick <= track.tick) sightings.pop_front();

  const Leaderboard::Row& from = sightings.front();
  const client::Point before = std::exchange(track.point, client::point_of(from.position));
  if (!maze.is_corridor(tile_of(from.position))) {
    track.opacity = 0;
    return;
  }
  if (sightings.size() > 1 && track.tick > from.tick &&
      maze.is_corridor(tile_of(sightings[1].position))) {
    const float span = to_float(sightings[1].tick - from.tick);
    const std::optional way = client::CorridorPath::find(
        maze, track.point, client::point_of(sightings[1].position), 2 * span, false);
    if (way) track.point = way->at(way->length() * to_float(track.tick - from.tick) / span);
  }
  const Vec step{track.point.x - before.x, track.point.y - before.y};
  if (length(step) > 0.1F) track.facing = normalized(step);
}

void Rivals::draw(Canvas& canvas, const Scene& scene, const Placement& place,
                  const Look& look) const {
  if (!scene.field || maze_is_blank(scene.state())) return;
  const Rect bounds = place.bounds(*scene.maze);
  for (const auto& [entrant, track] : tracks_) {
    const FieldScene::Row* row = scene.field->board.row_of(entrant);
    const Vec centre = place.at(track.point);
    if (row == nullptr || track.opacity == 0 || !bounds.contains(centre)) continue;
    const Colour colour = scene.field->colour_of(*row, *look.palette);
    const float gape =
        0.1F + 0.8F * std::abs(std::cos((track.point.x + track.point.y + 1) * pi / tile_size));
    draw_pacman(Pen(canvas, centre, 0.9F * place.scale(), faint * track.opacity), colour,
                length(track.facing) > 0 ? track.facing : Vec{-1, 0}, gape);
  }
}

}  // namespace pacman::gui
