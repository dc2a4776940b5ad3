#include "client/gui/screens/results.hpp"

#include "client/gui/paint/text.hpp"
#include "client/gui/screens/context.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/view/celebration.hpp"

namespace pacman::gui {
namespace {

constexpr float big_score_height = 30;
constexpr float champion_height = 28;
constexpr std::size_t catches_listed = 4;

Sentence name_in(const protocol::Results& results, const protocol::Standing& standing) {
  if (!standing.name.empty()) return standing.name;
  return tr("Bot {number}",
            std::ranges::count_if(results.standings, [&](const protocol::Standing& other) {
              return other.name.empty() && other.seat <= standing.seat;
            }));
}

const protocol::Standing* standing_at(const protocol::Results& results, std::optional<int> seat) {
  for (const protocol::Standing& standing : results.standings) {
    if (standing.seat == seat) return &standing;
  }
  return nullptr;
}

Sentence name_in(const protocol::Results& results, int seat, Role role) {
  if (seat == no_seat) return role_name(role);
  const protocol::Standing* standing = standing_at(results, seat);
  return standing != nullptr ? name_in(results, *standing) : tr("a leaver");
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
    const Sentence catcher = name_in(results, caught.catcher, caught.catcher_role);
    const Sentence victim = name_in(results, caught.victim, caught.victim_role);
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
  const bool is_in_scene = last != nullptr && last->names.at(standing.seat) == standing.name;
  if (standing.colour && !is_in_scene) return person_colour(palette, *standing.colour);
  return last != nullptr ? seat_colour(*last, standing.seat, palette) : ink::text;
}

// It is no news to give somebody who has just lost.
Sentence ResultsScreen::high_score_news() const {
  const protocol::Results& results = context_.visit()->room()->results;
  if (!context_.visit()->storage_problem().empty()) return context_.visit()->storage_problem();
  const bool several = context_.visit()->party().size() > 1;
  for (const protocol::Standing& standing : results.standings) {
    const bool lost = results.winner && results.winner != standing.seat;
    if (!is_own(standing) || standing.high_score_rank == 0 || lost) continue;
    const int rank = standing.high_score_rank;
    return several ? tr("★ {name} made the high scores: no. {rank}", standing.name, rank)
                   : tr("★ You made the high scores: no. {rank}", rank);
  }
  return {};
}

Page ResultsScreen::page() const {
  const Visit& visit = *context_.visit();
  const client::RoomView& room = *visit.room();
  const protocol::Results& results = room.results;
  const bool lone = results.standings.size() == 1;
  const std::size_t remarks =
      std::min(results.catches.size(), catches_listed) + (visit.alone() ? 0 : 3);
  const float height =
      (lone ? big_score_height : to_float(results.standings.size()) * roster_line_height) +
      to_float(remarks) * remark_height + 3 + (results.winner ? champion_height : 0);

  Sentence text = mode_label(room.game.mode, lone);
  if (!results.winner) add_part(text, tr("level {level}", results.level));
  add_part(text, clock_text(results.ticks));
  Page page = room_page(tr("Game over"), Sentence::join("\n", {text, high_score_news()}), height);
  if (const protocol::Standing* winner = standing_at(results, results.winner)) {
    const bool you = is_own(*winner) && visit.party().size() == 1;
    page.title = you ? tr("You win!") : tr("{name} wins!", name_in(results, *winner));
    page.title_colour = colour_for(*winner);
  }
  return page;
}

Sentence ResultsScreen::summary() const {
  const auto catches = describe_catches(context_.visit()->room()->results, catches_listed);
  return Sentence::join("\n", {RoomScreen::summary(), Sentence::join("\n", catches)});
}

void ResultsScreen::draw_behind(Canvas& canvas) {
  const protocol::Results& results = context_.visit()->room()->results;
  if (const protocol::Standing* winner = standing_at(results, results.winner);
      winner && celebrated_) {
    draw_celebration(canvas, canvas.bounds(), colour_for(*winner), context_.now() - *celebrated_,
                     context_.look());
  }
}

void ResultsScreen::update() {
  // The results may come a moment after the news that the game is over.
  const client::RoomView& room = *context_.visit()->room();
  if (!celebrated_ && room.results.winner && room.results.game_id == room.info.game_id) {
    celebrated_ = context_.now();
    context_.mixer().play(Effect::fanfare);
  }
  RoomScreen::update();
}

std::vector<Item> ResultsScreen::items() {
  return room_rows(context_.visit()->solo() ? tr("Play again") : tr("Rematch"), tr("Rematch"));
}

std::vector<RosterLine> ResultsScreen::standings() const {
  const client::RoomView& room = *context_.visit()->room();
  const Scene* last = context_.visit()->game_view().scene();
  std::vector<RosterLine> lines;
  for (const protocol::Standing& standing : room.results.standings) {
    RosterLine& line = lines.emplace_back(RosterLine{.name = name_in(room.results, standing),
                                                     .colour = colour_for(standing),
                                                     .own = is_own(standing),
                                                     .detail_colour = ink::text});
    if (standing.seat == room.results.winner) line.icon = RosterLine::Icon::crown;
    if (const auto wins =
            last != nullptr ? last->summary().seats.at(standing.seat).wins : std::nullopt)
      line.detail = tr_n("{n} round", "{n} rounds", *wins);
    add_part(line.detail, std::to_string(standing.score));
    if (const protocol::Person* person = find_person(room, standing.person))
      line.wins = person->wins;
    const protocol::Player* player = player_at(room, standing.seat);
    if (player != nullptr && player->ready && player->name == standing.name)
      line.note = std::string("✓");
  }
  return lines;
}

void ResultsScreen::draw_winner(Canvas& canvas, Rect& area) const {
  const client::RoomView& room = *context_.visit()->room();
  const protocol::Standing* winner = standing_at(room.results, room.results.winner);
  const float unit = canvas.unit();
  // In a small window, the standings come first.
  const float for_standings = to_float(room.results.standings.size()) * roster_line_height;
  if (winner == nullptr || area.height < (champion_height + for_standings) * unit) return;
  const Rect stage{area.x, area.y, area.width, champion_height * unit};
  take_top(area, stage.height);
  draw_champion(canvas, stage.centre() - Vec{0, unit}, unit, colour_for(*winner),
                context_.now() - celebrated_.value_or(0));
  const auto has_won = [](const protocol::Person& person) { return person.wins > 0; };
  if (std::any_of(room.info.people.begin(), room.info.people.end(), has_won)) {
    draw_text(canvas, tr_in("over a column of counts", "wins"),
              {stage.right() - 3 * unit, stage.bottom() - 9 * unit},
              {ink::quiet, Face::text, Align::right});
  }
}

void ResultsScreen::draw_side(Canvas& canvas, Rect area) {
  const client::RoomView& room = *context_.visit()->room();
  const float unit = canvas.unit();
  if (room.results.standings.size() == 1) {
    draw_text(canvas, std::to_string(room.results.standings[0].score),
              {area.centre().x, area.y + 3 * unit},
              {{ink::text, ink::info}, Face::display, Align::centre, 3 * unit, area.width});
    take_top(area, big_score_height * unit);
  } else {
    draw_winner(canvas, area);
    draw_roster(canvas, area, standings());
  }
  for (const Sentence& line : describe_catches(room.results, catches_listed))
    draw_remark(canvas, area, line);
  if (context_.visit()->alone()) return;
  take_top(area, remark_height / 2 * unit);
  draw_remark(canvas, area, status_of(room), ink::text);
  draw_remark(canvas, area, list_watchers(room));
}

}  // namespace pacman::gui
