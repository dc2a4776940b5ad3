#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "client/gui/language/catalogue.hpp"
#include "client/gui/paint/atlas.hpp"
#include "client/gui/paint/typesetter.hpp"

namespace pacman::gui {

struct Vertex {
  Vec position;
  Colour colour;
  Vec texel;
};

// A run of triangles that share a texture: one draw call.
struct Batch {
  std::shared_ptr<const Picture> picture;
  std::size_t first = 0;
  std::size_t count = 0;
};

// A colour that may change from the top of a shape to its bottom.
struct Shade {
  constexpr Shade(Colour flat) : top(flat), bottom(flat) {}
  constexpr Shade(Colour upper, Colour lower) : top(upper), bottom(lower) {}

  Colour top;
  Colour bottom;
};

// One line of text, as it came out.
struct DrawnText {
  std::string_view text;
  Rect area;
  bool is_scenery = false;
  bool is_cut = false;
};

// How the player likes text.
struct Lettering {
  int percent = 100;
  bool plain = false;
  bool high_contrast = false;
};

// Collects one frame as triangles, in window pixels. Curved edges get a fringe one pixel wide, so
// they are smooth at any size with neither shaders nor multisampling.
class Canvas {
 public:
  explicit Canvas(Typesetter& typesetter) : typesetter_(typesetter) {}

  void begin(Vec size, const Lettering& lettering = {});
  // How many of the pixels of a dense screen, such as a phone's, make one of a usual screen.
  void set_pixel_ratio(float ratio) { pixel_ratio_ = ratio; }

  Vec size() const { return size_; }
  Rect bounds() const { return {0, 0, size_.x, size_.y}; }
  // The window pixels in one pixel of the font: a whole number, and the unit of every layout.
  float unit() const { return unit_; }
  // The smallest that the font's pixels can be, and still be read.
  float least_legible() const { return std::max(2.F, std::ceil(1.3F * pixel_ratio_)); }

  const Lettering& lettering() const { return lettering_; }
  bool runs_leftwards() const { return catalogue_->language().runs_leftwards; }
  Atlas& atlas() { return atlas_; }
  Typesetter& typesetter() { return typesetter_; }

  // Sentences are drawn in English until it has one.
  void set_catalogue(std::shared_ptr<const Catalogue> catalogue) {
    catalogue_ = std::move(catalogue);
  }
  std::string translate(const Sentence& sentence) const { return catalogue_->translate(sentence); }
  // If set, it is told of each line that is drawn.
  std::function<void(const DrawnText&)> on_text;
  void report(DrawnText text) const;

  // While one of these lives, text is part of a picture, such as the maze, and not for a screen
  // reader.
  class Scenery {
   public:
    explicit Scenery(Canvas& canvas) : canvas_(canvas) { ++canvas.sceneries_; }
    ~Scenery() { --canvas_.sceneries_; }
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;

   private:
    Canvas& canvas_;
  };

  // Flips all that is drawn while it lives, about the middle of `area`.
  class Flip {
   public:
    // For a language that runs leftwards, so that a layout need know only one direction.
    static Flip to_reading_order(Canvas& canvas, Rect area) {
      return {canvas, area, canvas.runs_leftwards()};
    }
    // Within that, for what must not be seen in a mirror: letters, a maze, a QR code.
    static Flip back(Canvas& canvas, Rect area) {
      return {canvas, area, canvas.flips_.size() % 2 == 1};
    }
    ~Flip();
    Flip(const Flip&) = delete;
    Flip& operator=(const Flip&) = delete;

   private:
    Flip(Canvas& canvas, Rect area, bool flips);

    Canvas& canvas_;
    std::optional<std::size_t> first_vertex_;
  };
  // Where it will be once the living flips are done.
  Rect on_screen(Rect area) const;

  void rectangle(Rect area, Shade shade);
  void rounded_rectangle(Rect area, float radius, Shade shade);
  void rounded_outline(Rect area, float radius, float width, Colour colour);
  // `outline` runs clockwise, and all of it can be seen from `centre`.
  void fill(std::span<const Vec> outline, Vec centre, Shade shade);
  void ellipse(Vec centre, Vec radii, Shade shade);
  void disc(Vec centre, float radius, Shade shade) { ellipse(centre, {radius, radius}, shade); }
  void stroke(std::span<const Vec> points, float width, Colour colour, bool closed = false);
  void line(Vec from, Vec to, float width, Colour colour);
  void ring(Vec centre, float radius, float width, Colour colour);
  // Fades from `colour` at the centre to nothing at `radius`.
  void glow(Vec centre, float radius, Colour colour);
  // A part of the atlas, tinted.
  void stamp(Rect source, Rect area, Shade shade);
  // A whole picture at its own size.
  void picture(const std::shared_ptr<const Picture>& source, Vec corner, Colour tint);

  const std::vector<Vertex>& vertices() const { return vertices_; }
  const std::vector<Batch>& batches() const { return batches_; }

 private:
  // Room for `count` more vertices that are textured by `source`.
  Vertex* extend(const std::shared_ptr<const Picture>& source, std::size_t count);
  Vertex* extend(std::size_t count) { return extend(atlas_picture_, count); }
  std::span<const Vec> trace_ellipse(Vec centre, Vec radii);
  std::span<const Vec> trace_rounded(Rect area, float radius);

  Typesetter& typesetter_;
  std::shared_ptr<const Catalogue> catalogue_ = std::make_shared<Catalogue>();
  Atlas atlas_;
  std::shared_ptr<const Picture> atlas_picture_;
  Vec size_;
  float unit_ = 1;
  float pixel_ratio_ = 1;
  Lettering lettering_;
  int sceneries_ = 0;
  std::vector<float> flips_;  // For each, the sum of any x and its image.
  std::vector<Vertex> vertices_;
  std::vector<Batch> batches_;
  std::vector<Vec> traced_;

  friend class CompactScale;
};

// While it lives, a large window's unit is smaller than a menu's, to leave more room for a maze.
class CompactScale {
 public:
  explicit CompactScale(Canvas& canvas) : canvas_(canvas), usual_(canvas.unit_) {
    const float wanted = std::max(canvas.least_legible(), std::round(canvas.size_.y / 340));
    canvas.unit_ = std::min(usual_, std::round(wanted * to_float(canvas.lettering_.percent) / 100));
  }
  // Smaller still, if that is one part of a split screen.
  CompactScale(Canvas& canvas, Rect area) : CompactScale(canvas) {
    const float fitting = std::floor(std::min(area.width / 150, area.height / 170));
    canvas.unit_ = std::clamp(fitting, 1.F, canvas.unit_);
  }
  ~CompactScale() { canvas_.unit_ = usual_; }
  CompactScale(const CompactScale&) = delete;
  CompactScale& operator=(const CompactScale&) = delete;

 private:
  Canvas& canvas_;
  float usual_;
};

}  // namespace pacman::gui
