#pragma once

// Tells when the reader of a WebSocket has fallen behind. The buffers of two kernels and a proxy
// can hold a minute of play before any write blocks, but a ping waits behind all of it, so a late
// pong shows a backlog wherever it is.

#include <algorithm>
#include <optional>

#include "protocol/time.hpp"

namespace pacman::server {

class ReaderPace {
 public:
  static constexpr std::chrono::milliseconds ping_interval{250};
  // Beyond the quickest pong so far. TCP needs about this long to mend a loss on a long path.
  static constexpr std::chrono::milliseconds patience{500};

  bool wants_ping(protocol::Time now) const { return !awaited_ && now - pinged_ >= ping_interval; }

  void on_ping(protocol::Time now) {
    pinged_ = now;
    awaited_ = true;
  }

  void on_pong(protocol::Time now) {
    if (!awaited_) return;
    awaited_ = false;
    quickest_ = std::min(quickest_.value_or(protocol::Duration::max()), now - pinged_);
  }

  bool is_behind(protocol::Time now) const {
    return awaited_ && quickest_ && now - pinged_ > *quickest_ + patience;
  }

 private:
  protocol::Time pinged_;
  bool awaited_ = false;
  std::optional<protocol::Duration> quickest_;
};

}  // namespace pacman::server
