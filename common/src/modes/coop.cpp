// Up to four Pac-Men in one maze, each with lives of his own. Alone, it is the ordinary game.

#include "engine/phases.hpp"
#include "engine/seats.hpp"

namespace pacman {
namespace coop {
namespace {

using engine::Game;

Seat newcomer(Game& game, int seat) {
  game.state.pacmen[seat] = {};  // A bot's, if it sat there.
  return {.occupant = Occupant::person,
          .lives = static_cast<std::uint8_t>(game.state.options.lives)};
}

/// Takes off those who are away, and puts on those who have lives left.
void review_board(Game& game) {
  for (int index = 0; index < max_pacmen; ++index) {
    const Seat& seat = game.state.seats[index];
    Pacman& pacman = game.state.pacmen[index];
    if (seat.occupant == Occupant::away) withdraw_pacman(game, index);
    if (on_board(pacman) || !engine::can_play(seat)) continue;
    place_pacman(game, index);
    engine::protect(pacman);
  }
}

void give_extra_life(Game& game, int index, int points) {
  Seat& seat = game.state.seats[index];
  const std::uint32_t threshold = game.rules.extra_life_score;
  if (seat.score < threshold || seat.score - points >= threshold) return;
  if (seat.lives < max_lives) ++seat.lives;
  ++game.state.events.extra_lives;
}

GameSummary summary(const GameState& state) {
  GameSummary summary{.level = state.level, .fresh_lives = state.options.lives};
  for (int seat = 0; seat < max_pacmen; ++seat) {
    const int lives = state.seats[seat].lives;
    summary.seats[seat] = {.out = lives == 0, .lives = lives};
  }
  return summary;
}

}  // namespace
}  // namespace coop

constinit const ModeHooks coop_hooks{
    .newcomer = coop::newcomer,
    .review_board = coop::review_board,
    .on_points = coop::give_extra_life,
    .summary = coop::summary,
};

}  // namespace pacman
