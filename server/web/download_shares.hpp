#pragma once

// Keeps one address from filling the server's link with downloads of the page.

#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>

#include "protocol/address.hpp"
#include "server/web/limits.hpp"

namespace pacman::server {

class DownloadShares {
 public:
  enum class Verdict : std::uint8_t { granted, first_refusal, refused };

  explicit DownloadShares(const Rate& rate) : rate_(rate) {}

  Verdict take(const protocol::Ip& ip, std::size_t bytes, protocol::Time now) {
    if (shares_.size() >= next_sweep_) {
      std::erase_if(shares_, [now](const auto& each) { return each.second.spent_until <= now; });
      next_sweep_ = 2 * shares_.size() + 1024;
    }
    Share& share = shares_[ip.subscriber()];
    if (share.spent_until <= now) share = {now};
    if (share.spent_until >= now + rate_.interval * rate_.burst)
      return std::exchange(share.was_refused, true) ? Verdict::refused : Verdict::first_refusal;
    share.spent_until += rate_.interval * static_cast<std::int64_t>(bytes) /
                         static_cast<std::int64_t>(GatewayLimits::download_step_bytes);
    return Verdict::granted;
  }

 private:
  struct Share {
    protocol::Time spent_until;
    bool was_refused = false;
  };

  Rate rate_;
  std::map<protocol::Ip, Share> shares_;
  std::size_t next_sweep_ = 0;
};

}  // namespace pacman::server
