#include "client/gui/paint/canvas.hpp"

#include <array>

namespace pacman::gui {
namespace {

// Every screen is laid out to fit this many units, and spreads out when it has more.
constexpr Vec least_units{200, 240};

// Larger text goes no further than leaves this many.
constexpr Vec least_enlarged{176, 135};

Vertex plain(Vec position, Colour colour) { return {position, colour, Atlas::white}; }

Vertex* put_quad(Vertex* out, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
  for (const Vertex* corner : {&a, &b, &c, &a, &c, &d}) *out++ = *corner;
  return out;
}

void put_textured(Vertex* out, Rect source, Rect area, Shade shade) {
  put_quad(out, {area.corner(), shade.top, source.corner()},
           {{area.right(), area.y}, shade.top, {source.right(), source.y}},
           {{area.right(), area.bottom()}, shade.bottom, {source.right(), source.bottom()}},
           {{area.x, area.bottom()}, shade.bottom, {source.x, source.bottom()}});
}

// The way in which point `i` moves to shift both of its edges one pixel to their left.
Vec mitre(std::span<const Vec> points, std::size_t i, bool closed) {
  const std::size_t last = points.size() - 1;
  const Vec before = points[i > 0 ? i - 1 : (closed ? last : 0)];
  const Vec after = points[i < last ? i + 1 : (closed ? 0 : last)];
  Vec in = normalized(points[i] - before);
  Vec out = normalized(after - points[i]);
  if (in == Vec{}) in = out;
  if (out == Vec{}) out = in;
  const Vec middle = clockwise(in + out) * -0.5F;
  return middle * (1 / std::max(dot(middle, middle), 0.25F));
}

// Enough sides that none strays a fifth of a pixel from the circle.
int sides_for(float radius) {
  return std::clamp(static_cast<int>(5 * std::sqrt(std::max(radius, 0.F))) + 2, 8, 96);
}

}  // namespace

void Canvas::begin(Vec size, const Lettering& lettering) {
  size_ = size;
  lettering_ = lettering;
  const auto fitting = [](Vec room, Vec units) {
    return std::floor(std::min(room.x / units.x, room.y / units.y));
  };
  // A window on its side keeps the letters that it has upright, and its rows scroll.
  const float upright =
      std::min(fitting({size.y, size.x}, least_units), std::ceil(2 * pixel_ratio_));
  const float usual = std::max({1.F, fitting(size, least_units), size.x > size.y ? upright : 0});
  unit_ = std::clamp(std::ceil(usual * to_float(lettering.percent) / 100), usual,
                     std::max(usual, fitting(size, least_enlarged)));
  vertices_.clear();
  batches_.clear();
  atlas_.recycle();
  atlas_picture_ = atlas_.picture();
}

Canvas::Flip::Flip(Canvas& canvas, Rect area, bool flips) : canvas_(canvas) {
  if (!flips) return;
  first_vertex_ = canvas.vertices_.size();
  canvas.flips_.push_back(std::round(area.x + area.right()));
}

Canvas::Flip::~Flip() {
  if (!first_vertex_) return;
  for (Vertex& vertex : std::span(canvas_.vertices_).subspan(*first_vertex_))
    vertex.position.x = canvas_.flips_.back() - vertex.position.x;
  canvas_.flips_.pop_back();
}

Rect Canvas::on_screen(Rect area) const {
  for (auto flip = flips_.rbegin(); flip != flips_.rend(); ++flip) area.x = *flip - area.right();
  return area;
}

void Canvas::report(DrawnText text) const {
  text.area = on_screen(text.area);
  text.is_scenery = sceneries_ > 0;
  if (on_text) on_text(text);
}

Vertex* Canvas::extend(const std::shared_ptr<const Picture>& source, std::size_t count) {
  const std::size_t first = vertices_.size();
  if (batches_.empty() || batches_.back().picture != source) batches_.push_back({source, first, 0});
  batches_.back().count += count;
  vertices_.resize(first + count);
  return vertices_.data() + first;
}

void Canvas::rectangle(Rect area, Shade shade) {
  stamp({Atlas::white.x, Atlas::white.y, 0, 0}, area, shade);
}

void Canvas::stamp(Rect source, Rect area, Shade shade) {
  put_textured(extend(6), source, area, shade);
}

void Canvas::picture(const std::shared_ptr<const Picture>& source, Vec corner, Colour tint) {
  const float width = to_float(source->width);
  const float height = to_float(source->height);
  const Flip upright = Flip::back(*this, {corner.x, corner.y, width, height});
  put_textured(extend(source, 6), {0, 0, width, height}, {corner.x, corner.y, width, height}, tint);
}

void Canvas::fill(std::span<const Vec> outline, Vec centre, Shade shade) {
  if (outline.size() < 3) return;
  float top = centre.y;
  float bottom = centre.y;
  for (const Vec point : outline) {
    top = std::min(top, point.y);
    bottom = std::max(bottom, point.y);
  }
  const float per_pixel = 1 / std::max(bottom - top, 1.F);
  const auto shaded = [&](Vec at) {
    return plain(at, mix(shade.top, shade.bottom, (at.y - top) * per_pixel));
  };
  const auto edge = [&](std::size_t i) {
    const Vec half = mitre(outline, i, true) * 0.5F;
    return std::array{shaded(outline[i] - half), plain(outline[i] + half, {})};
  };

  const Vertex hub = shaded(centre);
  Vertex* out = extend(9 * outline.size());
  auto from = edge(outline.size() - 1);
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const auto to = edge(i);
    *out++ = hub;
    *out++ = from[0];
    *out++ = to[0];
    out = put_quad(out, from[0], from[1], to[1], to[0]);
    from = to;
  }
}

void Canvas::stroke(std::span<const Vec> points, float width, Colour colour, bool closed) {
  if (points.size() < 2) return;
  const float solid = std::max(width - 1, 0.F) / 2;
  const Colour core = faded(colour, width);  // A line thinner than a pixel is a fainter one.
  const auto across = [&](std::size_t i) {
    const Vec side = mitre(points, i, closed);
    return std::array{plain(points[i] + side * (solid + 1), {}),
                      plain(points[i] + side * solid, core), plain(points[i] - side * solid, core),
                      plain(points[i] - side * (solid + 1), {})};
  };

  const std::size_t segments = points.size() - (closed ? 0 : 1);
  Vertex* out = extend(18 * segments);
  auto from = across(0);
  for (std::size_t i = 1; i <= segments; ++i) {
    const auto to = across(i % points.size());
    for (std::size_t band = 0; band < 3; ++band) {
      out = put_quad(out, from[band], to[band], to[band + 1], from[band + 1]);
    }
    from = to;
  }
}

void Canvas::line(Vec from, Vec to, float width, Colour colour) {
  stroke(std::array{from, to}, width, colour);
}

std::span<const Vec> Canvas::trace_ellipse(Vec centre, Vec radii) {
  const int sides = sides_for(std::max(radii.x, radii.y));
  const Vec turn = polar(2 * pi / to_float(sides));
  traced_.clear();
  Vec spoke{1, 0};
  for (int i = 0; i < sides; ++i) {
    traced_.push_back(centre + Vec{spoke.x * radii.x, spoke.y * radii.y});
    spoke = spoke * turn.x + clockwise(spoke) * turn.y;
  }
  return traced_;
}

std::span<const Vec> Canvas::trace_rounded(Rect area, float radius) {
  radius = std::min({radius, area.width / 2, area.height / 2});
  const Rect hubs = area.inset(radius);
  const int steps = sides_for(radius) / 4;
  traced_.clear();
  float start = 0;
  for (const Vec hub : {Vec{hubs.right(), hubs.bottom()}, Vec{hubs.x, hubs.bottom()}, hubs.corner(),
                        Vec{hubs.right(), hubs.y}}) {
    for (int i = 0; i <= steps; ++i) {
      traced_.push_back(hub + polar(start + pi / 2 * to_float(i) / to_float(steps)) * radius);
    }
    start += pi / 2;
  }
  return traced_;
}

void Canvas::ellipse(Vec centre, Vec radii, Shade shade) {
  fill(trace_ellipse(centre, radii), centre, shade);
}

void Canvas::ring(Vec centre, float radius, float width, Colour colour) {
  stroke(trace_ellipse(centre, {radius, radius}), width, colour, true);
}

void Canvas::rounded_rectangle(Rect area, float radius, Shade shade) {
  fill(trace_rounded(area, radius), area.centre(), shade);
}

void Canvas::rounded_outline(Rect area, float radius, float width, Colour colour) {
  stroke(trace_rounded(area.inset(width / 2), radius - width / 2), width, colour, true);
}

void Canvas::glow(Vec centre, float radius, Colour colour) {
  constexpr int sides = 16;
  const Vec turn = polar(2 * pi / sides);
  const auto along = [&](Vec spoke) {
    return std::array{plain(centre + spoke * 0.45F, faded(colour, 0.36F)),
                      plain(centre + spoke * 0.72F, faded(colour, 0.09F)),
                      plain(centre + spoke, {})};
  };
  Vertex* out = extend(15 * sides);
  Vec spoke{radius, 0};
  auto from = along(spoke);
  for (int i = 0; i < sides; ++i) {
    spoke = spoke * turn.x + clockwise(spoke) * turn.y;
    const auto to = along(spoke);
    *out++ = plain(centre, colour);
    *out++ = from[0];
    *out++ = to[0];
    out = put_quad(out, from[0], from[1], to[1], to[0]);
    out = put_quad(out, from[1], from[2], to[2], to[1]);
    from = to;
  }
}

}  // namespace pacman::gui
