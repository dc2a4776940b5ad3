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

}  // namespace

ClientTable::ClientTable(const Config& config, const Clock& clock, EventLog& log,
                         ConnectionTable& connections, RoomTable& rooms)
    : config_(config), clock_(clock), log_(log), connections_(connections), rooms_(rooms) {}

const Client* ClientTable::find(const PersonKey& key) const {
  const auto found = clients_.find(key);
  return found != clients_.end() ? &found->second.client : nullptr;
}

const Client* ClientTable::find(std::uint32_t number) const {
  const auto found = std::ranges::find(
      clients_, number, [](const auto& entry) { return entry.second.client.number(); });
  return found != clients_.end() ? &found->second.client : nullptr;
}

const Client& ClientTable::attach(Connection& connection, const PersonKey& key,
                                  const std::string& name, bool bot) {
  const auto [entry, is_new] = clients_.try_emplace(key);
  Client& client = entry->second.client;
  if (is_new) {
    client.key_ = key;
    client.id_ = person_id(config_, key);
    client.number_ = next_number_++;
    client.name_ = has_imposed_name(client) ? imposed_names_.at(key) : name;
    client.subscriber_ = connection.path().subscriber();
    client.dropped_out_ = connection.is_gone();
    entry->second.announced = announcements_.end();
    places_.add(client.subscriber_);
  } else {
    if (!client.connection().is_gone()) client.connection().say_goodbye(Cause::replaced);
    connections_.remove(client.connection());
  }
  client.connection_ = &connection;
  client.bot_ = bot;
  connection.set_client(client);
  if (connection.is_gone()) return client;
  log_.write(in_quotes(client.name()) + (is_new ? " connected from " : " came back from ") +
             describe_peer(connection.path()));
  rename(client, name);
  return client;
}

void ClientTable::hold_place(Connection& connection) {
  if (connection.client() == nullptr || rooms_.room_of(*connection.client()) == nullptr)
    return drop(connection, "left");
  connection.note_gone();
  set_dropped_out(own(*connection.client()), true);
}

std::optional<Cause> ClientTable::rename(const Client& client, std::string_view name) {
  const auto cleaned = protocol::clean_player_name(name);
  if (!cleaned) return Cause::bad_name;
  if (*cleaned == client.name()) return std::nullopt;
  if (has_imposed_name(client)) return Cause::name_fixed;
  if (config_.blocked_words.blocks(*cleaned)) return Cause::blocked_word;
  Room* room = rooms_.room_of(client);
  if (const auto cause = room != nullptr ? room->admit_renaming(client) : std::nullopt)
    return cause;
  log_.write(in_quotes(client.name()) + " is now " + in_quotes(*cleaned));
  own(client).name_ = *cleaned;
  if (room != nullptr) room->note_new_name(client);
  return std::nullopt;
}

void ClientTable::impose_name(const Client& client, const std::string& name) {
  own(client).name_ = imposed_names_[client.key()] = name;
  if (Room* room = rooms_.room_of(client)) room->replace_name(client, name);
}

void ClientTable::set_muted(const Client& client, bool muted) {
  muted_.erase(client.key());
  if (muted) muted_.insert(client.key());
}

void ClientTable::note_input(const Client& client) {
  if (client.has_dropped_out() && !is_out_of_touch(client)) set_dropped_out(own(client), false);
}

void ClientTable::announce(const protocol::Announcement& announcement) {
  announcements_.add(announcement);
  for (auto& [key, entry] : clients_) {
    announcements_.send_unread(entry.announced, entry.client.connection());
    entry.client.connection().flush();
  }
}

void ClientTable::repeat_announcements(const Client& client, std::uint32_t last_received) {
  Feed::Cursor& cursor = clients_.at(client.key()).announced;
  cursor.rewind_to(last_received);
  announcements_.send_unread(cursor, client.connection());
}

// In a shared maze every moment counts, but anywhere else we can afford to be patient.
bool ClientTable::is_out_of_touch(const Client& client) const {
  const Connection& connection = client.connection();
  const bool long_silent = connection.silence() > dropout_after || connection.is_gone();
  if (!long_silent && !connection.link_has_failed()) return false;
  Room* room = rooms_.room_of(client);
  return room != nullptr &&
         (long_silent || (room->games().has_game() && !has_own_mazes(room->games().plan().mode) &&
                          room->roster().member(client).wants_seat));
}

void ClientTable::set_dropped_out(Client& client, bool dropped_out) {
  if (client.has_dropped_out() == dropped_out) return;
  client.dropped_out_ = dropped_out;
  if (Room* room = rooms_.room_of(client)) room->games().fill_seats();
}

void ClientTable::drop(Connection& connection, const std::string& why) {
  if (const Client* client = connection.client()) {
    log_.write(in_quotes(client->name()) + " " + why);
    rooms_.leave(*client, /*may_return=*/client->has_dropped_out());
    places_.remove(client->subscriber());
    clients_.erase(PersonKey(client->key()));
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

void ClientTable::expire() {
  for (auto& entry : clients_) {
    Client& client = entry.second.client;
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
