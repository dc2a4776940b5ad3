#include "protocol/address.hpp"

#include <algorithm>

#include "os/ip_text.hpp"
#include "protocol/link.hpp"

namespace pacman::protocol {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

}  // namespace

Ip Ip::from_v4(const std::array<std::uint8_t, 4>& v4) {
  Ip ip;
  std::copy(v4.begin(), v4.end(), std::copy(v4_prefix.begin(), v4_prefix.end(), ip.bytes.begin()));
  return ip;
}

bool Ip::is_v4() const { return std::equal(v4_prefix.begin(), v4_prefix.end(), bytes.begin()); }

std::array<std::uint8_t, 4> Ip::v4() const { return {bytes[12], bytes[13], bytes[14], bytes[15]}; }

Ip Ip::subscriber() const {
  Ip network = *this;
  if (!is_v4()) std::fill(network.bytes.begin() + 8, network.bytes.end(), 0);
  return network;
}

std::optional<Ip> parse_ip(std::string_view text) {
  const std::string terminated(text);
  if (const auto v4 = os::parse_ipv4(terminated)) return Ip::from_v4(*v4);
  if (const auto v6 = os::parse_ipv6(terminated)) return Ip{*v6};
  return std::nullopt;
}

HostAndPort parse_host_and_port(std::string_view pasted) { return parse_link(pasted).server; }

std::string to_string(const Ip& ip) {
  return ip.is_v4() ? os::format_ip(ip.v4()) : os::format_ip(ip.bytes);
}

std::string to_string(const Address& address) {
  return to_string(HostAndPort{to_string(address.ip), address.port});
}

std::string to_string(const HostAndPort& where) {
  const bool v6 = where.host.find(':') != std::string::npos;
  return (v6 ? "[" + where.host + "]" : where.host) + ":" + std::to_string(where.port);
}

}  // namespace pacman::protocol
