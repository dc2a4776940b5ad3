#include "observations/gray.hpp"

#include <algorithm>

#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

namespace shade {
constexpr std::uint8_t wall = 40;
constexpr std::uint8_t eyes = 60;
constexpr std::uint8_t food = 80;
constexpr std::uint8_t fruit = 100;
constexpr std::uint8_t frightened = 120;
constexpr std::uint8_t recovering = 140;
constexpr std::uint8_t other_pacman = 160;
constexpr std::uint8_t spike = 180;
constexpr std::uint8_t ghost = 200;
constexpr std::uint8_t own = 255;
}  // namespace shade

struct GrayPicture {
  const Maze& maze;
  std::span<std::uint8_t> bytes;

  /// Whatever is out of sight in a tunnel shows at its mouth.
  void square(Pixel centre, int side, std::uint8_t value) const {
    const auto first = [side](int pixel, int tiles) {
      return std::clamp(pixel * gray_side / (tiles * tile_size) - side / 2, 0, gray_side - side);
    };
    const int left = first(centre.x, maze.width());
    const int top = first(centre.y, maze.height());
    for (int y = top; y < top + side; ++y) std::fill_n(&bytes[y * gray_side + left], side, value);
  }

  /// With a tail, so that one observation shows which way it is going.
  void actor(const auto& actor, int side, std::uint8_t value) const {
    square(moved(actor.position, opposite(actor.direction), (side + 1) * 3 / 2), 1, value);
    square(actor.position, side, value);
  }
};

}  // namespace

std::vector<std::uint8_t> gray_walls(const Maze& maze) {
  std::vector<std::uint8_t> bytes;
  const auto tile_at = [](int pixel, int tiles) {
    return (2 * pixel + 1) * tiles / (2 * gray_side);
  };
  for (int y = 0; y < gray_side; ++y) {
    for (int x = 0; x < gray_side; ++x) {
      bytes.push_back(maze.is_corridor({tile_at(x, maze.width()), tile_at(y, maze.height())})
                          ? 0
                          : shade::wall);
    }
  }
  return bytes;
}

void add_to_gray(const Maze& maze, const GameState& state, int seat,
                 std::span<std::uint8_t> picture) {
  const GrayPicture out{maze, picture};
  for (int index = 0; index < maze.dot_count(); ++index) {
    const Dot& dot = maze.dots()[index];
    if (has_dot(state, index)) out.square(centre_of(dot.tile), dot.energizer ? 3 : 1, shade::food);
  }
  if (state.fruit_left > 0) out.square(maze.fruit_place(), 3, shade::fruit);
  for_each_spike(state, [&](const Spike& spike) {
    out.square(centre_of(tile_of(spike)), is_sharp(spike) ? 3 : 2, shade::spike);
  });

  const OwnActor own = actor_of(state, seat);
  const std::uint8_t fright = is_recovering(state) ? shade::recovering : shade::frightened;
  for (const Ghost& ghost : state.ghosts) {
    if (is_seen(ghost))
      out.actor(ghost, 3, is_eyes(ghost) ? shade::eyes : ghost.frightened ? fright : shade::ghost);
  }
  for (const Pacman& pacman : state.pacmen) {
    if (!is_alive(pacman)) continue;
    out.actor(pacman, power_of(pacman) > 0 ? 5 : 3,
              &pacman == own.pacman ? shade::own : shade::other_pacman);
  }
  if (own.ghost != nullptr) out.square(own.ghost->position, 1, shade::own);
}

}  // namespace pacman::agents
