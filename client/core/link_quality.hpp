#pragma once

#include "client/core/estimate.hpp"
#include "protocol/wire/channel.hpp"

namespace pacman::client {

// How the network is doing, and so how far from the server's clock ours should run.
class LinkQuality {
 public:
  void observe_round_trip(protocol::Duration sample) { round_trip_.add(sample); }
  void observe_loss(const protocol::ReplayWindow& window);
  void observe_late_turn();
  void pass_time(protocol::Duration elapsed);

  protocol::Duration round_trip() const { return round_trip_.typical(); }
  double loss() const { return loss_; }

  // How many times a turn must be sent for one copy to arrive, all but surely.
  int copies() const { return copies_; }
  // Ahead of the arriving snapshots: their way here, a turn's way back, and a margin.
  protocol::Duration prediction_lead() const;
  // Behind them, so that there is nearly always a later one to move towards.
  protocol::Duration interpolation_delay(protocol::Duration arrival_spread) const;

 private:
  Estimate round_trip_;
  double loss_ = 0;
  int copies_ = 4;
  protocol::Duration caution_{};  // For what the figures miss, such as loss on the way up alone.
};

}  // namespace pacman::client
