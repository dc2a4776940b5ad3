#include "os/batch_socket.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <vector>

namespace pacman::os {
namespace {

using Datagram = BatchSocket::Datagram;
using Ip = BatchSocket::Ip;

constexpr std::size_t v4_offset = 12;

Ip ip_of(in_addr v4) {
  Ip ip{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
  std::memcpy(&ip[v4_offset], &v4, sizeof v4);
  return ip;
}

in_addr v4_of(const Ip& ip) {
  in_addr v4{};
  std::memcpy(&v4, &ip[v4_offset], sizeof v4);
  return v4;
}

bool is_v4(const Ip& ip) { return ip == ip_of(v4_of(ip)); }

Datagram read_peer(const sockaddr_in6& peer) {
  if (peer.sin6_family == AF_INET6) {
    return {std::bit_cast<Ip>(peer.sin6_addr), ntohs(peer.sin6_port), peer.sin6_scope_id};
  }
  sockaddr_in v4{};
  std::memcpy(&v4, &peer, sizeof v4);
  return {ip_of(v4.sin_addr), ntohs(v4.sin_port)};
}

socklen_t write_peer(const Datagram& datagram, bool as_v6, sockaddr_in6& peer) {
  const std::uint16_t port = htons(datagram.port);
  if (as_v6) {
    peer = {AF_INET6, port, 0, std::bit_cast<in6_addr>(datagram.remote), datagram.scope};
    return sizeof peer;
  }
  const sockaddr_in v4{AF_INET, port, v4_of(datagram.remote), {}};
  std::memcpy(&peer, &v4, sizeof v4);
  return sizeof v4;
}

template <typename Info>
Info read_control(cmsghdr* control) {
  Info info{};
  std::memcpy(&info, CMSG_DATA(control), sizeof info);
  return info;
}

template <typename Info>
void write_control(msghdr& header, int level, int type, const Info& info) {
  header.msg_controllen = CMSG_SPACE(sizeof info);
  auto* control = static_cast<cmsghdr*>(header.msg_control);
  control->cmsg_level = level;
  control->cmsg_type = type;
  control->cmsg_len = CMSG_LEN(sizeof info);
  std::memcpy(CMSG_DATA(control), &info, sizeof info);
}

// IPv4's answer is preferred: for a broadcast it names an address of ours, and IPv6's does not.
Ip dialled_address(msghdr& header) {
  Ip local{};
  for (cmsghdr* each = CMSG_FIRSTHDR(&header); each != nullptr; each = CMSG_NXTHDR(&header, each)) {
    if (each->cmsg_level == IPPROTO_IP && each->cmsg_type == IP_PKTINFO) {
      return ip_of(read_control<in_pktinfo>(each).ipi_spec_dst);
    }
    if (each->cmsg_level == IPPROTO_IPV6 && each->cmsg_type == IPV6_PKTINFO) {
      local = std::bit_cast<Ip>(read_control<in6_pktinfo>(each).ipi6_addr);
    }
  }
  return local;
}

void check_setup(int result) {
  if (result != 0)
    throw std::system_error(errno, std::generic_category(), "cannot set up the socket");
}

// The arguments of one recvmmsg or sendmmsg, and all that they point to.
struct MessageBatch {
  struct Slot {
    sockaddr_in6 peer;
    iovec piece;
    alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo)) +
                                                  CMSG_SPACE(sizeof(in_pktinfo))> control;
    std::vector<std::uint8_t> bytes;
  };

  explicit MessageBatch(std::size_t capacity) {
    for (std::size_t index = 0; index < slots.size(); ++index) {
      Slot& slot = slots[index];
      slot.bytes.resize(capacity);
      slot.piece = {slot.bytes.data(), slot.bytes.size()};
      msghdr& header = headers[index].msg_hdr;
      header.msg_name = &slot.peer;
      header.msg_namelen = sizeof slot.peer;
      header.msg_iov = &slot.piece;
      header.msg_iovlen = 1;
      header.msg_control = slot.control.data();
      header.msg_controllen = slot.control.size();
    }
  }

  std::array<Slot, BatchSocket::batch_size> slots{};
  std::array<mmsghdr, BatchSocket::batch_size> headers{};
  std::size_t used = 0;
};

}  // namespace

struct BatchSocket::State {
  State(int descriptor, std::size_t capacity)
      : handle(descriptor), incoming(capacity), outgoing(capacity) {}

  int handle;
  bool is_v6 = false;
  bool is_wildcard = false;
  MessageBatch incoming;
  MessageBatch outgoing;
  std::array<Datagram, batch_size> arrivals;
};

BatchSocket::BatchSocket(Handle handle, std::size_t capacity)
    : state_(std::make_unique<State>(static_cast<int>(handle), capacity)) {
  sockaddr_in6 own{};
  socklen_t length = sizeof own;
  check_setup(getsockname(state_->handle, reinterpret_cast<sockaddr*>(&own), &length));
  const Ip bound = read_peer(own).remote;
  state_->is_v6 = own.sin6_family == AF_INET6;
  state_->is_wildcard = bound == Ip{} || bound == ip_of({});
  if (!state_->is_wildcard) return;

  const int on = 1;
  check_setup(setsockopt(state_->handle, IPPROTO_IP, IP_PKTINFO, &on, sizeof on));
  if (state_->is_v6)
    check_setup(setsockopt(state_->handle, IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof on));
}

BatchSocket::~BatchSocket() = default;

std::span<const Datagram> BatchSocket::receive() {
  MessageBatch& batch = state_->incoming;
  for (std::size_t index = 0; index < batch.used; ++index) {
    batch.headers[index].msg_hdr.msg_namelen = sizeof(sockaddr_in6);
    batch.headers[index].msg_hdr.msg_controllen = batch.slots[index].control.size();
  }
  batch.used = std::max(
      0, recvmmsg(state_->handle, batch.headers.data(), batch_size, MSG_DONTWAIT, nullptr));

  for (std::size_t index = 0; index < batch.used; ++index) {
    Datagram& arrival = state_->arrivals[index];
    arrival = read_peer(batch.slots[index].peer);
    arrival.local = dialled_address(batch.headers[index].msg_hdr);
    arrival.bytes = {batch.slots[index].bytes.data(), batch.headers[index].msg_len};
  }
  return {state_->arrivals.data(), batch.used};
}

void BatchSocket::send(const Datagram& datagram) {
  MessageBatch& batch = state_->outgoing;
  MessageBatch::Slot& slot = batch.slots[batch.used];
  msghdr& header = batch.headers[batch.used].msg_hdr;
  slot.piece.iov_len = std::min(datagram.bytes.size(), slot.bytes.size());
  std::copy_n(datagram.bytes.begin(), slot.piece.iov_len, slot.bytes.begin());
  header.msg_namelen = write_peer(datagram, state_->is_v6, slot.peer);
  if (!state_->is_wildcard) {
    header.msg_controllen = 0;
  } else if (is_v4(datagram.remote)) {
    write_control(header, IPPROTO_IP, IP_PKTINFO, in_pktinfo{0, v4_of(datagram.local), {}});
  } else {
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO,
                  in6_pktinfo{std::bit_cast<in6_addr>(datagram.local), datagram.scope});
  }
  if (++batch.used == batch_size) flush();
}

void BatchSocket::flush() {
  MessageBatch& batch = state_->outgoing;
  for (std::size_t next = 0; next < batch.used;) {
    const auto left = static_cast<unsigned>(batch.used - next);
    // An error belongs to the first datagram alone, such as one for an unreachable address.
    next += std::max(1, sendmmsg(state_->handle, &batch.headers[next], left, MSG_DONTWAIT));
  }
  batch.used = 0;
}

std::string_view BatchSocket::receive_buffer_setting() { return "net.core.rmem_max"; }

}  // namespace pacman::os
