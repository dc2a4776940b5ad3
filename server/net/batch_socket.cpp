#include "server/net/batch_socket.hpp"

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <system_error>

namespace pacman::server {
namespace {

using protocol::Address;
using protocol::Ip;
using V4 = std::array<std::uint8_t, 4>;

Address address_of(const sockaddr_in6& peer) {
  if (peer.sin6_family == AF_INET6) {
    return {std::bit_cast<Ip>(peer.sin6_addr), ntohs(peer.sin6_port), peer.sin6_scope_id};
  }
  sockaddr_in v4{};
  std::memcpy(&v4, &peer, sizeof v4);
  return {Ip::from_v4(std::bit_cast<V4>(v4.sin_addr)), ntohs(v4.sin_port)};
}

socklen_t write_address(const Address& address, bool as_v6, sockaddr_in6& peer) {
  if (as_v6) {
    peer = {AF_INET6, htons(address.port), 0, std::bit_cast<in6_addr>(address.ip), address.scope};
    return sizeof peer;
  }
  const sockaddr_in v4{AF_INET, htons(address.port), std::bit_cast<in_addr>(address.ip.v4()), {}};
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
  Ip local;
  for (cmsghdr* each = CMSG_FIRSTHDR(&header); each != nullptr; each = CMSG_NXTHDR(&header, each)) {
    if (each->cmsg_level == IPPROTO_IP && each->cmsg_type == IP_PKTINFO) {
      return Ip::from_v4(std::bit_cast<V4>(read_control<in_pktinfo>(each).ipi_spec_dst));
    }
    if (each->cmsg_level == IPPROTO_IPV6 && each->cmsg_type == IPV6_PKTINFO) {
      local = std::bit_cast<Ip>(read_control<in6_pktinfo>(each).ipi6_addr);
    }
  }
  return local;
}

void check(int result) {
  if (result != 0)
    throw std::system_error(errno, std::generic_category(), "cannot set up the socket");
}

}  // namespace

BatchSocket::Batch::Batch() : slots(batch_size), headers(batch_size) {
  for (std::size_t index = 0; index < batch_size; ++index) {
    Slot& slot = slots[index];
    slot.piece = {slot.bytes.data(), slot.bytes.size()};
    headers[index].msg_hdr = {
        &slot.peer, sizeof slot.peer, &slot.piece, 1, slot.control.data(), slot.control.size(), 0};
  }
}

BatchSocket::BatchSocket(int handle) : handle_(handle) {
  sockaddr_in6 own{};
  socklen_t length = sizeof own;
  check(getsockname(handle, reinterpret_cast<sockaddr*>(&own), &length));
  address_ = address_of(own);
  is_v6_ = own.sin6_family == AF_INET6;
  is_wildcard_ = address_.ip == Ip{} || address_.ip == Ip::from_v4({});
  if (!is_wildcard_) return;
  const int on = 1;
  check(setsockopt(handle, IPPROTO_IP, IP_PKTINFO, &on, sizeof on));
  if (is_v6_) check(setsockopt(handle, IPPROTO_IPV6, IPV6_RECVPKTINFO, &on, sizeof on));
}

std::size_t BatchSocket::receive() {
  for (std::size_t index = 0; index < incoming_.used; ++index) {
    incoming_.headers[index].msg_hdr.msg_namelen = sizeof(sockaddr_in6);
    incoming_.headers[index].msg_hdr.msg_controllen = incoming_.slots[index].control.size();
  }
  incoming_.used =
      std::max(0, recvmmsg(handle_, incoming_.headers.data(), batch_size, MSG_DONTWAIT, nullptr));
  return incoming_.used;
}

BatchSocket::Arrival BatchSocket::arrival(std::size_t index) {
  mmsghdr& header = incoming_.headers[index];
  const Slot& slot = incoming_.slots[index];
  return {{address_of(slot.peer), dialled_address(header.msg_hdr)},
          {slot.bytes.data(), header.msg_len}};
}

void BatchSocket::send(const Path& path, protocol::Bytes datagram) {
  Slot& slot = outgoing_.slots[outgoing_.used];
  msghdr& header = outgoing_.headers[outgoing_.used].msg_hdr;
  std::copy(datagram.begin(), datagram.end(), slot.bytes.begin());
  slot.piece.iov_len = datagram.size();
  header.msg_namelen = write_address(path.remote, is_v6_, slot.peer);
  if (!is_wildcard_) {
    header.msg_controllen = 0;
  } else if (path.remote.ip.is_v4()) {
    write_control(header, IPPROTO_IP, IP_PKTINFO,
                  in_pktinfo{0, std::bit_cast<in_addr>(path.local.v4()), {}});
  } else {
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO,
                  in6_pktinfo{std::bit_cast<in6_addr>(path.local), path.remote.scope});
  }
  if (++outgoing_.used == batch_size) flush();
}

void BatchSocket::flush() {
  for (std::size_t next = 0; next < outgoing_.used;) {
    const auto left = static_cast<unsigned>(outgoing_.used - next);
    // An error belongs to the first datagram alone, such as one for an unreachable address.
    next += std::max(1, sendmmsg(handle_, &outgoing_.headers[next], left, MSG_DONTWAIT));
  }
  outgoing_.used = 0;
}

}  // namespace pacman::server
