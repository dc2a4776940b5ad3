#pragma once

// The reliable, ordered channel of a connection. It carries whole messages over datagrams that may
// be lost, repeated or reordered, and has no socket or clock of its own.
//
// Each message follows its length, in four bytes. That stream is cut into numbered segments, which
// are repeated until they are acknowledged. Turns and snapshots go beside the channel, not through
// it, so it could delay them only by filling a slow link's queue. It therefore keeps few segments
// in flight, and fewer when the round trip grows.

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "protocol/crypto.hpp"
#include "protocol/time.hpp"
#include "protocol/wire/estimate.hpp"

namespace pacman::protocol {

// A message that is encoded once, however many it is sent to.
using SharedBytes = std::shared_ptr<const std::vector<std::uint8_t>>;

inline SharedBytes share(std::vector<std::uint8_t> bytes) {
  return std::make_shared<const std::vector<std::uint8_t>>(std::move(bytes));
}

class Channel {
 public:
  static constexpr std::size_t segment_bytes = 1024;

  struct Packet {
    std::uint32_t expected = 0;         // Every segment numbered before this has arrived,
    std::uint64_t received_after = 0;   // and bit i says whether `expected` + i has.
    std::optional<std::uint32_t> echo;  // The stamp of one that has only just arrived.
    std::uint32_t number = 0;
    std::uint32_t stamp = 0;
    Bytes bytes;  // Empty in a bare acknowledgement.
  };

  explicit Channel(std::size_t largest_incoming) : largest_incoming_(largest_incoming) {}

  void send(SharedBytes message);
  // Call it until it gives nothing. The packet's bytes last until the next call to the channel.
  std::optional<Packet> take_packet(Time now);
  // Bytes that have yet to leave for the first time. The sender must bound them.
  std::size_t backlog() const { return backlog_; }

  // Takes any packet.
  void receive(const Packet& packet, Time now);
  bool has_message() const;
  // Little is received beyond the next message, so a reader that waits makes the sender wait.
  std::optional<std::vector<std::uint8_t>> take_message();

  // It has nothing to send, to repeat or to be taken.
  bool is_idle() const { return backlog_ == 0 && sent_.empty() && !has_message(); }
  // The peer has sent too large a message, or has stopped reading for longer than a seat is held.
  bool has_failed(Time now) const;

 private:
  struct Segment {
    std::vector<std::uint8_t> bytes;  // Emptied once it is acknowledged.
    Time first_sent;
    Time last_sent;
    int repeats = 0;
  };

  Segment* next_to_send(Time now);
  std::vector<std::uint8_t> cut_segment();
  int in_flight() const;
  void acknowledge(const Packet& packet, Time now);
  void adjust_window(Duration round_trip, int acknowledged, bool was_full);
  void store(const Packet& packet);
  std::size_t incoming_length() const;

  std::vector<SharedBytes> queue_;
  std::size_t queue_offset_ = 0;  // Into the first of them, counting its length.
  std::size_t backlog_ = 0;
  std::vector<Segment> sent_;  // From the oldest that is not acknowledged,
  std::uint32_t oldest_ = 0;   // whose number this is.
  int window_ = 4;
  Estimate round_trip_;
  Duration shortest_round_trip_ = Duration::max();

  std::size_t largest_incoming_;
  std::uint32_t expected_ = 0;
  std::map<std::uint32_t, std::vector<std::uint8_t>> early_;
  std::vector<std::uint8_t> unread_;
  std::optional<std::uint32_t> echo_;  // Set while an acknowledgement is owed.
};

}  // namespace pacman::protocol
