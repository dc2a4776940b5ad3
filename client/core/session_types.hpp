#pragma once

// What a Session is given, and what it tells.

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pacman/state.hpp>

#include <pacman/leaderboard.hpp>

#include "client/core/ending.hpp"
#include "protocol/messages.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

// Where somebody wants to be. `Join` in messages.fbs explains the fields.
struct RoomRequest {
  std::string name;
  bool spectate = false;
  protocol::GameChoice game;
  bool own = false;  // The host of a server in its own process can own the default room too.
  bool unlisted = false;
  std::shared_ptr<const Maze> maze;  // Unless the game's is built in.
  bool reopens = false;
  bool must_exist = false;
  protocol::Pick pick = protocol::Pick::named;
  bool quietly = false;
};

struct SessionOptions {
  std::string name = "Player";  // Must pass protocol::clean_name.
  std::string password;
  // A fingerprint. Only that server is accepted, and it is remembered: this is also how a user
  // agrees to a changed key.
  std::string server_key;
  // Anybody can send a link, so its key does not take the place of a known one.
  bool key_is_from_link = false;
  bool remembers_key = true;  // False where `server_key` is not the user's own word.
  // If absent, the session stays between rooms, unless a seat is being held for it.
  std::optional<RoomRequest> room;
  bool predict = true;
  bool always_ready = false;
  bool bot = false;           // Tells the server that a program steers.
  bool is_remembered = true;  // If not, it is a new person and takes nobody's place.
  bool is_patient = false;    // Waits ten minutes for its server, also for one that has stopped.
  std::uint32_t first_serial = 1;  // Where the counters that wrap begin.
  bool can_own = false;            // A room whose owner leaves may pass to us.
  bool only_asks = false;          // As in Login.
  bool fetches_replays = false;    // Of each game that it sees, once that is over.
};

enum class Status : std::uint8_t {
  connecting,
  connected,
  reconnecting,  // The server has gone silent. The game holds, and carries on by itself if it can.
  ended,         // For good: see SessionView::ending.
};

// The room that a session is in.
struct RoomView {
  protocol::RoomInfo info;
  protocol::Results results;
  protocol::GameChoice game;
  std::shared_ptr<const Maze> maze;
  const Rules* rules = nullptr;  // Null if the server's are of a later release.
  bool ranked = false;           // Its games count for high scores.
  protocol::PersonId you = protocol::nobody;
  std::optional<int> own_match;   // Which of the round's we have a seat in.
  int shown_match = 0;            // Another, once ours is over and others go on.
  int seat = protocol::unseated;  // In the match that is shown.
  std::optional<Leaderboard> leaderboard;
  bool wants_seat = true;  // With no seat: waiting for the next free one.
  bool paused = false;
  int starts_in_ticks = 0;   // In a lobby: until the game starts without the unready. Else 0.
  int resumes_in_ticks = 0;  // In a game: until it moves, at its start or after a pause.
  int spectators = 0;

  // Nothing if that player sits in another match than the one that is shown.
  std::optional<int> seat_of(const protocol::Player& player) const {
    const int seats = seat_count(game.mode);
    return player.seat / seats == shown_match ? std::optional(player.seat % seats) : std::nullopt;
  }
  const protocol::Player* player(protocol::PersonId id) const {
    const auto found = std::ranges::find(info.players, id, &protocol::Player::person);
    return found != info.players.end() ? &*found : nullptr;
  }

  bool has_owner() const { return info.owner != protocol::nobody; }
  bool is_ours() const { return has_owner() && info.owner == you; }
  bool is_unlisted() const { return info.unlisted; }
  // What gets somebody else in: the name, or the invitation.
  const std::string& way_in() const {
    return info.invitation.empty() ? info.name : info.invitation;
  }
};

struct NetworkFigures {
  std::uint64_t snapshots = 0;  // Each newer than the one before.
  std::uint64_t bytes_received = 0;
  std::uint64_t turns_sent = 0;
  std::uint64_t turns_on_time = 0;
  std::uint64_t corrections = 0;  // Snapshots that changed what had been predicted.
  std::uint64_t reconnections = 0;
  double rtt_ms = 0;
  double loss = 0;  // Of recent datagrams from the server, 0 to 1.
};

// A session as it stands. It points into the session, and lasts until that is next changed.
struct SessionView {
  Status status;
  const Ending& ending;             // Means something once the status is `ended`.
  const protocol::Welcome& server;  // Blank until we have logged in.
  const std::string& fingerprint;   // Known from the handshake on, even if that ended it.
  const NetworkFigures& figures;

  // The last lists to arrive; nothing before the first.
  const std::optional<std::vector<protocol::RoomSummary>>& rooms;
  const std::optional<std::vector<protocol::HighScore>>& scores;
  const std::optional<protocol::ScoreTable>& table;
  int people_in_rooms;  // As that list of rooms says.

  const RoomView* room;
  const GameState* confirmed;  // The newest snapshot. Null with no game.
  // The tick that a press would be stamped with. Nothing unless this client can steer now.
  std::optional<std::uint32_t> present_tick;
  bool has_unconfirmed_turns;

  bool awaits_reply;
  bool awaits_replay;
  bool expects_room;  // It is in one, or on its way to one.
  // While reconnecting: what is known, in one sentence.
  Sentence silence;
  // The room that closed on us, or that we tried to enter after it had.
  const std::optional<protocol::RoomClosed>& closed_room;
};

}  // namespace pacman::client
