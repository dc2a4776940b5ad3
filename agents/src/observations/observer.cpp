#include <pacman/agents/observer.hpp>

#include <algorithm>
#include <cstring>
#include <string>
#include <utility>

#include <pacman/input_error.hpp>
#include <pacman/view.hpp>

#include "observations/features.hpp"
#include "observations/gray.hpp"
#include "observations/planes.hpp"
#include "observations/rgb.hpp"
#include "observations/vector.hpp"
#include "observations/viewpoint.hpp"
#include "require.hpp"

namespace pacman::agents {
namespace {

constexpr std::array<std::string_view, 5> observation_names{"features", "vector", "planes", "rgb",
                                                            "gray"};
constexpr DirectionSet every_way = 0b1111;

/// With whatever is out of that ghost's sight taken away.
GameState seen_by(int ghost, const Maze& maze, GameState state) {
  const auto sees = [&](Pixel point) { return ghost_sees(state, ghost, point); };
  for (int dot = 0; dot < maze.dot_count(); ++dot) {
    if (!sees(centre_of(maze.dots()[dot].tile)))
      state.dots[dot / 8] &= static_cast<std::uint8_t>(~(1U << dot % 8));
  }
  if (!sees(maze.fruit_place())) state.fruit_left = 0;
  for (Pacman& pacman : state.pacmen) {
    if (!sees(pacman.position)) pacman = {};
  }
  for (Ghost& other : state.ghosts) {
    if (!sees(other.position)) other = unseen_ghost;
  }
  return state;
}

void prefetch(const void* memory) {
  __builtin_prefetch(memory);
  asm volatile("");  // Or GCC drops any call that does nothing else.
}

void for_each_actor(const GameState& state, auto visit) {
  for (const Pacman& pacman : state.pacmen) {
    if (is_alive(pacman)) visit(tile_of(pacman.position), true);
  }
  for_each_bit(engine::ghosts_inside(state) ^ 0b1111U,
               [&](int ghost) { visit(tile_of(state.ghosts[ghost].position), false); });
}

}  // namespace

std::string_view name_of(Observation kind) {
  return observation_names.at(static_cast<std::size_t>(kind));
}

std::optional<Observation> parse_observation(std::string_view word) {
  for (std::size_t index = 0; index < observation_names.size(); ++index) {
    if (observation_names[index] == word) return static_cast<Observation>(index);
  }
  return std::nullopt;
}

Observer::Observer(Observation kind, std::shared_ptr<const Maze> maze, int ticks_per_step)
    : kind_(kind),
      ticks_per_step_(ticks_per_step),
      bytes_(is_made_of_floats(kind) ? sizeof(float) : 1),
      maze_(std::move(maze)) {
  require_within("ticks_per_step", ticks_per_step, 1, max_ticks_per_step);
  for (const std::size_t length : shape()) bytes_ *= length;
  using Bytes = std::vector<std::uint8_t>;
  if (kind == Observation::features) distances_ = std::make_shared<Distances>(*maze_);
  if (kind == Observation::planes) walls_ = std::make_shared<Bytes>(planes_of_walls(*maze_));
  if (kind == Observation::rgb) walls_ = std::make_shared<Bytes>(picture_of_walls(*maze_));
  if (kind == Observation::gray) walls_ = std::make_shared<Bytes>(gray_walls(*maze_));
}

std::vector<std::size_t> Observer::shape() const {
  const std::size_t height = maze_->height();
  const std::size_t width = maze_->width();
  switch (kind_) {
    case Observation::features: return {sizeof(Features) / sizeof(float)};
    case Observation::vector: return {vector_length(*maze_)};
    case Observation::planes: return {plane_count, height, width};
    case Observation::rgb: return {height * tile_size, width * tile_size, rgb_channels};
    case Observation::gray: return {gray_side, gray_side};
  }
  throw InputError("there is no such kind of observation");
}

void Observer::observe(const Rules& rules, const GameState& state, int seat,
                       std::span<std::byte> out) const {
  if (out.size() != bytes_) {
    throw InputError("an observation takes " + std::to_string(bytes_) + " bytes, not " +
                     std::to_string(out.size()));
  }
  const auto ghost =
      state.options.sight == Sight::nearby ? ghost_of_seat(state, seat) : std::nullopt;
  if (ghost) return observe_all(rules, seen_by(*ghost, *maze_, state), seat, out);
  observe_all(rules, state, seat, out);
}

void Observer::observe_all(const Rules& rules, const GameState& state, int seat,
                           std::span<std::byte> out) const {
  const auto over_walls = [&] {
    std::memcpy(out.data(), walls_->data(), bytes_);
    return std::span(reinterpret_cast<std::uint8_t*>(out.data()), bytes_);
  };
  switch (kind_) {
    case Observation::features: {
      const Features features =
          features_of(rules, *maze_, *distances_, state, seat, ticks_per_step_);
      std::memcpy(out.data(), &features, sizeof features);
      return;
    }
    case Observation::vector: return write_vector(*maze_, state, seat, out.data());
    case Observation::planes: return add_to_planes(*maze_, state, seat, over_walls());
    case Observation::rgb: return add_to_picture(*maze_, state, seat, over_walls());
    case Observation::gray: return add_to_gray(*maze_, state, seat, over_walls());
  }
}

void Observer::prefetch_maze(const GameState& state) const {
  prefetch(maze_.get());
  prefetch(&maze_->text());
  prefetch(distances_.get());
  for_each_actor(state, [&](Tile tile, bool) {
    for (int y = std::max(tile.y - 2, 0); y < std::min(tile.y + 3, max_maze_side); ++y)
      prefetch(&maze_->cell({tile.x, y}));
  });
}

void Observer::prefetch_tables(const GameState& state) const {
  if (!distances_) return;
  const auto prefetch_row = [&](Tile tile) {
    const std::uint8_t* row = distances_->from(maze_->node_of(tile));
    for (int node = 0; node < distances_->nodes(); node += Distances::cache_line)
      prefetch(row + node);
  };
  prefetch(maze_->energizers().data());
  for_each_actor(state, [&](Tile tile, bool is_pacman) {
    prefetch_row(tile);
    for_each_bit(is_pacman ? maze_->cell(tile).exits : 0,
                 [&](int way) { prefetch_row(maze_->neighbour(tile, all_directions[way])); });
  });
}

Info info_of(const Rules& rules, const Maze& maze, const GameState& state, int seat,
             int ticks_per_step) {
  const OwnActor own = actor_of(state, seat);
  const DirectionSet ways = viewpoint_of(rules, maze, own, ticks_per_step).open_ways;
  const Seat& sitter = state.seats[seat];
  const bool losing_a_life = mode_info(state.mode).ghost_seats == 0 && sitter.lives > 0 &&
                             state.pacmen[seat].state == PacmanState::dying;
  return {.tick = state.tick,
          .score = sitter.score,
          .level = state.level,
          .lives = static_cast<std::uint8_t>(sitter.lives - (losing_a_life ? 1 : 0)),
          .open_ways = ways != 0 ? ways : every_way,
          .plays_ghost = own.ghost != nullptr,
          .won = state.phase == Phase::over && winner(state) == seat};
}

bool is_in_play(const GameState& state, int seat) {
  const OwnActor own = actor_of(state, seat);
  return state.phase == Phase::playing && !state.held &&
         (own.pacman != nullptr || own.ghost != nullptr);
}

}  // namespace pacman::agents
