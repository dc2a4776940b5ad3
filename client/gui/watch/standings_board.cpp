#include "client/gui/watch/standings_board.hpp"

#include <algorithm>

#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

// In the font's pixels.
constexpr Vec least_board{140, 105};
constexpr float row_height = 13;

void add_field(StandingsBoard& board, const Scene& scene, const Palette& palette) {
  const FieldScene& field = *scene.field;
  const bool is_knockout = scene.summary().spikes;
  board.detail = is_knockout ? tr_n("{n} left", "{n} left", field.board.still_in)
                             : tr_n("{n} player", "{n} players", field.board.players);
  for (const FieldScene::Row& row : field.board.rows()) {
    const bool is_out = is_knockout && row.lives == 0;
    board.rows.push_back({row.place, field.name_of(row), field.colour_of(row, palette),
                          !is_knockout ? Sentence(row.score)
                          : is_out     ? tr_in("of the game", "out")
                                       : tr_n("{n} life", "{n} lives", row.lives),
                          &row == field.own(), is_out});
  }
}

void add_seats(StandingsBoard& board, const Scene& scene, const Palette& palette) {
  const GameState& state = scene.state();
  const GameSummary summary = scene.summary();
  if (summary.level) board.detail = tr("level {level}", *summary.level);
  if (summary.target_score) board.detail = tr("first to {score}", *summary.target_score);
  if (summary.round && summary.rounds_to_win)
    board.detail = tr("Round {round} · first to {wins}", *summary.round, *summary.rounds_to_win);
  std::vector<int> seats;
  for (int seat = 0; seat < max_seats; ++seat) {
    if (state.seats[seat].occupant != Occupant::empty) seats.push_back(seat);
  }
  std::ranges::stable_sort(seats, std::greater(), [&](int seat) {
    return std::pair(state.seats[seat].wins, state.seats[seat].score);
  });
  for (const int seat : seats) {
    const SeatSummary& own = summary.seats[seat];
    board.rows.push_back({.name = seat_name(scene, seat),
                          .colour = seat_colour(scene, seat, palette),
                          .figure = own.wins ? "★" + std::to_string(*own.wins)
                                             : std::to_string(state.seats[seat].score),
                          .is_marked = summary.target_score && pacman_of_seat(state, seat),
                          .is_out = own.out && state.phase != Phase::ready});
  }
}

void draw_row(Canvas& canvas, Rect line, float scale, const StandingsBoard::Row& row) {
  const auto dimmed = [&](Colour colour) { return row.is_out ? darker(colour, 0.5F) : colour; };
  canvas.rounded_rectangle(line, 3 * scale, faded(row.colour, row.is_marked ? 0.25F : 0.07F));
  const float top = line.y + 2 * scale;
  const float left = line.x + (row.place > 0 ? 20 : 4) * scale;
  if (row.place > 0)
    draw_text(canvas, row.place, {left - 4 * scale, top},
              {ink::quiet, Face::text, Align::right, scale});
  const float right = line.right() - 3 * scale;
  const float taken = draw_text(canvas, row.figure, {right, top},
                                {dimmed(ink::text), Face::text, Align::right, scale});
  draw_text(canvas, row.name, {left, top},
            {dimmed(row.colour), Face::text, Align::left, scale, right - taken - left - 3 * scale});
}

}  // namespace

StandingsBoard standings_of(const Scene& scene, const Palette& palette) {
  StandingsBoard board;
  if (const std::optional left = scene.summary().time_left)
    board.clock = clock_text(*left + ticks_per_second - 1);
  scene.field ? add_field(board, scene, palette) : add_seats(board, scene, palette);
  return board;
}

void draw_standings_board(Canvas& canvas, Rect area, StandingsBoard board) {
  const float scale =
      std::max(1.F, std::floor(std::min(area.width / least_board.x, area.height / least_board.y)));
  const float large = std::floor(1.4F * scale);
  const float clock_width = draw_text(canvas, board.clock, {area.right(), area.y},
                                      {ink::text, Face::display, Align::right, large});
  TextStyle title{ink::accent, Face::display, Align::left, large};
  if (text_width(canvas, board.title, title) > area.width - clock_width - 4 * scale)
    title.scale = scale;
  title.max_width = area.width - clock_width;
  draw_text(canvas, board.title, area.corner(), title);
  Rect line{area.x, area.y + 7 * large + 5 * scale, area.width, (row_height - 2) * scale};
  const TextStyle detail{ink::quiet, Face::text, Align::left, std::ceil(0.7F * scale), area.width};
  for (const std::string& text : wrap_text(canvas, board.detail, detail, 2)) {
    draw_text(canvas, text, line.corner(), detail);
    line.y += 10 * detail.scale;
  }
  line.y += 4 * scale;

  const auto fitting = static_cast<std::ptrdiff_t>((area.bottom() - line.y) / (row_height * scale));
  for (auto last = std::ssize(board.rows) - 1; last >= 0 && std::ssize(board.rows) > fitting;
       --last) {
    if (!board.rows[last].is_marked) board.rows.erase(board.rows.begin() + last);
  }
  for (const StandingsBoard::Row& row : board.rows) {
    draw_row(canvas, line, scale, row);
    line.y += row_height * scale;
  }
}

}  // namespace pacman::gui
