#include "client/gui/screens/roster.hpp"

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/screens/game_words.hpp"
#include "client/gui/session/room_scene.hpp"

namespace pacman::gui {
namespace {

constexpr float wins_width = 24;
constexpr std::size_t most_named = 4;

void draw_line(Canvas& canvas, Rect row, const RosterLine& line, bool column_for_wins) {
  const float unit = canvas.unit();
  if (line.own) canvas.rounded_rectangle(row, 3 * unit, faded(line.colour, 0.14F));
  const Vec icon{row.x + 7.5F * unit, row.centre().y};
  if (line.place > 0) {
    draw_text(canvas, line.place, {row.x + 20 * unit, row.y + 2 * unit},
              {ink::quiet, Face::text, Align::right});
  } else if (line.icon == RosterLine::Icon::crown) {
    draw_crown(Pen(canvas, icon, unit));
  } else {
    draw_pacman(Pen(canvas, icon, 0.7F * unit), line.colour, {1, 0},
                line.icon == RosterLine::Icon::pacman ? 0.8F : 0);
  }

  const float top = row.y + 2 * unit;
  float right = row.right() - 3 * unit;
  if (line.wins > 0) {
    draw_text(canvas, "★" + std::to_string(line.wins), {right, top},
              {ink::accent, Face::text, Align::right});
  }
  if (column_for_wins) right -= wins_width * unit;
  right -=
      draw_text(canvas, line.detail, {right, top}, {line.detail_colour, Face::text, Align::right}) +
      4 * unit;
  float left = row.x + (line.place > 0 ? 24 : 15) * unit;
  left +=
      draw_text(canvas, line.name, {left, top}, {.shade = line.colour, .max_width = right - left});
  if (left + 4 * unit + text_width(canvas, line.note) <= right)
    draw_text(canvas, line.note, {left + 4 * unit, top}, {ink::quiet});
}

}  // namespace

std::optional<Rect> take_top(Rect& area, float height) {
  if (area.height < height) return std::nullopt;
  const Rect top{area.x, area.y, area.width, height};
  area = {area.x, top.bottom(), area.width, area.height - height};
  return top;
}

void draw_roster(Canvas& canvas, Rect& area, std::vector<RosterLine> lines) {
  const auto fitting =
      static_cast<std::ptrdiff_t>(area.height / (roster_line_height * canvas.unit()));
  for (auto last = std::ssize(lines) - 1; last > 0 && std::ssize(lines) > fitting; --last) {
    if (!lines[last].own) lines.erase(lines.begin() + last);
  }
  const bool any_wins =
      std::any_of(lines.begin(), lines.end(), [](const RosterLine& line) { return line.wins > 0; });
  for (const RosterLine& line : lines) {
    if (const std::optional row = take_top(area, roster_line_height * canvas.unit()))
      draw_line(canvas, {row->x, row->y, row->width, row->height - canvas.unit()}, line, any_wins);
  }
}

void draw_crowd(Canvas& canvas, Rect area, const std::vector<RosterLine>& lines) {
  constexpr Vec cell{62, 10};  // In the font's pixels.
  const auto grid = [&](float scale) {
    return std::pair(std::max(1, static_cast<int>(area.width / (cell.x * scale))),
                     static_cast<int>(area.height / (cell.y * scale)));
  };
  const auto room = [&](float scale) { return grid(scale).first * grid(scale).second; };
  float scale = canvas.unit();
  while (scale > canvas.least_legible() && room(scale) < std::ssize(lines)) --scale;

  const int columns = grid(scale).first;
  const int shown = std::min(room(scale), static_cast<int>(lines.size()));
  const float width = std::floor(area.width / to_float(columns));
  for (int index = 0; index < shown; ++index) {
    const int row = index / columns;
    const bool sums_up = index == shown - 1 && shown < std::ssize(lines);
    draw_text(canvas, sums_up ? "+" + std::to_string(lines.size() - index) : lines[index].name,
              {area.x + (to_float(index % columns) + 0.5F) * width,
               area.y + (to_float(row) * cell.y + 2) * scale},
              {sums_up ? ink::quiet : lines[index].colour, Face::text, Align::centre, scale,
               width - 3 * scale});
  }
}

void draw_remark(Canvas& canvas, Rect& area, const Sentence& text, Colour colour) {
  if (text.empty()) return;
  if (const std::optional row = take_top(area, remark_height * canvas.unit())) {
    draw_text(canvas, text, {row->centre().x, row->y + 2 * canvas.unit()},
              {colour, Face::text, Align::centre, 0, row->width});
  }
}

Colour colour_of(std::optional<int> colour, const Palette& palette) {
  return colour ? person_colour(palette, *colour) : ink::quiet;
}

const protocol::Person* find_person(const client::RoomView& room, protocol::PersonId id) {
  for (const protocol::Person& person : room.info.people) {
    if (person.id == id && id != protocol::nobody) return &person;
  }
  return nullptr;
}

bool is_watching(const client::RoomView& room, const protocol::Person& person) {
  const auto is_them = [&](const protocol::Player& player) { return player.person == person.id; };
  return !person.has_left &&
         std::none_of(room.info.players.begin(), room.info.players.end(), is_them);
}

Sentence list_watchers(const client::RoomView& room) {
  std::vector<Sentence> names;
  for (const protocol::Person& person : room.info.people) {
    if (is_watching(room, person) && person.in_line == 0) names.emplace_back(person.name);
  }
  if (names.size() > most_named) return tr_n("{n} watching", "{n} watching", names.size());
  return names.empty() ? Sentence() : tr("Watching: {names}", Sentence::join(", ", names));
}

Sentence describe_queue(const client::RoomView& room) {
  std::vector<Sentence> names(std::min<std::size_t>(seat_count(room.game.mode), most_named));
  for (const protocol::Person& person : room.info.people) {
    if (person.in_line > 0 && person.in_line <= std::ssize(names))
      names[person.in_line - 1] = person.name;
  }
  const Sentence next = Sentence::join(", ", names);
  if (next.empty()) return {};
  return Sentence::join(" · ", {place_in_line(room), tr("Next: {names}", next)});
}

Sentence status_of(const client::RoomView& room) {
  const auto& players = room.info.players;
  if (players.empty()) return tr("Waiting for players");
  const auto ready = std::count_if(players.begin(), players.end(),
                                   [](const protocol::Player& player) { return player.ready; });
  Sentence status = tr_n("{n} of {players} ready", "{n} of {players} ready", ready, players.size());
  if (room.starts_in_ticks > 0) {
    const int seconds = (room.starts_in_ticks + ticks_per_second - 1) / ticks_per_second;
    add_part(status, tr("starts in {seconds}", seconds));
  } else if (room.is_ours()) {
    return tr("You start the game");
  } else if (const protocol::Person* owner = find_person(room, room.info.owner)) {
    return tr("{name} starts the game", owner->name);
  }
  return status;
}

Sentence owner_countdown(const client::RoomView& room) {
  const protocol::Person* owner = find_person(room, room.info.owner);
  if (!room.info.owner_passes_in || owner == nullptr) return {};
  const int seconds = *room.info.owner_passes_in;
  if (room.is_ours())
    return tr("The others are waiting. Somebody else gets the room in {seconds} s.", seconds);
  return tr("Waiting for {name}. Somebody else gets the room in {seconds} s.", owner->name,
            seconds);
}

}  // namespace pacman::gui
