#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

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
  bool takes_back_seat = true;     // Keeps a seat ticket, and uses one left by a client that died.
  std::uint32_t first_serial = 1;  // Where the counters that wrap begin.
};

enum class Status : std::uint8_t {
  connecting,
  connected,
  reconnecting,  // The server has gone silent. The game holds, and carries on by itself if it can.
  ended,         // For good: see Session::ending.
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
};

struct NetworkFigures {
  std::uint64_t snapshots = 0;  // Each newer than the one before.
  std::uint64_t bytes_received = 0;
  std::uint64_t turns_sent = 0;
  std::uint64_t turns_on_time = 0;
  std::uint64_t corrections = 0;  // Snapshots that differed from their prediction.
  std::uint64_t reconnections = 0;
  double rtt_ms = 0;
  double loss = 0;  // Of recent datagrams from the server, 0 to 1.
};

}  // namespace pacman::client
