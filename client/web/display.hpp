#pragma once

#include <map>
#include <memory>

#include "client/gui/paint/canvas.hpp"

namespace pacman::web {

// Hands a canvas's triangles to WebGL, where each picture that still exists has a texture.
class Display {
 public:
  void show(const gui::Canvas& canvas);

 private:
  void forget_dead_pictures();

  std::map<std::weak_ptr<const gui::Picture>, int, std::owner_less<>> numbers_;
  int last_number_ = 0;
};

}  // namespace pacman::web
