#pragma once

// What a Session is given, and what it tells.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <pacman/state.hpp>

#include "protocol/address.hpp"
#include "protocol/crypto.hpp"
#include "protocol/game_choice.hpp"
#include "protocol/reports.hpp"

namespace pacman::client {

using Transmit = std::function<void(const protocol::Address&, protocol::Bytes)>;

struct RoomRequest {
  std::string name;  // Empty for the default room.
  bool spectate = false;
  protocol::GameChoice game;  // Used only if the room has to be created.
};

struct SessionOptions {
  std::string name = "Player";  // Must pass protocol::clean_name.
  std::string password;
  // A fingerprint. Only that server is accepted, and it is remembered: this is also how a user
  // agrees to a changed key.
  std::string server_key;
  // If absent, the session stays between rooms, unless a seat is being held for it.
  std::optional<RoomRequest> room;
  bool predict = true;
  bool always_ready = false;
  bool bot = false;                // Tells the server that a program steers.
  bool takes_back_seat = true;     // Keeps a seat token, and uses one left by a client that died.
  std::uint32_t first_serial = 1;  // Where the counters that wrap begin.
};

// What a user can ask of a server.
namespace request {
struct JoinRoom {
  RoomRequest room;
};
struct LeaveRoom {};
struct WantSeat {
  bool wanted = true;  // True takes a seat, now or when one is free. False gives it up and watches.
};
struct SetReady {
  bool ready = true;
};
struct SetPaused {
  bool paused = true;  // Granted only to a lone player.
};
struct ListRooms {};
struct ListScores {};
}  // namespace request

using Request =
    std::variant<request::JoinRoom, request::LeaveRoom, request::WantSeat, request::SetReady,
                 request::SetPaused, request::ListRooms, request::ListScores>;

enum class Status : std::uint8_t {
  connecting,
  connected,
  reconnecting,  // The server has gone silent. The game holds, and carries on by itself if it can.
  ended,         // For good: see SessionView::ending.
};

struct Ending {
  enum class Kind : std::uint8_t {
    left,
    unknown_host,
    no_answer,
    other_version,
    wrong_key,    // Not the pinned one.
    key_changed,  // Not the remembered one, so the password was not sent.
    refused,      // See `cause`. Covers being kicked, and the server stopping.
    lost,
    bad_maze,
  };
  Kind kind = Kind::left;
  protocol::Cause cause = protocol::Cause::other;
  std::string sentence;  // For the user, with the cause.
};

std::string other_version_sentence(int server_version);
std::string unknown_host_sentence(const std::string& host);
std::string no_answer_sentence(const std::string& where);

// The room that a session is in, once its maze has arrived.
struct RoomView {
  protocol::RoomInfo info;
  protocol::Results results;
  std::shared_ptr<const Maze> maze;
  int seat = protocol::unseated;
  bool wants_seat = false;  // With no seat: waiting for the next free one.
  bool paused = false;
  std::uint32_t game_id = 0;  // Changes with each game.
  int starts_in_ticks = 0;    // In a lobby: until the game starts without the unready. Else 0.
  std::optional<std::uint32_t> score_on_leaving;  // The last seat. Release 1 does not say.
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
  const Ending& ending;  // Means something once the status is `ended`.
  const std::string& server_name;
  const std::string& fingerprint;  // Known from the handshake on, even if that ended it.
  const NetworkFigures& figures;

  // The last whole lists to arrive; nothing before the first.
  const std::optional<std::vector<protocol::RoomSummary>>& rooms;
  const std::optional<std::vector<protocol::HighScore>>& scores;

  const RoomView* room;        // Null between rooms, and from JoinRoom until the new one is ready.
  const GameState* confirmed;  // The newest snapshot. Null with no game.
  // The tick that a press would be stamped with. Nothing unless this client can steer now.
  std::optional<std::uint32_t> present_tick;
  bool has_unconfirmed_turns;
};

}  // namespace pacman::client
