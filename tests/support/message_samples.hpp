#pragma once

// One of each message, with the requests in an order that a server would accept.

#include <vector>

#include "protocol/messages.hpp"

namespace pacman::protocol {

inline GamePlan sample_game() {
  return {{RuleSet::casual, Mode::versus, "ring", 5, 2, {.target = 2000, .skill = Skill::easy}},
          parse_maze("#######\n#o...o#\n#.#-#.#\n#.#G#.#\n#.###.#\n#..P..#\n#######\n")};
}

inline std::vector<OpenMessage> open_samples() {
  return {Hello{.exchange_key = {1, 2}, .cookie = {3, 4}},
          Retry{.client_exchange_key = {1, 2}, .cookie = {3, 4}},
          Accept{.connection = 5, .server_key = {6}, .exchange_key = {7}, .signature = {8}},
          StatusQuery{.nonce = 9},
          ServerStatus{.server_name = "Café", .version = "1.2.0", .draining = true, .nonce = 9}};
}

inline std::vector<Request> request_samples() {
  return {
      Login{.name = "Zoë", .password = "secret", .household = {1}, .has_room = true, .room = "den"},
      Join{.room = "den", .game = encode_game(GamePlan{}), .own = true, .unlisted = true},
      Rename{.name = "李"},
      Say{.text = "Héllo"},
      SayPhrase{.phrase = 2},
      SetUnlisted{.unlisted = false},
      SetGame{.game = encode_game(sample_game())},
      SetReady{},
      StartGame{},
      SetPaused{.tick = 400},
      SkipRound{},
      Kick{.person = 3, .ban = true},
      Silence{.person = 3},
      ReplaceName{.person = 3, .name = "Zoë"},
      Follow{.game_id = 2, .match = 1},
      WantRecording{},
      HandOver{.person = 3},
      EndGame{},
      GetReplay{.game_id = 4},
      WantSeat{.wanted = false},
      ListRooms{},
      ListScores{},
      GetTable{.maze_hash = {5}, .period = Period::week, .serial = 3},
      GetScoreReplay{.id = 7},
      EndEvening{},
      LeaveRoom{}};
}

inline std::vector<ServerMessage> server_samples() {
  return {Welcome{.server_name = "Café", .you = 8, .chat = true, .web_port = 80},
          RoomGame{.game = encode_game(sample_game()), .rules_revision = 2},
          Results{.winner = 0,
                  .standings = {{.name = "Zoë", .score = 1200, .colour = 7}},
                  .catches = {{.catcher = no_seat, .victim_role = Role::pacman, .count = 2}}},
          RoomInfo{.name = "den",
                   .stage = Stage::playing,
                   .game_id = 1,
                   .players = {{.name = "Zoë", .person = 8, .colour = 0}},
                   .people = {{.id = 9, .name = "李", .wins = 1, .has_left = true}}},
          Reply{},
          ChatLine{.kind = LineKind::phrase, .name = "Zoë", .phrase = 3, .number = 1},
          Announcement{.stops_in_seconds = 600, .number = 1},
          RoomList{.rooms = {{.name = "den", .mode = Mode::royale, .spectators = 200}}},
          ScoreList{.scores = {{.name = "Zoë", .score = 1200, .maze_hash = {5}}}},
          ScoreTable{
              .serial = 3, .scores = {{.name = "Zoë"}}, .own = {{.name = "Ada"}}, .own_place = 40},
          ReplayFile{.bytes = {0, 255, 33}},
          RecordingPart{.game_id = 1, .is_start = true, .bytes = {2, 80}},
          RoomClosed{.name = "den", .people = {{.name = "Zoë", .wins = 2}}}};
}

}  // namespace pacman::protocol
