#pragma once

// What an agent sees of a game from one seat. docs/agents.md gives the layout of each observation.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <pacman/state.hpp>

namespace pacman::agents {

enum class Observation : std::uint8_t { features, vector, planes, rgb, gray };

std::string_view name_of(Observation kind);
std::optional<Observation> parse_observation(std::string_view word);

/// The others are made of bytes.
constexpr bool is_made_of_floats(Observation kind) { return kind <= Observation::vector; }

inline constexpr int usual_ticks_per_step = 8;
inline constexpr int max_ticks_per_step = ticks_per_second;

class Distances;

/// Observes the games of one maze. Copies share its tables, and so may threads.
class Observer {
 public:
  /// A way is open if a step of that length could take it. Throws InputError.
  Observer(Observation kind, std::shared_ptr<const Maze> maze,
           int ticks_per_step = usual_ticks_per_step);

  Observation kind() const { return kind_; }
  const std::shared_ptr<const Maze>& maze() const { return maze_; }
  /// Whether it would observe the same maze in the same way.
  bool is_like(const Observer& other) const {
    return kind_ == other.kind_ && ticks_per_step_ == other.ticks_per_step_;
  }
  /// The same for every generated maze as for the arcade's.
  std::vector<std::size_t> shape() const;
  std::size_t bytes() const { return bytes_; }

  /// Fills `out` with what the seat may see, in row-major order. Throws InputError unless it is
  /// `bytes()` long.
  void observe(const Rules& rules, const GameState& state, int seat,
               std::span<std::byte> out) const;

  // Where games have mazes of their own, most of a step is spent waiting for memory. These ask for
  // what the next step, or an observation, will read.
  void prefetch_maze(const GameState& state) const;
  void prefetch_tables(const GameState& state) const;

 private:
  void observe_all(const Rules& rules, const GameState& state, int seat,
                   std::span<std::byte> out) const;

  Observation kind_;
  int ticks_per_step_;
  std::size_t bytes_;
  std::shared_ptr<const Maze> maze_;
  std::shared_ptr<const Distances> distances_;
  std::shared_ptr<const std::vector<std::uint8_t>> walls_;
};

/// What goes with an observation.
struct Info {
  std::uint32_t tick = 0;
  std::uint32_t score = 0;
  std::uint32_t level = 0;
  std::uint8_t lives = 0;  ///< Not counting one that has just been lost.
  /// The ways that the seat's actor could take in the next step. All four while it is out of play.
  DirectionSet open_ways = 0;
  bool plays_ghost = false;
  bool won = false;
  std::uint64_t maze = 0;  ///< The seed of a random one. Only an Environment knows it.
};

Info info_of(const Rules& rules, const Maze& maze, const GameState& state, int seat,
             int ticks_per_step = usual_ticks_per_step);

/// Whether the maze is running and the seat has a ghost or a living Pac-Man in it.
bool is_in_play(const GameState& state, int seat);

}  // namespace pacman::agents
