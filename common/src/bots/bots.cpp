#include <pacman/bots.hpp>

#include "bots/novice.hpp"
#include "bots/search.hpp"
#include "engine/ghost_bot.hpp"
#include "engine/seat_bot.hpp"
#include "engine/skills.hpp"
#include "random.hpp"

namespace pacman {
namespace {

/// Ticks after which a bot that has not reached another tile thinks again.
constexpr int patience = 16;

/// `greedy` is the rules' own bot with numbers of its own, which can be tuned without changing any
/// game.
constexpr Outlook greedy_outlook{.horizon = 10, .detour = 8, .spare_fright = ticks_per_second};

/// For `easy` and the kinds after it.
Talent talent_of(const Rules& rules, BotKind kind) {
  const auto skill = static_cast<std::size_t>(kind) - static_cast<std::size_t>(BotKind::easy);
  Talent talent = rules.talents[std::min(skill, rules.talents.size() - 1)];
  talent.outlook.hunts = kind != BotKind::survivor;
  return talent;
}

}  // namespace

Bot::Bot(BotKind kind, std::uint64_t seed) : kind_(kind), random_(generator_from(~seed)) {}

Direction Bot::choose(const Rules& rules, const Maze& maze, const GameState& state, int seat) {
  if (kind_ == BotKind::idle || state.phase != Phase::playing || state.held) return Direction::none;
  const Direction turn = think(rules, maze, state, seat);
  return turn != Direction::none && turn != state.seats[seat].turn ? turn : Direction::none;
}

Direction Bot::advice(BotKind kind, const Rules& rules, const Maze& maze, const GameState& state,
                      int seat) {
  // As ghosts these three steer like `hard`, but would see past the limit of sight.
  const bool peeks = kind == BotKind::greedy || kind == BotKind::search || kind == BotKind::novice;
  if (peeks && state.options.sight == Sight::nearby && ghost_of_seat(state, seat))
    kind = BotKind::hard;
  Bot bot(kind, hash_of(state) + seat);
  bot.waits_its_turn_ = false;
  return bot.choose(rules, maze, state, seat);
}

std::uint32_t Bot::rest(const GameState& state) const {
  if (kind_ == BotKind::idle || state.phase != Phase::playing) return UINT32_MAX;
  return kind_ == BotKind::random && is_resting(state) ? last_tick_ + rest_ - state.tick : 1;
}

void Bot::note_thought(const GameState& state, Tile tile) {
  last_tick_ = state.tick;
  last_tile_ = tile;
  rest_ = patience;
}

// A saved knockout episode is played again from its start, so those from `easy` up must go on
// choosing as they do.
Direction Bot::think(const Rules& rules, const Maze& maze, const GameState& state, int seat) {
  if (!has_own_mazes(state.mode) || kind_ == BotKind::random || kind_ == BotKind::search)
    return decide(rules, maze, state, seat);
  // A hundred of them think once a tile, and not on every fourth tick.
  const Tile tile = tile_of(state.pacmen[0].position);
  if (kind_ >= BotKind::easy && tile == last_tile_ && is_resting(state)) return Direction::none;
  // A bot's whims come from the game's seed, which all the mazes share.
  GameState own = state;
  own.seed ^= random_;
  const Direction turn = decide(rules, maze, own, seat);
  if (kind_ >= BotKind::easy && turn != Direction::none) note_thought(state, tile);
  return turn;
}

Direction Bot::decide(const Rules& rules, const Maze& maze, const GameState& state, int seat) {
  if (kind_ >= BotKind::easy) {
    if (waits_its_turn_ && seat % max_pacmen != engine::thinking_seat(state))
      return Direction::none;
    return engine::skilled_turn(rules, maze, state, seat, talent_of(rules, kind_));
  }
  if (kind_ == BotKind::random) {
    if (is_resting(state)) return Direction::none;
    last_tick_ = state.tick;
    rest_ = 8 + draw(random_, 17);
    return all_directions[draw(random_, 4)];
  }

  const auto pacman = pacman_of_seat(state, seat);
  const auto ghost = ghost_of_seat(state, seat);
  const bool steerable = pacman ? is_alive(state.pacmen[*pacman])
                                : ghost && state.ghosts[*ghost].state == GhostState::roaming;
  if (!steerable) return Direction::none;

  const Tile tile =
      tile_of(pacman ? state.pacmen[*pacman].position : state.ghosts[*ghost].position);
  if (tile == last_tile_ && is_resting(state)) return Direction::none;
  note_thought(state, tile);
  if (!pacman) {
    return engine::ghost_bot_turn(maze, state, *ghost, tile_of(state.pacmen[0].position),
                                  Approach::flanking);
  }
  if (kind_ == BotKind::search) return search_turn(rules, maze, state, seat, *pacman);
  if (kind_ == BotKind::novice) return novice_turn(rules, maze, state, *pacman);
  return engine::seat_bot_turn(rules, maze, state, *pacman, greedy_outlook);
}

}  // namespace pacman
