#pragma once

// A game as reinforcement learning has it: episodes of steps, with a reward for each. Whatever
// leaves an agent nothing to decide, such as "READY!" or a death, is skipped.

#include <array>
#include <bitset>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <pacman/agents/observer.hpp>
#include <pacman/agents/options.hpp>
#include <pacman/bots.hpp>
#include <pacman/lockstep.hpp>

namespace pacman::agents {

/// One player's, for the step that starts from that tick's state.
struct RecordedInput {
  std::uint32_t tick = 0;
  std::uint8_t player = 0;
  SeatInput input;
};

/// All that changes in an environment, generators included.
struct Episode {
  Game game;
  std::uint64_t seed = 0;       ///< Of this game.
  std::uint64_t seeds = 0;      ///< The generator for those of later episodes.
  std::uint64_t maze_seed = 0;  ///< If the maze is random.
  int first_level = 1;
  /// Those of a random maze, so that restoring need not make them again. They are not saved.
  std::optional<Observer> tables{};
  /// In a knockout: every maze, the players' first. `state` is then a copy of the first.
  std::optional<Lockstep> knockout{};

  // What every step touches is kept together, next to the busy end of the state.
  const Rules* rules = nullptr;  ///< Today's, unless it was saved by an earlier release.
  std::shared_ptr<const Maze> maze;
  std::optional<std::vector<RecordedInput>> recording;  ///< In order of tick.
  std::uint32_t chance = 0;  ///< The generator for sticky actions and the start delay.
  int steps = 0;
  std::bitset<max_players> unrewarded_deaths;
  std::bitset<max_players> playing;  ///< Those who are not terminated.
  bool over = false;                 ///< A step has reported the end, for every seat.
  GameState state;

  std::span<const GameState> states() const {
    return knockout ? knockout->states() : std::span(&state, 1);
  }
};

/// What a step brought one seat.
struct Outcome {
  double reward = 0;
  bool terminated = false;
  bool truncated = false;  ///< By a time limit. Never set with `terminated`.
};

/// What one episode has in place of what the options would give it.
struct Start {
  std::optional<int> level{};
  std::optional<std::uint64_t> maze{};  ///< The seed of a random one.
};
/// Throws InputError.
void check(const Start& start, const Options& options);

class MazeSet;

/// A copy is an exact clone, and shares only what never changes.
class Environment {
 public:
  /// Begins the first episode. Throws InputError.
  explicit Environment(const Options& options, std::uint64_t seed = 0);

  const Options& options() const { return *options_; }
  const Observer& observer() const { return observer_; }
  const Episode& episode() const { return episode_; }
  /// Throws InputError for an episode of another game.
  void restore(const Episode& episode);

  /// Decides every later episode's seed, whatever is played in between.
  void seed(std::uint64_t seed);
  /// Draws the rest of this episode's sticky actions anew, and all of the later ones.
  void redraw(std::uint64_t seed);
  void reset(const Start& start = {});

  /// Takes an action and gives an outcome for each player. Throws InputError for spans of any
  /// other size, and once the episode is over.
  void step(std::span<const Direction> actions, std::span<Outcome> outcomes);
  /// The same for a lone player.
  Outcome step(Direction action) {
    Outcome outcome;
    step({&action, 1}, {&outcome, 1});
    return outcome;
  }

  // These throw InputError for a seat that is not a player's.

  /// False once a player's episode has ended, though others may play on.
  bool takes_part(int seat) const;
  void observe(int seat, std::span<std::byte> out) const;
  Info info(int seat) const;
  /// The action that a bot would take. It changes nothing, so it can label an agent's own play.
  Direction advice(BotKind bot, int seat) const;

  /// For a critic: the `vector` observation of the first seat of each player's maze, with nothing
  /// hidden.
  std::size_t global_state_length() const;
  void write_global_state(std::span<float> out) const;

 private:
  bool is_knockout() const { return options_->game.mode == Mode::knockout; }
  /// Where a player plays.
  const GameState& state_of(int player) const {
    return is_knockout() ? episode_.states()[player] : episode_.state;
  }
  int seat_of(int player) const { return is_knockout() ? 0 : player; }

  void require_player(int seat) const;
  bool has_won(int player) const;
  void act(std::span<const Direction> actions);
  int sticky_ticks();
  void play(const Inputs& inputs, std::uint32_t ticks, std::span<const LaterTurn> later = {});
  void play_knockout(Lockstep& mazes, std::uint32_t ticks, std::span<const LaterTurn> later);
  void note_deaths(const std::array<Pacman, max_pacmen>& before);
  void note_endings();
  void skip_to_decision();
  bool is_out_of_time() const;

  std::shared_ptr<const Options> options_;
  std::shared_ptr<MazeSet> mazes_;
  Observer observer_;
  Episode episode_;
};

}  // namespace pacman::agents
