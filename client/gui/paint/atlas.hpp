#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>

#include "client/gui/paint/picture.hpp"

namespace pacman::gui {

// One texture for all the small pictures, so that glyphs, dots and plain shapes share a draw call.
class Atlas {
 public:
  // A texel that is always white, for shapes that have no texture.
  static constexpr Vec white{1, 1};

  Atlas();

  // Where the picture called `key` lies, made on first use. Empty while there is no room for it.
  Rect find(const std::string& key, const std::function<Picture()>& make);

  // Forgets everything if space ran out. Call it between frames, when no place is in use.
  void recycle();

  const std::shared_ptr<Picture>& picture() const { return picture_; }

 private:
  void clear();
  Rect add(const Picture& source);

  std::shared_ptr<Picture> picture_;
  std::map<std::string, Rect> places_;
  int shelf_x_ = 0;
  int shelf_y_ = 0;
  int shelf_height_ = 0;
  bool full_ = false;
};

}  // namespace pacman::gui
