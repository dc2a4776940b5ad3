#pragma once

// A recorded game: its setup and its inputs, with now and then a hash to check it by and a state to
// seek from. docs/replays.md gives the format.

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/input_error.hpp>
#include <pacman/step.hpp>

namespace pacman::protocol {

inline constexpr std::string_view replay_extension = ".pacreplay";
/// The most that a reader should load.
inline constexpr std::size_t max_replay_bytes = std::size_t{128} << 20U;
/// A writer stops there, and leaves its replay incomplete.
inline constexpr std::uint32_t max_replay_seconds = 4 * 24 * 3600;

/// A sound replay, of rules, a mode, an option or a maze that only a later release has.
struct UnknownRules : InputError {
  using InputError::InputError;
};

struct ReplayHeader {
  RuleSet rule_set = RuleSet::arcade;
  std::shared_ptr<const Maze> maze;
  std::string maze_name;
  GameSetup setup;
  std::string room;
  std::int64_t start_time = 0;  ///< Unix seconds.
  int revision = rules_for(rule_set).revision;
  bool maze_is_from_seed = false;  ///< If it is known to be, a writer need not make it to find out.
};

/// Turns a game into the bytes of a replay file, a frame a second. It does no I/O.
class ReplayWriter {
 public:
  /// `first_state` is what `new_game` makes of the header.
  ReplayWriter(const ReplayHeader& header, const GameState& first_state);

  /// Call after every step.
  void record(const Inputs& inputs, const GameState& state_after);
  /// Who sits there, from the last recorded state on, and the colour that they were dealt.
  void name_seat(int seat, std::string_view name, std::optional<int> colour = std::nullopt);
  /// Marks the replay complete. Later calls to any of these three are ignored.
  void finish();
  /// What to append to the file since the last call; always whole frames.
  std::vector<std::uint8_t> take_bytes();

 private:
  void select(int seat);
  void add_hash();
  void end_frame();

  std::shared_ptr<const Maze> maze_;
  GameState state_;
  std::uint32_t stored_state_tick_ = 0;
  std::vector<std::uint8_t> frame_;  ///< The body of the one under way,
  std::uint32_t frame_ticks_ = 0;    ///< its length so far,
  int seat_ = 0;                     ///< and the seat that it last selected.
  std::vector<std::uint8_t> bytes_;
  std::uint32_t checksum_ = 0;  ///< Of the whole file.
  bool finished_ = false;
};

/// One tick's inputs, if it had any.
struct TimedInputs {
  std::uint32_t tick = 0;
  Inputs inputs;
};
/// A seat's name from a tick on.
struct SeatName {
  std::uint32_t tick = 0;
  int seat = 0;
  std::string name;
  std::optional<int> colour;
};
struct TimedHash {
  std::uint32_t tick = 0;
  std::uint32_t hash = 0;  ///< The low half of `hash_of`.
};

/// What a file of any format holds, each list in order of tick.
struct ReplayContents {
  ReplayHeader header;
  std::vector<GameState> states{};  ///< The first is of tick 0.
  std::vector<TimedHash> hashes{};
  std::vector<TimedInputs> inputs{};
  std::vector<SeatName> names{};
  std::uint32_t last_tick = 0;
  std::uint32_t best_leaver = 0;  ///< The highest score that anyone left with.
  bool complete = false;
  bool damaged = false;
  std::uint32_t checksum = 0;  ///< Of all that has been read.
};

/// Whether it begins as a replay does, in any format.
bool is_replay_file(std::span<const std::uint8_t> bytes);

/// The header alone, or that of a round's first game, for a list of files: a file's first
/// `replay_header_bytes` are enough. Throws InputError.
inline constexpr std::size_t replay_header_bytes = 8192;
ReplayHeader read_replay_header(std::span<const std::uint8_t> bytes);

/// A replay in memory, for one thread at a time. Its strings are whatever the file held: clean them
/// before showing them.
class Replay {
 public:
  /// Keeps what comes before a cut or damage. Throws InputError if that is nothing.
  /// The games of a round share their `maze`, which is then made only once.
  explicit Replay(std::span<const std::uint8_t> bytes, std::shared_ptr<const Maze> maze = nullptr);

  /// Adds whole frames that were written after the rest. Throws UnknownRules.
  void extend(std::span<const std::uint8_t> more);

  const ReplayHeader& header() const { return contents_.header; }
  /// As they were when it was made.
  const Rules& rules() const { return *rules_; }
  const Maze& maze() const { return *header().maze; }

  /// Whether the writer finished it and all of it could be read.
  bool complete() const { return contents_.complete; }
  /// Whether reading stopped at altered bytes, and not merely at a cut.
  bool damaged() const { return contents_.damaged; }

  const GameState& first_state() const { return contents_.states.front(); }
  const GameState& last_state() const { return last_state_; }
  /// Clamped to the replay. It steps from the stored state before, and remembers each second.
  GameState state_at(std::uint32_t tick) const;
  /// The best seat's at the end, or more if someone left with more: leaving clears a seat.
  std::uint32_t score() const;
  /// The inputs of the step that starts from that tick.
  Inputs inputs_at(std::uint32_t tick) const;
  std::span<const SeatName> seat_names() const { return contents_.names; }
  /// Empty for a seat that nobody has named.
  std::array<std::string, max_seats> names_at(std::uint32_t tick) const;
  std::array<std::optional<int>, max_seats> colours_at(std::uint32_t tick) const;

  /// Plays the game again from its setup. Returns the tick of the first stored hash, state or score
  /// that does not follow, if any.
  std::optional<std::uint32_t> first_mismatch() const;

 private:
  template <typename Field>
  std::array<Field, max_seats> latest_at(std::uint32_t tick, Field SeatName::*field) const;

  ReplayContents contents_;
  const Rules* rules_;
  mutable std::map<std::uint32_t, GameState> seconds_visited_;
  mutable std::optional<GameState> last_visited_;
  GameState last_state_;
};

}  // namespace pacman::protocol
