#include "client/gui/paint/atlas.hpp"

namespace pacman::gui {
namespace {

constexpr int first_side = 512;
constexpr int largest_side = 4096;
// Keeps a picture's neighbours from showing at its edges.
constexpr int gutter = 1;

}  // namespace

Atlas::Atlas() : picture_(std::make_shared<Picture>(first_side, first_side)) { clear(); }

Rect Atlas::find(const std::string& key, const std::function<Picture()>& make) {
  auto place = places_.find(key);
  if (place == places_.end()) place = places_.emplace(key, add(make())).first;
  return place->second;
}

void Atlas::recycle() {
  if (!full_) return;
  const int side = std::min(2 * picture_->width, largest_side);
  picture_ = std::make_shared<Picture>(side, side);
  clear();
}

void Atlas::clear() {
  places_.clear();
  shelf_x_ = shelf_y_ = shelf_height_ = 0;
  full_ = false;
  Picture patch(2, 2);
  patch.pixels.assign(4, rgb(0xffffff));
  add(patch);
}

Rect Atlas::add(const Picture& source) {
  if (shelf_x_ + source.width > picture_->width) {
    shelf_y_ += shelf_height_ + gutter;
    shelf_x_ = shelf_height_ = 0;
  }
  if (source.width > picture_->width || shelf_y_ + source.height > picture_->height) {
    full_ = true;
    return {};
  }
  for (int y = 0; y < source.height; ++y) {
    for (int x = 0; x < source.width; ++x) {
      picture_->at(shelf_x_ + x, shelf_y_ + y) = source.at(x, y);
    }
  }
  ++picture_->revision;
  const Rect place{to_float(shelf_x_), to_float(shelf_y_), to_float(source.width),
                   to_float(source.height)};
  shelf_x_ += source.width + gutter;
  shelf_height_ = std::max(shelf_height_, source.height);
  return place;
}

}  // namespace pacman::gui
