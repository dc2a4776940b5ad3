#include "client/gui/view/field_cards.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

using Row = FieldScene::Row;

// In units.
constexpr float list_line_height = 12;
constexpr float widest_list = 170;

struct RivalCard {
  Sentence role;
  const Row* row = nullptr;
  bool is_alarmed = false;
};

// Their lives in a knockout, and in a race their score, or its distance from `own`.
float draw_standing(Canvas& canvas, const Scene& scene, const Row& row, const Row* own, Vec end,
                    Colour colour) {
  const float unit = canvas.unit();
  if (!scene.summary().spikes) {
    const std::string text = own == nullptr ? std::to_string(row.score)
                             : row.score >= own->score
                                 ? "+" + std::to_string(row.score - own->score)
                                 : "-" + std::to_string(own->score - row.score);
    return draw_text(canvas, text, end, {ink::text, Face::text, Align::right});
  }
  if (row.lives == 0)
    return draw_text(canvas, tr_in("of the game", "out"), end,
                     {ink::bad, Face::text, Align::right});
  const float width =
      draw_text(canvas, std::to_string(row.lives), end, {ink::text, Face::text, Align::right});
  draw_pacman(Pen(canvas, end + Vec{-width - 6 * unit, 3.5F * unit}, 0.6F * unit), colour, {1, 0},
              0.8F);
  return width + 10 * unit;
}

void draw_card(Canvas& canvas, const Scene& scene, const RivalCard& card, Rect area, bool tall,
               const Look& look) {
  if (card.row == nullptr) return;
  const float unit = canvas.unit();
  const FieldScene& field = *scene.field;
  const Colour colour = field.colour_of(*card.row, *look.palette);
  const float alarm =
      card.is_alarmed ? 0.25F + 0.25F * swell(scene.state(), look.reduced_flashing ? 120 : 30) : 0;
  canvas.rounded_rectangle(area, 4 * unit, mix(mix(ink::panel, colour, 0.06F), ink::bad, alarm));
  canvas.rounded_outline(area, 4 * unit, 0.5F * unit, card.is_alarmed ? ink::bad : ink::rule);

  const Rect inner = area.inset((tall ? 4 : 3) * unit);
  draw_text(canvas, card.role, inner.corner(), {.shade = ink::quiet, .max_width = inner.width});
  const float second = inner.y + (tall ? 12 : 10) * unit;
  const float taken =
      draw_standing(canvas, scene, *card.row, card.row != field.own() ? field.own() : nullptr,
                    {inner.right(), tall ? second + 12 * unit : second}, colour);
  draw_text(canvas, field.name_of(*card.row), {inner.x, second},
            {.shade = colour, .max_width = inner.width - (tall ? 0 : taken + 2 * unit)});
}

std::array<RivalCard, field_card_count> cards_of(const Scene& scene, const FieldNews& news) {
  const Leaderboard& board = scene.field->board;
  const Row* own = scene.field->own();
  if (own == nullptr || (!scene.summary().spikes && own->score == 0)) return {};
  if (!scene.summary().spikes && own->place == 1)
    return {{{tr("In the lead"), own}, {tr("Just behind"), board.row_at(2)}}};
  if (!scene.summary().spikes)
    return {{{tr("Next to pass"), board.row_at(own->place - 1)},
             {tr("Just behind"), board.row_at(own->place + 1)}}};
  if (own->lives == 0)
    return {{{tr("Knocked out by"), board.row_of(board.attacker)},
             {tr("Haunting"), board.row_of(board.target)}}};
  return {{{tr("Attacker"), board.row_of(board.attacker), news.is_under_attack(scene)},
           {tr("Target"), board.row_of(board.target)}}};
}

void draw_list(Canvas& canvas, const Scene& scene, Rect area, const Palette& palette) {
  const float unit = canvas.unit();
  const FieldScene& field = *scene.field;
  const std::span rows = field.board.rows();
  // Where they do not all fit, those furthest from this maze's player give way, but not the leader.
  const int fitting = static_cast<int>(area.height / (list_line_height * unit));
  const auto own = field.own() != nullptr ? field.own() - rows.data() : 0;
  const auto skipped = std::max<std::ptrdiff_t>(0, std::min(own + 2, std::ssize(rows)) - fitting);
  Rect line{area.x, area.y, area.width, (list_line_height - 1) * unit};
  int last_place = 0;
  for (const Row& row : rows) {
    const auto index = &row - rows.data();
    if ((index > 0 && index <= skipped) || line.bottom() > area.bottom()) continue;
    const Colour colour = field.colour_of(row, palette);
    if (&row == field.own()) canvas.rounded_rectangle(line, 3 * unit, faded(colour, 0.2F));
    if (std::exchange(last_place, row.place) + 1 != row.place)
      canvas.rectangle({line.x, line.y - unit, line.width, std::ceil(unit / 2)}, ink::rule);
    const float top = line.y + 2 * unit;
    const float digits = field.board.players > 99 ? 19 : 13;
    draw_text(canvas, int{row.place}, {line.x + digits * unit, top},
              {ink::quiet, Face::text, Align::right});
    const float taken =
        draw_standing(canvas, scene, row, nullptr, {line.right() - 2 * unit, top}, colour);
    draw_text(canvas, field.name_of(row), {line.x + (digits + 4) * unit, top},
              {.shade = colour, .max_width = line.width - taken - (digits + 9) * unit});
    line.y += list_line_height * unit;
  }
}

}  // namespace

void draw_field_cards(Canvas& canvas, const Scene& scene, const FieldNews& news,
                      const GameLayout& layout, Rect area, const Look& look) {
  const std::array cards = cards_of(scene, news);
  for (std::size_t index = 0; index < cards.size(); ++index)
    draw_card(canvas, scene, cards[index], layout.cards[index], layout.tall_cards, look);
  if (!layout.tall_cards) return;

  const float unit = canvas.unit();
  const Rect first = layout.cards.front();
  const float width = std::min(first.right() - area.x - 4 * unit, widest_list * unit);
  const float top = first.bottom() + 6 * unit;
  if (width < 80 * unit) return;
  draw_list(canvas, scene, {first.right() - width, top, width, layout.bottom.y - top},
            *look.palette);
}

void draw_field_news(Canvas& canvas, const Scene& scene, const FieldNews& news,
                     const GameLayout& layout) {
  const float unit = canvas.unit();
  if (const FieldNews::Line* line = news.line(scene)) {
    const Rect plate{layout.bottom.x, layout.bottom.y + unit, layout.bottom.width,
                     layout.bottom.height - 2 * unit};
    canvas.rounded_rectangle(plate, 4 * unit, line->colour);
    draw_text(canvas, line->text, {plate.centre().x, plate.y + 3 * unit},
              {ink::night, Face::text, Align::centre, 0, plate.width - 4 * unit});
  }

  constexpr float flying_ticks = 32;
  constexpr float ticks_apart = 5;
  const Vec to = layout.cards.empty() ? layout.top.centre() : layout.cards.back().centre();
  for (const FieldNews::Volley& volley : news.volleys()) {
    const Vec from = layout.maze.at(volley.from);
    for (int spike = 0; spike < volley.spikes; ++spike) {
      const float flown =
          (to_float(scene.state().tick - volley.tick) - ticks_apart * to_float(spike)) /
          flying_ticks;
      if (flown <= 0 || flown >= 1) continue;
      const Pen pen(canvas, from + (to - from) * (flown * flown), 0.8F * layout.maze.scale());
      pen.glow(12, ink::accent, 0.5F);
      draw_spike(pen, ink::accent);
    }
  }
}

}  // namespace pacman::gui
