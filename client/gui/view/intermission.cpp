#include "client/gui/view/intermission.hpp"

#include <array>
#include <vector>

#include <pacman/state.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

enum class Prop : std::uint8_t { pacman, ghost, scared_ghost, eyes, cherries, energizer, bait };

// Across the stage, in maze pixels from its middle, and up from its floor.
struct Keyframe {
  float seconds = 0;
  float x = 0;
  float height = 0;
};

// It is on stage from its first keyframe to its last, and faces the way that it last moved.
struct Part {
  Prop prop = Prop::pacman;
  int who = 0;
  std::vector<Keyframe> path;
};

struct Skit {
  Msgid title;
  std::vector<Part> parts;  // From the back.
};

constexpr float wings = 90;

const std::array<Skit, 3>& skits() {
  static const std::array<Skit, 3> all{{
      // Clyde creeps up, and hides whenever Pac-Man turns. His hiding place is good to eat.
      {msgid("an intermission", "The disguise"),
       {{Prop::ghost, clyde, {{0.6F, -wings}, {1.8F, -38}}},
        {Prop::cherries, 0, {{1.8F, -38}, {2.6F, -38}}},
        {Prop::ghost, clyde, {{2.6F, -38}, {3.6F, 8}}},
        {Prop::cherries, 0, {{3.6F, 8}, {5.1F, 8}}},
        {Prop::eyes, clyde, {{5.1F, 8}, {5.4F, 8, 20}, {5.7F, 8, 20}, {6.5F, -wings, 20}}},
        {Prop::pacman,
         0,
         {{0, -50},
          {1.7F, 0},
          {1.8F, -1},
          {2.5F, -1},
          {3.5F, 36},
          {3.6F, 35},
          {4.7F, 35},
          {5.1F, 8},
          {6, 8},
          {7, wings}}}}},
      // Inky goes fishing, and has not thought about his bait.
      {msgid("an intermission", "Gone fishing"),
       {{Prop::bait,
         0,
         {{0, 20, 30}, {1, 20}, {2, 20}, {2.2F, 20, 16}, {2.8F, 20, 16}, {3.2F, 20}, {3.9F, 20}}},
        {Prop::ghost, inky, {{0, 21, 38}, {3.9F, 20, 38}}},
        {Prop::scared_ghost, inky, {{3.9F, 20, 38}, {4.7F, 20, 38}, {5.1F, 20}, {6.3F, -wings}}},
        {Prop::pacman,
         0,
         {{0.6F, -wings},
          {2.7F, 55},
          {3.4F, 56},
          {3.9F, 20},
          {4.2F, 45},
          {5.3F, 44},
          {6.9F, -wings}}}}},
      // The stage is a tunnel, and the chase goes round faster than the ghosts do.
      {msgid("an intermission", "The long way round"),
       {{Prop::energizer, 0, {{0, 72}, {1.8F, 72}}},
        {Prop::ghost, blinky, {{0.4F, -wings}, {1.8F, 20}}},
        {Prop::ghost, pinky, {{0.65F, -wings}, {1.8F, 2}}},
        {Prop::ghost, inky, {{0.9F, -wings}, {1.8F, -16}}},
        {Prop::scared_ghost, blinky, {{1.8F, 20}, {2.6F, 20}, {4.6F, -20}}},
        {Prop::scared_ghost, pinky, {{1.8F, 2}, {2.6F, 2}, {4.35F, -36}}},
        {Prop::scared_ghost, inky, {{1.8F, -16}, {2.6F, -16}, {4.1F, -52}}},
        {Prop::eyes, inky, {{4.1F, -52}, {5.6F, -wings, 40}}},
        {Prop::eyes, pinky, {{4.35F, -36}, {5.8F, -wings, 40}}},
        {Prop::eyes, blinky, {{4.6F, -20}, {6, -wings, 40}}},
        {Prop::ghost, clyde, {{5.4F, -wings}, {6.2F, -30}, {6.5F, -31}, {7, -30}}},
        {Prop::pacman, 0, {{0, -wings}, {2, wings}}},
        {Prop::pacman, 0, {{3.6F, -wings}, {4.6F, -20}, {6, wings}}}}},
  }};
  return all;
}

void draw_part(Canvas& canvas, const Part& part, float seconds, Vec floor, float scale,
               const Palette& palette) {
  if (seconds < part.path.front().seconds || seconds >= part.path.back().seconds) return;
  Vec facing{1, 0};
  auto to = part.path.begin();
  do {
    ++to;
    if (to->x != to[-1].x) facing.x = to->x > to[-1].x ? 1 : -1;
  } while (to->seconds <= seconds);
  const Keyframe& from = to[-1];
  const float share = (seconds - from.seconds) / (to->seconds - from.seconds);
  const Vec at{std::lerp(from.x, to->x, share), -std::lerp(from.height, to->height, share)};
  const Pen pen(canvas, floor + at * scale, scale, std::min(1.F, (wings - std::abs(at.x)) / 12));
  GhostPose pose{.who = part.who, .looking = facing, .stride = seconds * 3};
  switch (part.prop) {
    case Prop::pacman:
      return draw_pacman(pen, palette.people[0], facing, 0.5F + 0.45F * std::sin(at.x / 2));
    case Prop::cherries: return draw_fruit(pen, 0);
    case Prop::bait: pen.stroke({{0, -32 - at.y}, {}}, 0.5F, ink::quiet); [[fallthrough]];
    case Prop::energizer: return pen.disc({}, 3.5F, ink::dot);
    case Prop::scared_ghost: pose.mood = GhostMood::frightened; break;
    case Prop::eyes: pose.mood = GhostMood::eyes; break;
    case Prop::ghost: break;
  }
  draw_ghost(pen, palette, pose);
}

}  // namespace

std::optional<int> intermission_after(int level) {
  if (level == 2) return 0;
  if (level == 5) return 1;
  return level == 9 || level == 13 || level == 17 ? std::optional(2) : std::nullopt;
}

Sentence title_of_intermission(int number) { return skits().at(number).title; }

void draw_intermission(Canvas& canvas, int number, double seconds, const Palette& palette) {
  const float scale = std::min(canvas.size().x / (2 * wings), canvas.size().y / 130);
  const Vec floor = canvas.bounds().centre() + Vec{0, 22 * scale};
  draw_text(canvas, title_of_intermission(number), floor - Vec{0, 55 * scale + 9 * canvas.unit()},
            {ink::accent, Face::text, Align::centre, 0, canvas.size().x});
  canvas.line(floor + Vec{-wings, 10} * scale, floor + Vec{wings, 10} * scale, scale,
              palette.walls[0].top);
  for (const Part& part : skits().at(number).parts)
    draw_part(canvas, part, to_float(seconds), floor, scale, palette);
}

}  // namespace pacman::gui
