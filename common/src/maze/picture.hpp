#pragma once

#include <array>
#include <climits>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/maze.hpp>
#include <pacman/sentence.hpp>

namespace pacman {

/// Some of the `maze_marks`.
class MarkSet {
 public:
  constexpr explicit MarkSet(std::string_view marks) {
    for (const char mark : marks) has_[static_cast<unsigned char>(mark)] = true;
  }
  bool contains(char mark) const { return has_[static_cast<unsigned char>(mark)]; }

 private:
  std::array<bool, UCHAR_MAX + 1> has_{};
};

/// A maze file as an even grid of known marks, which remembers where in the file each one was.
class Picture {
 public:
  explicit Picture(std::string_view text);

  int width() const { return static_cast<int>(rows_.front().size()); }
  int height() const { return static_cast<int>(rows_.size()); }
  /// A wall beyond the edges.
  char at(Tile tile) const;
  /// In reading order.
  std::vector<Tile> find(std::string_view marks) const;
  std::string text() const;
  /// Whether the row's line was empty, as opposed to a row of spaces.
  bool was_blank(int row) const { return lines_[row].blank; }

  void set(Tile tile, char mark) { rows_[tile.y][tile.x] = mark; }

  void note_mistake(Tile tile, const Sentence& cause);
  const std::vector<MazeMistake>& mistakes() const { return mistakes_; }

 private:
  struct Line {
    std::size_t number = 0;
    bool blank = false;
  };

  void check_marks(std::string& line, std::size_t number);
  [[noreturn]] void refuse_at(Tile tile, const Sentence& cause) const;

  std::vector<MazeMistake> mistakes_;
  std::vector<std::string> rows_;
  std::vector<Line> lines_;
  std::size_t indent_ = std::string::npos;
};

}  // namespace pacman
