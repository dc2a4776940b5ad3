#pragma once

// What someone in a room can send to a friend, and what they should know about it.

#include <optional>
#include <string>

#include "client/core/session_types.hpp"
#include "client/gui/platform/hosting.hpp"
#include "protocol/link.hpp"

namespace pacman::gui {

struct Invitation {
  // The one that works from furthest away. It has a page only if a browser can open it.
  protocol::Link link;

  // The rest is a host's alone.
  bool hosting = false;
  bool opening = false;  // The router has yet to answer.
  // While the port is open. Not every router lets its own network in by its outside address.
  std::optional<protocol::Link> nearby;
  Sentence advice;  // Why the port is not open, and what to do instead.
  bool needs_lasting = false;
  bool untried = false;  // Nobody has come from outside yet, so a firewall may be in the way.

  protocol::Reach reach() const { return protocol::reach_of(link.server.host); }
  // A few words, such as "Works from anywhere".
  Sentence where_it_works() const;
  // Why a browser cannot open it. Empty if one can.
  Sentence why_no_page() const;
  // What to do next, in a sentence or two.
  Sentence guidance() const;
};

// `room` is its name, or an unlisted room's alias.
Invitation invitation_from_host(const Entrances& entrances, const std::string& room);
// A guest passes on the link or address that they came by, for the room that they are in now.
Invitation invitation_from_guest(protocol::Link followed, const client::SessionView& session);

}  // namespace pacman::gui
