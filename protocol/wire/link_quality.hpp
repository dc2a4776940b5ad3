#pragma once

// How one connection's network is doing, and what follows from that. Each end keeps its own, from
// its own measurements, so that neither has to believe the other.

#include "protocol/wire/cipher.hpp"
#include "protocol/wire/estimate.hpp"

namespace pacman::protocol {

// A client speaks at least this often, and so does a server to one that gets whole snapshots.
inline constexpr int ticks_per_heartbeat = 6;

// A longer one is a stale echo, and no measure of the link.
inline constexpr std::chrono::seconds max_round_trip(10);

class LinkQuality {
 public:
  void observe_round_trip(Duration sample) { round_trip_.add(sample); }
  void observe_loss(const ReplayWindow& window);

  bool is_measured() const { return round_trip_.is_known(); }
  Duration round_trip() const { return round_trip_.typical(); }
  double loss() const { return loss_; }

  // How many times a turn must be sent for one copy to arrive, all but surely.
  int copies() const { return copies_; }
  // How much longer than usual a turn may take, through jitter and those repeats.
  Duration margin() const;
  // A silence that loss and jitter do not explain.
  Duration dropout() const;

 private:
  Estimate round_trip_;
  double loss_ = 0;
  int copies_ = 4;
};

}  // namespace pacman::protocol
