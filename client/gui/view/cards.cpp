#include "client/gui/view/cards.hpp"

#include <algorithm>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/figures.hpp"

namespace pacman::gui {
namespace {

// "away", "out", or nothing for one who is playing.
Sentence absence_of(const Scene& scene, int seat) {
  if (scene.state().seats[seat].occupant == Occupant::away) return tr("away");
  return scene.summary().seats[seat].out ? tr_in("of the game", "out") : Sentence();
}

// The centres of `count` small pictures in a row, which crowd together to fit.
std::vector<Vec> row_of(int count, Rect strip, float pitch) {
  pitch = std::min(pitch, strip.width / to_float(std::max(count, 1)));
  std::vector<Vec> centres;
  centres.reserve(count);
  for (int i = 0; i < count; ++i) {
    centres.push_back({strip.x + (to_float(i) + 0.5F) * pitch, strip.centre().y});
  }
  return centres;
}

class Card {
 public:
  Card(Canvas& canvas, const Scene& scene, int seat, const Palette& palette)
      : canvas_(canvas),
        scene_(scene),
        state_(scene.state()),
        seat_(seat),
        palette_(palette),
        unit_(canvas.unit()),
        summary_(scene.summary()),
        absence_(absence_of(scene, seat)),
        colour_(seat_colour(scene, seat, palette)) {}

  void draw(Rect area, bool tall) {
    const bool own = scene_.own_seats[seat_] || scene_.followed_seat == seat_;
    canvas_.rounded_rectangle(area, 4 * unit_,
                              {mix(ink::panel, colour_, own ? 0.16F : 0.06F), ink::panel});
    canvas_.rounded_outline(area, 4 * unit_, unit_ * (own ? 0.75F : 0.5F),
                            own ? dimmed(colour_) : ink::rule);

    const Rect inner = area.inset((tall ? 4 : 3) * unit_);
    const auto line = [&](float top) {
      return Rect{inner.x, inner.y + top * unit_, inner.width, 7 * unit_};
    };
    draw_heading(line(0));
    Rect rest = line(tall ? 13 : 10);
    const float taken =
        4 * unit_ + draw_text(canvas_, std::to_string(player().score), rest.corner(),
                              {dimmed(ink::text), tall ? Face::display : Face::text});
    rest.x += taken;
    rest.width -= taken;
    if (tall) draw_round_score(rest);
    draw_progress(tall ? line(24) : rest);
  }

  // Over the name, on a plate that may run past the card's ends.
  void draw_phrase(Rect area) {
    const TextStyle style{ink::night, Face::text, Align::centre, 0, canvas_.size().x - 8 * unit_};
    const Sentence& phrase = scene_.phrases[seat_];
    const float width = std::max(text_width(canvas_, phrase, style) + 6 * unit_, area.width);
    const float x = std::max(0.F, std::min(area.centre().x - width / 2, canvas_.size().x - width));
    const Rect plate{std::round(x), area.y, width, 13 * unit_};
    canvas_.rounded_rectangle(plate, 4 * unit_, colour_);
    draw_text(canvas_, phrase, {plate.centre().x, plate.y + 3 * unit_}, style);
  }

 private:
  const Seat& player() const { return state_.seats[seat_]; }
  Colour dimmed(Colour colour) const {
    return absence_.empty() ? colour : mix(colour, ink::panel, 0.5F);
  }

  void draw_heading(Rect line) {
    const Vec icon{line.x + 4.5F * unit_, line.centre().y};
    const float name_room = line.width - 12 * unit_;
    if (absence_.empty()) {
      draw_seat_icon(canvas_, scene_, seat_, icon, 0.72F * unit_, palette_);
    } else {
      draw_cross(Pen(canvas_, icon, unit_), colour_);
      // The cross says it too, so the name comes first.
      if (text_width(canvas_, absence_) + 2 * unit_ +
              text_width(canvas_, seat_name(scene_, seat_)) <=
          name_room)
        draw_text(canvas_, absence_, {line.right(), line.y}, {ink::bad, Face::text, Align::right});
    }
    draw_text(canvas_, seat_name(scene_, seat_), {line.x + 12 * unit_, line.y},
              {.shade = dimmed(colour_), .max_width = name_room});
  }

  // It decides a round that runs out of time.
  void draw_round_score(Rect room) {
    const std::optional score = summary_.seats[seat_].round_score;
    const std::string points = "+" + std::to_string(score.value_or(0));
    if (!score || text_width(canvas_, points) > room.width) return;
    draw_text(canvas_, points, {room.right(), room.y},
              {dimmed(ink::quiet), Face::text, Align::right});
  }

  // Lives left, rounds won, or the way to the target score.
  void draw_progress(Rect strip) {
    const auto& own = summary_.seats[seat_];
    if (own.lives) draw_lives(strip, *own.lives);
    if (own.wins && summary_.rounds_to_win) draw_wins(strip, *own.wins, *summary_.rounds_to_win);
    if (summary_.target_score) draw_bar(strip, *summary_.target_score);
  }

  void draw_lives(Rect strip, int lives) {
    for (const Vec at : row_of(lives, strip, 8 * unit_)) {
      draw_pacman(Pen(canvas_, at, 0.58F * unit_), colour_, {1, 0}, 0.8F);
    }
  }

  void draw_wins(Rect strip, int won, int rounds) {
    if (strip.width < to_float(rounds) * 7 * unit_) {
      draw_text(canvas_, std::to_string(won) + "★", {strip.right(), strip.y},
                {won > 0 ? ink::accent : ink::quiet, Face::text, Align::right});
      return;
    }

    for (const Vec at : row_of(rounds, strip, 10 * unit_)) {
      draw_crown(Pen(canvas_, at, 0.8F * unit_, won-- > 0 ? 1 : 0.14F));
    }
  }

  void draw_bar(Rect strip, int target) {
    Rect bar{strip.x, strip.y + 2 * unit_, strip.width, 3 * unit_};
    canvas_.rounded_rectangle(bar, bar.height, ink::rule);
    bar.width *= std::min(to_float(player().score) / std::max(to_float(target), 1.F), 1.F);
    if (bar.width >= unit_) canvas_.rounded_rectangle(bar, bar.height, colour_);
  }

  Canvas& canvas_;
  const Scene& scene_;
  const GameState& state_;
  int seat_;
  const Palette& palette_;
  float unit_;
  GameSummary summary_;
  Sentence absence_;
  Colour colour_;
};

}  // namespace

std::vector<int> carded_seats(const GameState& state) {
  std::vector<int> seats;
  for (int seat = 0; seat < max_seats && is_multiplayer(state); ++seat) {
    if (state.seats[seat].occupant != Occupant::empty) seats.push_back(seat);
  }
  return seats;
}

void draw_cards(Canvas& canvas, const Scene& scene, const GameLayout& layout,
                const Palette& palette) {
  const std::vector<int> seats = carded_seats(scene.state());
  for (std::size_t i = 0; i < seats.size(); ++i) {
    Card(canvas, scene, seats[i], palette).draw(layout.cards[i], layout.tall_cards);
  }
  // Those who can be seen speak from the maze.
  const Figures figures(scene, layout.maze);
  for (std::size_t i = 0; i < seats.size(); ++i) {
    const std::optional figure = figures.of_seat(scene.state(), seats[i]);
    if (scene.phrases[seats[i]].empty() || (figure && figure->opacity == 1)) continue;
    Card(canvas, scene, seats[i], palette).draw_phrase(layout.cards[i]);
  }
}

void draw_seat_icon(Canvas& canvas, const Scene& scene, int seat, Vec at, float scale,
                    const Palette& palette) {
  const Pen pen(canvas, at, scale);
  const Colour colour = seat_colour(scene, seat, palette);
  if (const std::optional ghost = ghost_of_seat(scene.state(), seat)) {
    draw_ghost(pen, palette, {.who = *ghost, .player = colour});
  } else {
    draw_pacman(pen, colour, {1, 0}, 0.8F);
  }
}

}  // namespace pacman::gui
