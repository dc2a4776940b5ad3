// A row of buttons under a game or a replay, where keys have other work than moving a focus.
#pragma once

#include <vector>

#include "client/gui/menu/menu.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// A button shows its `value` in place of its label if it has one, and is lit if it has a colour.
class Toolbar {
 public:
  void set_items(std::vector<Item> items) { items_ = std::move(items); }
  const std::vector<Item>& items() const { return items_; }

  // Draws it along the foot of `area`, in as many rows as it needs. Returns what that leaves.
  Rect draw(Canvas& canvas, Rect area, float finger_size);
  const std::vector<RowPlace>& places() const { return places_; }
  // The id of the button there. Empty for none.
  std::string id_at(Vec at) const;
  // False unless it is a click on a button.
  bool handle(const Input& input);

 private:
  std::vector<Item> items_;
  std::vector<RowPlace> places_;
};

}  // namespace pacman::gui
