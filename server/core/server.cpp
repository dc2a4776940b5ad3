#include "server/core/server.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text.hpp"
#include "protocol/wire/open_datagram.hpp"
#include "server/core/handshaker.hpp"
#include "server/core/requests.hpp"
#include "server/core/restore.hpp"
#include "server/core/status_responder.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Cause;
using protocol::Duration;
using protocol::Time;

// Keeps a drain's deadline within the clock's range.
constexpr Duration longest_drain = 24h * 365;
// The last game's results stay up for this long before a drained server stops.
constexpr Duration last_results_time = 3s;

// May remove the connection.
void act_on(const protocol::ToServer& message, const Path& from, Connection& connection,
            const RequestContext& server) {
  if (const auto* input = std::get_if<protocol::Input>(&message)) {
    const Client* client = connection.client();
    if (client == nullptr) return;
    const auto turns = connection.acknowledge(*input);
    server.clients.note_input(*client);
    if (Room* room = server.rooms.room_of(*client))
      room->games().take_input(*client, *input, turns);
    connection.flush();
  } else if (const auto* packet = std::get_if<protocol::Channel::Packet>(&message)) {
    connection.receive(*packet);
    serve_requests(server, connection);
  } else if (const auto* proof = std::get_if<protocol::PathProof>(&message)) {
    if (connection.accept_proof(from, *proof) && server.clients.is_banned(connection))
      server.clients.disconnect(connection, Cause::banned);
  } else if (std::get<protocol::Goodbye>(message).keeps_place) {
    server.clients.hold_place(connection);
  } else {
    server.clients.drop(connection, "left");
  }
}

}  // namespace

// Each part is handed the ones that it uses, and those come before it here.
struct Server::Parts {
  struct Drain {
    Time deadline;
    Time last_game_seen;
  };

  Parts(Config settings, Archive& storage, LogLine sink)
      : config(std::move(settings)), archive(storage), log(clock, std::move(sink)) {}

  const Config config;
  Archive& archive;
  Counters counters;
  Clock clock;
  EventLog log;
  Schedule schedule{clock};
  Scoreboard scoreboard{config, archive};
  RoomTable rooms{config, schedule, {config, clock, archive, scoreboard, counters, log}};
  ConnectionTable connections;
  ClientTable clients{config, clock, log, connections, rooms};
  Logins logins{config, clock, log, clients, rooms};
  Handshaker handshaker{config, clock, counters, connections};
  StatusResponder status_responder{config, clock, counters, log};
  ListeningPorts ports;
  RequestContext requests{config, ports, clock, archive, log, logins, clients, rooms, scoreboard};

  std::optional<Drain> drain;
  bool restored = false;
  bool stopped = false;
  Duration stalled{};  // Not yet counted as dropped ticks.
  Time round_trips_sampled;
};

Server::Server(Config config, Archive& archive, LogLine log)
    : parts_(std::make_unique<Parts>(std::move(config), archive, std::move(log))) {}

Server::~Server() = default;

void Server::set_ports(std::uint16_t udp, std::uint16_t web) { parts_->ports = {udp, web}; }

// Datagrams.

void Server::receive(const Path& path, protocol::Bytes datagram, Time now) {
  if (has_stopped()) return;
  advance_clock(now);
  ++counters().datagrams_received;
  counters().bytes_received += datagram.size();

  const auto header = protocol::sealed_header(datagram);
  if (!header) return receive_open(path, datagram);
  Connection* connection = parts_->connections.find(header->connection);
  protocol::Buffer opened;
  const auto message =
      connection != nullptr ? connection->open(path, datagram, opened) : std::nullopt;
  if (message) {
    act_on(*message, path, *connection, parts_->requests);
  } else {
    ++counters().datagrams_invalid;
  }
}

void Server::receive_open(const Path& path, protocol::Bytes datagram) {
  StatusResponder& responder = parts_->status_responder;
  // Queries are padded and answers are not, so two servers never answer each other for ever.
  const auto other = protocol::other_version(datagram);
  if (other && datagram.size() >= protocol::padded_query_bytes)
    return responder.tell_version(path, other->version, parts_->ports.web);

  // The address may be forged, so it is never sent more bytes than came from it.
  const auto answer = [&](const protocol::OpenMessage& message) {
    const protocol::Buffer reply = protocol::open_datagram(message);
    if (reply.size() <= datagram.size()) send_counted(path, reply.bytes(), counters());
  };
  const auto decoded = protocol::decode_open(datagram);
  const protocol::OpenMessage* message = decoded ? &*decoded : nullptr;
  if (const auto* hello = std::get_if<protocol::Hello>(message)) {
    if (const auto reply = parts_->handshaker.answer(path, *hello)) answer(*reply);
    parts_->schedule.set_housekeeping(parts_->connections.size() > 0);
  } else if (const auto* query = std::get_if<protocol::StatusQuery>(message)) {
    const Config& config = parts_->config;
    const bool is_hidden =
        !config.invitation.empty() && config.password.empty() && path.is_from_outside();
    if (is_hidden || !responder.may_tell_status(path)) return;
    protocol::ServerStatus status = responder.status(census(), is_draining());
    status.nonce = query->nonce;
    answer(status);
  } else {
    ++counters().datagrams_invalid;
  }
}

// Time.

void Server::update(Time now) {
  advance_clock(now);
  while (const auto* due = parts_->schedule.take_due_rooms()) {
    for (Room* room : *due) room->tick();
  }
  if (parts_->schedule.take_due_housekeeping()) keep_house();
}

std::optional<Time> Server::next_deadline() const {
  if (!parts_->restored) return Time();
  const auto deadline = parts_->schedule.next_deadline();
  if (!deadline) return std::nullopt;
  return parts_->clock.to_real(*deadline);
}

bool Server::is_overdue(Time now) const {
  const auto deadline = next_deadline();
  return deadline && now - *deadline > 1s && census().running_games > 0;
}

void Server::advance_clock(Time now) {
  const Duration lost = parts_->clock.advance_to(now, parts_->schedule.next_deadline());
  if (!std::exchange(parts_->restored, true)) restore();
  if (lost == 0s) return;
  parts_->stalled += lost;
  const std::int64_t ticks = protocol::ticks_in(parts_->stalled);
  parts_->stalled -= protocol::duration_of_ticks(ticks);
  if (ticks == 0) return;
  parts_->rooms.for_each(
      [&](Room& room) { counters().dropped_ticks += room.games().is_running() ? ticks : 0; });
  if (lost > 500ms)
    parts_->log.write("the server stalled for " + std::to_string(lost / 1ms) + " ms");
}

// It waits for the first update, since what is restored needs to know the time.
void Server::restore() {
  Parts& parts = *parts_;
  restore_rooms(parts.archive.rooms(), {parts.config, parts.clock, parts.counters, parts.log,
                                        parts.connections, parts.clients, parts.rooms});
  if (!parts.config.resumes_rooms) {
    parts.clients.disconnect_all(Cause::evening_over);
    parts.rooms.remove_all();
  }
  parts.schedule.set_housekeeping(parts.connections.size() > 0);
}

void Server::keep_house() {
  Parts& parts = *parts_;
  parts.clients.expire();
  parts.rooms.keep_house();

  const bool sample = parts.clock.now() - parts.round_trips_sampled >= 1s;
  if (sample) parts.round_trips_sampled = parts.clock.now();
  // A request may remove another connection, so each is looked up anew.
  for (const protocol::ConnectionId id : parts.connections.ids_with_work()) {
    if (Connection* connection = parts.connections.find(id))
      serve_requests(parts.requests, *connection);
  }
  parts.clients.for_each([&](const Client& client) {
    if (sample && !client.has_dropped_out())
      counters().round_trip.observe(client.connection().round_trip());
    if (parts.rooms.room_of(client) != nullptr) return;
    protocol::Snapshot heartbeat;
    client.connection().send_snapshot(heartbeat);
  });

  parts.log.report_dropped();
  parts.schedule.set_housekeeping(parts.connections.size() > 0);
  continue_drain();
}

// Reports.

std::vector<ClientListing> Server::clients() const {
  std::vector<ClientListing> listings;
  parts_->clients.for_each([&](const Client& client) {
    const Path& path = client.connection().path();
    Room* room = parts_->rooms.room_of(client);
    const Member* player = room != nullptr ? room->roster().player(client) : nullptr;
    listings.push_back(
        {.number = client.number(),
         .name = player != nullptr ? player->name : client.name(),
         .address = path.remote,
         .room = room != nullptr ? room->name() : "",
         .seat = player != nullptr ? room->roster().room_seat(*player) : protocol::unseated,
         .away = client.has_dropped_out(),
         .rtt_ms = static_cast<int>(client.connection().round_trip() / 1ms),
         .transport = path.transport->kind(),
         .bot = client.is_bot()});
  });
  std::sort(listings.begin(), listings.end(),
            [](const auto& one, const auto& other) { return one.number < other.number; });
  return listings;
}

std::vector<protocol::RoomSummary> Server::rooms() const {
  std::vector<protocol::RoomSummary> summaries;
  parts_->rooms.for_each([&](Room& room) { summaries.push_back(room.summary()); });
  return summaries;
}

Census Server::census() const {
  Census census{.clients = client_count(),
                .handshakes = parts_->connections.size() - client_count()};
  parts_->rooms.for_each([&](Room& room) {
    ++census.rooms;
    census.running_games += room.games().has_game() ? 1 : 0;
    census.players += room.roster().connected();
    census.spectators += room.roster().spectators();
  });
  return census;
}

int Server::client_count() const { return parts_->clients.size(); }
Counters& Server::counters() { return parts_->counters; }
std::string Server::fingerprint() const { return parts_->handshaker.fingerprint(); }

// The host's commands.

bool Server::kick(std::uint32_t number) {
  const Client* client = parts_->clients.find(number);
  if (client != nullptr) parts_->clients.disconnect(client->connection(), Cause::kicked);
  return client != nullptr;
}

bool Server::set_muted(std::uint32_t number, bool muted) {
  const Client* client = parts_->clients.find(number);
  if (client != nullptr) parts_->clients.set_muted(*client, muted);
  return client != nullptr;
}

bool Server::rename(std::uint32_t number, const std::string& name) {
  const Client* client = parts_->clients.find(number);
  if (client != nullptr) parts_->clients.impose_name(*client, name);
  return client != nullptr;
}

void Server::set_bans(const std::vector<protocol::Ip>& banned) { parts_->clients.set_bans(banned); }
void Server::announce(std::string_view text) {
  parts_->clients.announce({.text = protocol::printable(text, protocol::max_sentence_length)});
}

void Server::drain(std::optional<Duration> within) {
  const Time now = parts_->clock.now();
  const Duration time_left =
      std::clamp<Duration>(within.value_or(default_drain_time), 0s, longest_drain);
  std::optional<Parts::Drain>& drain = parts_->drain;
  if (drain && (!within || now + time_left >= drain->deadline)) return;
  if (!drain) parts_->rooms.drain();
  drain = Parts::Drain{now + time_left, now};
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(time_left).count();
  parts_->clients.announce({.stops_in_seconds = static_cast<int>(seconds)});
  if (census().running_games == 0) stop();
}

void Server::continue_drain() {
  std::optional<Parts::Drain>& drain = parts_->drain;
  if (!drain) return;
  const Time now = parts_->clock.now();
  if (census().running_games > 0) {
    drain->last_game_seen = now;
    if (now >= drain->deadline) parts_->rooms.end_games();
  } else if (parts_->connections.size() == 0 || now - drain->last_game_seen > last_results_time) {
    stop();
  }
}

bool Server::is_draining() const { return parts_->drain.has_value(); }

std::optional<Duration> Server::drain_time_left() const {
  const std::optional<Parts::Drain>& drain = parts_->drain;
  if (!drain) return std::nullopt;
  return std::max<Duration>(0s, drain->deadline - parts_->clock.now());
}

void Server::stop(Cause cause) {
  parts_->rooms.suspend();
  parts_->rooms.end_games();
  parts_->clients.disconnect_all(cause);
  parts_->schedule.set_housekeeping(false);
  parts_->log.report_dropped(/*stopping=*/true);
  parts_->stopped = parts_->restored = true;
}

bool Server::has_stopped() const { return parts_->stopped; }

}  // namespace pacman::server
