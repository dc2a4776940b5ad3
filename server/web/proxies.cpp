#include "server/web/proxies.hpp"

#include <algorithm>
#include <charconv>
#include <optional>
#include <pacman/input_error.hpp>
#include <string>

namespace pacman::server {
namespace {

using protocol::Ip;

std::vector<std::string_view> items_of(std::string_view list) {
  constexpr std::string_view separators = ", \t";
  std::vector<std::string_view> items;
  for (std::size_t start = list.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = list.find_first_of(separators, start);
    items.push_back(list.substr(start, end - start));
    start = list.find_first_not_of(separators, end);
  }
  return items;
}

std::optional<IpRange> parse_range(std::string_view text) {
  const std::size_t slash = text.find('/');
  const auto ip = protocol::parse_ip(text.substr(0, slash));
  if (!ip) return std::nullopt;
  if (slash == std::string_view::npos) return IpRange{*ip};

  const int width = text.find(':') == std::string_view::npos ? 32 : 128;
  const char* const end = text.data() + text.size();
  int bits = 0;
  const auto [stop, error] = std::from_chars(text.data() + slash + 1, end, bits);
  if (error != std::errc() || stop != end || bits < 0 || bits > width) return std::nullopt;
  return IpRange{*ip, 128 - width + bits};
}

// Some proxies add the port: "192.0.2.1:4711" or "[2001:db8::1]:4711".
std::optional<Ip> parse_hop(std::string_view text) {
  if (text.starts_with('[')) return protocol::parse_ip(text.substr(1, text.find(']') - 1));
  if (const auto ip = protocol::parse_ip(text)) return ip;
  return protocol::parse_ip(text.substr(0, text.find(':')));
}

}  // namespace

bool IpRange::contains(const Ip& ip) const {
  for (int bit = 0; bit < prefix_bits; ++bit) {
    if (((ip.bytes[bit / 8] ^ first.bytes[bit / 8]) & (0x80 >> (bit % 8))) != 0) return false;
  }
  return true;
}

std::vector<IpRange> parse_ip_ranges(std::string_view text) {
  std::vector<IpRange> ranges;
  for (const std::string_view item : items_of(text)) {
    const auto range = parse_range(item);
    if (!range) {
      throw InputError("\"" + std::string(item) +
                       "\" is not an IP address or a range such as 10.0.0.0/8");
    }
    ranges.push_back(*range);
  }
  return ranges;
}

bool is_proxy(const std::vector<IpRange>& proxies, const Ip& ip) {
  return std::ranges::any_of(proxies, [&](const IpRange& range) { return range.contains(ip); });
}

Ip browser_ip(const std::vector<IpRange>& proxies, const Ip& peer, std::string_view forwarded_for) {
  Ip sender = peer;
  for (auto hops = items_of(forwarded_for); !hops.empty() && is_proxy(proxies, sender);
       hops.pop_back()) {
    const auto hop = parse_hop(hops.back());
    if (!hop) break;
    sender = *hop;
  }
  return sender;
}

}  // namespace pacman::server
