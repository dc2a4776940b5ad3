#include "protocol/address.hpp"

#include <algorithm>

#include "os/ip_text.hpp"
#include "protocol/link.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

}  // namespace

Ip Ip::from_v4(const std::array<std::uint8_t, 4>& v4) {
  Ip ip;
  std::copy(v4.begin(), v4.end(), std::copy(v4_prefix.begin(), v4_prefix.end(), ip.bytes.begin()));
  return ip;
}

Ip Ip::from(const std::variant<os::Ipv4Bytes, os::Ipv6Bytes>& ip) {
  const auto* v4 = std::get_if<os::Ipv4Bytes>(&ip);
  return v4 != nullptr ? from_v4(*v4) : Ip{std::get<os::Ipv6Bytes>(ip)};
}

bool Ip::is_v4() const { return std::equal(v4_prefix.begin(), v4_prefix.end(), bytes.begin()); }

std::array<std::uint8_t, 4> Ip::v4() const { return {bytes[12], bytes[13], bytes[14], bytes[15]}; }

Ip Ip::subscriber() const {
  Ip network = *this;
  if (!is_v4()) std::fill(network.bytes.begin() + 8, network.bytes.end(), 0);
  return network;
}

Reach reach_of(const Ip& ip) {
  if (!ip.is_v4()) {
    if (ip.subscriber() == Ip{}) return Reach::this_machine;
    return ip.bytes[0] >= 0xFC ? Reach::this_network : Reach::anywhere;
  }
  const auto [first, second, third, fourth] = ip.v4();
  if (first == 0 || first == 127) return Reach::this_machine;
  // RFC 1918, and the addresses that machines give themselves.
  if (first == 10 || (first == 172 && second >= 16 && second < 32) ||
      (first == 192 && second == 168) || (first == 169 && second == 254)) {
    return Reach::this_network;
  }
  // RFC 6598, and DS-Lite's own.
  if ((first == 100 && second >= 64 && second < 128) || (first == 192 && second == 0 && third == 0))
    return Reach::this_provider;
  return Reach::anywhere;
}

Reach reach_of(std::string_view host) {
  if (const auto ip = parse_ip(host.substr(0, host.find('%')))) return reach_of(*ip);
  const std::string name = "." + comparable_name(host);
  if (name.ends_with(".localhost")) return Reach::this_machine;
  for (const char* ending : {".local", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box"}) {
    if (name.ends_with(ending)) return Reach::this_network;
  }
  return host.find('.') == host.npos ? Reach::this_network : Reach::anywhere;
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
