#pragma once

// Decides who a Login is from, and whether they may come in.
//
// A Login shows only its household. It becomes the first of that household's people whom no living
// connection holds, preferring one who is known in its room. So two tabs are two players, and a
// closed tab's successor is the same player.

#include <optional>
#include <variant>
#include <vector>

#include "server/core/client_table.hpp"
#include "server/core/rate_limit.hpp"

namespace pacman::server {

class Logins {
 public:
  Logins(const Config& config, const Clock& clock, EventLog& log, ClientTable& clients,
         RoomTable& rooms);

  // False while it is not yet known whether a connection of the same household is still alive.
  bool can_decide(const Connection& connection, const protocol::Login& login) const;
  // Nothing if the connection now has a client.
  std::optional<protocol::Cause> log_in(Connection& connection, const protocol::Login& login);

 private:
  struct Undecided {};
  struct Identity {
    PersonKey key;
    bool has_place = false;  // They did not mean to go, so they need no password to come back.
  };

  std::vector<Identity> candidates(const Connection& connection,
                                   const protocol::Login& login) const;
  std::variant<Identity, Undecided, protocol::Cause> identify(const Connection& connection,
                                                              const protocol::Login& login) const;
  std::optional<protocol::Cause> check_secrets(const Path& path, const protocol::Login& login,
                                               bool has_place);
  std::optional<protocol::Cause> make_room(const Path& path);

  const Config& config_;
  const Clock& clock_;
  EventLog& log_;
  ClientTable& clients_;
  RoomTable& rooms_;
  AddressLimit guesses_;
};

}  // namespace pacman::server
