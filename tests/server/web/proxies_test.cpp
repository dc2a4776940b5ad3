#include "server/web/proxies.hpp"

#include <gmock/gmock.h>

#include <pacman/input_error.hpp>

#include "tests/support/error_of.hpp"

namespace pacman::server {
namespace {

std::string seen_as(const char* proxies, const char* peer, const char* forwarded_for) {
  const protocol::Ip ip = protocol::parse_ip(peer).value_or(protocol::Ip{});
  return to_string(browser_ip(parse_ip_ranges(proxies), ip, forwarded_for));
}

TEST(Proxies, AreBelievedOnlyIfTheHostNamedThem) {
  EXPECT_EQ(seen_as("", "127.0.0.1", "192.0.2.1"), "127.0.0.1");
  EXPECT_EQ(seen_as("10.0.0.0/8", "11.0.0.1", "192.0.2.1"), "11.0.0.1");
  EXPECT_EQ(seen_as("::1, 10.0.0.0/8", "10.9.9.9", "192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(seen_as("fd00::/7", "fc00::1", "2001:db8::1"), "2001:db8::1");
  EXPECT_EQ(seen_as("0.0.0.0/0", "2001:db8::1", "192.0.2.1"), "2001:db8::1");
}

TEST(Proxies, DoNotVouchForWhatTheBrowserWrote) {
  EXPECT_EQ(seen_as("10.0.0.0/8", "10.0.0.1", "198.51.100.9, 192.0.2.1"), "192.0.2.1");
  EXPECT_EQ(seen_as("10.0.0.0/8", "10.0.0.1", "10.0.0.7, 192.0.2.1,10.0.0.2"), "192.0.2.1");
  EXPECT_EQ(seen_as("10.0.0.0/8", "10.0.0.1", "192.0.2.1, unknown"), "10.0.0.1");
  EXPECT_EQ(seen_as("10.0.0.0/8", "10.0.0.1", ""), "10.0.0.1");
}

TEST(Proxies, MayAddAPort) {
  EXPECT_EQ(seen_as("::1", "::1", "192.0.2.1:4711"), "192.0.2.1");
  EXPECT_EQ(seen_as("::1", "::1", "[2001:db8::1]:4711"), "2001:db8::1");
}

TEST(Proxies, ABadEntryIsNamed) {
  for (const std::string bad : {"nginx", "10.0.0.0/33", "::/129", "10.0.0.0/", "10.0.0.0/-1"}) {
    EXPECT_THAT(test::error_of<InputError>([&] { parse_ip_ranges("::1," + bad); }),
                testing::HasSubstr('"' + bad + '"'));
  }
}

}  // namespace
}  // namespace pacman::server
