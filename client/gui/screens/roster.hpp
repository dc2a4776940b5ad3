#pragma once

// Lines of people, as the lobby, the results and the final standings list them.

#include <optional>
#include <string>
#include <vector>

#include "client/core/session_types.hpp"
#include "client/gui/art/palette.hpp"
#include "client/gui/paint/canvas.hpp"

namespace pacman::gui {

struct RosterLine {
  enum class Icon { pacman, vacancy, crown };

  Sentence name;
  Colour colour;
  Icon icon = Icon::pacman;
  bool own = false;  // Played at this window.
  Sentence note;     // After the name, such as "you".
  Sentence detail;
  Colour detail_colour = ink::quiet;
  int wins = 0;   // This evening.
  int place = 0;  // In place of the icon, if it is not 0.
};

// In units.
inline constexpr float roster_line_height = 12;
inline constexpr float remark_height = 10;

// Each of these takes what it uses off the top of `area`, and draws nothing that does not fit.
std::optional<Rect> take_top(Rect& area, float height);
// If they do not all fit, the window's own take the last places.
void draw_roster(Canvas& canvas, Rect& area, std::vector<RosterLine> lines);
// Only their names, in columns, and as small as can be read.
void draw_crowd(Canvas& canvas, Rect area, const std::vector<RosterLine>& lines);
void draw_remark(Canvas& canvas, Rect& area, const Sentence& text, Colour colour = ink::quiet);

// Somebody who has had no seat has no colour.
Colour colour_of(std::optional<int> colour, const Palette& palette);
const protocol::Person* find_person(const client::RoomView& room, protocol::PersonId id);
bool is_watching(const client::RoomView& room, const protocol::Person& person);
// "Watching: Dot, Eve". Empty if nobody is.
Sentence list_watchers(const client::RoomView& room);
// "Next: Dot, Eve", or the place in line of somebody who waits. Empty with no queue.
Sentence describe_queue(const client::RoomView& room);
// "2 of 3 ready", and what the room is waiting for.
Sentence status_of(const client::RoomView& room);

// Empty unless the room is about to pass to somebody else.
Sentence owner_countdown(const client::RoomView& room);

}  // namespace pacman::gui
