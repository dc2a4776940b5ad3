#pragma once

// The messages of messages.fbs, as structs and as bytes.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <pacman/referee.hpp>

#include "message_types_generated.h"
#include "protocol/game_choice.hpp"

namespace pacman::protocol {

inline constexpr std::string_view default_room = "main";
inline constexpr int unseated = -1;

using MazeHash = Token;

// Seats are numbered through all of a round's matches, latecomers' and bots' included.
inline constexpr int max_room_seats = max_entrants;

// Names one person on one server.
using PersonId = std::uint32_t;
inline constexpr PersonId nobody = 0;

// A room deals each of its players one of these, which they keep while they stay.
inline constexpr int colour_count = 8;
inline constexpr int phrase_count = 6;
inline constexpr std::size_t max_chat_length = 120;  // In characters.
// A room with more leaves out its newest spectators.
inline constexpr std::size_t max_people_listed = 160;
inline constexpr std::size_t max_catch_counts = 32;
inline constexpr std::size_t max_leaders = 3;

// Enough for the picture of the largest maze, and for 100,000 high scores.
inline constexpr std::size_t max_request_bytes = 10'000;
inline constexpr std::size_t max_server_message_bytes = 16'000'000;

template <typename... Kinds>
bool is_one_of(const Request& request) {
  return (std::holds_alternative<Kinds>(request) || ...);
}
// Whether it does no harm to send it again, when its Reply was lost with a connection.
inline bool is_repeatable(const Request& request) {
  return !is_one_of<Say, SayPhrase, SkipRound, StartGame, EndGame, SetUnlisted, Kick>(request);
}

std::vector<std::uint8_t> encode(const OpenMessage& message);
std::vector<std::uint8_t> encode(const Request& request);
std::vector<std::uint8_t> encode(const ServerMessage& message);

// These take any bytes that are aligned to 8. All text in what they give is plain, except that of a
// request, which the server judges so that it can name the cause.
std::optional<OpenMessage> decode_open_message(Bytes bytes);
std::optional<Request> decode_request(Bytes bytes);
std::optional<ServerMessage> decode_server_message(Bytes bytes);

// The `game` of a Join, SetGame or RoomGame.
std::vector<std::uint8_t> encode_game(const GameChoice& game, const Maze* picture);
// For a request, which needs no picture of a maze that the server can make.
std::vector<std::uint8_t> encode_game(const GamePlan& plan);
// No bytes are the default game. Its maze is null if it came with no picture. Throws InputError.
GamePlan decode_game(Bytes bytes);
// Whether it has a random maze or a picture. Unlike decoding, this costs next to nothing.
bool needs_new_maze(Bytes game);

}  // namespace pacman::protocol
