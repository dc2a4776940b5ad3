#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <type_traits>

#include <pacman/geometry.hpp>
#include <pacman/maze.hpp>
#include <pacman/options.hpp>
#include <pacman/rules.hpp>

namespace pacman {

/// `frozen` follows a ghost being eaten. In royale, `cleared` is the end of a round.
enum class Phase : std::uint8_t { ready, playing, frozen, dying, cleared, over };
enum class Occupant : std::uint8_t { empty, person, away, bot };
/// The ghosts come first, in the order of GameState::ghosts.
enum class Role : std::uint8_t { blinky, pinky, inky, clyde, pacman };
/// `safe` follows a respawn among others or a start near the door, and `powered` an energizer in
/// royale.
enum class PacmanState : std::uint8_t { absent, dying, alive, safe, powered };
enum class GhostState : std::uint8_t { waiting, leaving, roaming, eyes, entering };

inline constexpr int blinky = 0;
inline constexpr int pinky = 1;
inline constexpr int inky = 2;
inline constexpr int clyde = 3;
inline constexpr std::uint8_t no_seat = max_seats;

/// A bit for each of Maze::dots() not yet eaten.
using DotBits = std::array<std::uint8_t, max_dots / 8>;

struct Seat {
  std::uint32_t score = 0;
  Occupant occupant = Occupant::empty;
  Role role = Role::pacman;
  Direction turn = Direction::left;  ///< The buffered turn: the last key pressed.
  std::uint8_t lives = 0;            ///< Counting the one in play, until its death has played out.
  std::uint16_t round_score = 0;     ///< Royale: decides a round that runs out of time.
  std::uint8_t wins = 0;             ///< Royale: rounds won.
  std::uint8_t waited = 0;           ///< Versus: the highest is next in line to be Pac-Man.
  friend bool operator==(const Seat&, const Seat&) = default;
};

struct Pacman {
  Pixel position;
  Direction direction = Direction::left;  ///< The way of travel, kept when stopped.
  PacmanState state = PacmanState::absent;
  std::uint16_t ticks_left = 0;        ///< Of being dying, safe or powered.
  std::uint8_t pause = 0;              ///< Half-steps still to stand after eating.
  std::uint8_t recoil = 0;             ///< Royale: pixels of a bounce still to go.
  std::array<std::uint8_t, 2> pace{};  ///< His place in each of LevelRules::pacman_speed.
  friend bool operator==(const Pacman&, const Pacman&) = default;
};

struct Ghost {
  Pixel position;
  Direction direction = Direction::left;
  Direction plan = Direction::left;  ///< Its way from the next centre, which its eyes show.
  GhostState state = GhostState::waiting;
  bool frightened = false;             ///< Never set for eyes.
  bool must_reverse = false;           ///< At the next centre.
  std::array<std::uint8_t, 5> pace{};  ///< Its place in each of LevelRules::ghost_speed.
  std::uint16_t counter = 0;           ///< Dots counted towards its release, or ticks until it.
  friend bool operator==(const Ghost&, const Ghost&) = default;
};

/// Counters that wrap. To play each sound once, act when one moves ahead of the last value acted
/// on.
struct Events {
  std::uint8_t dots = 0;
  std::uint8_t energizers = 0;
  std::uint8_t ghosts = 0;
  std::uint8_t fruits = 0;
  std::uint8_t extra_lives = 0;
  std::uint8_t deaths = 0;  ///< Counted at the catch, before the animation.
  std::uint8_t bounces = 0;
  std::uint8_t eaten_ghost = 0;    ///< Which was eaten last,
  Pixel ghost_place;               ///< where,
  std::uint16_t ghost_points = 0;  ///< and for how much.
  friend bool operator==(const Events&, const Events&) = default;
};

/// Knockout: it lies on a tile, and takes the life of a Pac-Man who enters while the ghosts are not
/// frightened.
struct Spike {
  std::uint8_t x = 0;
  std::uint8_t y = 0;
  std::uint8_t age = 0;  ///< Ticks, up to one more than its warning. 0 for no spike.

  friend bool operator==(const Spike&, const Spike&) = default;
};

struct Trouble {
  std::array<Spike, knockout::max_spikes> spikes;  ///< The newest first.
  // Counters that wrap, as in Events.
  std::uint8_t sent = 0;
  std::uint8_t received = 0;  ///< From rivals, and not from the storm.
  std::uint8_t eaten = 0;

  friend bool operator==(const Trouble&, const Trouble&) = default;
};

/// A whole game at one tick. In coop and royale, seat i steers pacmen[i]; versus uses pacmen[0].
/// Every member, here and in the structs above, is also listed in fields.hpp.
struct GameState {
  std::uint32_t tick = 0;
  std::uint32_t seed = 0;    ///< Mixed down from GameSetup::seed.
  std::uint32_t random = 0;  ///< The frightened ghosts' generator.

  Mode mode = Mode::coop;
  Phase phase = Phase::ready;
  std::uint16_t phase_left = 0;  ///< Ticks; 0 while playing.
  std::uint16_t level = 1;
  std::uint16_t dots_left = 0;  ///< Energizers included.

  std::uint16_t wave_left = 0;    ///< Ticks; 0 for ever.
  std::uint16_t fright_left = 0;  ///< Half-steps.
  std::uint8_t wave = 0;          ///< Even for scatter, odd for chase.
  std::uint8_t ghosts_eaten = 0;  ///< On this energizer, up to 3: the rung of the score ladder.
  std::uint8_t elroy = 0;         ///< Blinky's stage, 0 to 2.

  std::uint8_t idle_ticks = 0;     ///< Since a dot was eaten.
  std::uint16_t global_dots = 0;   ///< Eaten since a life was lost.
  bool global_counter_on = false;  ///< It governs the house in place of each ghost's counter.
  bool release_test_due = false;   ///< A counter, or who waits, has changed since the last test.
  bool house_beat = false;         ///< Ghosts in the house move on every second tick.

  std::uint8_t fruits_shown = 0;        ///< On this level.
  std::uint16_t fruit_left = 0;         ///< Ticks.
  std::uint16_t fruit_points_left = 0;  ///< Ticks for which its points still show.

  bool from_first_level = true;
  bool held = false;               ///< All who could play are away, so only `tick` moves.
  std::uint8_t round = 0;          ///< Royale: counts from 1.
  std::uint8_t victor = no_seat;   ///< The seat that won the round, the catch or the match.
  std::uint16_t target_score = 0;  ///< Versus: the score that wins.
  std::uint16_t time_left = 0;     ///< Ticks of play in a royale round or a versus match.

  Events events;
  std::array<Seat, max_seats> seats;
  std::array<Pacman, max_pacmen> pacmen;
  std::array<Ghost, ghost_count> ghosts;
  DotBits dots{};

  GameOptions options;          ///< Those `in_effect`. They never change.
  std::uint16_t last_tick = 0;  ///< The game ends on it, whatever is going on. 0 for no limit.
  Trouble trouble;

  friend bool operator==(const GameState&, const GameState&) = default;
};

static_assert(std::is_trivially_copyable_v<GameState> && sizeof(GameState) <= 640);

/// Here or away.
constexpr bool is_a_person(Occupant occupant) {
  return occupant == Occupant::person || occupant == Occupant::away;
}
constexpr Pixel position_of(const Pacman& pacman) { return pacman.position; }
constexpr Pixel position_of(const Ghost& ghost) { return ghost.position; }
/// In the maze, even if dying.
constexpr bool on_board(const Pacman& pacman) { return pacman.state != PacmanState::absent; }
constexpr bool is_alive(const Pacman& pacman) { return pacman.state >= PacmanState::alive; }
constexpr bool is_eyes(const Ghost& ghost) { return ghost.state >= GhostState::eyes; }
constexpr Tile tile_of(const Spike& spike) { return {spike.x, spike.y}; }
constexpr bool is_sharp(const Spike& spike) { return spike.age > knockout::warning_ticks; }
constexpr bool is_chase(const GameState& state) { return state.wave % 2 == 1; }

/// `dot` is a place in Maze::dots(), or `no_dot`.
constexpr bool has_dot(const GameState& state, unsigned dot) {
  return dot != no_dot && ((state.dots[dot / 8] >> (dot % 8)) & 1) != 0;
}

/// Over, and its closing sequence has played.
constexpr bool is_finished(const GameState& state) {
  return state.phase == Phase::over && state.phase_left == 0;
}

/// The seat that steers GameState::pacmen[pacman] or GameState::ghosts[ghost], if any.
std::optional<int> seat_of_pacman(const GameState& state, int pacman);
std::optional<int> seat_of_ghost(const GameState& state, int ghost);
/// The place in GameState::pacmen or GameState::ghosts of the actor that a seat plays, if any.
std::optional<int> pacman_of_seat(const GameState& state, int seat);
std::optional<int> ghost_of_seat(const GameState& state, int seat);

/// Covers every field. Replays store it, so it is the same everywhere and for ever: a field at its
/// default adds nothing.
std::uint64_t hash_of(const GameState& state);
std::uint32_t best_score(const GameState& state);
/// Empty in coop, until the match is over, and if everybody left.
std::optional<int> winner(const GameState& state);
/// A person's seat, in a standard game. Joining zeroes a seat, so no bot's points remain.
bool counts_for_high_score(const GameState& state, int seat);

/// Whether every person is out of a round that bots play on, so that SeatChange::skip would end it.
bool can_skip(const GameState& state);

/// Whether a state from elsewhere is safe to step and to draw. `step` keeps a valid state valid.
bool is_valid(const Maze& maze, const GameState& state);

}  // namespace pacman
