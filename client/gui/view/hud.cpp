#include "client/gui/view/hud.hpp"

#include <tuple>

#include <pacman/view.hpp>

#include "client/gui/art/sprites.hpp"
#include "client/gui/paint/text.hpp"
#include "client/gui/view/cards.hpp"

namespace pacman::gui {
namespace {

// Whose score and lives the rows show: the best of those at this window, or else the leader's.
int featured_seat(const Scene& scene) {
  const auto rank = [&](int seat) {
    const Seat& player = scene.state().seats[seat];
    return std::tuple(player.occupant != Occupant::empty, scene.own_seats[seat],
                      scene.followed_seat == seat, player.score);
  };
  int best = 0;
  for (int seat = 1; seat < max_seats; ++seat) {
    if (rank(seat) > rank(best)) best = seat;
  }
  return best;
}

void draw_top_row(Canvas& canvas, const Scene& scene, Rect row, const Palette& palette) {
  const GameState& state = scene.state();
  const GameSummary summary = scene.summary();
  const float unit = canvas.unit();
  const auto figure = [&](Align align, const Sentence& label, const Sentence& value,
                          Colour colour) {
    const float x = row.x + row.width * to_float(static_cast<int>(align)) / 2;
    draw_text(
        canvas, label, {x, row.y + 3 * unit},
        {ink::quiet, Face::text, align, 0, row.width * (align == Align::left ? 0.31F : 0.4F)});
    draw_text(canvas, value, {x, row.y + 13 * unit}, {colour, Face::display, align});
  };

  const int seat = featured_seat(scene);
  figure(
      Align::left, sole_seat(scene) == seat ? tr("SCORE") : seat_name(scene, seat),
      std::to_string(state.seats[seat].score),
      is_multiplayer(state) || scene.shares_window ? seat_colour(scene, seat, palette) : ink::text);
  const FieldScene::Row* own = scene.field ? scene.field->own() : nullptr;
  if (own != nullptr && summary.spikes) {
    figure(Align::centre, tr_in("still in the game", "LEFT"), int{scene.field->board.still_in},
           ink::accent);
    figure(Align::right, tr_in("knockouts", "KO"), int{own->knockouts}, ink::text);
  } else if (own != nullptr) {
    figure(Align::centre, tr("PLACE"),
           (own->score > 0 ? std::to_string(own->place) : "-") + "/" +
               std::to_string(scene.field->board.players),
           own->place == 1 ? ink::good : ink::accent);
  } else if (summary.target_score) {
    figure(Align::centre, tr("FIRST TO"), *summary.target_score, ink::text);
  } else if (summary.round) {
    figure(Align::centre, tr("ROUND"), *summary.round, ink::text);
  } else if (!counts_for_high_score(state, seat)) {
    figure(Align::centre, tr("DOTS"), std::to_string(state.dots_left), ink::text);
  } else {
    const std::uint32_t best = best_score(state);
    const bool record = best > scene.high_score && scene.high_score > 0;
    figure(Align::centre, tr("HIGH SCORE"), std::to_string(std::max(scene.high_score, best)),
           record ? ink::accent : ink::text);
  }
  if (summary.level) {
    figure(Align::right, tr("LEVEL"), *summary.level, ink::text);
  } else if (summary.time_left) {
    figure(Align::right, tr("TIME"), clock_text(*summary.time_left + ticks_per_second - 1),
           *summary.time_left < 10 * ticks_per_second ? ink::bad : ink::text);
  }
}

Sentence task_of(const Scene& scene, int seat) {
  const GameState& state = scene.state();
  if (const std::optional ghost = ghost_of_seat(state, seat)) {
    if (is_eyes(state.ghosts[*ghost])) return tr("Eaten: on your way home");
    if (state.ghosts[*ghost].frightened) return tr("You are a ghost: run!");
    return state.options.sight == Sight::all ? tr("You are a ghost: catch him!")
                                             : tr("You are a ghost: find him!");
  }
  if (mode_info(state.mode).ghost_seats > 0) return tr("You are Pac-Man: eat!");
  const Pacman& own = state.pacmen[seat % max_pacmen];
  if (state.phase != Phase::playing) return {};
  if (own.state == PacmanState::powered) return tr("Eat your rivals!");
  if (can_be_eaten(state, own)) return tr("Run, or get an energizer!");
  return is_alive(own) ? Sentence() : tr("Out of this round");
}

void draw_bottom_row(Canvas& canvas, const Scene& scene, Rect row, const Palette& palette) {
  const GameState& state = scene.state();
  const GameSummary summary = scene.summary();
  const float unit = canvas.unit();
  const float scale = 0.85F * unit;
  const float middle = row.centre().y;
  const float text_top = row.y + 4 * unit;
  float right = row.right();

  if (summary.level) {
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
  const Colour colour = seat_colour(scene, seat, palette);
  const auto say = [&](const Sentence& text, Colour shade) {
    draw_text(canvas, text, {row.x, text_top}, {.shade = shade, .max_width = right - row.x});
  };
  const std::optional lives = summary.seats[seat].lives;
  if (!scene.caption.empty()) return say(scene.caption, ink::info);
  if (scene.own_seats.count() > 1) return;  // The cards speak for each of them.
  if (lives == 0 && state.phase == Phase::playing) {
    say(summary.spikes ? tr("Eat ghosts to haunt a rival") : tr("Out of lives"), ink::info);
  } else if (lives) {
    // As in the arcade, the life in play leaves the row when he enters the maze.
    const int spare = *lives - (is_opening(state) || summary.spikes ? 0 : 1);
    const float pitch = std::min(14 * scale, (right - row.x) / to_float(std::max(spare, 1)));
    for (int life = 0; life < spare; ++life) {
      const Vec at{row.x + 6 * scale + to_float(life) * pitch, middle};
      draw_pacman(Pen(canvas, at, scale), colour, {1, 0}, 0.8F);
    }
  } else if (sole_seat(scene) == seat) {
    say(task_of(scene, seat), colour);
  }
}

}  // namespace

void draw_hud(Canvas& canvas, const Scene& scene, const GameLayout& layout,
              const Palette& palette) {
  draw_top_row(canvas, scene, layout.top, palette);
  draw_bottom_row(canvas, scene, layout.bottom, palette);
  draw_cards(canvas, scene, layout, palette);
}

}  // namespace pacman::gui
