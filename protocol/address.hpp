#pragma once

// Where a server or a client is: as numbers, and as people write it.

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace pacman::protocol {

inline constexpr std::uint16_t default_port = 19800;
// A search of the local network asks this many ports, from the default one up.
inline constexpr int discovery_ports = 4;

// IPv4 is held as ::ffff:a.b.c.d, so that one peer has one form on any socket.
struct Ip {
  std::array<std::uint8_t, 16> bytes{};

  static Ip from_v4(const std::array<std::uint8_t, 4>& v4);
  static Ip from(const std::variant<std::array<std::uint8_t, 4>, std::array<std::uint8_t, 16>>& ip);
  bool is_v4() const;
  std::array<std::uint8_t, 4> v4() const;
  // What limits and bans apply to: an IPv4 address, or the /64 that one IPv6 customer is given.
  Ip subscriber() const;
  auto operator<=>(const Ip&) const = default;
};

struct Address {
  Ip ip;
  std::uint16_t port = 0;
  std::uint32_t scope = 0;  // The interface of a link-local IPv6 address.
  bool operator==(const Address&) const = default;
};

struct HostAndPort {
  std::string host;
  std::uint16_t port = default_port;
  bool operator==(const HostAndPort&) const = default;
};

// From where an address leads to the machine that has it.
enum class Reach : std::uint8_t {
  this_machine,
  this_network,
  this_provider,  // Behind a carrier-grade NAT. Some VPNs use the same addresses.
  anywhere,
};

Reach reach_of(const Ip& ip);
// A name is judged by its ending, and is not looked up.
Reach reach_of(std::string_view host);

std::optional<Ip> parse_ip(std::string_view text);
// Reads "host", "host:port", "[v6]:port" or a bare IPv6 address, however a chat program or a
// keyboard has dressed it, or where a link leads over UDP. Throws InputError.
HostAndPort parse_host_and_port(std::string_view pasted);

std::string to_string(const Ip& ip);
std::string to_string(const Address& address);
std::string to_string(const HostAndPort& where);

}  // namespace pacman::protocol
