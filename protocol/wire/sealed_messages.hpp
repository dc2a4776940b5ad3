#pragma once

// What one sealed datagram holds; datagrams.fbs explains the fields. A busy server handles 50,000
// of these a second, so they are plain structs that allocate nothing.

#include <array>
#include <cstdint>
#include <optional>
#include <variant>

#include <pacman/geometry.hpp>

#include <pacman/leaderboard.hpp>

#include "protocol/messages.hpp"
#include "protocol/wire/channel.hpp"
#include "protocol/wire/datagram.hpp"
#include "protocol/wire/turn_stream.hpp"

namespace pacman::protocol {

inline constexpr std::size_t max_turns_in_flight = 32;
// No client predicts further ahead, and a turn stamped later than this applies here.
inline constexpr std::uint32_t max_lead_ticks = 3 * ticks_per_second;
inline constexpr int ticks_per_snapshot = 2;

// Between the datagrams of a turn stream that nobody waits for: a watcher's, and both ways for a
// player who has a maze to themselves.
inline constexpr int ticks_per_beat = 15;

struct Turn {
  std::uint32_t tick = 0;
  Direction direction = Direction::none;
  bool operator==(const Turn&) const = default;
};

struct Input {
  std::uint32_t stamp = 0;
  std::uint32_t game_id = 0;
  std::uint32_t first_turn = 0;
  std::size_t turn_count = 0;
  std::array<Turn, max_turns_in_flight> turns{};
  std::optional<std::uint32_t> echo;
  std::uint32_t held_us = 0;
  std::optional<std::uint32_t> state_tick;
  std::uint32_t turns_before = 0;
  bool urgent = false;
  std::uint8_t match = 0;
  bool operator==(const Input&) const = default;
};

struct Snapshot {
  std::uint32_t game_id = 0;
  std::uint32_t next_turn = 0;
  std::uint32_t turns_on_time = 0;
  std::optional<std::uint32_t> echo;
  std::uint32_t stamp = 0;
  std::uint16_t starts_in = 0;
  std::uint16_t spectators = 0;
  int seat = unseated;
  bool paused = false;
  Bytes state;  // For decode_state.
  std::optional<TurnStream> stream;
  std::optional<std::uint32_t> score_on_leaving;
  std::uint8_t match = 0;
  std::uint8_t behind = 0;
  std::optional<Leaderboard> leaderboard;

  bool has_game() const { return !state.empty() || stream; }
};

struct PathChallenge {
  std::uint64_t nonce = 0;
};

struct PathProof {
  std::uint64_t nonce = 0;
};

struct Goodbye {
  Cause cause = Cause::other;
  bool keeps_place = false;
};

using ToServer = std::variant<Input, Channel::Packet, PathProof, Goodbye>;
using ToClient = std::variant<Snapshot, Channel::Packet, PathChallenge, Goodbye>;

void encode(const ToServer& message, Buffer& out);
void encode(const ToClient& message, Buffer& out);
// These take any bytes. A snapshot's state and a packet's bytes point into the buffer.
std::optional<ToServer> decode_to_server(const Buffer& message);
std::optional<ToClient> decode_to_client(const Buffer& message);

}  // namespace pacman::protocol
