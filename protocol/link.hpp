#pragma once

// The link that invites a friend. It opens the page in a browser, and the other programs take it
// wherever they take an address:
//
//     http://HOST:PORT/#room=NAME&key=FINGERPRINT&watch&tv&udp=PORT
//
// Every part after the # is optional. A browser sends none of them to the server or to a proxy.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/address.hpp"

namespace pacman::protocol {

// In bytes, with whatever was pasted around it.
inline constexpr std::size_t max_link_length = 4096;

// Where on the server's host a browser finds the game.
struct PageLocation {
  bool secure = false;  // By HTTPS.
  std::uint16_t port = default_port;
  std::string path = "/";  // Percent-encoded, as in the link.
  bool operator==(const PageLocation&) const = default;
};

struct Link {
  HostAndPort server;                // With its UDP port.
  std::optional<PageLocation> page;  // A plain address names none.
  std::string room;                  // Its name, or an unlisted room's alias. May be empty.
  std::string key;                   // The server's fingerprint. May be empty.
  bool watch = false;
  bool tv = false;  // The broadcast view.
  bool daily = false;
  std::uint32_t score = 0;  // The id of one whose replay is to be watched.
  bool operator==(const Link&) const = default;
};

// Reads a link or a plain address, however a chat program has dressed it. A link that names no
// port at all means the default one for UDP. Unknown parts are ignored. Throws InputError.
Link parse_link(std::string_view pasted);

// With no page, the link names the UDP port, and so still serves the other programs.
std::string to_string(const Link& link);

}  // namespace pacman::protocol
