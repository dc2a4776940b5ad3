#include "client/gui/editor/maze_draft.hpp"

#include <algorithm>
#include <utility>

#include <pacman/input_error.hpp>

namespace pacman::gui {
namespace {

constexpr std::size_t most_undone = 1000;

// A file may be indented, or in another encoding.
std::string plain_picture(std::string_view text) try {
  return parse_maze(text)->text();
} catch (const InputError&) {
  return std::string(text);
}

}  // namespace

MazeDraft::MazeDraft(std::string_view text) {
  const std::string picture = plain_picture(text);
  std::size_t widest = 1;
  for (std::string_view rest = picture; !rest.empty() && rows_.size() < max_maze_side;) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (line.starts_with(';')) continue;
    std::string& row =
        rows_.emplace_back(line.substr(0, std::min<std::size_t>(line.find('\r'), max_maze_side)));
    std::ranges::replace(row, 'O', 'o');
    std::ranges::replace_if(
        row, [](char mark) { return maze_marks.find(mark) == std::string_view::npos; }, ' ');
    widest = std::max(widest, row.size());
  }
  if (rows_.empty()) rows_.emplace_back();
  for (std::string& row : rows_) row.resize(widest, ' ');
  check();
}

MazeDraft MazeDraft::empty(int width, int height) {
  MazeDraft draft("");
  draft.rows_.assign(height, std::string(width, '#'));
  const int middle = (width - 1) / 2;
  const auto row_of = [&](int y, int reach, char mark) {
    draft.paint({middle - reach, y}, {middle, y}, mark, true);
  };
  for (int y = 1; y < height - 1; ++y) row_of(y, middle - 1, ' ');
  const int roof = height / 2 - 2;
  for (int y = roof; y < roof + 3; ++y) row_of(y, 3, '#');
  row_of(roof, 0, '-');
  row_of(roof + 1, 2, 'G');
  row_of(height - 2, middle - 1, '.');
  row_of(height - 2, 0, 'P');
  draft.past_.clear();
  return draft;
}

std::string MazeDraft::text() const {
  std::string text;
  for (const std::string& row : rows_) text.append(row).push_back('\n');
  return text;
}

bool MazeDraft::is_symmetric() const {
  return std::ranges::all_of(rows_, [](const std::string& row) {
    return std::equal(row.begin(), row.end(), row.rbegin(),
                      [](char one, char other) { return (one == '#') == (other == '#'); });
  });
}

void MazeDraft::paint(Tile from, Tile to, char mark, bool mirrored) {
  Rows painted = rows_;
  const bool is_single = std::string_view("P234F").find(mark) != std::string_view::npos;
  if (is_single && covers(to)) {
    for (std::string& row : painted) std::ranges::replace(row, mark, ' ');
  }
  for (Tile tile = is_single ? to : from;;) {
    if (covers(tile)) {
      const int across = width() - 1 - tile.x;
      painted[tile.y][tile.x] = mark;
      // Two side by side mean the point between them.
      if (mirrored && (!is_single || std::abs(across - tile.x) == 1))
        painted[tile.y][across] = mark;
    }
    if (tile == to) break;
    // A corridor cannot go diagonally.
    const bool sideways = std::abs(to.x - tile.x) >= std::abs(to.y - tile.y);
    const Direction way = sideways ? (to.x > tile.x ? Direction::right : Direction::left)
                                   : (to.y > tile.y ? Direction::down : Direction::up);
    tile = moved(tile, way);
  }
  if (painted == rows_) return;
  if (std::exchange(is_new_stroke_, false)) past_.push_back(rows_);
  if (past_.size() > most_undone) past_.erase(past_.begin());
  future_.clear();
  rows_ = std::move(painted);
  check();
}

void MazeDraft::travel(std::vector<Rows>& from, std::vector<Rows>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(rows_, std::move(from.back())));
  from.pop_back();
  is_new_stroke_ = true;
  check();
}

void MazeDraft::check() try {
  mistakes_.clear();
  for (const MazeMistake& mistake : mistakes_in_maze(text()))
    mistakes_.push_back({{static_cast<int>(mistake.column) - 1, static_cast<int>(mistake.line) - 1},
                         mistake.cause});
} catch (const InputError&) {
  mistakes_ = {{{}, tr("nothing is drawn yet")}};
}

}  // namespace pacman::gui
