#include "client/gui/invite/invitation.hpp"

namespace pacman::gui {

std::string Invitation::where_it_works() const {
  if (opening) return "Asking the router…";
  if (reach() == protocol::Reach::this_machine) return "Works on this computer only";
  return reach() == protocol::Reach::anywhere ? "Works from anywhere"
                                              : "Works on this network only";
}

std::string Invitation::why_no_page() const {
  if (link.page) return "";
  return hosting ? "Friends paste it under Join. To let browsers and phones in, run scripts/web, "
                   "then scripts/play again."
                 : "Friends paste it under Join. This server has no page for browsers.";
}

Invitation invitation_from_host(const Entrances& entrances, const std::string& room) {
  Invitation invitation{.link = entrances.internet.value_or(entrances.nearby),
                        .hosting = true,
                        .opening = entrances.opening,
                        .advice = entrances.advice};
  invitation.link.room = room;
  if (entrances.internet) invitation.nearby.emplace(entrances.nearby).room = room;
  return invitation;
}

Invitation invitation_from_guest(protocol::Link followed, const client::SessionView& session) {
  followed.room = session.room != nullptr ? session.room->info.summary.name : "";
  followed.key = session.fingerprint;
  followed.watch = false;
  return {.link = std::move(followed)};
}

}  // namespace pacman::gui
