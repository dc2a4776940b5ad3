#include "maze/picture.hpp"

#include <algorithm>

#include <pacman/maze.hpp>

#include <pacman/text_file.hpp>

namespace pacman {
namespace {

/// Fewer, on a line of their own, are left over from typing and not drawn.
constexpr std::size_t min_row_of_spaces = 3;

constexpr std::size_t most_mistakes = std::size_t{max_maze_side} * max_maze_side;

}  // namespace

// Each is replaced by what is least likely to look like a further mistake.
void Picture::check_marks(std::string& line, std::size_t number) {
  static constexpr MarkSet known(maze_marks);
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char mark = line[at];
    if (known.contains(mark)) continue;
    if (mistakes_.size() < most_mistakes) {
      mistakes_.push_back(
          {number, at + 1,
           mark == '\t'
               ? tr("a tab has no fixed width; use spaces")
               : tr("{character} is not a mark; the marks are # . o - G P 2 3 4 F ~ _ : and space",
                    describe(mark))});
    }
    // One character, however many bytes it has.
    std::size_t end = at + 1;
    while (end < line.size() && (line[end] & 0xC0) == 0x80) ++end;
    line.replace(at, end - at, 1, at == 0 || end == line.size() ? '#' : ' ');
  }
}

Picture::Picture(std::string_view text) {
  LineReader reader(text, max_maze_bytes);
  std::size_t drawn_rows = 0;
  for (std::string_view line; reader.next(line);) {
    const std::size_t typed = line.size();
    line = line.substr(0, line.find_last_not_of(" \t") + 1);
    const std::size_t first = line.find_first_not_of(' ');
    if (line.empty() ? rows_.empty() : line[first] == ';') continue;
    check_marks(rows_.emplace_back(line), reader.line_number());
    lines_.push_back({reader.line_number(), line.empty() && typed < min_row_of_spaces});
    if (line.empty()) continue;
    drawn_rows = rows_.size();
    indent_ = std::min(indent_, first);
  }
  rows_.resize(drawn_rows);
  if (rows_.empty()) refuse(1, 1, tr("the file holds no maze"));

  if (height() > max_maze_side)
    refuse_at({0, max_maze_side}, tr("more than {limit} rows", max_maze_side));
  std::size_t widest = 0;
  for (int y = 0; y < height(); ++y) {
    std::string& row = rows_[y];
    row.erase(0, indent_);
    if (row.size() > max_maze_side)
      refuse_at({max_maze_side, y}, tr("more than {limit} columns", max_maze_side));
    std::ranges::replace(row, 'O', 'o');
    widest = std::max(widest, row.size());
  }
  for (std::string& row : rows_) row.resize(widest, ' ');
}

char Picture::at(Tile tile) const {
  const bool inside = tile.x >= 0 && tile.x < width() && tile.y >= 0 && tile.y < height();
  return inside ? rows_[tile.y][tile.x] : '#';
}

std::vector<Tile> Picture::find(std::string_view marks) const {
  const MarkSet wanted(marks);
  std::vector<Tile> found;
  for (int y = 0; y < height(); ++y) {
    for (int x = 0; const char mark : rows_[y]) {
      if (wanted.contains(mark)) found.push_back({x, y});
      ++x;
    }
  }
  return found;
}

std::string Picture::text() const {
  std::string text;
  for (const std::string& row : rows_) text.append(row).push_back('\n');
  return text;
}

void Picture::note_mistake(Tile tile, const Sentence& cause) {
  const MazeMistake mistake{lines_[tile.y].number, indent_ + tile.x + 1, cause};
  const auto is_same = [&](const MazeMistake& other) {
    return other.line == mistake.line && other.column == mistake.column && other.cause == cause;
  };
  if (std::ranges::none_of(mistakes_, is_same)) mistakes_.push_back(mistake);
}

void Picture::refuse_at(Tile tile, const Sentence& cause) const {
  if (!mistakes_.empty()) refuse(mistakes_[0].line, mistakes_[0].column, mistakes_[0].cause);
  refuse(lines_[tile.y].number, indent_ + tile.x + 1, cause);
}

}  // namespace pacman
