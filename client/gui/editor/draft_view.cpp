#include "client/gui/editor/draft_view.hpp"

#include <pacman/state.hpp>

#include "client/gui/art/sprites.hpp"

namespace pacman::gui {
namespace {

void draw_mark(Canvas& canvas, char mark, Rect tile, const Palette& palette) {
  const Pen pen(canvas, tile.centre(), tile.width / 13);
  const Rect inside = tile.inset(tile.width >= 8 ? 0.5F : 0);
  const Rect floor{tile.x, tile.y, tile.width, tile.height / 5};
  canvas.rectangle(inside, ink::panel);
  if (mark == '_' || mark == ':') canvas.rectangle(floor, ink::quiet);
  switch (mark) {
    case '#': return canvas.rectangle(inside, darker(palette.walls[0].top, 0.2F));
    case ':':
    case '.': return canvas.rectangle(tile.inset(0.38F * tile.width), ink::dot);
    case 'o': return pen.disc({}, 5, ink::dot);
    case '~': return canvas.rectangle(inside, darker(ink::info, 0.7F));
    case '-': return canvas.rectangle(tile.inset(0.2F * tile.width), palette.ghosts[pinky]);
    case 'G': return draw_ghost(Pen(canvas, tile.centre(), tile.width / 16, 0.6F), palette, {});
    case 'F': return draw_fruit(pen, 0);
    case 'P': return draw_pacman(pen, palette.people[0], {-1, 0}, 0.6F);
    case '2':
    case '3':
    case '4': return draw_pacman(pen, palette.people[mark - '1'], {-1, 0}, 0.6F);
    default: return;
  }
}

}  // namespace

DraftPlace::DraftPlace(Rect area, Tile first_shown, int columns_shown, int rows_shown)
    : first(first_shown),
      columns(columns_shown),
      rows(rows_shown),
      side(std::max(1.F, std::floor(std::min(area.width / to_float(columns),
                                             area.height / to_float(rows))))) {
  const Vec size = Vec{to_float(columns), to_float(rows)} * side;
  const Vec corner = rounded(area.centre() - size * 0.5F);
  bounds = {corner.x, corner.y, size.x, size.y};
}

Rect DraftPlace::area_of(Tile tile) const {
  return {bounds.x + to_float(tile.x - first.x) * side,
          bounds.y + to_float(tile.y - first.y) * side, side, side};
}

Tile DraftPlace::tile_at(Vec point) const {
  return {
      first.x +
          static_cast<int>(std::clamp((point.x - bounds.x) / side, 0.F, to_float(columns - 1))),
      first.y + static_cast<int>(std::clamp((point.y - bounds.y) / side, 0.F, to_float(rows - 1)))};
}

void draw_draft(Canvas& canvas, const MazeDraft& draft, const DraftPlace& place,
                const Palette& palette) {
  const auto upright = Canvas::Flip::back(canvas, place.bounds);
  for (int y = place.first.y; y < place.first.y + place.rows; ++y) {
    for (int x = place.first.x; x < place.first.x + place.columns; ++x)
      draw_mark(canvas, draft.at({x, y}), place.area_of({x, y}), palette);
  }
  for (const MazeDraft::Mistake& mistake : draft.mistakes()) {
    if (!place.shows(mistake.tile)) continue;
    const Rect tile = place.area_of(mistake.tile);
    canvas.rectangle(tile, faded(ink::bad, 0.45F));
    canvas.line(tile.corner(), {tile.right(), tile.bottom()}, place.side / 10, ink::bad);
  }
}

}  // namespace pacman::gui
