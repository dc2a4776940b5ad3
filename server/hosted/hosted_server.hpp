#pragma once

// A server on a thread of its own, for a window that hosts or plays alone, so that the game never
// waits for drawing. The window's own player comes in through `in_process()`, and friends over UDP
// or through the page. `pacman-cli admin` reaches it as it does any server.

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/address.hpp"
#include "protocol/game_choice.hpp"
#include "server/core/room_store.hpp"
#include "server/core/server.hpp"
#include "server/in_process/in_process_transport.hpp"
#include "server/port_mapping/port_opener.hpp"

namespace pacman::server {

struct HostedOptions {
  std::string name;
  std::string password;
  protocol::GamePlan game;
  // Its port is open to this machine only. Such a lone game is stored apart from a hosted evening.
  bool loopback_only = false;
  // If absent, the first free port that a LAN search asks, or else any. 0 is any free port.
  std::optional<std::uint16_t> port;
  std::filesystem::path data_folder;          // Its key, scores, rooms and replays.
  bool alone = false;                         // Opens no port at all, whatever `port` says.
  std::optional<std::filesystem::path> page;  // The folder to serve to browsers.
  bool resumes = false;  // If not, what was stored is ended, with its scores kept.
};

// Whether this client shows that the internet reaches the server at its `outside` address.
bool came_from_outside(const ClientListing& client, const protocol::Ip& outside);

class HostedServer {
 public:
  // Listens before it returns. Throws std::runtime_error with one sentence.
  explicit HostedServer(const HostedOptions& options);
  // Tells the clients that the host has left, and waits until rooms, scores and replays are on
  // disk.
  ~HostedServer();

  // What the next server would resume, for a lone game or a hosted evening. It never throws.
  static std::vector<RoomStore::Entry> saved_rooms(const std::filesystem::path& data_folder,
                                                   bool lone);
  // Why something could not be stored, once.
  std::optional<std::string> take_problem();

  // The window's way in, from any thread. Its session dials InProcessTransport::address, transmits
  // with `send_to_server`, and is given what `receive_from_server` yields. It logs in with the
  // password like anyone else, but no ban or limit on addresses applies to it. That session must
  // end before this server does.
  InProcessTransport& in_process();

  // Where friends reach it over UDP. The port is 0 when playing alone.
  protocol::Address address() const;
  std::string fingerprint() const;
  // It has a web port only if it could serve the page.
  Ports ports() const;

  // From now on the opener holds this server's ports open, until `close_ports` or the server's end.
  // It must outlive the server. `may_last` is as for PortOpener::open.
  void open_ports(PortOpener& opener, bool may_last = false);
  void close_ports();
  // Whether a client from outside has been seen. It never waits: a call starts a new look, at
  // most once a second, and a later call has the answer.
  bool was_reached_at(const protocol::Ip& outside) const;

 private:
  struct Running;
  std::unique_ptr<Running> running_;
};

}  // namespace pacman::server
