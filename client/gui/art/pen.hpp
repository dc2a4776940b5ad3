#pragma once

#include <initializer_list>
#include <span>
#include <vector>

#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// Draws on a canvas in a sprite's own coordinates: maze pixels from its centre.
class Pen {
 public:
  // `scale` is window pixels to a maze pixel.
  Pen(Canvas& canvas, Vec origin, float scale, float opacity = 1)
      : canvas_(canvas), origin_(origin), scale_(scale), opacity_(opacity) {}

  void fill(std::span<const Vec> outline, Vec centre, Shade shade) const {
    canvas_.fill(placed(outline), at(centre), tinted(shade));
  }
  void fill(std::initializer_list<Vec> outline, Vec centre, Shade shade) const {
    fill(std::span(outline), centre, shade);
  }
  void stroke(std::initializer_list<Vec> points, float width, Colour colour) const {
    canvas_.stroke(placed(points), width * scale_, faded(colour, opacity_));
  }
  void outline(std::span<const Vec> points, float width, Colour colour) const {
    canvas_.stroke(placed(points), width * scale_, faded(colour, opacity_), true);
  }
  void ellipse(Vec centre, Vec radii, Shade shade) const {
    canvas_.ellipse(at(centre), radii * scale_, tinted(shade));
  }
  void disc(Vec centre, float radius, Shade shade) const {
    ellipse(centre, {radius, radius}, shade);
  }
  void ring(Vec centre, float radius, float width, Colour colour) const {
    canvas_.ring(at(centre), radius * scale_, width * scale_, faded(colour, opacity_));
  }
  void glow(float radius, Colour colour, float strength) const {
    canvas_.glow(origin_, radius * scale_, light(colour, strength * opacity_));
  }

 private:
  Vec at(Vec point) const { return origin_ + point * scale_; }
  Shade tinted(Shade shade) const {
    return {faded(shade.top, opacity_), faded(shade.bottom, opacity_)};
  }
  std::vector<Vec> placed(std::span<const Vec> points) const {
    std::vector<Vec> result;
    result.reserve(points.size());
    for (const Vec point : points) result.push_back(at(point));
    return result;
  }

  Canvas& canvas_;
  Vec origin_;
  float scale_;
  float opacity_;
};

}  // namespace pacman::gui
