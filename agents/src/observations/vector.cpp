#include "observations/vector.hpp"

#include <algorithm>
#include <cstring>

#include "observations/spread_bits.hpp"
#include "observations/viewpoint.hpp"

namespace pacman::agents {
namespace {

/// No generated maze has more, so they all give vectors of one length.
constexpr int least_dots = 272;
constexpr int levels = std::tuple_size_v<decltype(Rules::levels)>;

constexpr auto float_steps = [] {
  std::array<std::array<float, 2>, unit_steps.size()> steps{};
  for (const Direction way : all_directions) {
    steps[static_cast<int>(way)] = {static_cast<float>(dx(way)), static_cast<float>(dy(way))};
  }
  return steps;
}();

constexpr int floats_of_game = 8;
constexpr int floats_of_actor = 4;
constexpr int floats_of_pacman = 6;
constexpr int floats_of_ghost = 8;

int dot_slots(const Maze& maze) { return std::max(least_dots, (maze.dot_count() + 7) / 8 * 8); }

float share(int part, int whole) {
  return static_cast<float>(std::min(part, whole)) / static_cast<float>(whole);
}

class VectorWriter {
 public:
  VectorWriter(const Maze& maze, std::byte* out)
      : across_(1 / static_cast<float>(maze.wrap_width())),
        down_(1 / static_cast<float>(maze.height() * tile_size)),
        out_(out) {}

  std::byte* place() const { return out_; }

  void game(const Maze& maze, const GameState& state, int seat) {
    write<floats_of_game>(
        share(state.level, levels), share(state.seats[seat].lives, max_lives),
        share(state.dots_left, maze.dot_count()), fright_of(state), is_chase(state),
        state.fruit_left > 0, share(state.elroy, 2),
        share(state.time_left, state.round > 0 ? royale::round_ticks : versus::time_limit));
  }

  void pacman(const Pacman& pacman) {
    if (!is_alive(pacman)) return write<floats_of_pacman>(0, 0, 0, 0, 0, 0);
    actor(pacman);
    write<floats_of_pacman - floats_of_actor>(1, power_of(pacman));
  }

  void ghost(const Ghost& ghost, bool is_own) {
    actor(ghost);
    const unsigned flags = unsigned{ghost.state == GhostState::roaming} |
                           unsigned{ghost.frightened} << 1U | unsigned{is_eyes(ghost)} << 2U |
                           unsigned{is_own} << 3U;
    copy(spread_bytes<float, 1>[flags].data(), floats_of_ghost - floats_of_actor);
  }

 private:
  void actor(const auto& actor) {
    write<2>(static_cast<float>(actor.position.x + hidden_tiles * tile_size) * across_,
             static_cast<float>(actor.position.y) * down_);
    copy(float_steps[static_cast<int>(actor.direction)].data(), 2);
  }

  template <int count>
  void write(auto... values) {
    static_assert(sizeof...(values) == count);
    (write_one(values), ...);
  }

  void write_one(bool value) { write_one(flag(value)); }
  void write_one(int value) { write_one(static_cast<float>(value)); }
  void write_one(float value) { copy(&value, 1); }
  void copy(const float* values, std::size_t count) {
    std::memcpy(out_, values, count * sizeof(float));
    out_ += count * sizeof(float);
  }

  float across_;
  float down_;
  std::byte* out_;
};

}  // namespace

std::size_t vector_length(const Maze& maze) {
  return floats_of_game + max_pacmen * floats_of_pacman + ghost_count * floats_of_ghost +
         dot_slots(maze);
}

void write_vector(const Maze& maze, const GameState& state, int seat, std::byte* out) {
  VectorWriter write(maze, out);
  write.game(maze, state, seat);
  // The seat's own Pac-Man comes first, so that one policy suits every seat.
  const unsigned first = pacman_place(state.mode, seat);
  for (unsigned place = 0; place < max_pacmen; ++place) {
    write.pacman(state.pacmen[(first + place) % max_pacmen]);
  }
  const Ghost* own = actor_of(state, seat).ghost;
  for (const Ghost& ghost : state.ghosts) write.ghost(ghost, &ghost == own);
  spread_bits<float, 1>(state, dot_slots(maze), write.place());
  // A spike lies on the tile of a dot.
  for_each_spike(state, [&](const Spike& spike) {
    const float value = is_sharp(spike) ? -1.0F : -0.5F;
    const std::size_t dot = maze.cell(tile_of(spike)).dot;
    if (dot != no_dot) std::memcpy(write.place() + dot * sizeof value, &value, sizeof value);
  });
}

}  // namespace pacman::agents
