#pragma once

// Drawing a maze, by mouse, finger, keys or pad. It is kept after every stroke.

#include <optional>

#include "client/gui/editor/draft_view.hpp"
#include "client/gui/menu/toolbar.hpp"
#include "client/gui/screens/mazes.hpp"

namespace pacman::gui {

class EditorScreen : public Screen {
 public:
  // Both are the screen's below.
  EditorScreen(Context& context, OwnMaze& maze, MazeDraft& draft);

  std::string_view name() const override { return "editor"; }
  Sentence focus() const override;
  Sentence summary() const override;
  const Toolbar* toolbar() const override { return &toolbar_; }
  bool is_held_at(Vec at) const override { return place_ && place_->bounds.contains(at); }
  void update() override;
  void handle(const Input& input) override;
  void look_away() override { store(); }
  void draw(Canvas& canvas) override;

  // Where the picture was last drawn.
  const std::optional<DraftPlace>& place() const { return place_; }

 private:
  std::vector<Item> buttons();
  void point(const Input& input, Vec at);
  void obey(const Input& input);
  void move_cursor(Direction way);
  void paint_to(Tile tile);
  void store();
  void close();
  DraftPlace place_in(Rect area) const;

  OwnMaze& maze_;
  MazeDraft& draft_;
  std::string stored_;
  std::size_t brush_ = 0;
  bool is_mirrored_;
  std::optional<int> quarter_;  // The one that is shown, in reading order.
  Tile cursor_;
  bool is_painting_ = false;  // By pointer.
  std::optional<DraftPlace> place_;
  Toolbar toolbar_;
};

}  // namespace pacman::gui
