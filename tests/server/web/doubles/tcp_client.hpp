#pragma once

// A bare TCP connection to a port of 127.0.0.1, which says exactly what a test tells it to.

#include <cstdint>
#include <string>
#include <string_view>

namespace pacman::test {

class TcpClient {
 public:
  // It comes from 127.0.0.`host`.
  explicit TcpClient(std::uint16_t port, int host = 1);
  TcpClient(const TcpClient&) = delete;
  TcpClient& operator=(const TcpClient&) = delete;
  ~TcpClient();

  int handle() const { return handle_; }
  void send(std::string_view bytes) const;
  // All that has come and has not been erased. Never blocks.
  std::string& received();
  // Whether the other end has closed it. Reads what has come.
  bool is_closed();
  // Waits for the end of a header, and takes it.
  std::string take_header();

 private:
  int handle_;
  std::string received_;
  bool closed_ = false;
};

}  // namespace pacman::test
