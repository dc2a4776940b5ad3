// Four Pac-Men against each other, in rounds. Equals bounce apart, and the powered eat the rest.

#include <algorithm>

#include "engine/catches.hpp"
#include "engine/collisions.hpp"
#include "engine/meals.hpp"
#include "engine/motion.hpp"
#include "engine/pacmen.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"

namespace pacman {
namespace royale {
namespace {

using engine::Game;
using engine::gap;
using engine::in_turn;

void start_round(Game& game) {
  GameState& state = game.state;
  ++state.round;
  state.time_left = round_ticks;
  for (Seat& seat : state.seats) {
    seat.round_score = 0;
    seat.lives = engine::is_attended(seat) ? 1 : 0;
  }
  start_level(game);
}

/// Any four rounds running give a seat all four starts.
Pixel start_place(const Game& game, int seat) {
  // The seed also picks who neighbours whom, since a weak neighbour is an advantage.
  std::array order{0, 1, 2, 3};
  for (auto turns = game.state.seed / max_pacmen % 6; turns > 0; --turns) {
    std::ranges::next_permutation(order);
  }
  return game.maze.rival_start(in_turn(game.state, order[seat], max_pacmen));
}

/// An empty seat has no life until the next round.
Seat newcomer(Game& game, int seat) {
  return engine::handed_to(Occupant::person, game.state.seats[seat]);
}

/// Whoever is off the board is out until the next round.
void review_board(Game& game) {
  for (int index = 0; index < max_pacmen; ++index) {
    Seat& seat = game.state.seats[index];
    if (seat.occupant == Occupant::away) withdraw_pacman(game, index);
    if (!on_board(game.state.pacmen[index])) seat.lives = 0;
  }
}

void recoil(Pacman& pacman) {
  pacman.direction = opposite(pacman.direction);
  pacman.recoil = recoil_pixels;
}

/// Whether a step to `next` runs into an equal. If so it is not taken, and they bounce apart.
bool bounces(Game& game, Pacman& mover, Pixel next) {
  for (Pacman& rival : game.state.pacmen) {
    if (&rival == &mover || rival.state != mover.state) continue;
    const int closing_to = gap(game.maze, next, rival.position);
    if (closing_to >= contact_pixels) continue;
    if (closing_to >= gap(game.maze, mover.position, rival.position)) continue;

    if (mover.recoil == 0) ++game.state.events.bounces;
    const Pixel towards = engine::offset(game.maze, rival.position, mover.position);
    if (towards.x * dx(rival.direction) + towards.y * dy(rival.direction) > 0) recoil(rival);
    recoil(mover);
    return true;
  }
  return false;
}

/// Power makes him faster, where fright does not.
engine::Stride stride(Game& game, Pacman& pacman) {
  const bool powered = pacman.state == PacmanState::powered;
  return {powered ? &game.level->powered_speed : &game.level->pacman_speed.front(),
          &pacman.pace[powered ? 1 : 0]};
}

/// A bounce cannot be steered out of.
void move_rival(Game& game, int index) {
  Pacman& pacman = game.state.pacmen[index];
  if (!engine::may_move(pacman, stride(game, pacman))) return;
  if (pacman.recoil > 0) {
    --pacman.recoil;
  } else {
    steer(game, index);
  }
  if (engine::is_against_wall(game.maze, pacman)) return;
  const Pixel next = engine::next_pixel(game.maze, pacman);
  if (!bounces(game, pacman, next)) step_to(game, index, next);
}

void eat_rivals(Game& game, int eater) {
  const auto& pacmen = game.state.pacmen;
  for (int rival = 0; rival < max_pacmen; ++rival) {
    if (pacmen[rival].state != PacmanState::alive || game.is_spared(rival)) continue;
    if (gap(game.maze, pacmen[eater].position, pacmen[rival].position) >= contact_pixels) continue;
    note_eaten_rival(game, eater, rival);
    kill_pacman(game, rival);
    award(game, eater, rival_points);
  }
}

void move_rivals(Game& game) {
  const GameState& state = game.state;
  for (const int pacman : game.lineup) {
    if (is_alive(state.pacmen[pacman])) move_rival(game, pacman);
  }
  for (const int pacman : game.lineup) {
    if (state.pacmen[pacman].state == PacmanState::powered) eat_rivals(game, pacman);
  }
}

void add_round_points(Game& game, int seat, int points) {
  std::uint16_t& round_score = game.state.seats[seat].round_score;
  round_score = static_cast<std::uint16_t>(std::min(round_score + points, 0xFFFF));
}

void empower(Game& game, int pacman) {
  game.state.pacmen[pacman].state = PacmanState::powered;
  game.state.pacmen[pacman].ticks_left = power_ticks;
}

/// The survivor with most points this round; `no_seat` if there is none, or two are level.
int best_survivor(const GameState& state) {
  int best = no_seat;
  int most = -1;
  for (int seat = 0; seat < max_pacmen; ++seat) {
    const int points = state.seats[seat].round_score;
    if (!is_alive(state.pacmen[seat]) || points < most) continue;
    best = points > most ? seat : no_seat;
    most = points;
  }
  return best;
}

/// Refills the dots, and ends the round with one left or at the limit.
void judge(Game& game) {
  GameState& state = game.state;
  engine::count_down(state.time_left);
  if (state.time_left > 0 && std::ranges::count_if(state.pacmen, is_alive) > 1) {
    if (state.dots_left == 0 || state.time_left % refill_ticks == 0) fill_dots(game);
    return;
  }
  state.victor = static_cast<std::uint8_t>(best_survivor(state));
  if (state.victor != no_seat && state.seats[state.victor].wins < state.options.rounds) {
    ++state.seats[state.victor].wins;
  }
  engine::enter(state, Phase::cleared, duration::cleared);
}

int quiet_ticks(const Game& game) {
  const GameState& state = game.state;
  if (std::ranges::count_if(state.pacmen, is_alive) <= 1) return 0;
  return std::min((state.time_left - 1) % refill_ticks, (state.dots_left - 1) / max_pacmen);
}

/// Starts the next round, or ends the match.
void after_round(Game& game) {
  GameState& state = game.state;
  const int first = engine::leader(state);
  const bool decided = first == no_seat || state.seats[first].wins >= state.options.rounds;
  const int last_round = max_rounds * state.options.rounds / wins_needed;
  if (decided || state.round >= last_round) return engine::end_game(state, first);
  start_round(game);
}

bool only_bots_are_left(const GameState& state) {
  for (int seat = 0; seat < max_pacmen; ++seat) {
    if (state.seats[seat].occupant != Occupant::bot && is_alive(state.pacmen[seat])) return false;
  }
  return true;
}

GameSummary summary(const GameState& state) {
  GameSummary summary{.round = state.round,
                      .rounds_to_win = state.options.rounds,
                      .time_left = state.time_left,
                      .fresh_lives = 1,  // That of the bot who sat there.
                      .rivals = true};
  for (int seat = 0; seat < max_pacmen; ++seat) {
    summary.seats[seat] = {.out = !is_alive(state.pacmen[seat]),
                           .wins = state.seats[seat].wins,
                           .round_score = state.seats[seat].round_score};
  }
  return summary;
}

}  // namespace
}  // namespace royale

constinit const ModeHooks royale_hooks{
    .start_game = royale::start_round,
    .start_place = royale::start_place,
    .newcomer = royale::newcomer,
    .review_board = royale::review_board,
    .is_in = [](const Seat&) { return true; },  // There is always the next round.
    .can_skip = royale::only_bots_are_left,
    .bot_clock = [](const GameState& state) -> unsigned { return state.time_left; },
    .ends_level = [](const engine::Game&) { return false; },
    .move_pacmen = royale::move_rivals,
    .stride = royale::stride,
    .on_points = royale::add_round_points,
    .on_energizer = royale::empower,
    .stops_play = [](const engine::Game&) { return false; },
    .judge = royale::judge,
    .quiet_ticks = royale::quiet_ticks,
    .after_clearing = royale::after_round,
    .summary = royale::summary,
};

}  // namespace pacman
