#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/core/client.hpp"
#include "client/gui/platform/platform.hpp"
#include "client/gui/view/game_view.hpp"

namespace pacman::gui {

// The shortest way to type an address: with no port, if it is the usual one.
std::string as_typed(const protocol::HostAndPort& address);

// Somebody else's server, or one of our own that has to be started first.
using Destination = std::variant<protocol::HostAndPort, HostOptions>;

// Runs a session for the screens: starts the server if it is ours, connects, tries again when the
// player says so, and hands the game to its view.
class SessionController {
 public:
  // Each has a screen of its own.
  enum class Step : std::uint8_t {
    connecting,
    password,
    key_changed,
    failed,
    rooms,
    lobby,
    game,
    results
  };

  SessionController(const Platform& platform, Destination destination,
                    client::SessionOptions options);

  // Takes in what the server has sent.
  void update();
  // Hands the present moment to the view. Call it after the frame's key presses.
  void present(Mixer& mixer);
  Step step() const;

  // Connects again, after a failure.
  void retry();
  void retry_with_password(const std::string& password);
  void retry_trusting_new_key();
  void enter_room(const client::RoomRequest& room);
  // A sentence from the server, each once.
  std::optional<std::string> take_notice();

  // Null if the server is our own.
  const protocol::HostAndPort* remote_server() const {
    return std::get_if<protocol::HostAndPort>(&destination_);
  }
  // Playing by oneself: nobody else can reach the server.
  bool alone() const;
  // What friends type to join a game that we host. Empty for any other.
  const std::string& invitation() const { return invitation_; }

  // True at `password`, `key_changed` and `failed`, and the sentence that says why.
  bool has_failed() const { return status() == client::Status::ended; }
  std::string failure() const;
  bool reconnecting() const { return status() == client::Status::reconnecting; }
  // Null if it could not even start.
  client::Session* session() const { return client_ ? &client_->session() : nullptr; }
  const client::RoomView* room() const { return client_ ? session()->view().room : nullptr; }
  GameView& game_view() { return game_view_; }

 private:
  client::Status status() const;
  std::unique_ptr<client::Client> connect_to(const protocol::HostAndPort& server);
  std::unique_ptr<client::Client> connect_to(const HostOptions& host);

  Platform platform_;
  Destination destination_;
  client::SessionOptions options_;
  std::string failure_to_start_;
  std::string invitation_;
  std::unique_ptr<LocalServer> local_server_;
  // After the server, so that it says goodbye while there is still somebody to hear.
  std::unique_ptr<client::Client> client_;
  bool awaiting_room_ = false;
  bool said_ready_ = false;
  std::optional<std::string> refusal_;

  GameView game_view_;
  std::uint32_t game_id_ = 0;  // Of the game in the view,
  bool was_playing_ = false;   // and whether the game's screen was up at the last frame.
};

}  // namespace pacman::gui
