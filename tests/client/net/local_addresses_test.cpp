#include "client/net/local_addresses.hpp"

#include <gmock/gmock.h>

namespace pacman::client {
namespace {

using Kind = os::InterfaceKind;
using V4 = os::Ipv4Bytes;

const os::InterfaceAddress wifi{V4{192, 168, 1, 7}, V4{192, 168, 1, 255}, Kind::ordinary, 600};

TEST(LanSearch, AsksEachNetworkAndEachAddressOfThisMachine) {
  std::vector<std::string> asked;
  for (const auto& address : lan_search_addresses({wifi})) asked.push_back(to_string(address));
  EXPECT_THAT(asked, testing::IsSupersetOf({"192.168.1.255:19800", "192.168.1.255:19803",
                                            "192.168.1.7:19800", "127.0.0.1:19800"}));
}

}  // namespace
}  // namespace pacman::client
