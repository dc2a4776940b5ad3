#pragma once

// What a server says inside the channel.

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "protocol/chat.hpp"
#include "protocol/crypto.hpp"
#include "protocol/reports.hpp"
#include "protocol/wire/datagram.hpp"
#include "protocol/wire/turn_stream.hpp"

namespace pacman::protocol {

// The most that fits a datagram, with the longest names.
inline constexpr std::size_t rooms_per_page = 5;
inline constexpr std::size_t scores_per_page = 5;
inline constexpr std::size_t people_per_page = 8;
inline constexpr std::size_t maze_piece_bytes = 1024;
inline constexpr std::size_t transcript_piece_bytes = 1024;
// A page of chat holds lines whose `bytes_in_a_page` add up to this.
inline constexpr std::size_t chat_page_bytes = 1024;
inline std::size_t bytes_in_a_page(const ChatLine& line) {
  constexpr std::size_t framing = 64;
  return line.name.size() + line.text.size() + framing;
}

inline constexpr int ticks_per_snapshot = 2;

// The server's heartbeat, and during a game its whole state, the turn stream, or both.
struct Snapshot {
  std::optional<std::uint32_t> room_revision;
  std::uint32_t game_id = 0;
  std::uint32_t next_turn = 0;
  std::uint32_t turns_on_time = 0;
  std::optional<std::uint32_t> echo;
  std::uint16_t starts_in = 0;
  std::uint16_t spectators = 0;
  int seat = unseated;
  bool paused = false;
  Bytes state;  // For decode_state. It points into the buffer that this was decoded from.
  std::optional<std::uint32_t> stamp;
  std::optional<TurnStream> stream;
  std::optional<std::uint32_t> score_on_leaving;
  std::uint32_t chat = 0;

  bool has_game() const { return !state.empty() || stream; }
};

struct Done {
  bool operator==(const Done&) const = default;
};

struct Welcome {
  std::string server_name;
  std::uint32_t rules_revision = 0;
  Token token{};
  std::string room;
  ServerFeatures features;
  bool operator==(const Welcome&) const = default;
};

struct MazePiece {
  std::uint32_t offset = 0;
  std::string text;
  bool operator==(const MazePiece&) const = default;
};

struct RoomPage {
  std::vector<RoomSummary> rooms;
  std::string next_after;
  bool operator==(const RoomPage&) const = default;
};

struct ScorePage {
  std::vector<HighScore> scores;
  std::optional<std::uint32_t> next_offset;
  std::uint32_t revision = 0;
  bool operator==(const ScorePage&) const = default;
};

struct PeoplePage {
  std::vector<Person> people;
  std::optional<std::uint32_t> next_offset;
  std::uint32_t revision = 0;
  bool operator==(const PeoplePage&) const = default;
};

struct ChatPage {
  std::vector<ChatLine> lines;
  std::uint32_t last = 0;
  bool operator==(const ChatPage&) const = default;
};

struct TranscriptPiece {
  std::uint32_t offset = 0;
  std::uint32_t total = 0;
  std::string bytes;
  bool operator==(const TranscriptPiece&) const = default;
};

using Answer = std::variant<Done, Refusal, Welcome, RoomInfo, Results, MazePiece, RoomPage,
                            ScorePage, PeoplePage, ChatPage, TranscriptPiece>;

struct Reply {
  std::uint32_t id = 0;
  Answer answer;
  bool operator==(const Reply&) const = default;
};

struct PathChallenge {
  std::uint64_t nonce = 0;
  bool operator==(const PathChallenge&) const = default;
};

struct Notice {
  std::uint32_t number = 0;
  std::string text;
  bool operator==(const Notice&) const = default;
};

// A Refusal on its own closes the connection.
using ToClient = std::variant<Snapshot, Reply, PathChallenge, Notice, Refusal>;

void encode(const ToClient& message, Buffer& out);
// Takes any bytes. An answer that cannot be read becomes a Refusal that says so.
std::optional<ToClient> decode_to_client(const Buffer& message);

}  // namespace pacman::protocol
