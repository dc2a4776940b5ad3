#pragma once

#include <cstdint>

#include <pacman/state.hpp>

namespace pacman {

/// `easy`, `normal` and `hard` play as the bots that fill seats do at each `Skill`. `novice` only
/// goes for the nearest dot and runs from ghosts. `survivor` is `hard`, but never goes after a
/// ghost.
enum class BotKind : std::uint8_t {
  idle,
  random,
  greedy,
  search,
  novice,
  easy,
  normal,
  hard,
  survivor
};

constexpr BotKind bot_of_skill(Skill skill) {
  return static_cast<BotKind>(static_cast<int>(BotKind::easy) + static_cast<int>(skill));
}

/// Plays one seat from what anyone can see in the state, as Pac-Man or as a ghost.
class Bot {
 public:
  Bot(BotKind kind, std::uint64_t seed);

  /// The turn for the step from `state`, or `none` to leave the buffered turn as it is.
  /// Meant to be asked every tick; the same seed and states give the same answers.
  Direction choose(const Rules& rules, const Maze& maze, const GameState& state, int seat);

  /// What a new bot would press, if it could not wait for its moment to think.
  static Direction advice(BotKind kind, const Rules& rules, const Maze& maze,
                          const GameState& state, int seat);

  /// After `choose`: the ticks, at least 1, before it need be asked again, unless the phase
  /// changes.
  std::uint32_t rest(const GameState& state) const;

 private:
  bool is_resting(const GameState& state) const { return state.tick - last_tick_ < rest_; }
  Direction think(const Rules& rules, const Maze& maze, const GameState& state, int seat);

  void note_thought(const GameState& state, Tile tile);
  Direction decide(const Rules& rules, const Maze& maze, const GameState& state, int seat);

  BotKind kind_;
  bool waits_its_turn_ = true;
  std::uint32_t random_;
  std::uint32_t last_tick_ = 0;  ///< When it last thought,
  Tile last_tile_;               ///< where,
  std::uint32_t rest_ = 0;       ///< and for how many ticks that thought holds.
};

}  // namespace pacman
