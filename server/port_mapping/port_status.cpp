#include "server/port_mapping/port_status.hpp"

namespace pacman::server {

Sentence advice_for(PortTrouble trouble, const Ports& ports) {
  const Sentence named = ports.web ? tr("UDP port {udp} and TCP port {tcp}", ports.udp, *ports.web)
                                   : tr("UDP port {udp}", ports.udp);
  switch (trouble) {
    case PortTrouble::no_router:
      return tr(
          "No router answered. Turn on UPnP in its settings, or forward {ports} there, or meet in "
          "an unlisted room on any public server.",
          named);
    case PortTrouble::no_outside_address:
      return tr(
          "Your router has no public address: it is offline, or behind another router or a "
          "provider that shares one. Instead, meet in an unlisted room on any public server.");
    case PortTrouble::unanswered:
    case PortTrouble::refused:
      return tr(
          "Your router would not open the port. Allow this computer to use UPnP in its settings, "
          "or forward {ports} there, or meet in an unlisted room on any public server.",
          named);
    case PortTrouble::only_permanent:
      return tr(
          "Your router would keep the port open for ever. Forward {ports} in its settings "
          "yourself, or meet in an unlisted room on any public server.",
          named);
    case PortTrouble::second_router:
      return tr(
          "Your router is behind a second one, which may be your provider's. Forward {ports} on "
          "both, or meet in an unlisted room on any public server.",
          named);
    case PortTrouble::shared_address: break;
  }
  return tr(
      "Your provider shares one address among many homes, so no port can be opened. Instead, meet "
      "in an unlisted room on any public server.");
}

}  // namespace pacman::server
