#include "protocol/wire/channel.hpp"

#include <algorithm>
#include <utility>

namespace pacman::protocol {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t length_bytes = 4;
// As many as an acknowledgement has bits for.
constexpr std::uint32_t max_span = 64;
// The most leaves room for snapshots among the 16 datagrams that the gateway queues for a browser.
constexpr int least_window = 2;
constexpr int most_window = 12;
// A round trip this much over the shortest is taken for a queue. Jitter seldom reaches it.
constexpr Duration tolerated_queueing = 60ms;
constexpr Duration first_timeout = 150ms;
// A client acknowledges once a frame.
constexpr Duration acknowledgement_delay = 30ms;
constexpr int most_backoff = 3;
constexpr Duration longest_stall = seat_hold + 10s;

}  // namespace

void Channel::send(SharedBytes message) {
  backlog_ += length_bytes + message->size();
  queue_.push_back(std::move(message));
}

std::optional<Channel::Packet> Channel::take_packet(Time now) {
  Segment* segment = next_to_send(now);
  if (segment == nullptr && !echo_) return std::nullopt;
  Packet packet{.expected = expected_, .echo = std::exchange(echo_, std::nullopt)};
  for (const auto& entry : early_)
    packet.received_after |= std::uint64_t{1} << (entry.first - expected_);
  if (segment != nullptr) {
    segment->last_sent = now;
    packet.number = oldest_ + static_cast<std::uint32_t>(segment - sent_.data());
    packet.stamp = stamp_of(now);
    packet.bytes = segment->bytes;
  }
  return packet;
}

Channel::Segment* Channel::next_to_send(Time now) {
  for (Segment& segment : sent_) {
    const Duration timeout =
        round_trip_.is_known()
            ? round_trip_.typical() + 4 * round_trip_.spread() + acknowledgement_delay
            : first_timeout;
    const int backoff = std::clamp(segment.repeats - 1, 1, most_backoff);
    if (segment.bytes.empty() || now - segment.last_sent < timeout * backoff) continue;
    // One loss says little on a radio link, but two of the same segment do.
    if (++segment.repeats > 1) window_ = std::max(window_ / 2, least_window);
    return &segment;
  }
  if (backlog_ == 0 || sent_.size() == max_span || in_flight() >= window_) return nullptr;
  return &sent_.emplace_back(Segment{cut_segment(), now, now});
}

std::vector<std::uint8_t> Channel::cut_segment() {
  std::vector<std::uint8_t> bytes(std::min(backlog_, segment_bytes));
  backlog_ -= bytes.size();
  for (std::uint8_t& byte : bytes) {
    const std::vector<std::uint8_t>& message = *queue_.front();
    byte = queue_offset_ < length_bytes
               ? static_cast<std::uint8_t>(message.size() >> (8 * queue_offset_))
               : message[queue_offset_ - length_bytes];
    if (++queue_offset_ < length_bytes + message.size()) continue;
    queue_.erase(queue_.begin());
    queue_offset_ = 0;
  }
  return bytes;
}

int Channel::in_flight() const {
  return static_cast<int>(
      std::ranges::count_if(sent_, [](const Segment& each) { return !each.bytes.empty(); }));
}

void Channel::receive(const Packet& packet, Time now) {
  acknowledge(packet, now);
  if (packet.bytes.empty() || packet.bytes.size() > segment_bytes) return;
  echo_ = packet.stamp;
  store(packet);
}

void Channel::acknowledge(const Packet& packet, Time now) {
  const int before = in_flight();
  std::uint32_t number = oldest_;
  for (Segment& segment : sent_) {
    const std::uint32_t ahead = number - packet.expected;
    if (is_after(packet.expected, number++) ||
        (ahead < max_span && ((packet.received_after >> ahead) & 1U) != 0)) {
      segment.bytes.clear();
    }
  }
  for (; !sent_.empty() && sent_.front().bytes.empty(); ++oldest_) sent_.erase(sent_.begin());
  if (packet.echo)
    adjust_window(time_since(*packet.echo, now), before - in_flight(), before >= window_);
}

void Channel::adjust_window(Duration round_trip, int acknowledged, bool was_full) {
  // A peer that slept echoes a stamp that says nothing of the link.
  if (round_trip < 0s || round_trip > 3s) return;
  round_trip_.add(round_trip);
  shortest_round_trip_ = std::min(shortest_round_trip_, round_trip);
  if (round_trip > shortest_round_trip_ + tolerated_queueing) {
    window_ = std::max(window_ - 1, least_window);
  } else if (was_full) {
    window_ = std::min(window_ + acknowledged, most_window);
  }
}

void Channel::store(const Packet& packet) {
  const std::uint32_t ahead = packet.number - expected_;
  if (ahead >= max_span ||
      unread_.size() + ahead * segment_bytes >= length_bytes + largest_incoming_) {
    return;
  }
  early_.try_emplace(packet.number, packet.bytes.begin(), packet.bytes.end());
  for (; const auto next = early_.extract(expected_); ++expected_)
    unread_.insert(unread_.end(), next.mapped().begin(), next.mapped().end());
}

std::size_t Channel::incoming_length() const {
  if (unread_.size() < length_bytes) return 0;
  std::size_t length = 0;
  for (std::size_t byte = 0; byte < length_bytes; ++byte)
    length |= std::size_t{unread_[byte]} << (8 * byte);
  return length;
}

bool Channel::has_message() const {
  return unread_.size() >= length_bytes &&
         incoming_length() <= std::min(largest_incoming_, unread_.size() - length_bytes);
}

std::optional<std::vector<std::uint8_t>> Channel::take_message() {
  if (!has_message()) return std::nullopt;
  const auto start = unread_.begin() + length_bytes;
  const auto end = start + static_cast<std::ptrdiff_t>(incoming_length());
  std::vector<std::uint8_t> message(start, end);
  unread_ = {end, unread_.end()};
  return message;
}

bool Channel::has_failed(Time now) const {
  return incoming_length() > largest_incoming_ ||
         (!sent_.empty() && now - sent_.front().first_sent > longest_stall);
}

}  // namespace pacman::protocol
