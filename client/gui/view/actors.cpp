#include "client/gui/view/actors.hpp"

#include <algorithm>

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/figures.hpp"
#include "client/gui/view/veil.hpp"

namespace pacman::gui {
namespace {

void draw_pacman_figure(Canvas& canvas, const Scene& scene, int index, const Figure& figure,
                        const Look& look) {
  const GameState& state = scene.state();
  const Pacman& pacman = state.pacmen[index];
  const Colour colour = seat_colour(scene, seat_of_pacman(state, index).value_or(0), *look.palette);
  const bool safe = pacman.state == PacmanState::safe;
  const bool powered = pacman.state == PacmanState::powered;
  const bool haunts = scene.summary().spikes && scene.summary().seats[index].out;
  // His size warns that the power is running out.
  const float size = powered ? 1 + 0.35F * std::min(to_float(pacman.ticks_left) / 90, 1.F) : 1;
  const float pulse = swell(state, look.reduced_flashing ? 90 : 24);
  const Pen pen(canvas, figure.centre, figure.scale * size,
                figure.opacity * (safe ? 0.45F + 0.4F * pulse : 1) * (haunts ? 0.7F : 1));

  const int dying = death_progress(state, index).value_or(0);
  if (dying > 0) return draw_pacman_dying(pen, colour, to_float(dying) / duration::death_animation);

  // The mouth follows the ground covered. It is open on a tile's centre, where he may stop.
  const client::Point point = scene.frame.pacmen[index];
  const float gape = 0.08F + 0.88F * std::abs(std::cos((point.x + point.y + 1) * pi / tile_size));
  const Vec facing = vector_of(pacman.direction);
  if (can_be_eaten(state, pacman)) return draw_prey(pen, *look.palette, colour, facing, gape);
  if (powered) pen.glow(16, colour, 0.5F + 0.3F * pulse);
  if (haunts) pen.glow(14, ink::text, 0.35F);
  draw_pacman(pen, haunts ? lighter(colour, 0.7F) : colour, facing, gape);
}

GhostPose pose_of(const Scene& scene, int who, const Look& look) {
  const GameState& state = scene.state();
  const Ghost& ghost = state.ghosts[who];
  // With reduced flashing, ghosts turn white once and stay so for the end of their fright.
  constexpr int warning_half_steps = 256;
  const bool white = look.reduced_flashing ? state.fright_left < warning_half_steps
                                           : fright_is_white(*scene.rules, state);
  GhostPose pose{.who = who, .stride = to_float(state.tick % 20) / 20};
  pose.looking = vector_of(ghost.state == GhostState::roaming ? ghost.plan : ghost.direction);
  if (ghost.frightened) pose.mood = white ? GhostMood::flashing : GhostMood::frightened;
  if (is_eyes(ghost)) pose.mood = GhostMood::eyes;
  if (const std::optional seat = seat_of_ghost(state, who)) {
    pose.player = seat_colour(scene, *seat, *look.palette);
  }
  return pose;
}

void draw_points(Canvas& canvas, int points, Vec at, const Placement& place, Colour colour) {
  if (colour.a == 0) return;
  const float scale = std::max(1.F, std::round(place.scale() * 1.1F));
  canvas.glow(at, 14 * place.scale(), faded(ink::night, to_float(colour.a) / 255));
  draw_text(canvas, std::to_string(points), at - Vec{0, 2.5F * scale},
            {colour, Face::tiny, Align::centre, scale});
}

void draw_pop_ups(Canvas& canvas, const Scene& scene, const Placement& place) {
  const GameState& state = scene.state();
  const Canvas::Scenery scenery(canvas);
  const Veil veil(scene);
  if (const std::optional points = fruit_points_shown(*scene.rules, state)) {
    const Pixel fruit = scene.maze->fruit_place();
    draw_points(canvas, *points, place.at(fruit), place, faded(rgb(0xffa8dc), veil.clarity(fruit)));
  }
  const Vec meal = place.at(state.events.ghost_place);
  const Colour colour = faded(ink::info, veil.clarity(state.events.ghost_place));
  if (state.phase == Phase::frozen) {
    draw_points(canvas, state.events.ghost_points, meal, place, colour);
  } else if (scene.ghost_eaten_tick && (is_multiplayer(state) || scene.summary().spikes)) {
    // Here the game goes on, so the points drift out of the way.
    const float age =
        to_float(std::int64_t{state.tick} - *scene.ghost_eaten_tick) / duration::ghost_eaten;
    if (age < 0 || age >= 1) return;
    draw_points(canvas, state.events.ghost_points, meal - Vec{0, 8 * age * place.scale()}, place,
                faded(colour, 3 * (1 - age)));
  }
}

}  // namespace

void draw_actors(Canvas& canvas, const Scene& scene, const Placement& place, const Look& look) {
  if (maze_is_blank(scene.state())) return;
  const Figures figures(scene, place);
  for (int index = 0; index < max_pacmen; ++index) {
    const std::optional<Figure>& figure = figures.pacmen[index];
    if (figure && figure->opacity > 0) draw_pacman_figure(canvas, scene, index, *figure, look);
  }
  for (int who = ghost_count - 1; who >= 0; --who) {
    const std::optional<Figure>& figure = figures.ghosts[who];
    if (!figure || figure->opacity == 0) continue;
    draw_ghost(Pen(canvas, figure->centre, figure->scale, figure->opacity), *look.palette,
               pose_of(scene, who, look));
  }
  draw_pop_ups(canvas, scene, place);
}

}  // namespace pacman::gui
