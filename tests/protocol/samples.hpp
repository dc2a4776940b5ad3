#pragma once

// One of each message. tests/data/v1 holds them as protocol version 1 was first written, so these
// must not change; a field that is added later gets a sample of its own.

#include <vector>

#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/open_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::protocol {

inline std::vector<OpenMessage> open_samples() {
  return {Hello{{1, 2}},
          Retry{{1, 2}, {3, 4}},
          Hello{{1, 2}, Token{3, 4}},
          Accept{5, {6}, {7}, {8}},
          StatusQuery{9},
          StatusReply{9, {"Café", "1.0.0", 10, 11, 12, true, 13}}};
}

inline std::vector<ToServer> client_samples() {
  return {Request{1, Login{"Zoë", "secret", Token{1}}},
          Request{2, Join{"den", false, true, {RuleSet::casual, Mode::royale, "orchard", 0, 3}}},
          Input{100, 5, 7, 2, {{{300, Direction::up}, {301, Direction::right}}}, 150, 1},
          Request{3, SetReady{true}},
          Request{4, SetPaused{true, 400}},
          Request{5, GetRoom{}},
          Request{6, GetResults{}},
          Request{7, GetMaze{16}},
          Request{8, ListRooms{"den"}},
          Request{9, ListScores{5}},
          Request{10, WantSeat{true}},
          Request{11, Join{"", true}},
          Request{12, LeaveRoom{}},
          PathProof{13},
          Goodbye{}};
}

inline std::vector<Answer> answer_samples() {
  const RoomSummary room{"den", RuleSet::casual, Mode::versus, "orchard", Stage::results, 2, 200};
  return {Done{},
          Refusal{Cause::server_full, "Full."},
          Welcome{"Café", 1, {1, 2}, "den"},
          RoomInfo{room, 3, 4, {5}, 6, 7, {{0, "Zoë", true, false}, {4, "李", false, true}}},
          Results{4, 8, 0, 2, 9000, {{0, "Zoë", 1200, 3}, {1, "", 10}}},
          MazePiece{1024, "#.o\n"},
          RoomPage{{room}, "den"},
          ScorePage{{{"Zoë", 1200, 2, RuleSet::casual, Mode::royale, "orchard", {5}}}, 5, 6}};
}

}  // namespace pacman::protocol
