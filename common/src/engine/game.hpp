#pragma once

// What every part of the engine works on, and the points at which a mode has its say.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <pacman/step.hpp>
#include <pacman/summary.hpp>

namespace pacman {
namespace engine {

/// Orders `count` seats from a first that changes with the seed and the round: whatever must
/// favour somebody then favours nobody for long.
constexpr int in_turn(const GameState& state, unsigned place, unsigned count) {
  return static_cast<int>((state.seed % count + state.round + place) % count);
}

constexpr void count_down(std::uint16_t& timer, int ticks = 1) {
  timer = static_cast<std::uint16_t>(std::max(timer - ticks, 0));
}

/// A bit for each ghost that waits in the house or is leaving it.
inline unsigned ghosts_inside(const GameState& state) {
  unsigned inside = 0;
  for (int ghost = 0; ghost < ghost_count; ++ghost)
    inside |= unsigned{state.ghosts[ghost].state < GhostState::roaming} << ghost;
  return inside;
}

/// The order in which the Pac-Men act.
inline std::span<const int> acting_order(const GameState& state) {
  static constexpr std::array<int, 2 * max_pacmen> round_twice{0, 1, 2, 3, 0, 1, 2, 3};
  const auto& pacmen = state.pacmen;
  const bool only_the_first = !on_board(pacmen[1]) && !on_board(pacmen[2]) && !on_board(pacmen[3]);
  if (only_the_first) return std::span(round_twice).first(1);
  return std::span(round_twice).subspan(in_turn(state, 0, max_pacmen), max_pacmen);
}

/// A state with its rules and maze, for the length of one call into the engine. Throughout,
/// `pacman` and `ghost` are places in GameState::pacmen and GameState::ghosts.
struct Game {
  const Rules& rules;
  const Maze& maze;
  GameState& state;
  unsigned spared = 0;  ///< A bit for each Pac-Man whose death is withheld.

  const ModeInfo& mode = mode_info(state.mode);
  const ModeHooks& hooks = *mode.hooks;
  const LevelRules* level = &rules.level(state.level);
  std::span<const int> lineup;  ///< The `acting_order` as this tick's play began.
  /// A bit for each ghost that has left a tile's centre during this tick.
  unsigned must_plan = 0;
  std::vector<Catch>* catches = nullptr;  ///< Where to note them, if anyone has asked.

  bool is_spared(int pacman) const { return (spared >> pacman & 1U) != 0; }
};

/// A speed, and an actor's place in its pattern.
struct Stride {
  const Speed* speed;
  std::uint8_t* pace;
};

// The ordinary game's own steps, which a mode keeps unless it names others.
void seat_players_in_order(Game& game, unsigned players);
void start_level(Game& game);
Pixel marked_start(const Game& game, int pacman);
Stride pacman_stride(Game& game, Pacman& pacman);
bool has_one_pacman(const Game& game);
void lose_life(Game& game, int pacman);
void start_next_level(Game& game);

}  // namespace engine

/// In the order in which a game meets them.
struct ModeHooks {
  using Game = engine::Game;

  /// `players` has a bit for each seat taken. Bots sit down as people do.
  void (*seat_players)(Game&, unsigned players) = engine::seat_players_in_order;
  void (*start_game)(Game&) = engine::start_level;
  Pixel (*start_place)(const Game&, int pacman) = engine::marked_start;

  /// What a seat becomes when a person takes it, empty or from a bot. Every mode has one.
  Seat (*newcomer)(Game&, int seat);
  /// Brings the board into line with the seats. Every mode has one.
  void (*review_board)(Game&);
  /// Whether a seat has play ahead of it. The game ends when no person's has.
  bool (*is_in)(const Seat&) = [](const Seat& seat) { return seat.lives > 0; };
  /// Optional: whether SeatChange::skip would run out the clock.
  bool (*can_skip)(const GameState&) = nullptr;

  /// Decides which bot thinks on this tick.
  unsigned (*bot_clock)(const GameState&) = [](const GameState& state) { return state.tick; };
  /// Whether eating the last dot ends the level.
  bool (*ends_level)(const Game&) = [](const Game&) { return true; };
  /// Optional: each half-step, in place of the ordinary `move_pacmen`, where Pac-Men can touch.
  void (*move_pacmen)(Game&) = nullptr;
  /// For the shortcut: the stride that he has in it.
  engine::Stride (*stride)(Game&, Pacman&) = engine::pacman_stride;
  /// After the points have been added to the seat's score.
  void (*on_points)(Game&, int seat, int points) = [](Game&, int, int) {};
  void (*on_energizer)(Game&, int pacman) = [](Game&, int) {};
  /// Before `ghosts_eaten` counts it.
  void (*on_ghost_eaten)(Game&) = [](Game&) {};
  void (*on_ruling)(Game&, SeatChange) = [](Game&, SeatChange) {};
  void (*on_catch)(Game&, int ghost) = [](Game&, int) {};
  /// Whether the maze stands still to show a death or a ghost's points.
  bool (*stops_play)(const Game&) = engine::has_one_pacman;
  /// As a dying Pac-Man leaves the board.
  void (*pay_for_death)(Game&, int pacman) = engine::lose_life;
  /// At the end of each tick of play, to end the round or the game.
  void (*judge)(Game&) = nullptr;
  /// For the shortcut: ticks in which that would only count `time_left` down, if nobody met anybody
  /// or ate an energizer.
  int (*quiet_ticks)(const Game&) = [](const Game&) { return 0; };

  /// At the end of Phase::dying, and of Phase::cleared.
  void (*after_death)(Game&) = [](Game&) {};
  void (*after_clearing)(Game&) = engine::start_next_level;

  /// Every mode has one.
  GameSummary (*summary)(const GameState&);
};

}  // namespace pacman
