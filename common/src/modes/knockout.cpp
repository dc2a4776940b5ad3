// One player's maze in a knockout. Ghosts that he eats send spikes, which a Referee passes to a
// rival. While the ghosts are blue he can eat spikes too, so each energizer is spent on attack or
// on safety. Once his lives are gone he plays on for no points, to haunt whoever is left.

#include <algorithm>
#include <cstdlib>

#include "engine/collisions.hpp"
#include "engine/meals.hpp"
#include "engine/phases.hpp"
#include "engine/seats.hpp"
#include "random.hpp"

namespace pacman {
namespace knockout {
namespace {

using engine::Game;

constexpr int spike_points = 100;
constexpr int spikes_per_life = 32;
constexpr int ticks_per_level = 80 * ticks_per_second;
constexpr int most_levels_gained = 3;

/// From that second of play on, the storm drops a spike every so many ticks.
struct Gust {
  int second = 0;
  int interval = 0;
};
constexpr std::array storm{Gust{60, 900}, Gust{110, 480}, Gust{150, 240},
                           Gust{180, 90}, Gust{210, 30},  Gust{240, 12}};

bool is_out(const GameState& state) { return state.seats[0].lives == 0; }

int blocks_between(Tile one, Tile other) {
  return std::abs(one.x - other.x) + std::abs(one.y - other.y);
}

/// Of a few dots' tiles drawn by chance, the nearest to him that leaves him room to see it.
std::optional<Tile> place_for_spike(const Game& game) {
  constexpr int tries = 6;
  constexpr int least_distance = 4;
  const GameState& state = game.state;
  const Tile start = tile_of(game.maze.start(0));
  const Tile pacman = on_board(state.pacmen[0]) ? tile_of(state.pacmen[0].position) : start;
  std::uint32_t generator = state.seed + state.tick * max_spikes + state.trouble.received;
  std::optional<Tile> best;
  for (int tried = 0; tried < tries; ++tried) {
    const Dot& dot = game.maze.dots()[draw(generator, game.maze.dot_count())];
    const int distance = blocks_between(dot.tile, pacman);
    const auto is_there = [&](Spike spike) { return spike.age > 0 && tile_of(spike) == dot.tile; };
    if (dot.energizer || distance < least_distance || blocks_between(dot.tile, start) < 2 ||
        std::ranges::any_of(state.trouble.spikes, is_there)) {
      continue;
    }
    if (!best || distance < blocks_between(*best, pacman)) best = dot.tile;
  }
  return best;
}

/// In a full maze it takes the place of the oldest.
void drop_spike(Game& game) {
  const std::optional tile = place_for_spike(game);
  if (!tile || is_out(game.state)) return;
  auto& spikes = game.state.trouble.spikes;
  const auto last = std::ranges::find(spikes.begin(), spikes.end() - 1, 0, &Spike::age);
  std::move_backward(spikes.begin(), last, last + 1);
  spikes.front() = {static_cast<std::uint8_t>(tile->x), static_cast<std::uint8_t>(tile->y), 1};
}

void give_life(GameState& state) {
  if (is_out(state) || state.seats[0].lives >= most_lives) return;
  ++state.seats[0].lives;
  ++state.events.extra_lives;
}

void obey(Game& game, SeatChange ruling) {
  GameState& state = game.state;
  if (ruling == SeatChange::finish) return engine::end_game(state, no_seat);
  if (ruling == SeatChange::late) state.seats[0].lives = 0;
  if (ruling == SeatChange::reward) give_life(state);
  if (ruling != SeatChange::spike || is_out(state)) return;
  ++state.trouble.received;
  drop_spike(game);
}

/// One for the first ghost of a chain, two for the second, and so on. In a large field a rival's
/// loss is hardly his gain, so attacking also earns lives.
void send_spikes(Game& game) {
  std::uint8_t& sent = game.state.trouble.sent;
  const int spikes = game.state.ghosts_eaten + 1;
  if (sent % spikes_per_life + spikes >= spikes_per_life) give_life(game.state);
  sent = static_cast<std::uint8_t>(sent + spikes);
}

void meet_spikes(Game& game) {
  GameState& state = game.state;
  const Pacman& pacman = state.pacmen[0];
  for (Spike& spike : state.trouble.spikes) {
    if (spike.age == 0) continue;
    if (!is_sharp(spike)) ++spike.age;
    if (!is_alive(pacman) || tile_of(spike) != tile_of(pacman.position)) continue;
    if (state.fright_left > 0) {
      spike = {};
      ++state.trouble.eaten;
      award(game, 0, spike_points);
    } else if (is_sharp(spike) && pacman.state != PacmanState::safe) {
      kill_pacman(game, 0);
    }
  }
}

void raise_pressure(Game& game) {
  GameState& state = game.state;
  const std::int64_t played = std::int64_t{state.tick} - first_tick_of_play;
  if (played > 0 && played % ticks_per_level == 0 &&
      played / ticks_per_level <= most_levels_gained && state.level < max_start_level) {
    game.level = &game.rules.level(++state.level);
  }
  int interval = 0;
  for (const Gust& gust : storm) {
    if (played >= gust.second * ticks_per_second) interval = gust.interval;
  }
  if (interval > 0 && played % interval == 0) drop_spike(game);
}

void judge(Game& game) {
  // Energizers come back with the dots, so he has to keep eating.
  if (game.state.dots_left <= game.maze.dot_count() / 2) fill_dots(game);
  meet_spikes(game);
  raise_pressure(game);
}

void pay_for_death(Game& game, int pacman) {
  if (game.state.seats[0].lives > 1 || game.state.tick >= warm_up_ends) lose_life(game, pacman);
  game.state.trouble.spikes = {};
}

void review_board(Game& game) {
  if (on_board(game.state.pacmen[0])) return;
  place_pacman(game, 0);
  engine::protect(game.state.pacmen[0]);
}

void withhold_points(Game& game, int seat, int points) {
  if (is_out(game.state)) game.state.seats[seat].score -= points;
}

GameSummary summary(const GameState& state) {
  GameSummary summary{.spikes = true};
  summary.seats[0] = {.out = is_out(state), .lives = state.seats[0].lives};
  return summary;
}

}  // namespace
}  // namespace knockout

constinit const ModeHooks knockout_hooks{
    .start_game = [](knockout::Game& game) { start_timed_game(game, knockout::minutes); },
    .newcomer = [](knockout::Game&,
                   int) { return Seat{.occupant = Occupant::person, .lives = knockout::lives}; },
    .review_board = knockout::review_board,
    .is_in = [](const Seat&) { return true; },
    .ends_level = [](const knockout::Game&) { return false; },
    .on_points = knockout::withhold_points,
    .on_ghost_eaten = knockout::send_spikes,
    .on_ruling = knockout::obey,
    .stops_play = [](const knockout::Game&) { return false; },
    .pay_for_death = knockout::pay_for_death,
    .judge = knockout::judge,
    .summary = knockout::summary,
};

}  // namespace pacman
