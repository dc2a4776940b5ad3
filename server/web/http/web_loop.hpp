#pragma once

// The event loop of the gateway's thread, with the TCP port that it listens on.

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "protocol/time.hpp"
#include "server/web/http/services.hpp"

namespace pacman::server {

class WebLoop {
 public:
  using Task = std::function<void()>;
  using Resolved = std::function<void(std::vector<protocol::Ip>)>;

  // Listens before it returns. Throws std::runtime_error with one sentence.
  explicit WebLoop(WebServices& services);
  ~WebLoop();

  const protocol::Address& address() const;

  // Returns after `stop`.
  void run();
  // From any thread.
  void stop();
  void post(Task task);

  // From the loop's own thread, as are the calls back. A name that is not found gives no addresses.
  void after(protocol::Duration time, Task task);
  void resolve(const std::string& host, Resolved resolved);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pacman::server
