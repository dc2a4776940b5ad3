#pragma once

// Acts on what a peer says inside its channel: it passes each message to the part that owns the
// matter, and replies to requests.

#include "server/core/announcements.hpp"
#include "server/core/client_table.hpp"
#include "server/core/owner_handler.hpp"
#include "server/core/room_table.hpp"
#include "server/core/scoreboard.hpp"

namespace pacman::server {

class MessageHandler {
 public:
  MessageHandler(const Config& config, const Clock& clock, EventLog& log, ClientTable& clients,
                 RoomTable& rooms, Scoreboard& scoreboard, Announcements& announcements)
      : config_(config),
        clock_(clock),
        log_(log),
        clients_(clients),
        rooms_(rooms),
        scoreboard_(scoreboard),
        announcements_(announcements) {}

  void set_ports(std::uint16_t udp, std::uint16_t web) {
    features_.udp_port = udp;
    features_.web_port = web;
  }

  // May remove the connection.
  void handle(Connection& connection, const Path& from, const protocol::ToServer& message);

 private:
  void on_input(Connection& connection, const protocol::Input& input);
  void on_request(Connection& connection, const protocol::Request& request);
  void on_path_proof(Connection& connection, const Path& from, const protocol::PathProof& proof);
  protocol::Answer answer(Connection& connection, const protocol::Question& question);
  protocol::Answer answer_in_room(Room& room, const Client& client,
                                  const protocol::Question& question);
  protocol::Answer say(Room& room, const Client& client, protocol::ChatLine::Kind kind,
                       std::string_view text) const;
  protocol::Answer log_in(Connection& connection, const protocol::Login& login);

  const Config& config_;
  const Clock& clock_;
  EventLog& log_;
  ClientTable& clients_;
  RoomTable& rooms_;
  Scoreboard& scoreboard_;
  Announcements& announcements_;
  OwnerHandler owner_handler_{log_, clients_, rooms_};
  protocol::ServerFeatures features_{.evenings = true, .chat = config_.chat};
};

}  // namespace pacman::server
