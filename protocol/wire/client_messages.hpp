#pragma once

// What a client says inside the channel.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include <pacman/geometry.hpp>

#include "protocol/crypto.hpp"
#include "protocol/game_choice.hpp"
#include "protocol/wire/datagram.hpp"

namespace pacman::protocol {

inline constexpr std::size_t max_turns_in_flight = 32;
// No client predicts further ahead, and a turn stamped later than this applies here.
inline constexpr std::uint32_t max_lead_ticks = 3 * ticks_per_second;
// More than the picture of the largest maze.
inline constexpr std::size_t max_put_maze_bytes = 8192;

struct Turn {
  std::uint32_t tick = 0;
  Direction direction = Direction::none;
  bool operator==(const Turn&) const = default;
};

// The client's heartbeat, with every turn that is not yet acknowledged.
struct Input {
  std::uint32_t stamp = 0;
  std::uint32_t game_id = 0;
  std::uint32_t first_turn = 0;
  std::size_t turn_count = 0;
  std::array<Turn, max_turns_in_flight> turns{};
  std::uint16_t rtt_ms = 0;
  std::uint32_t notice_seen = 0;
  // Release 1 sends none of the rest; messages.fbs explains each.
  std::optional<std::uint32_t> echo;
  std::optional<std::uint32_t> held_us;
  std::optional<std::uint32_t> state_tick;
  std::uint32_t turns_before = 0;
  bool urgent = false;
  bool operator==(const Input&) const = default;
};

// The texts in a question are as sent, so that the server can refuse a bad one with the cause.
struct Login {
  std::string name;
  std::string password;
  std::optional<Token> token;
  bool bot = false;       // The client says that a program steers it.
  bool evenings = false;  // It knows of owners, invitations and chat.
  bool operator==(const Login&) const = default;
};

struct Join {
  std::string room;
  bool spectate = false;
  bool ready = false;
  GameChoice game;
  bool own = false;
  bool can_own = false;
  bool unlisted = false;
  std::string invitation;
  bool had_owner = false;
  bool operator==(const Join&) const = default;
};

struct LeaveRoom {
  bool operator==(const LeaveRoom&) const = default;
};

struct WantSeat {
  bool wanted = false;
  bool operator==(const WantSeat&) const = default;
};

struct SetReady {
  bool ready = false;
  bool operator==(const SetReady&) const = default;
};

struct SetPaused {
  bool paused = false;
  std::uint32_t tick = 0;  // Where the player saw the game stop.
  bool operator==(const SetPaused&) const = default;
};

struct GetRoom {
  bool operator==(const GetRoom&) const = default;
};

struct GetResults {
  bool operator==(const GetResults&) const = default;
};

struct GetMaze {
  std::uint32_t offset = 0;
  bool operator==(const GetMaze&) const = default;
};

struct ListRooms {
  std::string after;
  bool operator==(const ListRooms&) const = default;
};

struct ListScores {
  std::uint32_t offset = 0;
  bool operator==(const ListScores&) const = default;
};

struct GetPeople {
  std::uint32_t offset = 0;
  bool operator==(const GetPeople&) const = default;
};

struct GetChat {
  std::uint32_t after = 0;
  bool operator==(const GetChat&) const = default;
};

struct GetTranscript {
  std::uint32_t game_id = 0;
  std::uint32_t offset = 0;
  bool operator==(const GetTranscript&) const = default;
};

struct Say {
  std::string text;
  bool operator==(const Say&) const = default;
};

struct SayPhrase {
  int phrase = 0;  // A place in `quick_phrases`.
  bool operator==(const SayPhrase&) const = default;
};

struct Rename {
  std::string name;
  bool operator==(const Rename&) const = default;
};

struct SkipRound {
  bool operator==(const SkipRound&) const = default;
};

// The rest are for a room's owner.

struct PutMaze {
  std::uint32_t offset = 0;  // 0 begins a new maze.
  std::string text;
  bool operator==(const PutMaze&) const = default;
};

struct SetGame {
  GameChoice game;
  bool maze_was_put = false;  // Else it is a built-in one.
  bool operator==(const SetGame&) const = default;
};

struct StartGame {
  bool operator==(const StartGame&) const = default;
};

struct EndGame {
  bool operator==(const EndGame&) const = default;
};

struct EndEvening {
  bool operator==(const EndEvening&) const = default;
};

struct SetUnlisted {
  bool unlisted = false;
  bool operator==(const SetUnlisted&) const = default;
};

struct Kick {
  PersonId person = nobody;
  bool ban = false;
  bool operator==(const Kick&) const = default;
};

// From a later release, or malformed. It is refused, so that its sender does not wait for ever.
struct UnknownQuestion {
  bool operator==(const UnknownQuestion&) const = default;
};

using Question = std::variant<Login, Join, LeaveRoom, WantSeat, SetReady, SetPaused, GetRoom,
                              GetResults, GetMaze, ListRooms, ListScores, GetPeople, GetChat,
                              GetTranscript, Say, SayPhrase, Rename, SkipRound, PutMaze, SetGame,
                              StartGame, EndGame, EndEvening, SetUnlisted, Kick, UnknownQuestion>;

struct Request {
  std::uint32_t id = 0;
  Question question;
  bool operator==(const Request&) const = default;
};

struct PathProof {
  std::uint64_t nonce = 0;
  bool operator==(const PathProof&) const = default;
};

struct Goodbye {
  bool operator==(const Goodbye&) const = default;
};

using ToServer = std::variant<Input, Request, PathProof, Goodbye>;

void encode(const ToServer& message, Buffer& out);
// Takes any bytes.
std::optional<ToServer> decode_to_server(const Buffer& message);

}  // namespace pacman::protocol
