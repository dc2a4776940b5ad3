#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/step.hpp>

namespace pacman::protocol {

inline constexpr std::string_view replay_extension = ".pacreplay";
/// The most that a reader should load: about four days of play.
inline constexpr std::size_t max_replay_bytes = std::size_t{128} << 20U;

struct ReplayHeader {
  RuleSet rule_set = RuleSet::arcade;
  std::shared_ptr<const Maze> maze;
  std::string maze_name;
  GameSetup setup;
  std::string room;
  std::int64_t start_time = 0;  ///< Unix seconds.
  int revision = rules_revision;
};

/// What a replay stores: one tick's inputs, if it had any, and a seat's name from a tick on.
struct TimedInputs {
  std::uint32_t tick = 0;
  Inputs inputs;
};
struct SeatName {
  std::uint32_t tick = 0;
  int seat = 0;
  std::string name;
  std::optional<int> colour;
};

/// Turns a game into the bytes of a replay file, a record a second. It does no I/O.
class ReplayWriter {
 public:
  ReplayWriter(const ReplayHeader& header, const GameState& first_state);

  /// Call after every step.
  void record(const Inputs& inputs, const GameState& state_after);
  /// Who sits there, from the last recorded state on, and the colour that they were dealt.
  void name_seat(int seat, std::string_view name, std::optional<int> colour = std::nullopt);
  /// Marks the replay complete. Later calls to any of these three are ignored.
  void finish();
  /// What to append to the file since the last call; always whole records.
  std::vector<std::uint8_t> take_bytes();

 private:
  void write_segment(bool last);

  std::shared_ptr<const Maze> maze_;
  GameState state_;
  std::uint32_t segment_start_;
  std::vector<TimedInputs> inputs_;
  std::vector<SeatName> names_;
  std::vector<std::uint8_t> bytes_;
  bool finished_ = false;
};

/// The header alone, for a list of files: a file's first `replay_header_bytes` are enough.
/// Throws InputError.
inline constexpr std::size_t replay_header_bytes = 8192;
ReplayHeader read_replay_header(std::span<const std::uint8_t> bytes);

/// A replay in memory. Its strings are whatever the file held: clean them before showing them.
class Replay {
 public:
  /// Keeps all that comes before a cut or damaged record. Throws InputError if that is nothing.
  explicit Replay(std::span<const std::uint8_t> bytes);

  const ReplayHeader& header() const { return header_; }
  /// As they were when it was made, or today's if it is from a later release.
  const Rules& rules() const;
  const Maze& maze() const { return *header_.maze; }

  /// Whether the writer finished it and all of it could be read.
  bool complete() const { return complete_; }
  /// Whether reading stopped at altered bytes, and not merely at a cut.
  bool damaged() const { return damaged_; }

  const GameState& first_state() const { return anchors_.front(); }
  const GameState& last_state() const { return anchors_.back(); }
  /// Clamped to the replay. Steps from the recorded state before it: at most a second's work.
  GameState state_at(std::uint32_t tick) const;
  /// The best seat's at the end, or more if someone left with more: leaving clears a seat.
  std::uint32_t score() const;
  /// The inputs of the step that starts from that tick.
  Inputs inputs_at(std::uint32_t tick) const;
  /// Empty for a seat that nobody has named.
  std::array<std::string, max_seats> names_at(std::uint32_t tick) const;
  std::array<std::optional<int>, max_seats> colours_at(std::uint32_t tick) const;

  /// Plays the game again from its setup. Returns the tick of the first recorded state that does
  /// not follow, if any. Under a later rules revision there is one wherever the rules differ.
  std::optional<std::uint32_t> first_mismatch() const;

 private:
  bool read_segment(std::span<const std::uint8_t> record);
  template <typename Field>
  std::array<Field, max_seats> latest_at(std::uint32_t tick, Field SeatName::*field) const;
  void play(GameState& state, std::uint32_t until) const;
  /// Ticks are compared by their distance from the first, so that the counter may wrap.
  std::uint32_t elapsed(std::uint32_t tick) const;
  std::uint32_t clamped(std::uint32_t tick) const;

  ReplayHeader header_;
  std::vector<GameState> anchors_;
  std::vector<TimedInputs> inputs_;
  std::vector<SeatName> names_;
  bool complete_ = false;
  bool damaged_ = false;
};

}  // namespace pacman::protocol
