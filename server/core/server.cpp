#include "server/core/server.hpp"

#include <algorithm>
#include <utility>

#include "protocol/text.hpp"
#include "server/core/clients.hpp"
#include "server/core/desk.hpp"
#include "server/core/gate.hpp"
#include "server/core/rooms.hpp"
#include "server/core/schedule.hpp"

namespace pacman::server {

using namespace std::chrono_literals;
using protocol::Cause;
using protocol::Time;

class Server::Parts {
 public:
  Parts(Config config, Archive& archive, LogLine log)
      : context(std::move(config), archive, std::move(log)) {}

  Census census() const {
    Census census{.clients = clients.admitted(), .handshakes = clients.handshakes()};
    rooms.for_each([&](const Room& room) {
      ++census.rooms;
      census.running_games += room.has_game() ? 1 : 0;
      census.players += room.roster().present();
      census.spectators += room.roster().spectators();
    });
    return census;
  }

  void receive(const Path& path, protocol::Bytes datagram) {
    ++context.counters.datagrams_received;
    context.counters.bytes_received += datagram.size();
    const auto header = protocol::sealed_header(datagram);
    if (!header) {
      gate.receive(path, datagram);
      schedule.set_chores(!clients.empty(), context.now);
      return;
    }
    Connection* connection = clients.find(header->connection);
    if (const auto message =
            connection != nullptr ? connection->open(path, datagram) : std::nullopt) {
      desk.receive(*connection, path, *message);
    } else {
      ++context.counters.datagrams_invalid;
    }
  }

  void update() {
    count_dropped_ticks();
    while (const auto* due = schedule.take_due_rooms(context.now)) {
      for (Room* room : *due) tick(*room);
    }
    if (schedule.take_due_chores(context.now)) do_chores();
  }

  void stop(const protocol::Refusal& refusal) {
    rooms.for_each([](Room& room) { room.end_game(); });
    clients.close_all(refusal);
    schedule.set_chores(false, context.now);
    stopped = true;
  }

  void stop_if_drained() {
    if (!context.draining || stopped || census().running_games > 0) return;
    stop(protocol::refusal_for(Cause::stopping));
  }

  Context context;
  Schedule schedule;
  Rooms rooms{context, schedule};
  Clients clients{context, rooms};
  Desk desk{context, clients, rooms};
  Gate gate{context, clients, [this] { return census(); }};
  bool stopped = false;
  std::optional<Time> drain_deadline;

 private:
  static void tick(Room& room) {
    const auto snapshot = room.tick();
    if (!snapshot) return;
    for (const Member* member : room.roster().members())
      member->connection->send_snapshot(*snapshot);
  }

  void count_dropped_ticks() {
    const protocol::Duration dropped = schedule.take_dropped();
    if (dropped == 0s) return;
    dropped_ += dropped;
    const std::int64_t ticks = protocol::ticks_in(dropped_);
    dropped_ -= protocol::duration_of_ticks(ticks);
    rooms.for_each(
        [&](const Room& room) { context.counters.dropped_ticks += room.is_running() ? ticks : 0; });
    if (dropped > 500ms)
      context.log("the server stalled for " + std::to_string(dropped / 1ms) + " ms");
  }

  void do_chores() {
    clients.expire();
    rooms.collect_scores();
    const bool sample = context.now - sampled_ >= 1s;
    if (sample) sampled_ = context.now;
    clients.for_each_member([&](Member& member) {
      if (member.room == nullptr) member.connection->send_snapshot({});
      if (sample && member.present) context.counters.round_trip.observe(member.round_trip);
      desk.repeat_notice(member);
    });
    context.report_unlogged();
    schedule.set_chores(!clients.empty(), context.now);

    if (drain_deadline && context.now >= *drain_deadline)
      rooms.for_each([](Room& room) { room.end_game(); });
    // The last game's results stay up for a moment.
    if (!context.draining || census().running_games > 0) last_game_seen_ = context.now;
    if (clients.empty() || context.now - last_game_seen_ > 3s) stop_if_drained();
  }

  protocol::Duration dropped_{};
  Time sampled_;
  Time last_game_seen_;
};

Server::Server(Config config, Archive& archive, LogLine log)
    : parts_(std::make_unique<Parts>(std::move(config), archive, std::move(log))) {}

Server::~Server() = default;

void Server::receive(const Path& path, protocol::Bytes datagram, Time now) {
  if (parts_->stopped) return;
  parts_->context.now = parts_->schedule.clock(now);
  parts_->receive(path, datagram);
}

void Server::update(Time now) {
  parts_->context.now = parts_->schedule.clock(now);
  parts_->update();
}

std::optional<Time> Server::next_deadline() const { return parts_->schedule.next_deadline(); }

std::vector<ClientListing> Server::clients() const {
  std::vector<ClientListing> listings;
  parts_->clients.for_each_member([&](const Member& member) {
    listings.push_back(
        {member.number, member.seat != protocol::unseated ? member.seat_name : member.name,
         member.connection->path().remote, member.room != nullptr ? member.room->name() : "",
         member.seat, !member.present, static_cast<int>(member.round_trip / 1ms),
         member.connection->path().transport->kind(), member.bot});
  });
  std::sort(listings.begin(), listings.end(),
            [](const auto& one, const auto& other) { return one.number < other.number; });
  return listings;
}

std::vector<protocol::RoomSummary> Server::rooms() const {
  std::vector<protocol::RoomSummary> summaries;
  parts_->rooms.for_each([&](const Room& room) { summaries.push_back(room.summary()); });
  return summaries;
}

Census Server::census() const { return parts_->census(); }
Counters& Server::counters() { return parts_->context.counters; }
std::string Server::fingerprint() const { return parts_->gate.fingerprint(); }

bool Server::is_overdue(Time now) const {
  const auto deadline = next_deadline();
  return deadline && now - *deadline > 1s && census().running_games > 0;
}

bool Server::kick(std::uint32_t number) {
  Connection* found = nullptr;
  parts_->clients.for_each_member([&](const Member& member) {
    if (member.number == number) found = member.connection;
  });
  if (found != nullptr) parts_->clients.close(*found, protocol::refusal_for(Cause::kicked));
  return found != nullptr;
}

void Server::set_bans(const std::vector<protocol::Ip>& banned) { parts_->clients.set_bans(banned); }
void Server::announce(std::string_view text) { parts_->desk.announce(text); }

std::optional<protocol::Duration> Server::drain_time_left() const {
  if (!parts_->drain_deadline) return std::nullopt;
  return std::max<protocol::Duration>(0s, *parts_->drain_deadline - parts_->context.now);
}

void Server::drain(std::optional<protocol::Duration> within) {
  if (within || !is_draining()) {
    const Time deadline = parts_->context.now + within.value_or(default_drain_time);
    parts_->drain_deadline = std::min(deadline, parts_->drain_deadline.value_or(deadline));
  }
  if (std::exchange(parts_->context.draining, true)) return;
  announce("This server will stop when the running games have ended.");
  parts_->stop_if_drained();
}

bool Server::is_draining() const { return parts_->context.draining; }

void Server::stop(std::string_view sentence) {
  parts_->stop({Cause::stopping, protocol::printable(sentence, protocol::max_sentence_length)});
}

bool Server::has_stopped() const { return parts_->stopped; }

}  // namespace pacman::server
