#include "os/ip_text.hpp"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

namespace pacman::os {
namespace {

template <typename Bytes>
std::optional<Bytes> ip_from_text(int family, const std::string& text) {
  Bytes bytes{};
  if (inet_pton(family, text.c_str(), bytes.data()) != 1) return std::nullopt;
  return bytes;
}

std::string ip_to_text(int family, const std::uint8_t* bytes) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, bytes, text.data(), text.size());
}

}  // namespace

std::optional<Ipv4Bytes> parse_ipv4(const std::string& text) {
  return ip_from_text<Ipv4Bytes>(AF_INET, text);
}

std::optional<Ipv6Bytes> parse_ipv6(const std::string& text) {
  return ip_from_text<Ipv6Bytes>(AF_INET6, text);
}

std::string format_ip(const Ipv4Bytes& bytes) { return ip_to_text(AF_INET, bytes.data()); }
std::string format_ip(const Ipv6Bytes& bytes) { return ip_to_text(AF_INET6, bytes.data()); }

}  // namespace pacman::os
