#pragma once

// Limits on how often something may happen, in all or for each address.

#include <algorithm>
#include <vector>

#include "protocol/crypto.hpp"
#include "protocol/time.hpp"
#include "server/core/transport.hpp"

namespace pacman::server {

struct Rate {
  protocol::Duration interval;
  int burst = 1;
};

// Lets a burst through at once, and after that one for each interval.
class TokenBucket {
 public:
  bool has_room(const Rate& rate, protocol::Time now) const {
    return spent_until_ <= now + rate.interval * (rate.burst - 1);
  }

  bool take(const Rate& rate, protocol::Time now) {
    if (!has_room(rate, now)) return false;
    spent_until_ = std::max(spent_until_, now) + rate.interval;
    return true;
  }

 private:
  protocol::Time spent_until_ = protocol::Time::min();
};

// A rate for each address, with nothing kept for any one: they share a fixed table by a secret
// hash. A peer in this process has no limit.
class AddressLimit {
 public:
  explicit AddressLimit(const Rate& rate) : rate_(rate) {}

  bool has_room(const Path& path, protocol::Time now) {
    const auto ip = path.subscriber();
    return !ip || share(*ip).has_room(rate_, now);
  }

  bool take(const Path& path, protocol::Time now) {
    const auto ip = path.subscriber();
    return !ip || share(*ip).take(rate_, now);
  }

 private:
  TokenBucket& share(const protocol::Ip& ip) {
    return shares_[protocol::short_hash(key_, ip.bytes) % shares_.size()];
  }

  Rate rate_;
  protocol::Token key_ = protocol::random_value<protocol::Token>();
  std::vector<TokenBucket> shares_ = std::vector<TokenBucket>(4096);
};

}  // namespace pacman::server
