#pragma once

// Draws a maze's picture tile by tile, as it is while it cannot yet be played.

#include "client/gui/art/palette.hpp"
#include "client/gui/editor/maze_draft.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

// Which tiles are shown, and where.
struct DraftPlace {
  // As large as they go, in the middle.
  DraftPlace(Rect area, Tile first_shown, int columns_shown, int rows_shown);
  DraftPlace(Rect area, const MazeDraft& draft)
      : DraftPlace(area, {}, draft.width(), draft.height()) {}

  Rect area_of(Tile tile) const;
  // The nearest that is shown.
  Tile tile_at(Vec point) const;
  bool shows(Tile tile) const { return bounds.contains(area_of(tile).centre()); }

  Tile first;
  int columns;
  int rows;
  float side;
  Rect bounds;
};

// Its mistakes are marked.
void draw_draft(Canvas& canvas, const MazeDraft& draft, const DraftPlace& place,
                const Palette& palette);

}  // namespace pacman::gui
