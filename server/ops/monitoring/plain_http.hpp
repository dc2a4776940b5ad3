#pragma once

// HTTP for short texts, with one request to a connection.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

#include "protocol/address.hpp"

namespace pacman::server::plain_http {

struct Request {
  std::string method;
  std::string path;
  std::string body;
  std::string content_type;
};

struct Reply {
  int status = 0;  // 0 if nothing answered.
  std::string body;
  std::string content_type = "text/plain";
};

// Asks a server on this machine, and gives up at the timeout or the stop.
Reply fetch(std::uint16_t loopback_port, const Request& request, std::chrono::milliseconds timeout,
            const std::stop_token& stop = {});

// Answers on a thread of its own. The handler sees HEAD as GET, and no query.
class Endpoint {
 public:
  using Handler = std::function<Reply(const Request&)>;

  // Port 0 takes any free one. Throws std::runtime_error with one sentence.
  Endpoint(const protocol::Address& address, Handler handler);
  ~Endpoint();

  const protocol::Address& address() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pacman::server::plain_http
