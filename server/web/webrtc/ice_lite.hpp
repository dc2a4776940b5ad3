#pragma once

// The whole of an ICE-lite agent's duty (RFC 8445): to answer the connectivity checks of those who
// know a password. libnice reads and writes the STUN.

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/address.hpp"
#include "server/web/backlog.hpp"

namespace pacman::server {

struct IceCheck {
  std::string own_fragment;  // The two halves of its user name.
  std::string peer_fragment;
  Packet response;
};

// Gives the password for one of our user name fragments, or an empty one.
using IcePasswords = std::function<std::string(std::string_view own_fragment)>;

// Nothing unless it is a binding request that was signed with the right password.
std::optional<IceCheck> answer_ice_check(protocol::Bytes request, const protocol::Address& from,
                                         const IcePasswords& passwords);

}  // namespace pacman::server
