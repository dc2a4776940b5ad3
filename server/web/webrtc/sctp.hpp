#pragma once

// One SCTP association over packets that the caller carries, by usrsctp. Its messages go on stream
// 0, unordered and never repeated. Both ends connect at once, as WebRTC has it.

#include <memory>
#include <vector>

#include "protocol/time.hpp"
#include "server/web/backlog.hpp"

namespace pacman::server {

class SctpAssociation {
 public:
  static constexpr int port = 5000;

  // Runs the timers of every association in the process, after which any may have packets to take.
  static void run_timers(protocol::Time now);

  SctpAssociation();
  ~SctpAssociation();

  // Returns the messages that the packet completed. One that is longer than a datagram of the game
  // ends the association.
  std::vector<Packet> receive(protocol::Bytes packet);
  // While congestion control holds messages back, the newest are kept. False if one was dropped.
  bool send(protocol::Bytes message);
  std::vector<Packet> take_packets();

  bool is_open() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pacman::server
