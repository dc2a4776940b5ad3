#pragma once

// IP addresses to and from their usual text, as the system's resolver reads and writes them.

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace pacman::os {

using Ipv4Bytes = std::array<std::uint8_t, 4>;
using Ipv6Bytes = std::array<std::uint8_t, 16>;

std::optional<Ipv4Bytes> parse_ipv4(const std::string& text);
std::optional<Ipv6Bytes> parse_ipv6(const std::string& text);
std::string format_ip(const Ipv4Bytes& bytes);
std::string format_ip(const Ipv6Bytes& bytes);

}  // namespace pacman::os
