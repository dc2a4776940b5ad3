#pragma once

// What stands around a maze of one's own: two cards for the rivals who matter most, the leaders
// where there is room, and the news.

#include "client/gui/view/field_news.hpp"
#include "client/gui/view/layout.hpp"

namespace pacman::gui {

inline constexpr int field_card_count = 2;

// `area` is what the layout was made for.
void draw_field_cards(Canvas& canvas, const Scene& scene, const FieldNews& news,
                      const GameLayout& layout, Rect area, const Look& look);
// Over the bottom row, and over the maze.
void draw_field_news(Canvas& canvas, const Scene& scene, const FieldNews& news,
                     const GameLayout& layout);

}  // namespace pacman::gui
