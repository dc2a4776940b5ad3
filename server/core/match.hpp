#pragma once

// One game in a room, with its replay and its scores. It turns the players' turns, and their
// comings and goings, into the inputs of each step.

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <pacman/bots.hpp>
#include <pacman/step.hpp>

#include "protocol/game_choice.hpp"
#include "protocol/wire/channel.hpp"
#include "server/core/catch_tally.hpp"
#include "server/core/input_log.hpp"
#include "server/core/recorder.hpp"
#include "server/core/roster.hpp"
#include "server/core/turn_queue.hpp"

namespace pacman::server {

// How a match, or a round of them, ended.
struct Conclusion {
  // There must be one.
  const protocol::SharedBytes& replay_for(protocol::PersonId person) const;

  protocol::Results results;
  std::map<int, SubmissionId> submissions;  // By seat.
  // ReplayFiles, once the closing sequence has played: one for all, or one for each match.
  std::vector<protocol::SharedBytes> replays;
  int seats_per_match = 1;
};

class Match {
 public:
  // `number` is its place in the round. The plan and the recorder are the round's.
  Match(int number, const protocol::GamePlan& plan, const protocol::ReplayHeader& header,
        const Recorder& recorder, Scoreboard& scoreboard);

  void admit(int seat, const std::string& name, std::optional<int> colour);
  void note_new_name(const Member& player);
  // To go on from a recording, repeat its steps, and then say who is here now.
  void repeat_step(const protocol::Replay& recording);
  void go_on(const protocol::Replay& recording, const SavedMatch& saved, const Seats& seats);
  SavedMatch save() const;
  protocol::ReplayWriter& writer() { return writer_; }

  const Rules& rules() const { return rules_; }
  const GameState& state() const { return state_; }
  // Encoded once, however many it is sent to.
  protocol::Bytes encoded_state();

  bool has_players() const;
  bool has_begun() const { return has_begun_; }
  // Whether the seat's player has been in it since before play began.
  bool has_played_whole(int seat) const { return slots_[seat].run.is_whole; }
  // Whether the seat's player has no more part in this game.
  bool is_out(int seat) const;
  // Whether the seat's player has fewer lives than a newcomer would get.
  bool has_lost_lives(int seat) const;

  // Whether it will apply on its own tick. A `binding` one cannot be undone by one for an earlier
  // tick.
  bool add_turn(int seat, protocol::Turn turn, bool binding);
  void forget_turns(int seat) { slots_[seat].turns.clear(); }
  // The seat may send no more turns for earlier ticks, so the others can rely on what they have.
  void close_turns_before(int seat, std::uint32_t tick) { slots_[seat].turns.close_before(tick); }
  // At the next step. False unless everyone is out of the round.
  bool skip_round(int seat);
  // Returns whether there was an input that nobody had been told of in advance.
  bool step(const Seats& seats);
  // For a maze of one's own. A player who `is_unheard` has said nothing of this tick. `ruling` is
  // asked only if the player's own coming or going leaves room for it.
  void step_alone(const Member* player, bool is_unheard, const std::function<SeatChange()>& ruling);
  // For inputs that are no person's.
  void advance(const Inputs& inputs);

  // The inputs from that tick on. Nothing if they are too many.
  std::optional<protocol::TurnStream> stream_from(std::uint32_t tick);
  // Adds the turns that are waiting, as far as they fit.
  void add_coming_turns(protocol::TurnStream& stream) const;

  // The player is about to give up the seat. Submits the score.
  void release(const Member& player);
  // Nothing unless the seat's player is in the game.
  std::optional<std::uint32_t> score_of(int seat) const;

  // The standings now. Submits the scores of those still seated, so call it once.
  Conclusion conclude(const Seats& seats);

 private:
  // The game lags the roster: a player joins it, and leaves it, at the next step.
  enum class Tenure : std::uint8_t { vacant, playing, leaving };

  struct FinalScore {
    protocol::Standing standing;
    std::optional<SubmissionId> submission;
  };

  // One person's time in a seat, as the high scores judge it.
  struct Run {
    std::uint32_t first_tick = 0;
    bool is_whole = true;  // It began before play did.
    bool is_program = false;
    bool is_assisted = false;  // The stand-in has turned since the player last did.
    std::uint32_t assisted_points = 0;
  };

  struct Slot {
    Run run;
    Tenure tenure = Tenure::vacant;
    bool skips = false;
    int silent_ticks = 0;
    TurnQueue turns;
    Bot stand_in{BotKind::greedy, 0};  // It steers while the player is briefly silent.
    std::optional<FinalScore> last_leaver;
  };

  SeatChange take_change(int seat, const Member* player);
  Direction stand_in(int seat);
  protocol::Standing standing_of(const Member& player) const;
  FinalScore settle(const Member& player);
  std::optional<FinalScore> conclude_seat(int seat, const Member* player);

  int seat_count_;
  int first_seat_;  // Of the room's.
  const protocol::GamePlan& plan_;
  std::int64_t start_time_;
  const Rules& rules_;
  GameState state_;
  std::vector<std::uint8_t> encoded_;
  std::optional<std::uint32_t> hash_;
  std::array<Slot, max_seats> slots_;
  InputLog log_;
  CatchTally catches_;
  protocol::ReplayWriter writer_;
  std::size_t names_repeated_ = 0;
  const Recorder& recorder_;
  Scoreboard& scoreboard_;
  bool has_begun_ = false;
  int most_people_ = 0;
  bool ended_by_leaving_ = false;
  bool concluded_ = false;
};

}  // namespace pacman::server
