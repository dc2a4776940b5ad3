#include "client/gui/view/layout.hpp"

#include <algorithm>

namespace pacman::gui {
namespace {

// In units.
constexpr float top_height = 23;
constexpr float bottom_height = 15;
constexpr float least_row_width = 176;
constexpr float gap = 4;
constexpr Vec least_tall_card{58, 40};
constexpr float widest_tall_card = 104;
constexpr float low_card_height = 24;
constexpr float least_low_card_width = 62;

// The rows and the maze, with `reserved` pixels between the top row and the maze.
GameLayout stack(Rect area, float unit, const Maze& maze, float reserved) {
  const float rows = (top_height + bottom_height) * unit + reserved;
  const float fitting = std::min((area.width - gap * unit) / to_float(maze.width()),
                                 (area.height - rows) / to_float(maze.height()));
  GameLayout layout;
  layout.maze.tile = std::clamp(static_cast<int>(fitting), 1, Placement::largest_tile(maze));
  const Rect board = layout.maze.bounds(maze);
  const float y = std::floor(area.centre().y - (board.height + rows) / 2);
  layout.maze.corner = {std::floor(area.centre().x - board.width / 2),
                        y + top_height * unit + reserved};

  const float width = std::min(std::max(board.width - gap * unit, least_row_width * unit),
                               area.width - 2 * gap * unit);
  const float x = std::floor(area.centre().x - width / 2);
  layout.top = {x, y, width, top_height * unit};
  layout.bottom = {x, layout.maze.corner.y + board.height, width, bottom_height * unit};
  return layout;
}

bool place_beside(GameLayout& layout, Rect area, float unit, const Maze& maze, int cards) {
  const Rect board = layout.maze.bounds(maze);
  const float width = std::min(board.x - area.x - 2 * gap * unit, widest_tall_card * unit);
  const float pitch = (least_tall_card.y + gap) * unit;
  const int rows = (cards + 1) / 2;
  if (width < least_tall_card.x * unit || to_float(rows) * pitch > board.height) return false;
  for (int card = 0; card < cards; ++card) {
    const int row = card / 2;
    layout.cards.push_back(
        {card % 2 == 0 ? board.x - gap * unit - width : board.right() + gap * unit,
         board.y + unit + to_float(row) * pitch, width, least_tall_card.y * unit});
  }
  layout.tall_cards = true;
  return true;
}

GameLayout fill_area(Rect area, float unit, const Maze& maze, int cards) {
  GameLayout layout = stack(area, unit, maze, 0);
  if (cards == 0 || place_beside(layout, area, unit, maze, cards)) return layout;

  const float width = std::min(area.width - gap * unit, to_float(cards) * 130 * unit);
  const int fitting = std::clamp(static_cast<int>(width / (least_low_card_width * unit)), 1, cards);
  const int rows = (cards + fitting - 1) / fitting;
  const int columns = (cards + rows - 1) / rows;
  layout = stack(area, unit, maze, to_float(rows) * low_card_height * unit);
  const float pitch = std::floor(width / to_float(columns));
  for (int card = 0; card < cards; ++card) {
    const int row = card / columns;
    layout.cards.push_back(
        {std::floor(area.centre().x - width / 2) + to_float(card % columns) * pitch + unit,
         layout.top.bottom() + to_float(row) * low_card_height * unit, pitch - 2 * unit,
         (low_card_height - 1) * unit});
  }
  return layout;
}

bool is_covered(const GameLayout& layout, const Maze& maze, Rect button) {
  std::vector<Rect> parts = layout.cards;
  parts.insert(parts.end(), {layout.top, layout.bottom, layout.maze.bounds(maze)});
  return std::ranges::any_of(parts, [button](Rect part) { return overlap(part, button); });
}

}  // namespace

std::vector<Rect> split_screen(Rect area, int count) {
  constexpr float height_to_width = 1.4F;
  const auto cell = [&](int columns) {
    const int rows = (count + columns - 1) / columns;
    return Vec{std::floor(area.width / to_float(columns)),
               std::floor(area.height / to_float(rows))};
  };
  const auto maze_width = [&](int columns) {
    return std::min(cell(columns).x, cell(columns).y / height_to_width);
  };
  int columns = 1;
  for (int more = 2; more <= count; ++more) {
    if (maze_width(more) > maze_width(columns)) columns = more;
  }
  const Vec size = cell(columns);
  std::vector<Rect> parts;
  parts.reserve(count);
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    parts.push_back({area.x + to_float(index % columns) * size.x, area.y + to_float(row) * size.y,
                     size.x, size.y});
  }
  return parts;
}

GameLayout lay_out_game(Rect area, float unit, const Maze& maze, int cards,
                        const std::vector<Rect>& buttons) {
  GameLayout layout = fill_area(area, unit, maze, cards);
  // Giving way to one button can move the game under another.
  for (std::size_t pass = 0; pass < buttons.size(); ++pass) {
    const auto button =
        std::ranges::find_if(buttons, [&](Rect each) { return is_covered(layout, maze, each); });
    if (button == buttons.end()) break;
    if (button->y < area.centre().y) area.y += button->height;
    area.height -= button->height;
    layout = fill_area(area, unit, maze, cards);
  }
  return layout;
}

}  // namespace pacman::gui
