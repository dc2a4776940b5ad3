#include "client/gui/screens/results.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/screens/room_rows.hpp"
#include "client/gui/screens/table.hpp"
#include "client/gui/view/celebration.hpp"

namespace pacman::gui {
namespace {

constexpr float big_score_height = 30;
constexpr float champion_height = 28;
constexpr std::size_t catches_listed = 4;
constexpr std::size_t most_lines = 9;

const protocol::Standing* standing_at(const protocol::Results& results, std::optional<int> seat) {
  for (const protocol::Standing& standing : results.standings) {
    if (standing.seat == seat) return &standing;
  }
  return nullptr;
}

Sentence actor_name(const protocol::Results& results, int seat, Role role) {
  if (seat == no_seat) return role_name(role);
  const protocol::Standing* standing = standing_at(results, seat);
  return standing != nullptr ? name_in(results, *standing) : tr("a leaver");
}

Sentence outcome_of_race(const Scene* last, const std::optional<Pacer>& pacer) {
  if (last == nullptr || !last->pacer || !pacer) return {};
  const std::int64_t lead = std::int64_t{best_score(last->state())} - pacer->final_score();
  if (lead == 0) return tr("You tied with {name}.", pacer->name());
  return lead > 0 ? tr("You beat {name} by {points}!", pacer->name(), lead)
                  : tr("{name} was {points} ahead.", pacer->name(), -lead);
}

}  // namespace

std::vector<Sentence> describe_catches(const protocol::Results& results, std::size_t most) {
  const auto people_in = [&](const protocol::CatchCount& caught) {
    const auto is_person = [&](int seat) {
      const protocol::Standing* standing = standing_at(results, seat);
      return standing != nullptr && !standing->name.empty() ? 1 : 0;
    };
    return is_person(caught.catcher) + is_person(caught.victim);
  };
  std::vector<protocol::CatchCount> catches = results.catches;
  std::stable_sort(catches.begin(), catches.end(), [&](const auto& one, const auto& other) {
    return people_in(one) > people_in(other);
  });
  catches.resize(std::min(catches.size(), most));
  std::vector<Sentence> lines;
  lines.reserve(catches.size());
  for (const protocol::CatchCount& caught : catches) {
    const Sentence catcher = actor_name(results, caught.catcher, caught.catcher_role);
    const Sentence victim = actor_name(results, caught.victim, caught.victim_role);
    const Sentence line = caught.catcher_role == Role::pacman
                              ? tr("{catcher} ate {victim}", catcher, victim)
                              : tr("{catcher} caught {victim}", catcher, victim);
    lines.push_back(caught.count > 1 ? tr("{event} ×{times}", line, caught.count) : line);
  }
  return lines;
}

// A seat may have changed hands since the game ended.
bool ResultsScreen::is_own(const protocol::Standing& standing) const {
  return context_.visit()->party().includes(standing.person);
}

Colour ResultsScreen::colour_for(const protocol::Standing& standing) const {
  const Palette& palette = *context_.look().palette;
  const Scene* last = context_.visit()->game_view().scene();
  if (last == nullptr || has_own_mazes(last->state().mode))
    return person_colour(palette, standing.colour.value_or(standing.seat));
  const int seat = standing.seat % seat_count(last->state().mode);
  if (standing.colour && last->names.at(seat) != standing.name)
    return person_colour(palette, *standing.colour);
  return seat_colour(*last, seat, palette);
}

protocol::Results ResultsScreen::shown_results() const {
  const client::RoomView& room = *context_.visit()->room();
  protocol::Results results = room.results;
  if (results.heats <= 1) return results;
  const auto heat_of = [&](const protocol::Standing& each) {
    return each.seat / seat_count(room.game.mode);
  };
  const auto own =
      std::ranges::find_if(results.standings, [this](const auto& each) { return is_own(each); });
  const int heat = own != results.standings.end() ? heat_of(*own) : -1;
  std::erase_if(results.standings, [&](const auto& each) { return heat_of(each) != heat; });
  if (!results.standings.empty() && results.standings.front().won)
    results.winner = results.standings.front().seat;
  return results;
}

bool ResultsScreen::has_podium() const {
  return results_.winner && results_.standings.size() > 2 &&
         (results_.was_final || has_own_mazes(context_.visit()->room()->game.mode));
}

// In the round, and in the room's table.
Sentence ResultsScreen::own_place() const {
  const Visit& visit = *context_.visit();
  const auto own =
      std::ranges::find_if(results_.standings, [this](const auto& each) { return is_own(each); });
  if (visit.party().size() > 1) return {};
  Sentence line;
  if (own != results_.standings.end() && results_.standings.size() > max_seats)
    line = tr("You came {place} of {count}", ordinal(own->place), results_.standings.size());
  const std::vector<RosterLine> table = table_lines(context_, visit.tally());
  const auto row = std::ranges::find(table, true, &RosterLine::own);
  if (row != table.end() && row->place > 0)
    add_part(line, tr("{place} in the table", ordinal(row->place)));
  return line;
}

// It is no news to give somebody who has just lost.
Sentence ResultsScreen::high_score_news() const {
  const protocol::Results& results = results_;
  if (!context_.visit()->storage_problem().empty()) return context_.visit()->storage_problem();
  const bool several = context_.visit()->party().size() > 1;
  for (const protocol::Standing& standing : results.standings) {
    const bool lost = results.winner && !standing.won && !has_podium();
    if (!is_own(standing) || standing.high_score_rank == 0 || lost) continue;
    const int rank = standing.high_score_rank;
    return several ? tr("★ {name} made the high scores: no. {rank}", standing.name, rank)
                   : tr("★ You made the high scores: no. {rank}", rank);
  }
  return {};
}

std::vector<Sentence> ResultsScreen::remarks() const {
  const client::RoomView& room = *context_.visit()->room();
  std::vector<Sentence> lines = describe_catches(results_, has_podium() ? 0 : catches_listed);
  if (!context_.visit()->alone() && !is_crowd()) lines.push_back(list_watchers(room));
  std::erase_if(lines, [](const Sentence& line) { return line.empty(); });
  return lines;
}

Page ResultsScreen::page() const {
  const Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  const protocol::Results& results = results_;
  const bool lone = results.standings.size() == 1;
  const std::size_t lines =
      is_crowd() && results.heats > 1 ? most_lines : std::min(results.standings.size(), most_lines);
  float height = lone ? big_score_height : to_float(lines) * roster_line_height;
  height += to_float(remarks().size() + (visit.alone() ? 0 : 2)) * remark_height + 3;
  if (results.winner) height += has_podium() ? podium_height : champion_height;
  if (invitation_for_projector(visit)) height = std::max(height, 200.F);

  Sentence text = results.was_final ? tr("The final") : mode_label(room.game.mode, lone);
  if (!has_winner(room.game.mode)) add_part(text, tr("level {level}", results.level));
  add_part(text, results.heats > 1 ? tr_n("{n} heat", "{n} heats", results.heats)
                                   : clock_text(results.ticks));
  Page page = room_page(
      results.standings.empty() && results.heats > 1 ? tr("Table") : tr("Game over"),
      Sentence::join(
          "\n", {text, own_place(),
                 outcome_of_race(context_.visit()->game_view().scene(), context_.visit()->pacer()),
                 high_score_news()}),
      height);

  if (const protocol::Standing* winner = standing_at(results, results.winner)) {
    const bool you = is_own(*winner) && visit.party().size() == 1;
    page.title = you ? tr("You win!") : tr("{name} wins!", name_in(results, *winner));
    page.title_colour = colour_for(*winner);
  }
  return page;
}

Sentence ResultsScreen::summary() const {
  const auto catches = describe_catches(results_, catches_listed);
  return Sentence::join("\n", {RoomScreen::summary(), Sentence::join("\n", catches)});
}

void ResultsScreen::draw_behind(Canvas& canvas) {
  if (const protocol::Standing* winner = standing_at(results_, results_.winner);
      winner && celebrated_) {
    draw_celebration(canvas, canvas.bounds(), colour_for(*winner), context_.now() - *celebrated_,
                     context_.look());
  }
}

void ResultsScreen::update() {
  // The results may come a moment after the news that the game is over.
  const client::RoomView& room = *context_.visit()->room();
  results_ = shown_results();
  if (!celebrated_ && results_.winner && results_.game_id == room.info.game_id) {
    celebrated_ = context_.now();
    context_.mixer().play(Effect::fanfare);
  }
  RoomScreen::update();
}

std::vector<Item> ResultsScreen::items() {
  if (is_crowd()) return room_rows(tr("Next round"), tr("Ready"));
  return room_rows(context_.visit()->solo() ? tr("Play again") : tr("Rematch"), tr("Rematch"));
}

std::vector<RosterLine> ResultsScreen::standings() const {
  const client::RoomView& room = *context_.visit()->room();
  const bool is_field = has_own_mazes(room.game.mode);
  std::vector<RosterLine> lines;
  for (const protocol::Standing& standing : results_.standings) {
    RosterLine& line = lines.emplace_back(RosterLine{.name = name_in(results_, standing),
                                                     .colour = colour_for(standing),
                                                     .own = is_own(standing),
                                                     .detail_colour = ink::text,
                                                     .place = is_field ? standing.place : 0});
    if (standing.won) line.icon = RosterLine::Icon::crown;
    if (standing.rounds) line.detail = tr_n("{n} round", "{n} rounds", *standing.rounds);
    if (standing.knockouts > 0) line.detail = tr_n("{n} KO", "{n} KOs", standing.knockouts);
    add_part(line.detail, std::to_string(standing.score));
    const protocol::Person* person = find_person(room, standing.person);
    if (person != nullptr && standing.points == 0) line.wins = person->wins;
    if (standing.points > 0 && person != nullptr) line.note = "+" + std::to_string(standing.points);
    const protocol::Player* player = room.player(standing.person);
    if (player != nullptr && player->ready)
      line.note = Sentence::join(" ", {line.note, std::string("✓")});
  }
  return lines;
}

void ResultsScreen::draw_winner(Canvas& canvas, Rect& area) const {
  const client::RoomView& room = *context_.visit()->room();
  const protocol::Standing* winner = standing_at(results_, results_.winner);
  const float unit = canvas.unit();
  const float height = has_podium() ? podium_height : champion_height;
  // In a small window, the standings come first.
  const float for_standings =
      to_float(std::min<std::size_t>(results_.standings.size(), has_podium() ? 3 : max_seats)) *
      roster_line_height;
  if (winner == nullptr || area.height < (height + for_standings) * unit) return;

  const Rect stage{area.x, area.y, area.width, height * unit};
  take_top(area, stage.height);
  const double seconds = context_.now() - celebrated_.value_or(0);
  if (has_podium()) {
    std::vector<Medallist> medallists;
    for (const protocol::Standing& standing : std::span(results_.standings).first(3))
      medallists.push_back({name_in(results_, standing), colour_for(standing)});
    return draw_podium(canvas, stage, medallists, seconds);
  }
  draw_champion(canvas, stage.centre() - Vec{0, unit}, unit, colour_for(*winner), seconds);
  const auto has_won = [](const protocol::Person& person) { return person.wins > 0; };
  if (winner->points == 0 && std::ranges::any_of(room.info.people, has_won)) {
    draw_text(canvas, tr_in("over a column of counts", "wins"),
              {stage.right() - 3 * unit, stage.bottom() - 9 * unit},
              {ink::quiet, Face::text, Align::right});
  }
}

void ResultsScreen::draw_places(Canvas& canvas, Rect& area) const {
  const float unit = canvas.unit();
  if (results_.standings.size() == 1) {
    draw_text(canvas, std::to_string(results_.standings[0].score),
              {area.centre().x, area.y + 3 * unit},
              {{ink::text, ink::info}, Face::display, Align::centre, 3 * unit, area.width});
    take_top(area, std::min(area.height, big_score_height * unit));
    return;
  }
  draw_winner(canvas, area);
  draw_roster(canvas, area, standings());
  if (results_.heats <= 1) return;
  if (!results_.standings.empty()) draw_remark(canvas, area, tr("Table"));
  draw_roster(canvas, area, table_lines(context_, context_.visit()->tally()));
}

void ResultsScreen::draw_side(Canvas& canvas, Rect area) {
  const Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  draw_invitation(canvas, area, invitation_for_projector(visit), 110);
  // A long list leaves room for what the room is waiting for.
  const Sentence queue = describe_queue(room);
  const float kept =
      visit.alone() ? 0 : (queue.empty() ? 1.5F : 2.5F) * remark_height * canvas.unit();
  area.height -= kept;
  draw_places(canvas, area);
  for (const Sentence& line : remarks()) draw_remark(canvas, area, line);
  if (visit.alone()) return;
  area.height += kept;
  take_top(area, remark_height / 3 * canvas.unit());
  draw_remark(canvas, area, queue, ink::accent);
  draw_remark(canvas, area, status_of(room), ink::text);
}

}  // namespace pacman::gui
