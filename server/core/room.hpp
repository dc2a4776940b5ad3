#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/game_choice.hpp"
#include "protocol/wire/server_messages.hpp"
#include "server/core/context.hpp"
#include "server/core/match.hpp"
#include "server/core/roster.hpp"

namespace pacman::server {

// Lobby, game, results and rematch, for one group of people.
class Room {
 public:
  Room(Context& context, std::string name, protocol::GamePlan plan);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const std::string& name() const { return name_; }
  const Maze& maze() const { return *plan_.maze; }
  const Roster& roster() const { return roster_; }
  bool has_game() const { return stage_ == protocol::Stage::playing; }
  bool is_running() const { return has_game() && !paused_; }
  protocol::RoomSummary summary() const;
  protocol::RoomInfo info() const;
  const protocol::Results& results() const { return results_; }

  void enter(Member& member, bool wants_seat, bool ready);
  void exit(Member& member);
  void want_seat(Member& member, bool wanted);
  void set_ready(Member& member, bool ready);
  void set_present(Member& member, bool present);
  // False unless the member is playing alone.
  bool set_paused(const Member& member, bool paused, std::uint32_t tick);
  // Whether the turn is on time; nothing if it is no part of the present game.
  std::optional<bool> add_turn(Member& member, std::uint32_t game_id, protocol::Turn turn);

  void note_rank(const RankedScore& ranked);
  void note_scores(const std::vector<protocol::HighScore>& scores);

  // One sixtieth of a second. Gives the snapshot to send to every member, when one is due.
  std::optional<protocol::Snapshot> tick();
  // Ends the game now, keeping its scores and its replay.
  void end_game();

 private:
  void count_snapshots();
  void tick_lobby();
  void pass_on_idle_seat();
  bool tick_game();
  bool should_pause();
  int ticks_to_lock_on() const;
  void conclude();
  void give_up_seat(Member& member);
  bool fill_seats();
  void changed() { revision_ = context_.next_serial(); }

  Context& context_;
  std::string name_;
  protocol::GamePlan plan_;
  protocol::MazeHash maze_hash_;
  Roster roster_;
  protocol::Stage stage_ = protocol::Stage::lobby;
  std::optional<Match> match_;
  protocol::Results results_;
  std::uint32_t high_score_ = 0;

  std::uint32_t revision_;
  std::optional<std::uint32_t> revision_sent_;
  int ticks_unsent_ = 0;
  int results_ticks_ = 0;  // Left before a rematch may start.
  int starts_in_ = 0;
  int blocked_ticks_ = 0;  // For which someone has waited for a seat while no player was ready.
  bool paused_ = false;
  std::optional<std::uint32_t> pause_at_;
  int paused_while_draining_ = 0;
};

}  // namespace pacman::server
