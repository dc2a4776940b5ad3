#pragma once

// One group of people and the games that they play. A room is in one of three states:
//
//   InLobby --start--> InGame --end--> InResults --start--> InGame ...
//
// and goes back to InLobby when its owner says so or its last member leaves. It sends nothing
// itself: it says who is due a snapshot, and makes each one. room.cpp has what its members ask of
// it, and room_games.cpp the passing of time.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/game_choice.hpp"
#include "protocol/wire/server_messages.hpp"
#include "server/core/admission.hpp"
#include "server/core/chat_log.hpp"
#include "server/core/counters.hpp"
#include "server/core/event_log.hpp"
#include "server/core/lobby.hpp"
#include "server/core/match.hpp"
#include "server/core/pacing.hpp"
#include "server/core/roster.hpp"
#include "server/core/turn_relay.hpp"

namespace pacman::server {

// Game ids and revisions come from one counter, so that no two rooms ever share one.
class Serials {
 public:
  explicit Serials(std::uint32_t first) : next_(first) {}
  std::uint32_t take() { return next_++; }

 private:
  std::uint32_t next_;
};

// Where a room's games are reported.
struct GameRecords {
  Archive& archive;
  Scoreboard& scoreboard;
  Counters& counters;
  EventLog& log;
};

class Room {
 public:
  Room(std::string name, protocol::GamePlan plan, const Clock& clock, Serials& serials,
       const GameRecords& records);

  const std::string& name() const { return name_; }
  const Roster& roster() const { return roster_; }
  const Admission& admission() const { return admission_; }
  Admission& admission() { return admission_; }
  bool has_game() const { return std::holds_alternative<InGame>(state_); }
  bool is_running() const;
  protocol::RoomSummary summary() const;
  // What a member is told of the room. It names the maze that the member can then fetch.
  protocol::RoomInfo describe_to(const Client& client);
  // Of the last game that ended, also while the next one runs.
  const protocol::Results& results() const { return outcome_.results; }
  protocol::PeoplePage people_from(std::uint32_t offset) const;
  protocol::ChatPage chat_after(const Client& client, std::uint32_t after);
  // Empty unless that is the last game to have ended.
  std::string_view transcript_of(std::uint32_t game_id) const;

  void add(const Client& client, const protocol::Join& join, bool as_owner);
  void remove(const Client& client);

  // What happens to a member, and what one asks for.
  void want_seat(const Client& client, bool wanted);
  void set_ready(const Client& client, bool ready);
  // The client has dropped out, or come back.
  void note_presence(const Client& client);
  // False if it has said too much of late.
  bool say(const Client& client, protocol::ChatLine::Kind kind, std::string text);
  // Nothing if the client may take another name now, which `note_new_name` then follows.
  std::optional<protocol::Cause> admit_renaming(const Client& client);
  void note_new_name(const Client& client);
  bool skip_round(const Client& client);
  // False unless the client is the owner, or playing alone.
  bool pause(const Client& client, std::uint32_t tick);
  void resume(const Client& client);
  // Whether the turn is on time; nothing if it is no part of the present game.
  std::optional<bool> add_turn(const Client& client, std::uint32_t game_id, protocol::Turn turn);
  // How far the client has got, from an Input whose turns have been added.
  void note_progress(const Client& client, const protocol::Input& input);
  void note_reconnection(const Client& client);

  // The owner's powers. The first two are for between games.
  void set_game(protocol::GamePlan plan);
  std::optional<protocol::Refusal> start_soon();
  void return_to_lobby();
  // Ends the evening. A running game ends at once, and its members get time to fetch the replay.
  void close_soon();
  // Its members are to be sent home.
  bool is_closed() const { return closes_at_ && clock_.now() >= *closes_at_; }
  // Empty lists the room. RoomTable does this, as it finds rooms by their invitations.
  void set_invitation(std::string invitation);
  // What has arrived of the owner's maze.
  std::string& maze_being_put() { return maze_being_put_; }

  void note_rank(const RankedScore& ranked);
  void refresh_high_score();

  // From now on it seats nobody and starts no game: fresh players could keep one going for ever.
  void drain();
  // Ends the game now, if there is one, keeping its scores and its replay.
  void end_game();

  // One sixtieth of a second. Returns whether those who get whole snapshots are due one.
  bool tick(protocol::Time now);
  const RelaySchedule& relay_schedule() const { return relay_.schedule(); }
  std::uint32_t game_tick() const;
  // These are valid until the room next changes.
  protocol::Snapshot whole_snapshot(const Member& member);
  protocol::Snapshot take_turn_stream(const Member& player, protocol::Time now);

 private:
  struct InLobby {
    Lobby lobby;
  };
  struct InGame {
    std::unique_ptr<Match> match;
    Pacing pacing;
  };
  // A lobby that still shows the last game.
  struct InResults {
    std::unique_ptr<Match> match;
    int ticks_before_rematch = 0;
    Lobby lobby;
  };

  void tick_between_games();
  bool should_start(Lobby& lobby);
  const Maze& maze() const { return *game_plan_.maze; }
  void deal_game();
  void start_game();
  bool tick_game(InGame& game);
  void step(Match& match);
  void conclude(Match& match);
  Match* shown_match() const;
  protocol::Snapshot bare_snapshot(const Member& member) const;

  void give_up_seat(const Client& client);
  void send_to_back_of_queue(const Client& client);
  void fill_seats();
  void refresh_people();
  void mark_changed() { revision_ = serials_.take(); }

  std::string name_;
  protocol::GamePlan plan_;       // As the room's creator or owner chose it.
  protocol::GamePlan game_plan_;  // With the seed and the maze of the game that is shown or coming.
  protocol::MazeHash maze_hash_;
  const Clock& clock_;
  Serials& serials_;
  GameRecords records_;

  std::variant<InLobby, InGame, InResults> state_{InLobby{}};
  Roster roster_;
  TurnRelay relay_;
  Admission admission_{clock_};
  ChatLog chat_{clock_};
  protocol::PeoplePage people_;  // All of them.
  std::string maze_being_put_;
  Outcome outcome_;
  std::optional<std::uint32_t> transcript_game_;
  std::string transcript_;
  std::uint32_t high_score_ = 0;
  bool draining_ = false;
  std::optional<protocol::Time> closes_at_;

  std::uint32_t revision_;  // Of its description.
  std::optional<std::uint32_t> revision_sent_;
  int ticks_since_snapshot_ = 0;
};

}  // namespace pacman::server
