// Names and standings in letters that read from across a room.
#pragma once

#include <vector>

#include "client/gui/view/scene.hpp"

namespace pacman::gui {

struct StandingsBoard {
  struct Row {
    int place = 0;  // 0 shows none.
    Sentence name;
    Colour colour;
    Sentence figure;
    bool is_marked = false;
    bool is_out = false;
  };

  Sentence title;
  Sentence clock;  // Right of the title.
  Sentence detail;
  std::vector<Row> rows;
};

// All but its title.
StandingsBoard standings_of(const Scene& scene, const Palette& palette);

// Rows that do not fit are left out, but not a marked one.
void draw_standings_board(Canvas& canvas, Rect area, StandingsBoard board);

}  // namespace pacman::gui
