#include "server/core/client_table.hpp"

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Cause;

constexpr auto dropout_after = 1500ms;
constexpr auto time_out = 10s;
// The extra seconds cover the time that coming back takes.
constexpr auto seated_time_out = protocol::seat_hold + 2s;
constexpr Rate guess_rate{2s, 5};

}  // namespace

ClientTable::ClientTable(const Config& config, const Clock& clock, EventLog& log,
                         ConnectionTable& connections, RoomTable& rooms)
    : config_(config),
      clock_(clock),
      log_(log),
      connections_(connections),
      rooms_(rooms),
      guesses_(guess_rate) {}

const Client* ClientTable::find(ClientId id) const {
  const auto found = clients_.find(id);
  return found != clients_.end() ? &found->second : nullptr;
}

std::optional<Cause> ClientTable::log_in(Connection& connection, const protocol::Login& login) {
  if (is_banned(connection)) return Cause::banned;

  // A token was issued behind the password, and must work while a neighbour's guesses are slowed.
  const auto held = by_token_hash_.find(keyed_hash(login.token));
  if (held != by_token_hash_.end()) {
    resume(clients_.at(held->second), connection, login);
    return std::nullopt;
  }

  if (const auto cause = check_password(connection.path(), login.password)) return cause;
  const auto name = protocol::clean_player_name(login.name);
  if (!name) return Cause::bad_name;
  if (const auto cause = check_capacity(connection.path())) return cause;
  add(connection, *name, login);
  return std::nullopt;
}

// Secrets are compared in this form, so the time that it takes says nothing about them.
protocol::Token ClientTable::keyed_hash(protocol::Bytes secret) const {
  return protocol::authenticate(hash_key_, secret);
}

std::optional<Cause> ClientTable::check_password(const Path& path, const std::string& given) {
  if (config_.password.empty()) return std::nullopt;
  if (given.empty()) return Cause::password_needed;
  if (!guesses_.has_room(path, clock_.now())) return Cause::too_many_guesses;
  if (protocol::same_secret(keyed_hash(protocol::bytes_of(given)),
                            keyed_hash(protocol::bytes_of(config_.password)))) {
    return std::nullopt;
  }
  guesses_.take(path, clock_.now());
  return Cause::wrong_password;
}

std::optional<Cause> ClientTable::check_capacity(const Path& path) const {
  if (rooms_.is_draining()) return Cause::draining;
  if (size() >= config_.max_clients) return Cause::server_full;
  const auto subscriber = path.subscriber();
  if (!subscriber || config_.max_per_address <= 0) return std::nullopt;
  const auto count = count_by_subscriber_.find(*subscriber);
  if (count != count_by_subscriber_.end() && count->second >= config_.max_per_address)
    return Cause::address_full;
  return std::nullopt;
}

void ClientTable::add(Connection& connection, const std::string& name,
                      const protocol::Login& login) {
  const ClientId id = next_id_++;
  const auto subscriber = connection.path().subscriber();
  Client& client = clients_.try_emplace(id, id, name, subscriber).first->second;
  client.attach(connection, login.bot);
  client.set_round_trip(connection.age());  // From Accept to Login, until it is measured.
  connection.set_client(client);
  announced_.emplace(id, announcements_.end());
  by_token_hash_.emplace(keyed_hash(client.token()), id);
  if (subscriber) ++count_by_subscriber_[*subscriber];
  log_.write(in_quotes(name) + " connected from " + describe_peer(connection.path()));
}

void ClientTable::resume(Client& client, Connection& connection, const protocol::Login& login) {
  client.connection().say_goodbye(Cause::replaced);
  connections_.remove(client.connection());
  client.attach(connection, login.bot);
  connection.set_client(client);
  log_.write(in_quotes(client.name()) + " came back from " + describe_peer(connection.path()));
}

std::optional<Cause> ClientTable::rename(const Client& client, std::string_view name) {
  const auto cleaned = protocol::clean_player_name(name);
  if (!cleaned) return Cause::bad_name;
  if (*cleaned == client.name()) return std::nullopt;
  Room* room = rooms_.room_of(client);
  if (const auto cause = room != nullptr ? room->admit_renaming(client) : std::nullopt)
    return cause;
  log_.write(in_quotes(client.name()) + " is now " + in_quotes(*cleaned));
  clients_.at(client.id()).set_name(*cleaned);
  if (room != nullptr) room->note_new_name(client);
  return std::nullopt;
}

void ClientTable::note_input(const Client& client) {
  const protocol::LinkQuality& link = client.connection().link();
  // Most inputs change nothing, and finding the client again is a good part of their cost.
  if (link.is_measured() && std::chrono::abs(link.round_trip() - client.round_trip()) >= 1ms)
    clients_.at(client.id()).set_round_trip(link.round_trip());
  if (client.has_dropped_out() && !is_out_of_touch(client))
    set_dropped_out(clients_.at(client.id()), false);
}

void ClientTable::announce(const protocol::Announcement& announcement) {
  announcements_.add(announcement);
  for (auto& [id, client] : clients_) {
    announcements_.send_unread(announced_[id], client.connection());
    client.connection().flush();
  }
}

void ClientTable::repeat_announcements(const Client& client, std::uint32_t last_received) {
  Feed::Cursor& cursor = announced_[client.id()];
  cursor.rewind_to(last_received);
  announcements_.send_unread(cursor, client.connection());
}

// In a game every moment counts, but a lobby can afford to be patient.
bool ClientTable::is_out_of_touch(const Client& client) const {
  const Connection& connection = client.connection();
  const bool long_silent = connection.silence() > dropout_after;
  if (!long_silent && !connection.link_has_failed()) return false;
  Room* room = rooms_.room_of(client);
  return room != nullptr && (long_silent || room->games().has_game());
}

void ClientTable::set_dropped_out(Client& client, bool dropped_out) {
  if (client.has_dropped_out() == dropped_out) return;
  client.set_dropped_out(dropped_out);
  if (Room* room = rooms_.room_of(client)) room->games().fill_seats();
}

void ClientTable::drop(Connection& connection, const std::string& why) {
  if (const Client* client = connection.client()) {
    log_.write(in_quotes(client->name()) + " " + why);
    rooms_.leave(*client);
    by_token_hash_.erase(keyed_hash(client->token()));
    const auto subscriber = client->subscriber();
    if (subscriber && --count_by_subscriber_[*subscriber] == 0)
      count_by_subscriber_.erase(*subscriber);
    announced_.erase(client->id());
    clients_.erase(client->id());
  }
  connections_.remove(connection);
}

void ClientTable::disconnect(Connection& connection, Cause cause) {
  connection.say_goodbye(cause);
  drop(connection, "was disconnected: " + std::string(protocol::name_of(cause)));
}

void ClientTable::disconnect_all(Cause cause) {
  for (Connection* connection : connections_.select([](const Connection&) { return true; }))
    disconnect(*connection, cause);
}

void ClientTable::send_home_from_closed_rooms() {
  std::vector<Connection*> leaving;
  rooms_.for_each([&](Room& room) {
    if (!room.is_closed()) return;
    for (const Member& member : room.roster().members())
      leaving.push_back(&member.client.connection());
  });
  for (Connection* connection : leaving) disconnect(*connection, Cause::evening_over);
}

void ClientTable::expire() {
  for (auto& entry : clients_) {
    Client& client = entry.second;
    if (is_out_of_touch(client)) set_dropped_out(client, true);
  }
  if (clock_.now() - swept_ < 1s) return;
  swept_ = clock_.now();
  const auto expired = [this](const Connection& each) { return has_timed_out(each); };
  for (Connection* connection : connections_.select(expired)) drop(*connection, "timed out");
}

bool ClientTable::has_timed_out(const Connection& connection) const {
  if (connection.channel_has_failed()) return true;
  if (connection.client() == nullptr) return connection.age() > time_out;
  if (connection.silence() <= time_out) return false;
  return connection.silence() > seated_time_out || !rooms_.holds_a_place_for(*connection.client());
}

void ClientTable::set_bans(const std::vector<protocol::Ip>& banned) {
  banned_.clear();
  for (const protocol::Ip& ip : banned) banned_.insert(ip.subscriber());
  const auto barred = [this](const Connection& each) { return is_banned(each); };
  for (Connection* connection : connections_.select(barred)) disconnect(*connection, Cause::banned);
}

bool ClientTable::is_banned(const Connection& connection) const {
  const auto subscriber = connection.path().subscriber();
  return subscriber && banned_.contains(*subscriber);
}

}  // namespace pacman::server
