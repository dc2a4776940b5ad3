#include "protocol/address.hpp"

#include <algorithm>
#include <charconv>

#include <pacman/input_error.hpp>

#include "os/ip_text.hpp"
#include "protocol/pasted_address.hpp"
#include "protocol/text.hpp"

namespace pacman::protocol {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t max_host_length = 253;

// Letters of other scripts are for the resolver to judge.
bool may_be_in_host(unsigned char letter) {
  return letter >= 0x80 || (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z') ||
         std::string_view(".-_:%").find(static_cast<char>(letter)) != std::string_view::npos;
}

std::uint16_t parse_port(std::string_view text) {
  std::uint16_t port = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, port);
  if (error != std::errc() || stop != end || port == 0) {
    throw InputError("the port \"" + printable(text, max_host_length) +
                     "\" is not a number from 1 to 65535");
  }
  return port;
}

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

HostAndPort parse_host_and_port(std::string_view pasted) {
  const std::string cleaned = clean_pasted_address(pasted);
  const std::string_view text = cleaned;
  std::string_view host = text;
  std::string_view rest;
  if (const std::size_t close = text.find(']'); text.starts_with('[') && close != text.npos) {
    host = text.substr(1, close - 1);
    rest = text.substr(close + 1);
  } else if (std::count(text.begin(), text.end(), ':') == 1) {
    host = text.substr(0, text.find(':'));
    rest = text.substr(host.size());
  }

  const bool broken_v6 = host.find(':') != host.npos && !parse_ip(host.substr(0, host.find('%')));
  if (host.empty() || host.size() > max_host_length || broken_v6 ||
      !std::all_of(host.begin(), host.end(), may_be_in_host) || !(rest.empty() || rest[0] == ':')) {
    throw InputError("\"" + printable(text.empty() ? pasted : text, max_host_length) +
                     "\" is not an address such as host, host:port or [v6]:port");
  }
  return {std::string(host), rest.empty() ? default_port : parse_port(rest.substr(1))};
}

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
