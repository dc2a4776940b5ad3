#pragma once

// Keeps a session connected. It looks the server up, shakes hands, dials again when the server
// falls silent, and decides when to give up. Each of its states can also lead to `ended`:
//
//                  found              Welcome             silence
//     looking_up --------> logging_in -------> logged_in --------> rejoining
//                                                  ^-------------------'
//                                                         Welcome

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "client/core/connection.hpp"
#include "client/core/keyring.hpp"
#include "client/core/session_types.hpp"
#include "client/core/wait_timer.hpp"

namespace pacman::client {

// One server: how to reach it, and what is remembered of it.
struct Endpoint {
  std::string host;  // For sentences.
  std::unique_ptr<Transport> transport;
  std::shared_ptr<Keyring> keyring = std::make_shared<Keyring>();
};

class Dialler {
 public:
  struct Listener {
    std::function<void()> on_handshake;                          // It is to send a Login, or end.
    std::function<void(const protocol::Snapshot&)> on_snapshot;  // Never an outdated one.
    std::function<void(const protocol::ServerMessage&)> on_message;
  };

  Dialler(std::string host, std::unique_ptr<Transport> transport, const SessionOptions& options,
          Listener listener);

  // Hands the listener what has arrived. Returns the bytes of it.
  std::size_t receive(protocol::Time now);
  // Sends what is due, and checks the time.
  void update(protocol::Time now);
  void wait(protocol::Duration at_most) { transport_->wait(at_most); }
  void note_login();
  // So much longer goes by before a silence is called reconnecting.
  void expect_silences(protocol::Duration length) { usual_silence_ = length; }
  void end(Ending ending, bool keeps_place = false);

  // These need a connection that is open.
  void send_request(const protocol::Request& request) { connection_->send_request(request); }
  void send_input(const protocol::Input& input) { connection_->send(input); }
  const std::string& fingerprint() const { return connection_->fingerprint(); }

  bool is_active() const { return state_ != State::looking_up && state_ != State::ended; }
  bool is_logged_in() const { return state_ == State::logged_in; }
  Status status() const;
  const Ending& ending() const { return ending_; }
  // These two are for while it is reconnecting.
  bool server_has_stopped() const { return server_has_stopped_; }
  protocol::Duration silence() const { return now_ - last_snapshot_; }
  const protocol::ReplayWindow* window() const { return connection_->window(); }

 private:
  enum class State : std::uint8_t { looking_up, logging_in, logged_in, rejoining, ended };

  void look_up();
  void dial();
  bool on_datagram(const protocol::Address& from, protocol::Bytes datagram);
  void note_sign_of_life();
  void on_goodbye(protocol::Cause cause);
  void check_login_time(protocol::Duration waited);

  std::string host_;
  std::unique_ptr<Transport> transport_;
  const SessionOptions& options_;
  Listener listener_;
  std::vector<protocol::Address> addresses_;
  std::unique_ptr<Connection> connection_;

  State state_ = State::looking_up;
  Ending ending_;
  protocol::Time now_;
  WaitTimer timer_;  // For the look-up, then the login, and from then on the next snapshot.
  protocol::Time last_snapshot_;
  protocol::Duration usual_silence_{};
  std::uint64_t newest_snapshot_ = 0;  // Its datagram's counter.
  bool server_has_stopped_ = false;
  bool was_answered_ = false;  // By any of its connections.
};

}  // namespace pacman::client
