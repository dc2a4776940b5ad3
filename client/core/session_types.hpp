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
#include "protocol/chat.hpp"
#include "protocol/crypto.hpp"
#include "protocol/game_choice.hpp"
#include "protocol/reports.hpp"
#include "protocol/time.hpp"

namespace pacman::client {

using Transmit = std::function<void(const protocol::Address&, protocol::Bytes)>;

struct RoomRequest {
  std::string name;  // Or an unlisted room's invitation. Empty for the default room.
  bool spectate = false;
  // These are used only if the room has to be created. The host of a server in its own process can
  // `own` the default room too.
  protocol::GameChoice game;
  bool own = false;
  bool unlisted = false;
};

struct SessionOptions {
  std::string name = "Player";  // Must pass protocol::clean_name.
  std::string password;
  // A fingerprint. Only that server is accepted, and it is remembered: this is also how a user
  // agrees to a changed key.
  std::string server_key;
  bool remembers_key = true;  // False where `server_key` is not the user's own word.
  // If absent, the session stays between rooms, unless a seat is being held for it.
  std::optional<RoomRequest> room;
  bool predict = true;
  bool always_ready = false;
  bool bot = false;                // Tells the server that a program steers.
  bool takes_back_seat = true;     // Keeps a seat token, and uses one left by a client that died.
  std::uint32_t first_serial = 1;  // Where the counters that wrap begin.
  bool can_own = false;            // A room whose owner leaves may pass to us.
  bool fetches_replays = false;    // Of each game that it sees, once that is over.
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
  bool paused = true;  // Granted only to a lone player, or the owner.
};
struct ListRooms {};
struct ListScores {};

// The rest need ServerFeatures::evenings. They are carried out in order.
struct Rename {
  std::string name;  // Not while seated in a game.
};
struct Say {
  std::string text;
};
struct SayPhrase {
  int phrase = 0;  // A place in protocol::quick_phrases.
};
struct SkipRound {};  // While `can_skip`.

// These are the owner's.
struct SetGame {
  protocol::GamePlan
      plan;  // Between games. Its maze is sent unless it is null, built in or random.
};
struct StartGame {};
struct EndGame {};     // Back to the lobby, from a game or its results.
struct EndEvening {};  // Soon every session in the room ends with Cause::evening_over.
struct SetUnlisted {
  bool unlisted = true;  // Each time, the room gets a new invitation.
};
struct Kick {
  protocol::PersonId person = protocol::nobody;
  bool ban = false;  // Keeps their address out for good, and not only them for a few minutes.
};
}  // namespace request

using Request =
    std::variant<request::JoinRoom, request::LeaveRoom, request::WantSeat, request::SetReady,
                 request::SetPaused, request::ListRooms, request::ListScores, request::Rename,
                 request::Say, request::SayPhrase, request::SkipRound, request::SetGame,
                 request::StartGame, request::EndGame, request::EndEvening, request::SetUnlisted,
                 request::Kick>;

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
std::string no_answer_sentence(const std::vector<protocol::Address>& dialled);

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
  // Its players, spectators and past winners, with the evening's tally. Release 1 lists none.
  std::vector<protocol::Person> people;

  // Of a release 1 server's game, only the rule set, mode and maze are known.
  protocol::GameChoice game() const;
  bool has_owner() const { return info.owner != protocol::nobody; }
  bool is_ours() const { return has_owner() && info.owner == info.you; }
  bool is_unlisted() const { return !info.invitation.empty(); }
  // What gets somebody else in: the name, or the invitation.
  const std::string& way_in() const { return is_unlisted() ? info.invitation : info.summary.name; }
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

  const protocol::ServerFeatures& features;
  bool has_unanswered_commands;  // Such as a SetGame that the room does not show yet.
  bool awaits_replay;
  bool expects_room;  // It is in one, or on its way to one, if only to a seat that is held for it.
  std::optional<protocol::Duration> time_to_reconnect;  // While reconnecting: until it gives up.
};

}  // namespace pacman::client
