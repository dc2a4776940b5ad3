#pragma once

// Warns the host, once, when the system has granted a socket too small a buffer for its load. A
// small server is well served by a small buffer, and hears nothing.

#include <cstddef>
#include <optional>
#include <string>

namespace pacman::server {

class ReceiveBufferWatch {
 public:
  static constexpr int wanted_bytes = 4 << 20;

  explicit ReceiveBufferWatch(int granted_bytes) : granted_bytes_(granted_bytes) {}

  // `backlog` is how many datagrams were found waiting together.
  std::optional<std::string> check(int clients, std::size_t backlog);

 private:
  int granted_bytes_;
  bool warned_ = false;
};

}  // namespace pacman::server
