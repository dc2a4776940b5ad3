#pragma once

// Runs a server for a player who hosts, or who plays alone.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <pacman/sentence.hpp>

#include "client/core/network.hpp"
#include "protocol/game_choice.hpp"
#include "protocol/link.hpp"

namespace pacman::gui {

struct HostOptions {
  std::string name;
  std::string password;
  protocol::GamePlan game;
  bool alone = false;  // No other machine can reach it, and it has a port only if one is named.
  // If absent, the first free port that a LAN search asks, or else any. 0 is any free port.
  std::optional<std::uint16_t> port;
  bool open_port = false;  // Begins with `Forwarding::leased`.
  // One lone game is stored as it is played, and one hosted room. This goes on with the one of its
  // kind. Otherwise that is ended, with its scores kept.
  bool resumes = false;
};

// What the router is asked for. A lease lapses by itself after a crash. `lasting` takes a lease if
// it can, and otherwise a mapping that has to be removed.
enum class Forwarding : std::uint8_t { none, leased, lasting };

// The ways in to a hosted server. The links name no room, and no page if it has none to serve.
struct Entrances {
  protocol::Link nearby;                   // For this network.
  std::optional<protocol::Link> internet;  // While the router holds the port open.
  bool opening = false;                    // The router has been asked, and has yet to answer.
  Sentence advice;             // If opening the port failed: why, and what to do instead.
  bool needs_lasting = false;  // It failed because the router grants no lease.
  bool was_reached = false;    // Somebody has come from outside, so no firewall is in the way.
  bool operator==(const Entrances&) const = default;
};

// Destroying it tells the guests that the host has left, and saves its scores and replays.
class LocalServer {
 public:
  virtual ~LocalServer() = default;

  // The host's own way in, which uses no network. It must not outlive the server.
  virtual std::unique_ptr<client::Transport> connect() = 0;
  virtual std::string fingerprint() const = 0;
  // Nothing when playing alone. Cheap enough for every frame.
  virtual std::optional<Entrances> entrances() const { return std::nullopt; }
  // Asks the router to forward the port, or to stop. `entrances` tells how that goes.
  virtual void open_to_internet(Forwarding /*wanted*/) {}
  // Each once: that a score, a replay or the game itself could not be stored, and why.
  virtual std::optional<Sentence> take_problem() { return std::nullopt; }
};

class Hosting {
 public:
  virtual ~Hosting() = default;
  // Throws std::runtime_error with one sentence.
  virtual std::unique_ptr<LocalServer> start(const HostOptions& options) = 0;
  // Who was at this window in the stored lone game, or hosted room. Empty if there is none to
  // resume. It may read a file, and never throws.
  virtual std::vector<std::string> saved_players(bool /*alone*/) { return {}; }
  // Of the stored hosted room. The password itself is not stored. It never throws.
  virtual bool last_room_had_password() { return false; }
};

}  // namespace pacman::gui
