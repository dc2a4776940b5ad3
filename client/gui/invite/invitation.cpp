#include "client/gui/invite/invitation.hpp"

namespace pacman::gui {
namespace {

std::optional<protocol::PageLocation> page_beside(const protocol::Link& followed,
                                                  const protocol::Welcome& server) {
  if (server.web_port == 0) return std::nullopt;
  if (followed.page) return followed.page;
  // Ports that have one number are most likely forwarded under one number too.
  const bool alike = server.web_port == server.udp_port;
  return protocol::PageLocation{.port = alike ? followed.server.port : server.web_port};
}

}  // namespace

Sentence Invitation::where_it_works() const {
  if (opening) return tr("Asking the router…");
  if (reach() == protocol::Reach::this_machine) return tr("Works on this computer only");
  if (reach() != protocol::Reach::anywhere) return tr("Works on this network only");
  if (!untried) return tr("Works from anywhere");
  return nearby ? tr("Your router lets friends in") : tr("Not yet tried from outside");
}

Sentence Invitation::why_no_page() const {
  if (link.page) return {};
  return hosting ? tr("Friends paste it under Join. To let browsers and phones in, unpack the "
                      "whole folder, or in the source run scripts/web.")
                 : tr("Friends paste it under Join. This server has no page for browsers.");
}

Sentence Invitation::guidance() const {
  if (!advice.empty()) return advice;
  const bool is_open = nearby || reach() == protocol::Reach::anywhere;
  if (is_open && untried)
    return tr(
        "Anyone who has the link can come in. If friends cannot, allow this game in your "
        "firewall.");
  if (is_open) return tr("Send the link, and a friend can join at once.");
  if (hosting) return tr("For friends elsewhere, ask your router to let the internet in.");
  return tr(
      "For friends elsewhere, the host can open the game to the internet, or you can all meet "
      "in an unlisted room on any public server.");
}

Invitation invitation_from_host(const Entrances& entrances, const std::string& room) {
  Invitation invitation{.link = entrances.internet.value_or(entrances.nearby),
                        .hosting = true,
                        .opening = entrances.opening,
                        .advice = entrances.advice,
                        .needs_lasting = entrances.needs_lasting,
                        .untried = !entrances.was_reached};
  invitation.link.room = room;
  if (entrances.internet) invitation.nearby.emplace(entrances.nearby).room = room;
  return invitation;
}

Invitation invitation_from_guest(protocol::Link followed, const client::SessionView& session) {
  followed.page = page_beside(followed, session.server);
  followed.room = session.room != nullptr ? session.room->way_in() : "";
  followed.key = session.fingerprint;
  followed.watch = followed.tv = false;
  return {.link = std::move(followed)};
}

}  // namespace pacman::gui
