#pragma once

// Whose word is taken for a browser's address.

#include <string_view>
#include <vector>

#include "protocol/address.hpp"

namespace pacman::server {

struct IpRange {
  protocol::Ip first;
  int prefix_bits = 128;  // Of the 16-byte form.

  bool contains(const protocol::Ip& ip) const;
};

// Reads addresses and ranges with commas or spaces between: "::1, 10.0.0.0/8". Throws InputError.
std::vector<IpRange> parse_ip_ranges(std::string_view text);

bool is_proxy(const std::vector<IpRange>& proxies, const protocol::Ip& ip);

// Each proxy appends the address that it heard from to X-Forwarded-For, and a browser may have
// written anything before that. So the browser is the last in the chain that is not a proxy.
protocol::Ip browser_ip(const std::vector<IpRange>& proxies, const protocol::Ip& peer,
                        std::string_view forwarded_for);

}  // namespace pacman::server
