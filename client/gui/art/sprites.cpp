#include "client/gui/art/sprites.hpp"

namespace pacman::gui {
namespace {

// Corridors leave 12.5 maze pixels clear.
constexpr float body_radius = 5.9F;
// A rim that is all that is left of a player's colour, and one that only marks a ghost as a
// player's.
constexpr float bold_rim = 1.1F;
constexpr float fine_rim = 0.55F;
constexpr Colour scared_face = rgb(0xffe3cf);
constexpr Colour pure_white = rgb(0xffffff);

Shade lit(Colour colour) { return {lighter(colour, 0.22F), mix(colour, rgb(0x701028), 0.15F)}; }

// A disc less a wedge of `half_angle` each side of `facing`, hinged `setback` behind the centre.
// The hinge comes first.
auto wedged_disc(Vec facing, float half_angle, float setback) {
  constexpr int steps = 32;
  const float heading = std::atan2(facing.y, facing.x);
  std::array<Vec, steps + 2> outline;
  outline[0] = facing * -setback;
  for (int i = 0; i <= steps; ++i) {
    const float angle = half_angle + 2 * (pi - half_angle) * to_float(i) / steps;
    outline[i + 1] = polar(heading + angle) * body_radius;
  }
  return outline;
}

void draw_wedged_disc(const Pen& pen, Colour colour, Vec facing, float half_angle, float setback) {
  if (half_angle < 0.04F) return pen.disc({}, body_radius, lit(colour));
  const auto outline = wedged_disc(facing, half_angle, setback);
  pen.fill(outline, outline[0], lit(colour));
}

auto ghost_body(float stride) {
  constexpr int dome_steps = 18;
  constexpr int hem_steps = 30;
  std::array<Vec, dome_steps + hem_steps + 2> outline;
  for (int i = 0; i <= dome_steps; ++i) {
    outline[i] = Vec{0, -0.2F} + polar(pi + pi * to_float(i) / dome_steps) * body_radius;
  }
  for (int i = 0; i <= hem_steps; ++i) {
    const float along = to_float(i) / hem_steps;
    const float lobe = std::sin((along * 3 + stride) * 2 * pi);
    outline[dome_steps + 1 + i] = {body_radius * (1 - 2 * along), 5.15F + 0.85F * lobe};
  }
  return outline;
}

void draw_eyes(const Pen& pen, Vec looking) {
  for (const float side : {-2.4F, 2.4F}) {
    const Vec eye = Vec{side, -1.1F} + looking * 0.8F;
    pen.ellipse(eye, {1.8F, 2.2F}, pure_white);
    pen.disc(eye + Vec{looking.x * 0.8F, looking.y * 1.15F}, 1.05F, rgb(0x1626c8));
  }
}

void draw_scared_face(const Pen& pen, Colour colour) {
  pen.disc({-2, -1.4F}, 1, colour);
  pen.disc({2, -1.4F}, 1, colour);
  pen.stroke({{-3.9F, 2.7F},
              {-2.6F, 1.6F},
              {-1.3F, 2.7F},
              {0, 1.6F},
              {1.3F, 2.7F},
              {2.6F, 1.6F},
              {3.9F, 2.7F}},
             0.7F, colour);
}

// Horns, a bow, an aerial and a top hat.
void draw_accessory(const Pen& pen, int who) {
  switch (who) {
    case 0:
      pen.fill({{-5.2F, -3}, {-5.6F, -8.2F}, {-2.2F, -5.6F}}, {-4.4F, -5.4F}, pure_white);
      pen.fill({{2.2F, -5.6F}, {5.6F, -8.2F}, {5.2F, -3}}, {4.4F, -5.4F}, pure_white);
      break;
    case 1:
      pen.fill({{0, -6.4F}, {-4, -4.4F}, {-4, -8.4F}}, {-2.6F, -6.4F}, pure_white);
      pen.fill({{0, -6.4F}, {4, -8.4F}, {4, -4.4F}}, {2.6F, -6.4F}, pure_white);
      pen.disc({0, -6.4F}, 1.1F, pure_white);
      break;
    case 2:
      pen.stroke({{0, -5.6F}, {0, -8}}, 0.9F, pure_white);
      pen.disc({0, -8.6F}, 1.4F, pure_white);
      break;
    default:
      pen.stroke({{-4.8F, -5.2F}, {4.8F, -5.2F}}, 1.1F, pure_white);
      pen.fill({{-2.7F, -5.2F}, {-2.7F, -9}, {2.7F, -9}, {2.7F, -5.2F}}, {0, -7}, pure_white);
  }
}

}  // namespace

void draw_pacman(const Pen& pen, Colour colour, Vec facing, float gape) {
  pen.glow(13, colour, 0.3F);
  draw_wedged_disc(pen, colour, facing, gape * 0.95F, 1.6F);
}

void draw_prey(const Pen& pen, const Palette& palette, Colour colour, Vec facing, float gape) {
  pen.glow(13, palette.frightened, 0.45F);
  const auto outline = wedged_disc(facing, 0.15F + gape * 0.6F, 0);
  pen.fill(outline, outline[0], lit(palette.frightened));
  pen.outline(outline, bold_rim, colour);
  const Vec brow = facing.x == 0 ? Vec{-1, 0} : Vec{0, -1};
  pen.disc(brow * 2.9F - facing * 0.6F, 1.15F, scared_face);
}

void draw_pacman_dying(const Pen& pen, Colour colour, float progress) {
  constexpr float folded = 0.78F;
  if (progress < folded) {
    const float share = progress / folded;
    pen.glow(13, colour, 0.3F * (1 - share));
    draw_wedged_disc(pen, colour, {0, -1}, 0.4F + (pi - 0.45F) * share, 0);
    return;
  }
  const float share = (progress - folded) / (1 - folded);
  pen.glow(14, colour, 0.5F * (1 - share));
  for (int ray = 0; ray < 10; ++ray) {
    const Vec way = polar(to_float(ray) * pi / 5);
    pen.stroke({way * (1 + 7 * share), way * (4 + 5 * share)}, 0.9F,
               faded(colour, 1 - share * share));
  }
}

void draw_ghost(const Pen& pen, const Palette& palette, const GhostPose& pose) {
  constexpr Vec brow{0, -5};
  const auto body = ghost_body(pose.stride);
  const Colour colour = pose.player.value_or(palette.ghosts[pose.who]);
  switch (pose.mood) {
    case GhostMood::hunting:
      pen.glow(13, colour, 0.3F);
      pen.fill(body, brow, lit(colour));
      if (pose.player) pen.outline(body, fine_rim, pure_white);
      if (palette.accessories && !pose.player) draw_accessory(pen, pose.who);
      draw_eyes(pen, pose.looking);
      break;
    case GhostMood::frightened:
    case GhostMood::flashing: {
      const bool white = pose.mood == GhostMood::flashing;
      pen.glow(13, white ? pure_white : palette.frightened, white ? 0.25F : 0.45F);
      pen.fill(body, brow, lit(white ? rgb(0xe9ecff) : palette.frightened));
      if (pose.player) pen.outline(body, bold_rim, colour);
      draw_scared_face(pen, white ? rgb(0xf02c44) : scared_face);
      break;
    }
    case GhostMood::eyes:
      if (pose.player) pen.outline(body, fine_rim, colour);
      draw_eyes(pen, pose.looking);
      break;
  }
}

void draw_cross(const Pen& pen, Colour colour) {
  pen.stroke({{-3, -3}, {3, 3}}, 1.4F, colour);
  pen.stroke({{3, -3}, {-3, 3}}, 1.4F, colour);
}

void draw_spike(const Pen& pen, Colour colour) {
  std::array<Vec, 16> star;
  for (std::size_t point = 0; point < star.size(); ++point)
    star[point] = polar(2 * pi * to_float(point) / star.size()) * (point % 2 == 0 ? 6.4F : 2.7F);
  pen.fill(star, {}, {lighter(colour, 0.25F), colour});
  pen.disc({}, 1.4F, lighter(colour, 0.85F));
}

void draw_crown(const Pen& pen) {
  pen.fill({{-4, 3}, {-5, -3}, {-2.2F, -0.4F}, {0, -4}, {2.2F, -0.4F}, {5, -3}, {4, 3}}, {0, 2.6F},
           {rgb(0xfff08a), rgb(0xffa51e)});
}

}  // namespace pacman::gui
