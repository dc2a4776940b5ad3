#include "client/gui/screens/table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"

namespace pacman::gui {

bool has_points(const std::vector<protocol::Person>& people) {
  return std::ranges::any_of(people, [](const protocol::Person& one) { return one.points > 0; });
}

std::vector<RosterLine> table_lines(const Context& context, std::vector<protocol::Person> people) {
  const auto merit = [](const protocol::Person& one) { return std::pair(one.points, one.wins); };
  constexpr std::pair nothing(0, 0);
  std::erase_if(people,
                [&](const protocol::Person& one) { return !one.colour && merit(one) == nothing; });
  std::ranges::stable_sort(people, std::greater(), merit);
  if (people.empty() || merit(people.front()) == nothing) return {};

  const Visit& visit = *context.visit();
  const protocol::PersonId you = visit.session()->view().server.you;
  const bool by_points = has_points(people);
  std::vector<RosterLine> lines;
  lines.reserve(people.size());
  for (const protocol::Person& person : people) {
    const auto first_equal = std::ranges::find(people, merit(person), merit);
    const bool best = first_equal == people.begin();
    lines.push_back({.name = person.name,
                     .colour = colour_of(person.colour, *context.look().palette),
                     .icon = best ? RosterLine::Icon::crown : RosterLine::Icon::pacman,
                     .own = person.id == you || visit.party().includes(person.id),
                     .detail = by_points ? tr_n("{n} point", "{n} points", person.points)
                                         : tr_n("{n} win", "{n} wins", person.wins),
                     .detail_colour = best ? ink::accent : ink::text,
                     .wins = by_points ? person.wins : 0,
                     .place = by_points ? static_cast<int>(first_equal - people.begin()) + 1 : 0});
  }
  return lines;
}

Sentence name_in(const protocol::Results& results, const protocol::Standing& standing) {
  if (!standing.name.empty()) return standing.name;
  return tr("Bot {number}",
            std::ranges::count_if(results.standings, [&](const protocol::Standing& other) {
              return other.name.empty() && other.seat <= standing.seat;
            }));
}

TableScreen::TableScreen(Context& context)
    : MenuScreen(context), shows_round_(!has_points(context.visit()->tally())) {}

Page TableScreen::page() const {
  return {.title = shows_round_ ? tr("Last round") : tr("Table"), .width = 250};
}

std::vector<RosterLine> TableScreen::lines() const {
  const client::RoomView& room = *context_.visit()->room();
  if (!shows_round_) return table_lines(context_, room.info.people);
  std::vector<RosterLine> lines;
  for (const protocol::Standing& standing : room.results.standings) {
    if (room.results.heats > 1 && standing.name.empty()) continue;
    RosterLine& line = lines.emplace_back(
        RosterLine{.name = name_in(room.results, standing),
                   .colour = colour_of(standing.colour, *context_.look().palette),
                   .own = context_.visit()->party().includes(standing.person),
                   .place = standing.place});
    if (room.results.heats > 1)
      line.detail = tr("heat {number}", standing.seat / seat_count(room.game.mode) + 1);
    add_part(line.detail, standing.score);
  }
  return lines;
}

void TableScreen::turn_page() {
  shows_round_ = !shows_round_ || !has_points(context_.visit()->tally());
  has_found_own_ = false;
}

void TableScreen::handle(const Input& input) {
  const bool turns = input.command == Command::left || input.command == Command::right;
  turns ? turn_page() : MenuScreen::handle(input);
}

std::vector<Item> TableScreen::items() {
  std::vector rows{back_button()};
  if (has_points(context_.visit()->tally()))
    rows.push_back(button("page", shows_round_ ? tr("Show the table") : tr("Show the last round"),
                          [this] { turn_page(); }));
  bool has_own = false;
  for (const RosterLine& line : lines()) {
    const bool is_first_own = line.own && !std::exchange(has_own, true);
    const Sentence label = tr("{rank}.  {name}", line.place, line.name);
    rows.push_back(button(is_first_own ? "own" : std::to_string(rows.size()), label, {})
                       .with_value(line.detail)
                       .with_colour(line.colour));
  }
  rows.push_back(button("end", tr("Back"), [this] { back(); }));
  return rows;
}

void TableScreen::update() {
  MenuScreen::update();
  if (std::exchange(has_found_own_, true)) return;
  menu_.focus_on("own");
  menu_.follow_focus();
}

}  // namespace pacman::gui
