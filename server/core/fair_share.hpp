#pragma once

// How many of something each address holds, so that when it runs out, whoever holds most can give
// way. No address is limited until then, since a class or a proxy is one address.

#include <algorithm>
#include <map>
#include <optional>

#include "protocol/address.hpp"

namespace pacman::server {

class Holdings {
 public:
  // The server's own host has no address, and never gives way.
  using Holder = std::optional<protocol::Ip>;

  void add(const Holder& holder) {
    if (holder) ++counts_[*holder];
  }
  void remove(const Holder& holder) {
    if (holder && --counts_[*holder] == 0) counts_.erase(*holder);
  }

  int held_by(const Holder& holder) const {
    const auto count = holder ? counts_.find(*holder) : counts_.end();
    return count != counts_.end() ? count->second : 0;
  }
  Holder holder_of_most() const {
    const auto most = std::ranges::max_element(counts_, {}, &decltype(counts_)::value_type::second);
    return most != counts_.end() ? Holder(most->first) : std::nullopt;
  }
  // Whether `holder` would still have as many as `asker` after giving one up.
  bool must_give_way(const Holder& holder, const Holder& asker) const {
    return held_by(holder) > held_by(asker) + 1;
  }

 private:
  std::map<protocol::Ip, int> counts_;
};

}  // namespace pacman::server
