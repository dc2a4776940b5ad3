#pragma once

// A maze's picture as it is being drawn, with its mistakes and its history.

#include <string>
#include <string_view>
#include <vector>

#include <pacman/maze.hpp>

namespace pacman::gui {

class MazeDraft {
 public:
  // Any text gives some picture. One that can be played gives that maze.
  explicit MazeDraft(std::string_view text);
  // Walls around a house, a start and a dot.
  static MazeDraft empty(int width, int height);

  int width() const { return static_cast<int>(rows_.front().size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  bool covers(Tile tile) const {
    return tile.x >= 0 && tile.x < width() && tile.y >= 0 && tile.y < height();
  }
  char at(Tile tile) const { return rows_[tile.y][tile.x]; }
  std::string text() const;
  bool is_symmetric() const;

  struct Mistake {
    Tile tile;
    Sentence cause;
  };
  const std::vector<Mistake>& mistakes() const { return mistakes_; }

  // All that is painted until the next of these is undone together.
  void begin_stroke() { is_new_stroke_ = true; }
  // Every tile from one to the other. A start or the fruit's place moves to the last.
  void paint(Tile from, Tile to, char mark, bool mirrored);
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  using Rows = std::vector<std::string>;

  void travel(std::vector<Rows>& from, std::vector<Rows>& to);
  void check();

  Rows rows_;
  std::vector<Rows> past_;
  std::vector<Rows> future_;
  bool is_new_stroke_ = true;
  std::vector<Mistake> mistakes_;
};

}  // namespace pacman::gui
