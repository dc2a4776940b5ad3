#pragma once

// A table with an entry for each address.

#include <map>
#include <tuple>

#include "protocol/address.hpp"

namespace pacman::server {

struct AddressOrder {
  bool operator()(const protocol::Address& one, const protocol::Address& other) const {
    return std::tie(one.port, one.ip, one.scope) < std::tie(other.port, other.ip, other.scope);
  }
};

// A tree, since strangers choose the keys and could make those of a hash table collide.
template <typename Value>
using AddressMap = std::map<protocol::Address, Value, AddressOrder>;

}  // namespace pacman::server
