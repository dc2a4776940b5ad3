#include "protocol/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <charconv>

#include <pacman/input_error.hpp>

namespace pacman::protocol {
namespace {

constexpr std::array<std::uint8_t, 12> v4_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t max_host_length = 253;

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::uint16_t parse_port(std::string_view text) {
  std::uint16_t port = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, port);
  if (error != std::errc() || stop != end || port == 0) {
    throw InputError("the port \"" + std::string(text) + "\" is not a number from 1 to 65535");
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
  std::array<std::uint8_t, 4> v4{};
  if (inet_pton(AF_INET, terminated.c_str(), v4.data()) == 1) return Ip::from_v4(v4);
  Ip ip;
  if (inet_pton(AF_INET6, terminated.c_str(), ip.bytes.data()) == 1) return ip;
  return std::nullopt;
}

HostAndPort parse_host_and_port(std::string_view text) {
  text = trimmed(text);
  std::string_view host = text;
  std::string_view rest;
  if (const std::size_t close = text.find(']'); text.starts_with('[') && close != text.npos) {
    host = text.substr(1, close - 1);
    rest = text.substr(close + 1);
  } else if (std::count(text.begin(), text.end(), ':') == 1) {
    host = text.substr(0, text.find(':'));
    rest = text.substr(host.size());
  }

  const auto is_stray = [](unsigned char letter) {
    return letter <= ' ' || letter == 0x7F || letter == '[' || letter == ']' || letter == '/';
  };
  const bool broken_v6 = host.find(':') != host.npos && !parse_ip(host.substr(0, host.find('%')));
  if (host.empty() || host.size() > max_host_length || broken_v6 ||
      std::any_of(host.begin(), host.end(), is_stray) || !(rest.empty() || rest[0] == ':')) {
    throw InputError("\"" + std::string(text.substr(0, max_host_length)) +
                     "\" is not an address such as host, host:port or [v6]:port");
  }
  return {std::string(host), rest.empty() ? default_port : parse_port(rest.substr(1))};
}

std::string to_string(const Ip& ip) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (ip.is_v4()) return inet_ntop(AF_INET, ip.v4().data(), text.data(), text.size());
  return inet_ntop(AF_INET6, ip.bytes.data(), text.data(), text.size());
}

std::string to_string(const Address& address) {
  return to_string(HostAndPort{to_string(address.ip), address.port});
}

std::string to_string(const HostAndPort& where) {
  const bool v6 = where.host.find(':') != std::string::npos;
  return (v6 ? "[" + where.host + "]" : where.host) + ":" + std::to_string(where.port);
}

}  // namespace pacman::protocol
