#pragma once

// Answers the questions that only a room's owner may ask.

#include <optional>

#include "server/core/client_table.hpp"
#include "server/core/room_table.hpp"

namespace pacman::server {

class OwnerHandler {
 public:
  OwnerHandler(EventLog& log, ClientTable& clients, RoomTable& rooms)
      : log_(log), clients_(clients), rooms_(rooms) {}

  // Nothing if the question is not one of them. It never disconnects the client that asks.
  std::optional<protocol::Answer> answer(Room& room, const Client& client,
                                         const protocol::Question& question);

 private:
  using Verdict = std::optional<protocol::Refusal>;

  static Verdict obey(Room& room, const protocol::PutMaze& put);
  static Verdict obey(Room& room, const protocol::SetGame& set);
  static Verdict obey(Room& room, const protocol::StartGame& start);
  static Verdict obey(Room& room, const protocol::EndGame& end);
  static Verdict obey(Room& room, const protocol::EndEvening& end);
  Verdict obey(Room& room, const protocol::SetUnlisted& set);
  Verdict obey(Room& room, const protocol::Kick& kick);

  EventLog& log_;
  ClientTable& clients_;
  RoomTable& rooms_;
};

}  // namespace pacman::server
