#pragma once

// One of each message that an evening with an owner adds, in an order that a server would accept.

#include <vector>

#include "protocol/wire/client_messages.hpp"
#include "protocol/wire/server_messages.hpp"

namespace pacman::protocol {

inline const GameChoice sample_game{
    RuleSet::casual, Mode::versus, "ring", 5, 2, {2, 2000, 1, 0, Skill::easy, Sight::nearby}};

inline std::vector<Question> evening_questions() {
  return {Login{.name = "Zoë", .evenings = true},
          Join{"den",
               false,
               false,
               {.options = {.lives = 1}},
               true,
               true,
               true,
               "inv-0123456789ab",
               true},
          Rename{"李"},
          Say{"Héllo"},
          SayPhrase{2},
          GetChat{1},
          GetPeople{1},
          SetUnlisted{false},
          PutMaze{0, "#######\n#o...o#\n#.#-#.#\n#.#G#.#\n#.###.#\n#..P..#\n#######\n"},
          SetGame{sample_game, true},
          StartGame{},
          SkipRound{},
          Kick{3, true},
          EndGame{},
          GetTranscript{4, 1024},
          EndEvening{}};
}

inline std::vector<Answer> evening_answers() {
  const RoomSummary room{"den", RuleSet::casual, Mode::versus, "ring", Stage::results, 1, 2};
  return {Welcome{"Café", 2, {1}, "", {true, true, 19800, 8080}},
          RoomInfo{room,
                   3,
                   4,
                   {5},
                   6,
                   7,
                   {{0, "Zoë", true, false, 8, 0}},
                   sample_game,
                   true,
                   8,
                   8,
                   "inv-0123456789ab",
                   9,
                   0},
          Results{4,
                  8,
                  0,
                  2,
                  90,
                  {{0, "Zoë", 1200, 3, 8, 7}},
                  {{{{no_seat, Role::inky}, {0, Role::pacman}}, 2}}},
          PeoplePage{{{8, "Zoë", 0, 2, false}, {9, "李", std::nullopt, 1, true}}, 8, 9},
          ChatPage{{{ChatLine::Kind::phrase, 8, "Zoë", 1, "Oops!"},
                    {.kind = ChatLine::Kind::announcement, .text = "李 left."}},
                   2},
          TranscriptPiece{1024, 1027, std::string("\0\xff!", 3)}};
}

}  // namespace pacman::protocol
