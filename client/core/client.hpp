#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/core/network.hpp"
#include "client/core/session.hpp"
#include "client/core/wait_timer.hpp"

namespace pacman::client {

// Runs a Session over a Transport.
class Client {
 public:
  // `host` names the server in the sentence for a failed look-up.
  Client(std::string host, std::unique_ptr<Transport> transport, std::unique_ptr<Keyring> keyring,
         SessionOptions options, protocol::Time now);
  // Says goodbye.
  ~Client();

  // Takes in what has arrived and updates the session. Call it each frame, before the key presses.
  void update(protocol::Time now);

  Session& session() { return session_; }
  Transport& transport() { return *transport_; }

 private:
  void connect_once_looked_up(protocol::Time now);

  std::string host_;
  std::unique_ptr<Transport> transport_;
  std::unique_ptr<Keyring> keyring_;
  Session session_;
  std::optional<WaitTimer> lookup_;  // Until the server's addresses are known.
};

}  // namespace pacman::client
