#include "server/port_mapping/port_status.hpp"

namespace pacman::server {

std::string advice_for(PortTrouble trouble, const Ports& ports) {
  std::string named = "UDP port " + std::to_string(ports.udp);
  if (ports.web) named += " and TCP port " + std::to_string(*ports.web);
  const std::string elsewhere = "meet in an unlisted room on any public server.";

  switch (trouble) {
    case PortTrouble::no_router:
      return "No router answered. Turn on UPnP in its settings, or forward " + named +
             " there, or " + elsewhere;
    case PortTrouble::no_outside_address:
      return "Your router has no public address: it is offline, or behind another router or a "
             "provider that shares one. Instead, " +
             elsewhere;
    case PortTrouble::unanswered:
    case PortTrouble::refused:
      return "Your router would not open the port. Allow this computer to use UPnP in its "
             "settings, or forward " +
             named + " there, or " + elsewhere;
    case PortTrouble::only_permanent:
      return "Your router would keep the port open for ever. Forward " + named +
             " in its settings yourself, or " + elsewhere;
    case PortTrouble::second_router:
      return "Your router is behind a second one, which may be your provider's. Forward " + named +
             " on both, or " + elsewhere;
    case PortTrouble::shared_address: break;
  }
  return "Your provider shares one address among many homes, so no port can be opened. Instead, " +
         elsewhere;
}

}  // namespace pacman::server
