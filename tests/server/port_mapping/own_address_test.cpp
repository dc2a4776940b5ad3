#include "server/port_mapping/own_address.hpp"

#include <gmock/gmock.h>

namespace pacman::server {
namespace {

using Kind = os::InterfaceKind;
using V4 = os::Ipv4Bytes;

const os::InterfaceAddress wifi{V4{192, 168, 1, 7}, V4{192, 168, 1, 255}, Kind::ordinary, 600};
const os::InterfaceAddress containers{V4{172, 17, 0, 1}, V4{172, 17, 255, 255}, Kind::bridge};
const os::InterfaceAddress vpn{V4{10, 8, 0, 2}, {}, Kind::tunnel, 50};

std::string given_to_friends(const std::vector<os::InterfaceAddress>& own) {
  const auto ip = address_for_friends(own);
  return ip ? to_string(*ip) : "none";
}

TEST(AddressForFriends, IsNeitherABridgesNorAVpnsWhileThereIsAnother) {
  EXPECT_EQ(given_to_friends({containers, vpn, wifi}), "192.168.1.7");
  EXPECT_EQ(given_to_friends({containers, vpn, {V4{10, 9, 0, 1}}}), "10.9.0.1");
  EXPECT_EQ(given_to_friends({containers, vpn}), "10.8.0.2");
  EXPECT_EQ(given_to_friends({}), "none");
}

TEST(AddressForFriends, IsOnTheNetworkOfTheRouterInUse) {
  const os::InterfaceAddress cable{V4{192, 168, 2, 9}, {}, Kind::ordinary, 100};
  const os::InterfaceAddress bridged_cable{V4{192, 168, 3, 9}, {}, Kind::bridge, 0};
  EXPECT_EQ(given_to_friends({{V4{169, 254, 3, 4}}, {V4{10, 9, 0, 1}}, wifi}), "192.168.1.7");
  EXPECT_EQ(given_to_friends({wifi, cable}), "192.168.2.9");
  EXPECT_EQ(given_to_friends({containers, {V4{10, 9, 0, 1}}, bridged_cable}), "192.168.3.9");
}

TEST(AddressForFriends, IsIpv4WhereTheNetworkHasBoth) {
  const os::InterfaceAddress v6{os::Ipv6Bytes{0xfd}, {}, Kind::ordinary, 600};
  EXPECT_EQ(given_to_friends({v6, wifi}), "192.168.1.7");
  EXPECT_EQ(given_to_friends({containers, v6}), "fd00::");
}

}  // namespace
}  // namespace pacman::server
