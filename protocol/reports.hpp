#pragma once

// What a server tells about itself, its rooms and its scores. All text here is plain text.

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <pacman/names.hpp>
#include <pacman/rules.hpp>
#include <pacman/step.hpp>

#include "protocol/game_choice.hpp"

namespace pacman::protocol {

inline constexpr std::string_view default_room = "main";
inline constexpr int unseated = -1;

using MazeHash = std::array<std::uint8_t, 16>;

// Names one client for as long as it is logged in.
using PersonId = std::uint32_t;
inline constexpr PersonId nobody = 0;

// A room deals each of its players one of these, which they keep while they stay.
inline constexpr int colour_count = 8;

// What a server offers beyond release 1.
struct ServerFeatures {
  bool evenings = false;  // Owners, options, unlisted rooms, people, and replays for guests.
  bool chat = false;
  // For passing an invitation on. 0 for none.
  std::uint16_t udp_port = 0;
  std::uint16_t web_port = 0;
  bool operator==(const ServerFeatures&) const = default;
};

struct ServerStatus {
  std::string name;
  std::string version;
  std::uint32_t rooms = 0;
  std::uint32_t players = 0;
  std::uint32_t spectators = 0;
  bool needs_password = false;
  std::uint64_t instance = 0;  // Differs between runs; the same at each of a server's addresses.
  bool draining = false;       // It admits nobody new, and will stop.
  bool operator==(const ServerStatus&) const = default;
};

// `results` is a lobby that still shows the last game.
enum class Stage : std::uint8_t { lobby, playing, results };

struct RoomSummary {
  std::string name;
  RuleSet rule_set = RuleSet::arcade;
  Mode mode = Mode::coop;
  std::string maze_name;
  Stage stage = Stage::lobby;
  int players = 0;  // Seats taken, out of seat_count(mode).
  int spectators = 0;
  bool operator==(const RoomSummary&) const = default;
};

struct Player {
  int seat = 0;
  std::string name;  // Unlike any other in the room.
  bool ready = false;
  bool away = false;  // Gone silent; the seat is being held.
  PersonId person = nobody;
  std::optional<int> colour;
  bool operator==(const Player&) const = default;
};

// Somebody who is in a room, with or without a seat, or who has left it with wins to their name.
struct Person {
  PersonId id = nobody;
  std::string name;
  std::optional<int> colour;  // From their first seat on.
  int wins = 0;
  bool has_left = false;
  bool operator==(const Person&) const = default;
};
// A room with more leaves out its newest spectators.
inline constexpr std::size_t max_people_listed = 32;

struct RoomInfo {
  RoomSummary summary;
  std::uint32_t revision = 0;
  std::uint32_t results_revision = 0;
  MazeHash maze_hash{};
  std::uint32_t maze_bytes = 0;
  std::uint32_t high_score = 0;  // The server's best for this mode, rule set and maze.
  std::vector<Player> players;   // In seat order.

  // Release 1 sends none of the rest.
  std::optional<GameChoice> game;
  bool ranked = false;  // Its games count for high scores.
  PersonId you = nobody;
  PersonId owner = nobody;  // A room with none starts its games by itself.
  std::string invitation;   // The secret that lets one into an unlisted room. Else empty.
  std::uint32_t people_revision = 0;
  std::optional<std::uint32_t> transcript_game;  // The game whose transcript can be fetched.
  bool operator==(const RoomInfo&) const = default;
};

struct Standing {
  int seat = 0;
  std::string name;  // Empty for a bot.
  std::uint32_t score = 0;
  int high_score_rank = 0;  // From 1, once it is safely on the server's table; else 0.
  PersonId person = nobody;
  std::optional<int> colour;
  bool operator==(const Standing&) const = default;
};

// How often one caught or ate another. Whichever ghost a seat played is given as Blinky.
struct CatchCount : Catch {
  int count = 0;
  bool operator==(const CatchCount&) const = default;
};
inline constexpr std::size_t max_catch_counts = 32;

// A room's last finished game. It has no standings until there is one.
struct Results {
  std::uint32_t revision = 0;
  std::uint32_t game_id = 0;
  std::optional<int> winner;  // A seat; never in coop.
  int level = 0;
  std::uint32_t ticks = 0;
  std::vector<Standing> standings;  // The winner, then the best score first.
  std::vector<CatchCount> catches;  // The most frequent first.
  bool operator==(const Results&) const = default;
};

struct HighScore {
  std::string name;
  std::uint32_t score = 0;
  int level = 0;
  RuleSet rule_set = RuleSet::arcade;
  Mode mode = Mode::coop;
  std::string maze_name;
  MazeHash maze_hash{};  // Two files of one name have a table each.
  bool operator==(const HighScore&) const = default;
};

// Why a server turns a request down or closes a connection.
enum class Cause : std::uint8_t {
  other,
  password_needed,
  wrong_password,
  too_many_guesses,
  server_full,
  address_full,
  too_many_rooms,
  banned,
  kicked,
  draining,
  stopping,
  replaced,
  bad_name,
  unknown_maze,
  not_allowed,
  not_owner,
  not_invited,
  name_taken,
  bad_maze,
  too_fast,
  evening_over,
};
inline constexpr int cause_count = static_cast<int>(Cause::evening_over) + 1;

// The enumerator's own name, for logs and metrics.
std::string_view name_of(Cause cause);
std::string_view name_of(Stage stage);
using pacman::name_of;

struct Refusal {
  Cause cause = Cause::other;
  std::string sentence;
  bool operator==(const Refusal&) const = default;
};

// The refusal with the usual sentence for its cause.
Refusal refusal_for(Cause cause);

}  // namespace pacman::protocol
