#include "client/gui/view/hud.hpp"

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"

namespace pacman::gui {
namespace {

constexpr int most_lives_shown = 5;

bool counts_lives(const GameState& state) {
  const ModeInfo& mode = mode_info(state.mode);
  return !mode.has_rounds && !mode.people_play_ghosts;
}

// Whose score and lives the rows show: ours, or else the leader's.
int featured_seat(const Scene& scene) {
  const auto& seats = scene.state().seats;
  const auto rank = [](const Seat& seat) {
    return std::pair(seat.occupant != Occupant::empty, seat.score);
  };
  const auto leader = std::max_element(
      seats.begin(), seats.end(), [&](const Seat& a, const Seat& b) { return rank(a) < rank(b); });
  return scene.own_seat.value_or(static_cast<int>(leader - seats.begin()));
}

void draw_top_row(Canvas& canvas, const Scene& scene, Rect row, const Palette& palette) {
  const GameState& state = scene.state();
  const float unit = canvas.unit();
  const auto figure = [&](Align align, const std::string& label, const std::string& value,
                          Colour colour) {
    const float x = row.x + row.width * to_float(static_cast<int>(align)) / 2;
    draw_text(
        canvas, label, {x, row.y + 3 * unit},
        {ink::quiet, Face::text, align, 0, row.width * (align == Align::left ? 0.31F : 0.4F)});
    draw_text(canvas, value, {x, row.y + 13 * unit}, {colour, Face::display, align});
  };

  const int seat = featured_seat(scene);
  figure(Align::left, scene.own_seat ? "SCORE" : seat_name(scene, seat),
         std::to_string(state.seats[seat].score),
         is_multiplayer(state) ? seat_colour(state, seat, palette) : ink::text);
  if (state.target_score > 0) {
    figure(Align::centre, "FIRST TO", std::to_string(state.target_score), ink::text);
  } else if (mode_info(state.mode).has_rounds) {
    figure(Align::centre, "ROUND", std::to_string(state.round), ink::text);
  } else {
    const std::uint32_t best = best_score(state);
    const bool record = best > scene.high_score && scene.high_score > 0;
    figure(Align::centre, "HIGH SCORE", std::to_string(std::max(scene.high_score, best)),
           record ? ink::accent : ink::text);
  }
  if (counts_lives(state) && state.time_left == 0) {
    figure(Align::right, "LEVEL", std::to_string(state.level), ink::text);
  } else {
    figure(Align::right, "TIME", clock_text(state.time_left + ticks_per_second - 1),
           state.time_left < 10 * ticks_per_second ? ink::bad : ink::text);
  }
}

void draw_lives(Canvas& canvas, int lives, Vec first, float scale, Colour colour) {
  for (int life = 0; life < std::min(lives, most_lives_shown); ++life) {
    draw_pacman(Pen(canvas, first + Vec{to_float(life) * 14 * scale, 0}, scale), colour, {1, 0},
                0.8F);
  }
}

std::string task_of(const GameState& state, int seat) {
  if (const std::optional ghost = ghost_of_seat(state, seat)) {
    const char* task = state.ghosts[*ghost].frightened ? ": run!" : ": catch him!";
    return "You are " + role_name(state.seats[seat].role) + task;
  }
  if (mode_info(state.mode).people_play_ghosts) return "You are Pac-Man: eat!";
  const PacmanState own = state.pacmen[seat % max_pacmen].state;
  if (state.phase != Phase::playing) return "";
  if (own == PacmanState::powered) return "Eat your rivals!";
  return own == PacmanState::absent ? "Out until the next round" : "";
}

void draw_bottom_row(Canvas& canvas, const Scene& scene, Rect row, const Palette& palette) {
  const GameState& state = scene.state();
  const float unit = canvas.unit();
  const float scale = 0.85F * unit;
  const float middle = row.centre().y;
  const float text_top = row.y + 4 * unit;
  float right = row.right();

  if (counts_lives(state)) {
    for (const Fruit fruit : fruit_strip(*scene.rules, state)) {
      draw_fruit(Pen(canvas, {right - 6 * scale, middle}, scale), static_cast<int>(fruit));
      right -= 14 * scale;
    }
  }
  if (scene.spectators > 0) {
    right -= draw_text(canvas, std::to_string(scene.spectators), {right - 2 * unit, text_top},
                       {ink::quiet, Face::text, Align::right});
    draw_ghost(Pen(canvas, {right - 9 * unit, middle + unit}, unit), palette,
               {.mood = GhostMood::eyes, .looking = {0, -0.6F}});
    right -= 17 * unit;
  }

  const int seat = featured_seat(scene);
  const Colour colour = seat_colour(state, seat, palette);
  TextStyle style{.shade = ink::info, .max_width = right - row.x};
  if (!scene.caption.empty()) {
    draw_text(canvas, scene.caption, {row.x, text_top}, style);
  } else if (counts_lives(state) && state.seats[seat].lives == 0 && state.phase == Phase::playing) {
    draw_text(canvas, "Out of lives", {row.x, text_top}, style);
  } else if (counts_lives(state)) {
    // As in the arcade, the life in play leaves the row when he enters the maze.
    const int spare = state.seats[seat].lives - (is_opening(state) ? 0 : 1);
    draw_lives(canvas, spare, {row.x + 6 * scale, middle}, scale, colour);
  } else if (scene.own_seat) {
    style.shade = colour;
    draw_text(canvas, task_of(state, seat), {row.x, text_top}, style);
  }
}

// Lives left, rounds won, or the way to the target score.
void draw_progress(Canvas& canvas, const GameState& state, int seat, Rect strip, Colour colour) {
  const float unit = canvas.unit();
  const Seat& player = state.seats[seat];
  const Vec first{strip.x + 3.5F * unit, strip.centre().y};
  if (player.occupant == Occupant::away) {
    draw_text(canvas, "away", strip.corner(), {ink::quiet});
  } else if (counts_lives(state)) {
    if (player.lives == 0) draw_text(canvas, "out", strip.corner(), {ink::quiet});
    draw_lives(canvas, player.lives, first, 0.58F * unit, colour);
  } else if (mode_info(state.mode).has_rounds) {
    for (int win = 0; win < royale::wins_needed; ++win) {
      const Vec at = first + Vec{to_float(win) * 10 * unit, 0};
      draw_crown(Pen(canvas, at, 0.8F * unit, win < player.wins ? 1 : 0.14F));
    }
  } else {
    Rect bar{strip.x, strip.y + 2 * unit, strip.width, 3 * unit};
    canvas.rounded_rectangle(bar, bar.height, ink::rule);
    bar.width *=
        std::min(to_float(player.score) / std::max(to_float(state.target_score), 1.F), 1.F);
    if (bar.width >= unit) canvas.rounded_rectangle(bar, bar.height, colour);
  }
}

void draw_card(Canvas& canvas, const Scene& scene, int seat, Rect card, bool tall,
               const Palette& palette) {
  const GameState& state = scene.state();
  const float unit = canvas.unit();
  const Colour colour = seat_colour(state, seat, palette);
  const bool own = seat == scene.own_seat;
  canvas.rounded_rectangle(card, 4 * unit,
                           {mix(ink::panel, colour, own ? 0.16F : 0.06F), ink::panel});
  canvas.rounded_outline(card, 4 * unit, unit * (own ? 0.75F : 0.5F), own ? colour : ink::rule);

  const Rect inner = card.inset((tall ? 4 : 3) * unit);
  std::string score = std::to_string(state.seats[seat].score);
  float name_room = inner.width - 12 * unit;
  if (tall) {
    draw_text(canvas, score, {inner.x, inner.y + 13 * unit}, {ink::text, Face::display});
    draw_progress(canvas, state, seat, {inner.x, inner.y + 24 * unit, inner.width, 7 * unit},
                  colour);
  } else {
    if (mode_info(state.mode).has_rounds) score = std::to_string(state.seats[seat].wins) + " ★";
    name_room -= 3 * unit + draw_text(canvas, score, {inner.right(), inner.y},
                                      {ink::text, Face::text, Align::right});
  }
  draw_seat_icon(canvas, state, seat, {inner.x + 4.5F * unit, inner.y + 3.5F * unit}, 0.72F * unit,
                 palette);
  draw_text(canvas, seat_name(scene, seat), {inner.x + 12 * unit, inner.y},
            {.shade = colour, .max_width = name_room});
}

}  // namespace

std::vector<int> carded_seats(const GameState& state) {
  std::vector<int> seats;
  for (int seat = 0; seat < max_seats && is_multiplayer(state); ++seat) {
    if (state.seats[seat].occupant != Occupant::empty) seats.push_back(seat);
  }
  return seats;
}

void draw_seat_icon(Canvas& canvas, const GameState& state, int seat, Vec at, float scale,
                    const Palette& palette) {
  const Pen pen(canvas, at, scale);
  if (const std::optional ghost = ghost_of_seat(state, seat)) {
    draw_ghost(pen, palette, {.who = *ghost});
  } else {
    draw_pacman(pen, seat_colour(state, seat, palette), {1, 0}, 0.8F);
  }
}

void draw_hud(Canvas& canvas, const Scene& scene, const GameLayout& layout,
              const Palette& palette) {
  draw_top_row(canvas, scene, layout.top, palette);
  draw_bottom_row(canvas, scene, layout.bottom, palette);
  const std::vector<int> seats = carded_seats(scene.state());
  for (std::size_t i = 0; i < seats.size(); ++i) {
    draw_card(canvas, scene, seats[i], layout.cards[i], layout.tall_cards, palette);
  }
}

}  // namespace pacman::gui
