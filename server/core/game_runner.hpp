#pragma once

// Runs a room's rounds, one after another, and decides who is seated when. It is in one of three
// states:
//
//   InLobby --start--> InGame --end--> InResults --start--> InGame ...
//
// and goes back to InLobby when the room's owner says so.

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include "server/core/broadcaster.hpp"
#include "server/core/lobby.hpp"
#include "server/core/round.hpp"

namespace pacman::server {

class GameRunner {
 public:
  GameRunner(const std::string& room, protocol::GamePlan plan, Roster& roster,
             RoomServices& services);

  // As the room's creator or owner chose it, with the maze of the game that is shown or coming.
  const protocol::GamePlan& plan() const { return plan_; }
  protocol::Stage stage() const { return static_cast<protocol::Stage>(state_.index()); }
  bool has_game() const { return stage() == protocol::Stage::playing; }
  bool is_running() const;
  // Whether somebody is held up until the owner starts or resumes a game.
  bool waits_for_owner() const;
  bool is_final() const { return has_game() && is_final_; }
  // Seconds until a game that could go on for hours makes way for those who wait, once that is
  // near.
  std::optional<int> ends_in() const;
  int rules_revision() const;
  std::uint32_t game_id() const { return game_id_; }
  // Of the last game that ended, also while the next one runs.
  const Conclusion& last_game() const { return last_game_; }
  std::uint32_t high_score() const { return high_score_; }

  // Of the round that is running or was last. It lasts until the next call that is not const.
  protocol::Bytes recording() const;
  // Adds who leads, and the time that is left.
  void describe_play(protocol::RoomSummary& summary) const;
  bool lets_newcomer_play_soon() const;

  // Takes a seat, now or when one is free, or gives it up.
  void want_seat(const Client& client, bool wanted);
  void fill_seats();
  void hurry_lobby();
  void note_new_name(const Client& client);

  // The client's turns that were not seen before, and the Input that brought them.
  void take_input(const Client& client, const protocol::Input& input,
                  std::span<const protocol::Turn> turns);
  // The client has just come, or is back on a new connection, and may have nothing of the game.
  void note_arrival(const Client& client);
  // False unless the client is the owner, or playing alone.
  bool pause(const Client& client, std::uint32_t tick);
  void resume(protocol::PersonId person);
  bool skip_round(const Client& client);

  // The owner's powers. The first two are for between games.
  void set_game(protocol::GamePlan plan);
  void start_soon(bool is_final);
  void return_to_lobby();
  // Ends the game now, if there is one, keeping its scores and its replay.
  void end_game();

  // The archive has committed scores, of which these made a table.
  void note_scores(std::span<const RankedScore> ranked);
  void begin_draining();

  // The server is about to stop.
  void suspend();
  void save(SavedRoom& saved) const;
  // A recording that cannot be read leaves it in the lobby.
  void restore(const SavedRoom& saved, protocol::Bytes recording);

  // One sixtieth of a second. Its snapshots are sent apart, after any news that they depend on.
  void tick(bool may_start);
  void send_snapshots();

 private:
  struct InLobby {
    Lobby lobby;
  };
  struct InGame {
    std::unique_ptr<Round> round;
    Pacing pacing;
    int deals = 1;
    int ticks_of_programs_alone = 0;
    int ticks_of_waiting = 0;
    bool is_concluded = false;
  };
  struct InResults {
    std::unique_ptr<Round> round;
    int ticks_before_rematch = 0;
    Lobby lobby;
  };

  InGame* running_game() { return std::get_if<InGame>(&state_); }
  Lobby* lobby();
  Round* shown_round() const;
  // Null unless the client has a seat in a match that is running.
  const Member* player_in_game(const Client& client);
  std::unique_ptr<Round> make_round(const protocol::ReplayHeader& header, RecordingId recording);

  void deal_game();
  bool should_start();
  void start_game();
  void begin_round(int deals);
  bool may_deal_again(const InGame& game) const;
  bool should_deal_again(const InGame& game) const;
  void tick_game(InGame& game);
  void make_way(Round& round);
  bool has_kept_others_out(InGame& game);
  void conclude(InGame& game);
  void move_the_queue(const Round& round);
  void give_up_seat(const Client& client);
  void send_to_back_of_queue(const Client& client);
  protocol::Snapshot common_snapshot();

  const std::string& room_;
  Roster& roster_;
  RoomServices& services_;
  protocol::GamePlan plan_;
  std::uint64_t seed_ = 0;  // Of the game that is shown or coming.
  std::uint32_t game_id_ = 0;
  std::variant<InLobby, InGame, InResults> state_{InLobby{}};  // In the order of Stage.
  bool is_final_ = false;  // The round that is running or coming.
  Broadcaster broadcaster_;
  Conclusion last_game_;
  std::uint32_t high_score_ = 0;
};

}  // namespace pacman::server
