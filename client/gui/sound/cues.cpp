#include "client/gui/sound/cues.hpp"

#include <algorithm>

#include <pacman/view.hpp>

#include "client/gui/paint/geometry.hpp"

namespace pacman::gui {
namespace {

// A predicted event that the server has not borne out by now never happened.
constexpr std::int64_t patience_ticks = 2 * ticks_per_second;
// Several players can eat faster than the ear can follow.
constexpr std::int64_t least_ticks_between_chomps = 3;
// Somebody who arrives later than this hears no opening tune, as it would run into the game.
constexpr std::uint32_t opening_ticks = ticks_per_second;

std::uint8_t mouthfuls(const Events& events) {
  return static_cast<std::uint8_t>(events.dots + events.energizers);
}

int stage_of(const GameState& state) { return state.level * 256 + state.round; }

// A death is counted at the catch, but heard with its animation.
bool death_animation_begins(const GameState& state) {
  for (int pacman = 0; pacman < max_pacmen; ++pacman) {
    const int progress = death_progress(state, pacman).value_or(0);
    if (progress > 0 && progress < duration::death_animation / 2) return true;
  }
  return false;
}

}  // namespace

bool Cues::Mark::passed_by(std::uint8_t count, std::uint32_t tick) {
  const auto lead = static_cast<std::int8_t>(count - count_);
  if (lead < 0) {
    if (!behind_since_) behind_since_ = tick;
    if (std::int64_t{tick} - *behind_since_ < patience_ticks) return false;
  }
  behind_since_.reset();
  count_ = count;
  return lead > 0;
}

void Cues::start_from(const GameState& state) {
  started_ = true;
  dots_ = Mark(mouthfuls(state.events));
  ghosts_ = Mark(state.events.ghosts);
  fruits_ = Mark(state.events.fruits);
  extra_lives_ = Mark(state.events.extra_lives);
  deaths_ = Mark(state.events.deaths);
  bounces_ = Mark(state.events.bounces);
  spikes_sent_ = Mark(state.trouble.sent);
  spikes_eaten_ = Mark(state.trouble.eaten);
  if (state.phase == Phase::cleared) cleared_stage_ = stage_of(state);
}

std::vector<Effect> Cues::observe(const GameState& state) {
  std::vector<Effect> effects;
  if (!started_) {
    start_from(state);
    if (state.tick < opening_ticks) effects.push_back(Effect::opening);
  }
  const Events& events = state.events;
  if (dots_.passed_by(mouthfuls(events), state.tick) &&
      (!last_chomp_ || std::int64_t{state.tick} - *last_chomp_ >= least_ticks_between_chomps)) {
    mouth_open_ = !mouth_open_;
    last_chomp_ = state.tick;
    effects.push_back(mouth_open_ ? Effect::chomp_down : Effect::chomp_up);
  }
  if (ghosts_.passed_by(events.ghosts, state.tick)) effects.push_back(Effect::ghost);
  if (fruits_.passed_by(events.fruits, state.tick)) effects.push_back(Effect::fruit);
  if (bounces_.passed_by(events.bounces, state.tick)) effects.push_back(Effect::bounce);
  if (spikes_sent_.passed_by(state.trouble.sent, state.tick)) effects.push_back(Effect::attack);
  if (spikes_eaten_.passed_by(state.trouble.eaten, state.tick)) effects.push_back(Effect::crunch);
  if (extra_lives_.passed_by(events.extra_lives, state.tick)) effects.push_back(Effect::extra_life);
  if (death_animation_begins(state) && deaths_.passed_by(events.deaths, state.tick)) {
    effects.push_back(Effect::death);
  }
  if (state.phase == Phase::cleared && cleared_stage_ != stage_of(state)) {
    cleared_stage_ = stage_of(state);
    effects.push_back(Effect::cleared);
  }
  return effects;
}

Drone drone_for(const Maze& maze, const GameState& state) {
  if (state.held || (state.phase != Phase::playing && state.phase != Phase::frozen)) return {};
  if (std::any_of(state.ghosts.begin(), state.ghosts.end(), is_eyes)) return {Drone::Kind::eyes};
  if (state.fright_left > 0) return {Drone::Kind::fright};
  return {Drone::Kind::siren, 1 - to_float(state.dots_left) / to_float(maze.dot_count())};
}

float pan_for(const GameState& state, int seat) {
  constexpr float earshot = 10 * tile_size;
  const std::optional index = pacman_of_seat(state, seat);
  if (!index) return 0;
  const Pixel ear = state.pacmen[*index].position;
  float nearest = earshot;
  float pan = 0;
  for (const Ghost& ghost : state.ghosts) {
    const Vec way{to_float(ghost.position.x - ear.x), to_float(ghost.position.y - ear.y)};
    if (ghost.state != GhostState::roaming || ghost.frightened || length(way) >= nearest) continue;
    nearest = length(way);
    pan = normalized(way).x * std::min(1.F, 2 * (1 - nearest / earshot));
  }
  return pan;
}

}  // namespace pacman::gui
