#include "client/gui/practice/trainer.hpp"

#include <cstdlib>

namespace pacman::gui {
namespace {

// In pixels. Nobody reverses on the very frame, so a little is forgiven.
constexpr int together = 2;
constexpr int astray = tile_size + tile_size / 2;
constexpr std::uint32_t ticks_shown_ahead = 2 * ticks_per_second;

int pixels_between(const Maze& maze, Pixel one, Pixel other) {
  const int across = std::abs(one.x - other.x);
  return std::min(across, maze.wrap_width() - across) + std::abs(one.y - other.y);
}

}  // namespace

const Pacman& Trainer::pacman_in(const GameState& state) const {
  return state.pacmen[pacman_of_seat(state, route_.seat()).value_or(0)];
}

bool Trainer::follow(const PracticeRun& run) {
  const GameState& now = run.state();
  if (now.tick < noticed_) slip_.reset();
  if (slip_ || is_at_end(run)) return false;
  const protocol::Replay& route = route_.game();
  const auto gap_in = [&](const GameState& state) {
    return pixels_between(route.maze(), pacman_in(state).position,
                          pacman_in(route.state_at(state.tick)).position);
  };
  if (gap_in(now) <= astray) return false;
  noticed_ = now.tick;
  std::uint32_t tick = now.tick;
  const std::uint32_t earliest =
      std::max(run.first_tick(), tick - std::min(tick, ticks_shown_ahead));
  while (tick > earliest && gap_in(run.state_at(tick)) > together) --tick;
  const Direction way = pacman_in(route.state_at(tick + together)).direction;
  const bool was_stopped = pacman_in(run.state_before()).position == pacman_in(now).position;
  slip_ = {tick, way, pacman_in(now).direction == way && !was_stopped};
  return true;
}

RouteScene Trainer::scene(const PracticeRun& run) const {
  const protocol::Replay& route = route_.game();
  GameState state = route.state_at(slip_ ? slip_->tick : run.state().tick);
  RouteScene scene;
  if (slip_) scene.left_at = pacman_in(state).position;
  for (const std::uint32_t end = std::min(state.tick + ticks_shown_ahead, route.last_state().tick);
       state.tick < end && is_alive(pacman_in(state)) && state.phase != Phase::cleared;
       advance(route.rules(), route.maze(), state, route.inputs_at(state.tick))) {
    scene.ahead.push_back(pacman_in(state).position);
  }
  return scene;
}

}  // namespace pacman::gui
