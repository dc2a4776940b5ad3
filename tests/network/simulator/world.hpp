#pragma once

// The real server and any number of real clients, joined by a simulated network and clock.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/autopilot.hpp"
#include "client/core/session.hpp"
#include "server/core/server.hpp"
#include "tests/network/simulator/link_emulator.hpp"
#include "tests/network/simulator/memory.hpp"

namespace pacman::test {

using namespace std::chrono_literals;
using protocol::Address;
using protocol::Duration;
using protocol::Time;

inline constexpr Conditions lan{1ms};
inline constexpr Conditions poor_wifi{150ms, 20ms, 0.05};

server::Config server_config(const protocol::GameChoice& game = {.seed = 1});
client::SessionOptions player(const std::string& name, const client::RoomRequest& room = {});
client::SessionOptions spectator(const std::string& name = "Watcher", const std::string& room = "");
Address address_of_host(int number, std::uint16_t port = 40000);

using Transmit = std::function<void(const Address&, protocol::Bytes)>;
// A server at those addresses, whose datagrams are put in that inbox.
client::Endpoint endpoint(const std::vector<Address>& addresses, std::vector<Datagram>& inbox,
                          Transmit transmit);

// A client's machine: a real Session, its own clock, and its own way to the server.
struct Peer {
  explicit Peer(std::uint64_t seed) : up(2 * seed), down(2 * seed + 1) {}

  client::Session* operator->() const { return session.get(); }
  bool is_in_room() const { return session->view().room != nullptr; }
  bool is_in(Phase phase) const;
  const client::RoomView& room() const;
  const GameState& confirmed() const;
  // In English.
  std::string ending() const { return session->view().ending.sentence.english(); }
  std::optional<std::string> take_notice() const;
  void steer_by(BotKind kind, std::uint64_t seed = 1) { autopilot.emplace(kind, seed); }

  Address address;  // Change it, and the client has moved.
  Conditions conditions;
  bool cut_off = false;
  bool hears_nothing = false;  // Only the way down has failed.
  bool frozen = false;         // Stalled or killed: it does nothing, and datagrams queue up.
  double clock_drift = 0;      // 0.001 runs a thousandth fast.
  Duration clock_offset{};
  Duration frame_time = 16'683us;  // 59.94 Hz, so that frames slide across the ticks.
  std::shared_ptr<MemoryKeyring> keyring = std::make_shared<MemoryKeyring>();
  std::unique_ptr<client::Session> session;
  std::optional<client::Autopilot> autopilot;
  std::function<void()> each_frame;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint64_t> hashes;  // By game id and tick.

  LinkEmulator up;
  LinkEmulator down;
  Time next_frame;
  std::vector<Datagram> inbox;
};

class World : public server::Transport {
 public:
  explicit World(const server::Config& config = server_config(), std::uint64_t seed = 1,
                 Duration uptime = 1h);
  ~World() override;

  // It dials at its first frame, so its fields can still be set.
  Peer& add(const client::SessionOptions& options, const Conditions& conditions = lan);
  // Adds it and waits until it is in its room or has been turned away.
  Peer& join(const client::SessionOptions& options, const Conditions& conditions = lan);
  void restart_server(const server::Config& config);

  void run_for(Duration span);
  // False if the time ran out first.
  bool run_until(const std::function<bool()>& done, Duration limit = 60s);
  // Hands the server a datagram now.
  void inject(const Address& from, const Datagram& datagram);

  Time now() const { return now_; }
  server::Server& server() { return *server_; }

  const Address server_address = address_of_host(0, protocol::default_port);
  std::vector<Address> dialled{server_address};
  bool server_frozen = false;
  MemoryArchive archive;
  std::vector<std::string> log;
  // See each datagram as it is sent, with the client's address.
  std::function<void(const Address&, const Datagram&)> tap_to_server;
  std::function<void(const Address&, const Datagram&)> tap_to_client;

 private:
  struct InFlight {
    bool to_server = false;
    Address client;
    Datagram bytes;
  };

  server::TransportKind kind() const override { return server::TransportKind::udp; }
  void send(const server::Path& path, protocol::Bytes datagram) override;
  void send_up(Peer& peer, const Address& to, protocol::Bytes datagram);
  Peer* peer_at(const Address& address) const;
  void run_next_event(Time limit);
  void run_frame(Peer& peer);

  std::uint64_t seed_;
  Time start_;
  Time now_;
  std::unique_ptr<server::Server> server_;
  std::vector<std::unique_ptr<Peer>> peers_;
  std::multimap<Time, InFlight> in_flight_;
  std::vector<InFlight> server_inbox_;
};

}  // namespace pacman::test
