#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <pacman/maze.hpp>
#include <pacman/rules.hpp>
#include <pacman/state.hpp>

namespace pacman {

/// One that does not fit the seat, such as `join` where a person sits, is ignored.
enum class SeatChange : std::uint8_t {
  none,
  join,   ///< A person takes an empty seat, or a bot's, with a fresh score and lives.
  leave,  ///< Clears the seat and its score. The game ends when the last person leaves.
  away,   ///< Keeps seat, score and lives out of harm's way. With nobody else, the game holds.
  back,
  skip,  ///< While `can_skip`, a person ends the round as if its time had run out.
  // The rest are a Referee's rulings, in knockout.
  spike,
  reward,  ///< A life, for knocking a rival out.
  late,    ///< Out from the start.
  finish,
};
inline constexpr SeatChange last_seat_change = SeatChange::finish;

struct SeatInput {
  Direction turn = Direction::none;  ///< `none` keeps the buffered turn.
  SeatChange change = SeatChange::none;
  friend bool operator==(const SeatInput&, const SeatInput&) = default;
};

struct Inputs {
  std::array<SeatInput, max_seats> seats;
  /// For a client that predicts: a bit for each of GameState::pacmen who is not to be caught or
  /// eaten until the server says so.
  std::uint8_t spared = 0;
  friend bool operator==(const Inputs&, const Inputs&) = default;
};

struct GameSetup {
  Mode mode = Mode::coop;
  std::uint64_t seed = 0;
  int level = 1;            ///< Clamped to 1..max_start_level.
  std::uint8_t people = 1;  ///< A bit for each seat taken. With none, the game is over at once.
  GameOptions options{};    ///< Must be valid.
  friend bool operator==(const GameSetup&, const GameSetup&) = default;
};

GameState new_game(const Rules& rules, const Maze& maze, const GameSetup& setup);

/// One tick, in place, for a loop that owns its state. No clock, I/O, heap or global.
void advance(const Rules& rules, const Maze& maze, GameState& state, const Inputs& inputs);

/// Somebody caught or eaten, and by whom.
struct Catch {
  struct Actor {
    int seat = no_seat;  ///< `no_seat` for one of the computer's ghosts.
    Role role = Role::pacman;
    friend bool operator==(const Actor&, const Actor&) = default;
  };
  Actor catcher;
  Actor victim;
  friend bool operator==(const Catch&, const Catch&) = default;
};

/// As `advance`, and appends that tick's catches in the order in which they happen.
void advance_noting_catches(const Rules& rules, const Maze& maze, GameState& state,
                            const Inputs& inputs, std::vector<Catch>& catches);

/// A turn for the step that starts from that tick's state.
struct LaterTurn {
  std::uint32_t tick;
  int seat;
  Direction turn;
};

/// As `advance` with these inputs and then with no more but the `later` turns, which are in order,
/// for `ticks` in all, but faster. It stops early when the phase changes or the game is finished.
/// Returns the number of ticks run.
std::uint32_t advance_for(const Rules& rules, const Maze& maze, GameState& state,
                          const Inputs& inputs, std::uint32_t ticks,
                          std::span<const LaterTurn> later = {});

/// One tick. Once a game is over, its seats no longer change.
[[nodiscard]] inline GameState step(const Rules& rules, const Maze& maze, GameState state,
                                    const Inputs& inputs) {
  advance(rules, maze, state, inputs);
  return state;
}

}  // namespace pacman
