#include "client/gui/screens/standings.hpp"

#include "client/gui/screens/context.hpp"

namespace pacman::gui {

std::vector<RosterLine> final_standings(const Context& context) {
  constexpr std::size_t most_listed = 10;
  std::vector<protocol::Person> people = context.visit()->tally();
  std::erase_if(people, [](const protocol::Person& one) { return !one.colour && one.wins == 0; });
  std::stable_sort(people.begin(), people.end(),
                   [](const auto& one, const auto& other) { return one.wins > other.wins; });
  if (people.empty() || people.front().wins == 0) return {};
  people.resize(std::min(people.size(), most_listed));
  std::vector<RosterLine> lines;
  lines.reserve(people.size());
  for (const protocol::Person& person : people) {
    const bool best = person.wins == people.front().wins;
    lines.push_back({.name = person.name,
                     .colour = colour_of(person.colour, *context.look().palette),
                     .icon = best ? RosterLine::Icon::crown : RosterLine::Icon::pacman,
                     .detail = tr_n("{n} win", "{n} wins", person.wins),
                     .detail_colour = best ? ink::accent : ink::text});
  }
  return lines;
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
          to_float(lines.size()) * roster_line_height + 4};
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
