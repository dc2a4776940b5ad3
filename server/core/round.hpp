#pragma once

// The matches that a room begins together, on one clock, and their one replay. `Heats` and `Field`
// are the two kinds.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "protocol/game/round_replay.hpp"
#include "server/core/match.hpp"
#include "server/core/pacing.hpp"

namespace pacman::server {

class Round {
 public:
  struct Setup {
    std::uint32_t id = 0;
    protocol::GamePlan plan;
    protocol::ReplayHeader header;
    RecordingId recording = 0;
  };

  Round(Setup setup, const Roster& roster, RoomServices& services);
  virtual ~Round() = default;
  Round(const Round&) = delete;
  Round& operator=(const Round&) = delete;

  // One of these comes first. `begin` takes the matches as the roster has been dealt.
  virtual void begin() = 0;
  virtual void resume(const protocol::RoundReplay& recording,
                      std::span<const SavedMatch> saved) = 0;

  std::uint32_t id() const { return setup_.id; }
  // Steps so far. No match is ahead of it.
  std::uint32_t clock() const { return clock_; }
  // Until the actors appear.
  bool is_opening() const { return clock_ < duration::opening; }
  int size() const { return static_cast<int>(matches_.size()); }
  Match& match(int number) const { return *matches_[number]; }
  // Null if the member has no seat in any.
  Match* match_of(const Member& member) const;

  bool has_players() const;
  // Every match has come to its end, and then also through its closing sequence.
  virtual bool is_over() const = 0;
  virtual bool is_finished() const = 0;
  // Whether somebody with a seat has nothing left to do but watch.
  virtual bool has_idle_players() const { return false; }

  // Where somebody who comes now can sit, if anywhere. `note_seated` follows.
  virtual std::optional<int> match_for_latecomer() const = 0;
  // Whether they would be on the board within seconds.
  virtual bool lets_latecomer_play() const = 0;
  virtual void note_seated(const Member& /*player*/) {}
  // These three are for a member with a seat in one of the matches.
  virtual void take_input(const Member& player, const protocol::Input& input,
                          std::span<const protocol::Turn> turns) = 0;
  virtual void note_reconnection(const Member& player) = 0;
  // The player is about to give up the seat.
  virtual void release(const Member& player) = 0;

  void tick(Pacing::Verdict verdict);

  // The match that a member sees while the round runs.
  virtual int match_shown_to(const Member& member) const = 0;
  // Whether `relay` sends that member's snapshots, each of which begins as `common`.
  virtual bool relays_to(const Member& /*member*/) const { return false; }
  virtual void relay(const protocol::Snapshot& /*common*/) {}
  // Adds what the round knows to any other snapshot of one of its matches.
  virtual void annotate(protocol::Snapshot& /*snapshot*/) const {}

  // The standings now. It submits the scores of those still seated, so call it once.
  Conclusion conclude();
  std::vector<protocol::SharedBytes> finish_replays();
  // As Recorder::copy.
  protocol::Bytes recording() const { return recorder_.copy(); }
  // Brings the room's store up to the present tick. Nothing is recorded after it.
  void suspend_recording();
  void save(SavedRoom& saved) const;

 protected:
  virtual void run(Pacing::Verdict verdict) = 0;
  // With every standing's place.
  virtual Conclusion rank() = 0;

  // `people` has a bit for each seat taken.
  Match& add_match(std::uint8_t people, Entry entry = Entry::person);
  Entry entry(int match) const { return entries_[match]; }
  bool is_for(const Member& player, const protocol::Input& input) const {
    return input.game_id == id() && input.match == player.match;
  }
  std::optional<int> match_followed_by(const Member& member) const;
  // Passes on what the matches have recorded since the last time.
  void record();

  const Setup setup_;
  const Roster& roster_;
  RoomServices& services_;
  std::uint32_t clock_ = 0;

 private:
  // A lone match of a shared maze is a plain replay.
  bool is_woven() const { return size() > 1 || has_own_mazes(setup_.plan.mode); }

  Recorder recorder_;
  std::vector<std::unique_ptr<Match>> matches_;
  std::vector<Entry> entries_;
  bool has_recorded_ = false;
};

}  // namespace pacman::server
