#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "protocol/wire/datagram.hpp"
#include "server/core/outbox.hpp"

namespace pacman::server {

// Moves many datagrams in each system call, and answers from the address that was dialled. Asio
// wraps neither, so this works on the handle of a bound UDP socket, which it does not own.
class BatchSocket : public Outbox {
 public:
  static constexpr std::size_t batch_size = 64;

  struct Arrival {
    Path path;
    protocol::Bytes datagram;  // Valid until the next `receive`.
  };

  explicit BatchSocket(int handle);

  const protocol::Address& address() const { return address_; }

  // How many arrived, up to a batch. Never blocks.
  std::size_t receive();
  Arrival arrival(std::size_t index);

  // Queues the datagram; a full queue is flushed.
  void send(const Path& path, protocol::Bytes datagram) override;
  // Never blocks. What the system will not take is lost, as it could be further on.
  void flush();

 private:
  struct Slot {
    sockaddr_in6 peer;
    iovec piece;
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo)) +
                                                  CMSG_SPACE(sizeof(in_pktinfo))> control;
    // One byte more than is allowed, so that an oversized datagram is seen to be so.
    std::array<std::uint8_t, protocol::max_datagram_bytes + 1> bytes;
  };

  struct Batch {
    Batch();
    std::vector<Slot> slots;
    std::vector<mmsghdr> headers;
    std::size_t used = 0;
  };

  int handle_;
  protocol::Address address_;
  bool is_v6_ = false;
  bool is_wildcard_ = false;
  Batch incoming_;
  Batch outgoing_;
};

}  // namespace pacman::server
