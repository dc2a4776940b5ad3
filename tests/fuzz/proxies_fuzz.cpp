// The setting that names proxies, and the header in which they name a browser.

#include <cstdlib>

#include <pacman/input_error.hpp>

#include "server/web/proxies.hpp"

using namespace pacman;

// Only a proxy is believed, and nothing that a browser wrote before a proxy's entry counts.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(reinterpret_cast<const char*>(data), size);
  const auto proxies = server::parse_ip_ranges("10.0.0.0/8");
  const auto proxy = protocol::Ip::from_v4({10, 0, 0, 1});
  const auto browser = protocol::Ip::from_v4({192, 0, 2, 7});
  server::browser_ip(proxies, proxy, text);
  if (server::browser_ip(proxies, browser, text) != browser) std::abort();
  if (server::browser_ip(proxies, proxy, text + ", 192.0.2.7") != browser) std::abort();
  try {
    for (const server::IpRange& range : server::parse_ip_ranges(text)) {
      if (range.prefix_bits < 0 || range.prefix_bits > 128) std::abort();
    }
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}
