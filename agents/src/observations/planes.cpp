#include "observations/planes.hpp"

#include <algorithm>
#include <cmath>

#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

constexpr std::uint8_t present = 255;
/// On the tile behind an actor, so that one observation shows which way it is going.
constexpr std::uint8_t trail = 128;

struct Planes {
  const Maze& maze;
  std::span<std::uint8_t> bytes;

  /// Whatever is out of sight in a tunnel shows at its mouth.
  void mark(Plane plane, Tile tile, std::uint8_t value = present) const {
    const int x = std::clamp(tile.x, 0, maze.width() - 1);
    const int y = std::clamp(tile.y, 0, maze.height() - 1);
    std::uint8_t& byte = bytes[(static_cast<int>(plane) * maze.height() + y) * maze.width() + x];
    byte = std::max(byte, value);
  }

  void mark_actor(Plane plane, const auto& actor) const {
    mark(plane, tile_of(actor.position));
    mark(plane, moved(tile_of(actor.position), opposite(actor.direction)), trail);
  }

  void mark_share(Plane plane, Pixel position, float share) const {
    mark(plane, tile_of(position), static_cast<std::uint8_t>(std::ceil(share * present)));
  }
};

}  // namespace

std::vector<std::uint8_t> planes_of_walls(const Maze& maze) {
  std::vector<std::uint8_t> bytes(plane_count * maze.height() * maze.width());
  for (int y = 0; y < maze.height(); ++y) {
    for (int x = 0; x < maze.width(); ++x) {
      if (!maze.is_corridor({x, y})) Planes{maze, bytes}.mark(Plane::walls, {x, y});
    }
  }
  return bytes;
}

void add_to_planes(const Maze& maze, const GameState& state, int seat,
                   std::span<std::uint8_t> planes) {
  const Planes out{maze, planes};
  for (int index = 0; index < maze.dot_count(); ++index) {
    const Dot& dot = maze.dots()[index];
    if (has_dot(state, index)) out.mark(dot.energizer ? Plane::energizers : Plane::dots, dot.tile);
  }
  if (state.fruit_left > 0) out.mark(Plane::fruit, tile_of(maze.fruit_place()));
  for_each_spike(state, [&](const Spike& spike) {
    out.mark(Plane::other_pacmen, tile_of(spike), is_sharp(spike) ? present : trail);
  });

  const OwnActor own = actor_of(state, seat);
  if (own.ghost != nullptr) out.mark_actor(Plane::own_actor, *own.ghost);
  for (const Pacman& pacman : state.pacmen) {
    if (!is_alive(pacman)) continue;
    out.mark_actor(&pacman == own.pacman ? Plane::own_actor : Plane::other_pacmen, pacman);
    out.mark_share(Plane::power, pacman.position, power_of(pacman));
  }
  for (int index = 0; index < ghost_count; ++index) {
    const Ghost& ghost = state.ghosts[index];
    if (is_eyes(ghost) || !is_seen(ghost)) continue;
    out.mark_actor(static_cast<Plane>(static_cast<int>(Plane::blinky) + index), ghost);
    if (ghost.frightened) out.mark_share(Plane::fright, ghost.position, fright_of(state));
  }
}

}  // namespace pacman::agents
