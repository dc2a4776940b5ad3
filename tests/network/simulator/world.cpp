#include "tests/network/simulator/world.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/network/simulator/seeded_random.hpp"

namespace pacman::test {
namespace {

constexpr std::size_t socket_buffer_datagrams = 256;

struct SimulatedSocket : client::Transport {
  SimulatedSocket(const std::vector<Address>& its_addresses, std::vector<Datagram>& its_inbox,
                  Transmit its_transmit)
      : dialled(its_addresses), inbox(its_inbox), transmit(std::move(its_transmit)) {}

  const std::vector<Address>* addresses() override { return &dialled; }
  void send(const Address& to, protocol::Bytes datagram) override { transmit(to, datagram); }
  void drain(const Receiver& receive) override {
    for (const Datagram& datagram : std::exchange(inbox, {}))
      receive(address_of_host(0, protocol::default_port), datagram);
  }

  const std::vector<Address>& dialled;
  std::vector<Datagram>& inbox;
  Transmit transmit;
};

}  // namespace

server::Config server_config(const protocol::GameChoice& game) {
  const auto plan = protocol::plan_builtin(game);
  if (!plan) throw std::logic_error("no such maze");
  return {.version = "1.0.0", .key_seed = {7}, .default_game = *plan};
}

client::SessionOptions player(const std::string& name, const client::RoomRequest& room) {
  return {.name = name, .room = room, .always_ready = true};
}

client::SessionOptions spectator(const std::string& name, const std::string& room) {
  return player(name, {room, true});
}

Address address_of_host(int number, std::uint16_t port) {
  const auto byte = [&](int shift) { return static_cast<std::uint8_t>(number >> shift); };
  return {protocol::Ip::from_v4({10, byte(16), byte(8), byte(0)}), port};
}

client::Endpoint endpoint(const std::vector<Address>& addresses, std::vector<Datagram>& inbox,
                          Transmit transmit) {
  return {"server", std::make_unique<SimulatedSocket>(addresses, inbox, std::move(transmit))};
}

std::optional<std::string> Peer::take_notice() const {
  auto notice = session->take_announcement();
  if (!notice) notice = session->take_notice();
  return notice ? std::optional(notice->english()) : std::nullopt;
}

bool Peer::is_in(Phase phase) const {
  const GameState* state = session->view().confirmed;
  return state != nullptr && state->phase == phase;
}

const client::RoomView& Peer::room() const {
  if (!is_in_room()) throw std::logic_error("the client is in no room. " + ending());
  return *session->view().room;
}

const GameState& Peer::confirmed() const {
  if (session->view().confirmed == nullptr) throw std::logic_error("the client has no game");
  return *session->view().confirmed;
}

World::World(const server::Config& config, std::uint64_t seed, Duration uptime)
    : seed_(seed), start_(uptime), now_(uptime) {
  seed_all_randomness(seed);
  archive.calendar = [this] { return 1'800'000'000 + now_.time_since_epoch() / 1s; };
  restart_server(config);
}

World::~World() {
  // Each session says goodbye as it goes.
  tap_to_server = nullptr;
  for (const auto& peer : peers_) peer->session.reset();
}

void World::restart_server(const server::Config& config) {
  server_ = std::make_unique<server::Server>(
      config, archive, [this](std::string_view line) { log.emplace_back(line); });
}

Peer& World::add(const client::SessionOptions& options, const Conditions& conditions) {
  Peer& peer = *peers_.emplace_back(std::make_unique<Peer>(seed_ * 10'000 + peers_.size()));
  peer.address = address_of_host(static_cast<int>(peers_.size()));
  peer.conditions = conditions;
  peer.next_frame = now_;
  client::Endpoint server = endpoint(
      dialled, peer.inbox,
      [this, &peer](const Address& to, protocol::Bytes bytes) { send_up(peer, to, bytes); });
  server.keyring = peer.keyring;
  peer.session = std::make_unique<client::Session>(options, std::move(server));
  peer->observe_states([&peer](const GameState& state) {
    peer.hashes[{peer.room().info.game_id, state.tick}] = hash_of(state);
  });
  return peer;
}

Peer& World::join(const client::SessionOptions& options, const Conditions& conditions) {
  Peer& peer = add(options, conditions);
  run_until([&] {
    return peer->view().status == client::Status::ended ||
           (options.room ? peer.is_in_room() : peer->view().status == client::Status::connected);
  });
  return peer;
}

void World::run_for(Duration span) {
  run_until([] { return false; }, span);
}

bool World::run_until(const std::function<bool()>& done, Duration limit) {
  const Time end = now_ + limit;
  while (!done()) {
    if (now_ >= end) return false;
    run_next_event(end);
  }
  return true;
}

void World::inject(const Address& from, const Datagram& datagram) {
  server_->receive({this, from, server_address.ip}, datagram, now_);
}

void World::run_next_event(Time limit) {
  Time next = limit;
  if (!server_frozen)
    next = std::min(next, server_inbox_.empty() ? server_->next_deadline().value_or(limit) : now_);
  if (!in_flight_.empty()) next = std::min(next, in_flight_.begin()->first);
  for (const auto& peer : peers_) next = peer->frozen ? next : std::min(next, peer->next_frame);
  now_ = std::max(now_, next);

  while (!in_flight_.empty() && in_flight_.begin()->first <= now_) {
    InFlight arrived = std::move(in_flight_.extract(in_flight_.begin()).mapped());
    if (arrived.to_server) {
      if (server_inbox_.size() < socket_buffer_datagrams)
        server_inbox_.push_back(std::move(arrived));
    } else if (Peer* peer = peer_at(arrived.client);
               peer != nullptr && peer->inbox.size() < socket_buffer_datagrams) {
      peer->inbox.push_back(std::move(arrived.bytes));
    }
  }
  if (!server_frozen) {
    for (const InFlight& arrived : std::exchange(server_inbox_, {}))
      inject(arrived.client, arrived.bytes);
    if (server_->next_deadline().value_or(Time::max()) <= now_) server_->update(now_);
  }
  for (const auto& peer : peers_) {
    if (!peer->frozen && peer->next_frame <= now_) run_frame(*peer);
  }
}

void World::run_frame(Peer& peer) {
  peer.next_frame = now_ + peer.frame_time;
  const Time own = now_ + peer.clock_offset +
                   std::chrono::duration_cast<Duration>((now_ - start_) * peer.clock_drift);
  peer->update(own);
  if (peer.autopilot) peer.autopilot->steer(*peer.session);
  if (peer.each_frame) peer.each_frame();
  // Days can then pass in no time.
  if (peer->view().status == client::Status::ended) peer.next_frame = now_ + 1min;
}

Peer* World::peer_at(const Address& address) const {
  const auto found = std::find_if(peers_.begin(), peers_.end(),
                                  [&](const auto& peer) { return peer->address == address; });
  return found != peers_.end() ? found->get() : nullptr;
}

void World::send(const server::Path& path, protocol::Bytes datagram) {
  const Datagram bytes(datagram.begin(), datagram.end());
  if (tap_to_client) tap_to_client(path.remote, bytes);
  Peer* peer = peer_at(path.remote);
  if (peer == nullptr || peer->cut_off || peer->hears_nothing) return;
  for (auto& copy : peer->down.carry(peer->conditions, bytes, now_)) {
    in_flight_.emplace(now_ + copy.delay, InFlight{false, path.remote, std::move(copy.bytes)});
  }
}

void World::send_up(Peer& peer, const Address& to, protocol::Bytes datagram) {
  const Datagram bytes(datagram.begin(), datagram.end());
  if (tap_to_server) tap_to_server(peer.address, bytes);
  if (to != server_address || peer.cut_off) return;
  for (auto& copy : peer.up.carry(peer.conditions, bytes, now_)) {
    in_flight_.emplace(now_ + copy.delay, InFlight{true, peer.address, std::move(copy.bytes)});
  }
}

}  // namespace pacman::test
