#include "client/gui/art/sprites.hpp"

namespace pacman::gui {
namespace {

constexpr Shade red{rgb(0xff5560), rgb(0xd20f2c)};
constexpr Shade green{rgb(0x74f07a), rgb(0x1faa46)};
constexpr Shade gold{rgb(0xfff07a), rgb(0xffb01e)};
constexpr Colour stalk = rgb(0xd9a05c);
constexpr Colour shine = faded(rgb(0xffffff), 0.8F);

void leaf(const Pen& pen, Vec base, Vec tip) {
  const Vec middle = (base + tip) * 0.5F;
  const Vec along = (tip - base) * 0.18F;
  const Vec side = clockwise(tip - base) * 0.24F;
  pen.fill({base, middle - along - side, middle + along - side, tip, middle + along + side,
            middle - along + side},
           middle, green);
}

void cherries(const Pen& pen) {
  pen.stroke({{-2.8F, 0}, {-1, -2.8F}, {1.4F, -4.6F}, {4, -5.4F}}, 0.8F, stalk);
  pen.stroke({{2.6F, 1}, {2.6F, -2.4F}, {4, -5.4F}}, 0.8F, stalk);
  for (const Vec centre : {Vec{-3, 1.8F}, Vec{2.7F, 3.1F}}) {
    pen.disc(centre, 2.8F, red);
    pen.disc(centre + Vec{-1, -0.9F}, 0.6F, shine);
  }
}

void strawberry(const Pen& pen) {
  pen.fill({{0, 6},
            {-1.6F, 5.3F},
            {-3.8F, 2.6F},
            {-5, -0.4F},
            {-4.6F, -2.6F},
            {-2.8F, -3.8F},
            {2.8F, -3.8F},
            {4.6F, -2.6F},
            {5, -0.4F},
            {3.8F, 2.6F},
            {1.6F, 5.3F}},
           {}, red);
  for (const Vec seed :
       {Vec{-2.8F, -0.4F}, Vec{0, 0}, Vec{2.8F, -0.4F}, Vec{-1.5F, 2}, Vec{1.5F, 2}, Vec{0, 4}}) {
    pen.ellipse(seed, {0.38F, 0.55F}, rgb(0xfff0b8));
  }
  for (const Vec tip : {Vec{-4.4F, -2.8F}, Vec{0, -1.2F}, Vec{4.4F, -2.8F}}) {
    leaf(pen, {0, -4.4F}, tip);
  }
  pen.stroke({{0, -4}, {0.4F, -6}}, 0.9F, green.top);
}

void peach(const Pen& pen) {
  pen.ellipse({0, 1}, {5.3F, 4.9F}, {rgb(0xffc65c), rgb(0xff7433)});
  pen.stroke({{0, -3.6F}, {1.5F, -1.6F}, {2, 1}, {1.4F, 3.6F}}, 0.5F, rgb(0xe0602a));
  pen.disc({-2.5F, -1}, 0.8F, shine);
  leaf(pen, {0, -3.7F}, {4.8F, -5.8F});
}

void apple(const Pen& pen) {
  pen.stroke({{0, -2.6F}, {-0.7F, -5.8F}}, 0.9F, stalk);
  pen.fill({{0, -2.6F},
            {1.8F, -3.6F},
            {3.8F, -3.3F},
            {5.2F, -1.6F},
            {5.4F, 1},
            {4.4F, 3.8F},
            {2.8F, 5.6F},
            {1.4F, 5.9F},
            {0, 5.3F},
            {-1.4F, 5.9F},
            {-2.8F, 5.6F},
            {-4.4F, 3.8F},
            {-5.4F, 1},
            {-5.2F, -1.6F},
            {-3.8F, -3.3F},
            {-1.8F, -3.6F}},
           {0, 1}, red);
  pen.ellipse({-3, -0.4F}, {0.6F, 1.2F}, shine);
  leaf(pen, {0, -4}, {4, -6});
}

void grapes(const Pen& pen) {
  pen.stroke({{0, -3}, {-0.6F, -6}}, 0.9F, stalk);
  for (const Vec grape : {Vec{0, 4.2F}, Vec{-1.8F, 1.4F}, Vec{1.8F, 1.4F}, Vec{-3.5F, -1.6F},
                          Vec{3.5F, -1.6F}, Vec{0, -1.7F}}) {
    pen.disc(grape, 1.95F, {rgb(0xcf94ff), rgb(0x7a33dd)});
    pen.disc(grape + Vec{-0.6F, -0.7F}, 0.4F, shine);
  }
  leaf(pen, {0, -4.2F}, {4.6F, -5.6F});
}

void starship(const Pen& pen) {
  pen.fill({{-1.2F, 3}, {1.2F, 3}, {0, 6.4F}}, {0, 4}, {rgb(0xffe45c), rgb(0xff4a24)});
  pen.fill({{0, -2.4F}, {5.8F, 2}, {5.8F, 5}, {0, 2.4F}, {-5.8F, 5}, {-5.8F, 2}}, {0, 1},
           {rgb(0x58b4ff), rgb(0x2b50f0)});
  pen.fill({{0, -6.2F},
            {1.5F, -3.8F},
            {2.1F, -0.6F},
            {1.7F, 3.2F},
            {-1.7F, 3.2F},
            {-2.1F, -0.6F},
            {-1.5F, -3.8F}},
           {}, gold);
  pen.disc({0, -1.6F}, 1, red);
}

void bell(const Pen& pen) {
  pen.disc({0, 4.5F}, 1.5F, rgb(0x9fe6ff));
  pen.disc({0, -5}, 1, gold);
  pen.fill({{0, -4.8F},
            {2, -4.2F},
            {3.3F, -2.4F},
            {3.8F, 1},
            {5.5F, 3.2F},
            {5.5F, 4.2F},
            {-5.5F, 4.2F},
            {-5.5F, 3.2F},
            {-3.8F, 1},
            {-3.3F, -2.4F},
            {-2, -4.2F}},
           {0, 3}, gold);
  pen.stroke({{-1.2F, -3}, {-2, -1.6F}, {-2.3F, 1}}, 0.6F, shine);
}

void key(const Pen& pen) {
  constexpr Colour steel = rgb(0xdfe6f5);
  pen.stroke({{0, -0.6F}, {0, 6}}, 1.5F, steel);
  pen.stroke({{0, 2.7F}, {2.6F, 2.7F}}, 1.2F, steel);
  pen.stroke({{0, 5.2F}, {3.2F, 5.2F}}, 1.2F, steel);
  pen.ring({0, -3}, 2.3F, 1.6F, rgb(0x5fd0ff));
}

}  // namespace

void draw_fruit(const Pen& pen, int kind) {
  constexpr std::array<void (*)(const Pen&), fruit_kinds> sprites{
      cherries, strawberry, peach, apple, grapes, starship, bell, key};
  sprites[std::clamp(kind, 0, fruit_kinds - 1)](pen);
}

}  // namespace pacman::gui
