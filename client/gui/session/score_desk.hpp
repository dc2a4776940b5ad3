#pragma once

// Asks a server for its tables, their replays and its time: the one that is being visited, or else
// the page's own, by a connection that lasts as long as it is needed.

#include <functional>
#include <memory>
#include <optional>

#include "client/gui/session/visit.hpp"

namespace pacman::gui {

class ScoreDesk {
 public:
  // `dial` gives null if there is no server to ask.
  using Dial = std::function<std::unique_ptr<client::Session>()>;
  explicit ScoreDesk(Dial dial) : dial_(std::move(dial)) {}

  // Once a frame.
  void update(protocol::Time now);
  // Before a visit, since a server would take the two for two people.
  void hang_up() { session_.reset(); }
  // Null if there is none, or it does not answer or keep tables for visitors. It may be asked
  // things before it has connected.
  client::Session* server(const Visit* visit);

 private:
  Dial dial_;
  std::unique_ptr<client::Session> session_;
  protocol::Time now_;
  protocol::Time dialled_;
  protocol::Time wanted_;
};

// How long a lone player waits for a server, before doing without.
inline constexpr std::chrono::seconds patience_when_alone(4);
// It has answered, and turns out to be somebody's own game.
bool is_private(const client::Session& session);

}  // namespace pacman::gui
