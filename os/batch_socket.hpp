#pragma once

// Moves many UDP datagrams in each system call, and answers from the address that was dialled. Asio
// wraps neither, so this works on the handle of a bound socket, which it does not own. Only Linux's
// does either: the portable one moves one datagram at a time, from the address that routing picks.

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

namespace pacman::os {

class BatchSocket {
 public:
  static constexpr std::size_t batch_size = 64;

  using Handle = std::intptr_t;
  using Ip = std::array<std::uint8_t, 16>;  // IPv4 is held as ::ffff:a.b.c.d.

  struct Datagram {
    Ip remote{};
    std::uint16_t port = 0;
    std::uint32_t scope = 0;  // The interface of a link-local IPv6 address.
    Ip local{};               // Matters only on a socket that is bound to every address.
    std::span<const std::uint8_t> bytes;
  };

  // A datagram that is longer than `capacity` arrives cut to that. Throws std::system_error.
  BatchSocket(Handle handle, std::size_t capacity);
  ~BatchSocket();

  // What has arrived, up to a batch. Never blocks. Valid until the next call.
  std::span<const Datagram> receive();

  // Queues a copy; a full queue is flushed.
  void send(const Datagram& datagram);
  // Never blocks. What the system will not take is lost, as it could be further on.
  void flush();

  // The system's setting that caps a socket's receive buffer, by the name that its owner knows.
  static std::string_view receive_buffer_setting();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pacman::os
