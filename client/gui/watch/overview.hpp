// All of a round's matches at once, each as a small plain maze under a name.
#pragma once

#include <optional>
#include <vector>

#include "client/gui/view/board.hpp"
#include "client/gui/watch/tape.hpp"

namespace pacman::gui {

class Overview {
 public:
  // `is_live` is as in Scene.
  void present(const Tape& tape, double position, bool is_live);
  void draw(Canvas& canvas, Rect area, const Look& look);
  // As it was last drawn.
  std::optional<int> game_at(Vec point) const;

 private:
  struct Tile {
    Scene scene;
    Sentence caption;
    int place = 0;  // In a field.
    bool is_out = false;
  };

  std::vector<Tile> tiles_;
  std::vector<Rect> cells_;
  std::shared_ptr<const Maze> maze_;
  std::optional<NeonWalls> walls_;
};

}  // namespace pacman::gui
