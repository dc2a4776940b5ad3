#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>

#include "client/gui/view/game_view.hpp"
#include "client/net/connection.hpp"
#include "server/hosted/hosted_server.hpp"

namespace pacman::gui {

// The shortest way to type an address: with no port, if it is the usual one.
std::string as_typed(const protocol::HostAndPort& address);

// Where to play, and as whom.
struct Trip {
  protocol::HostAndPort server;
  client::SessionOptions session;
  // If present, the server is our own, and is started first.
  std::optional<server::HostedOptions> host;
  std::filesystem::path state_folder;
};

// One stay on a server, from the first knock to leaving it.
class Visit {
 public:
  // Each has a screen of its own.
  enum class Place { connecting, password, key_changed, failed, rooms, lobby, game, results };

  explicit Visit(Trip trip);

  // Takes in what the server has sent.
  void update();
  // Hands the present moment to the view. Call it after the frame's key presses.
  void present(Mixer& mixer);
  Place place() const;

  // Connects again, after a failure.
  void retry();
  void retry_with_password(const std::string& password);
  void retry_trusting_new_key();
  void enter_room(const client::RoomRequest& room);
  // A sentence from the server, each once.
  std::optional<std::string> take_notice();

  const Trip& trip() const { return trip_; }
  // Playing by oneself: nobody else can reach the server.
  bool alone() const { return trip_.host && trip_.host->loopback_only; }
  // True at `password`, `key_changed` and `failed`, and the sentence that says why.
  bool has_failed() const;
  std::string failure() const;
  // What friends type to join a game that we host. Empty for any other.
  const std::string& invitation() const { return invitation_; }
  // Null if hosting failed.
  client::Session* session() const { return connection_ ? &connection_->session() : nullptr; }
  const client::RoomView* room() const { return connection_ ? session()->room() : nullptr; }
  bool reconnecting() const;
  GameView& view() { return view_; }

 private:
  void start_hosting();

  Trip trip_;
  std::string hosting_failure_;
  std::string invitation_;
  std::unique_ptr<server::HostedServer> hosted_;
  // After the server, so that it says goodbye while there is still somebody to hear.
  std::unique_ptr<client::Connection> connection_;
  bool awaiting_room_ = false;
  bool said_ready_ = false;
  std::optional<std::string> refusal_;
  std::uint32_t game_id_ = 0;
  GameView view_;
};

}  // namespace pacman::gui
