#include "client/gui/screens/standings.hpp"

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/table.hpp"

namespace pacman::gui {

std::vector<RosterLine> final_standings(const Context& context) {
  return table_lines(context, context.visit()->tally());
}

float standings_height(const std::vector<RosterLine>& lines) {
  return to_float(std::min<std::size_t>(lines.size(), max_seats)) * roster_line_height;
}

Page StandingsScreen::page() const {
  const std::vector<RosterLine> lines = final_standings(context_);
  const bool knows_tally = !context_.visit()->tally().empty();
  Sentence verdict = knows_tally ? tr("Nobody here won a match.") : Sentence();
  if (!lines.empty()) {
    const bool shared = lines.size() > 1 && lines[1].icon == RosterLine::Icon::crown;
    verdict = shared ? tr("The crown is shared.") : tr("{name} takes the crown.", lines[0].name);
  }
  return {knows_tally ? tr("Final standings") : tr("Room closed"),
          Sentence::join("\n", {context_.visit()->failure(), verdict}),
          standings_height(lines) + 4,
          ink::accent,
          Page{}.width,
          to_float(std::min<std::size_t>(lines.size(), 20)) * roster_line_height -
              standings_height(lines)};
}

std::vector<Item> StandingsScreen::items() {
  std::vector rows{back_button(tr("Leave"))};
  if (context_.visit()->followed_link() != nullptr) {
    rows.push_back(button("other_rooms", tr("Other rooms"),
                          [this] { context_.visit()->retry_for_other_rooms(); }));
  }
  return rows;
}

Sentence StandingsScreen::summary() const {
  std::vector all{LoginScreen::summary()};
  for (const RosterLine& line : final_standings(context_))
    all.push_back(Sentence::join(": ", {line.name, line.detail}));
  return Sentence::join("\n", all);
}

void StandingsScreen::draw_header(Canvas& canvas, Rect area) {
  draw_roster(canvas, area, final_standings(context_));
}

}  // namespace pacman::gui
