#include "server/core/clients.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Cause;

constexpr auto away_after = 1500ms;
constexpr auto time_out = 10s;
// Two seconds' worth at the gate's highest rate, so that a flood leaves others time to log in.
constexpr std::size_t max_handshakes = 4096;
constexpr Rate guess_rate{2s, 5};
// Nothing acknowledges the last word, so it is said several times.
constexpr int closing_copies = 4;

}  // namespace

Clients::Clients(Context& context, Rooms& rooms)
    : context_(context), rooms_(rooms), guesses_(guess_rate) {}

Connection* Clients::find(protocol::ConnectionId id) const {
  const auto found = connections_.find(id);
  return found != connections_.end() ? found->second.get() : nullptr;
}

Connection* Clients::find_by_client_key(const protocol::Key& key) const {
  const auto found = by_client_key_.find(key);
  return found != by_client_key_.end() ? found->second : nullptr;
}

template <typename Test>
std::vector<Connection*> Clients::connections_where(Test test) const {
  std::vector<Connection*> chosen;
  for (const auto& entry : connections_) {
    if (test(*entry.second)) chosen.push_back(entry.second.get());
  }
  return chosen;
}

void Clients::add(std::unique_ptr<Connection> connection) {
  if (newest_handshakes_.size() == max_handshakes) {
    Connection* oldest = find(newest_handshakes_.front());
    if (oldest != nullptr && !oldest->member) remove(*oldest, "");
    newest_handshakes_.pop_front();
  }
  const protocol::ConnectionId id = connection->id();
  newest_handshakes_.push_back(id);
  by_client_key_.emplace(connection->client_key(), connection.get());
  connections_.emplace(id, std::move(connection));
}

// Secrets are compared in this form, so the time that it takes says nothing about them.
protocol::Token Clients::disguised(protocol::Bytes secret) const {
  return protocol::authenticate(disguise_key_, secret);
}

std::optional<Cause> Clients::check_password(const Connection& connection,
                                             const std::string& given) {
  const std::string& password = context_.config.password;
  if (password.empty()) return std::nullopt;
  if (given.empty()) return Cause::password_needed;

  const Path& ip = connection.path();
  if (!guesses_.has_room(ip, context_.now)) return Cause::too_many_guesses;
  if (protocol::same_secret(disguised(protocol::bytes_of(given)),
                            disguised(protocol::bytes_of(password)))) {
    return std::nullopt;
  }
  guesses_.take(ip, context_.now);
  return Cause::wrong_password;
}

std::optional<Cause> Clients::admit(Connection& connection, const protocol::Login& login) {
  if (connection.member) return Cause::not_allowed;
  if (is_banned(connection)) return Cause::banned;
  // A token was issued behind the password, and must work while a neighbour's guesses are slowed.
  if (const auto held = login.token ? members_.find(disguised(*login.token)) : members_.end();
      held != members_.end()) {
    resume(*held->second, connection);
    return std::nullopt;
  }
  if (const auto cause = check_password(connection, login.password)) return cause;

  const Config& config = context_.config;
  const auto name = protocol::clean_name(login.name);
  const auto ip = connection.path().subscriber();
  const auto neighbours = members_by_address_.find(ip);
  if (!name) return Cause::bad_name;
  if (context_.draining) return Cause::draining;
  if (admitted() >= config.max_clients) return Cause::server_full;
  if (ip && config.max_per_address > 0 && neighbours != members_by_address_.end() &&
      neighbours->second >= config.max_per_address) {
    return Cause::address_full;
  }

  connection.member =
      std::make_unique<Member>(Member{.connection = &connection,
                                      .round_trip = connection.age(),
                                      .number = next_number_++,
                                      .name = *name,
                                      .token = protocol::random_value<protocol::Token>(),
                                      .counted_under = ip,
                                      .bot = login.bot});
  members_.emplace(disguised(connection.member->token), connection.member.get());
  ++members_by_address_[ip];
  context_.log(in_quotes(*name) + " connected from " + describe_peer(connection.path()));
  return std::nullopt;
}

void Clients::resume(Member& member, Connection& connection) {
  Connection& old = *std::exchange(member.connection, &connection);
  connection.member = std::move(old.member);
  member.turns.clear();
  close(old, protocol::refusal_for(Cause::replaced));
  context_.log(in_quotes(member.name) + " came back from " + describe_peer(connection.path()));
}

void Clients::remove(Connection& connection, const std::string& why) {
  if (Member* member = connection.member.get()) {
    context_.log(in_quotes(member->name) + " " + why);
    rooms_.leave(*member);
    members_.erase(disguised(member->token));
    if (--members_by_address_[member->counted_under] == 0)
      members_by_address_.erase(member->counted_under);
  }
  by_client_key_.erase(connection.client_key());
  connections_.erase(connection.id());
}

void Clients::close(Connection& connection, const protocol::Refusal& refusal) {
  ++context_.counters.refusals[static_cast<int>(refusal.cause)];
  for (int copy = 0; copy < closing_copies; ++copy) connection.send(refusal);
  remove(connection, "was disconnected: " + std::string(name_of(refusal.cause)));
}

void Clients::close_all(const protocol::Refusal& refusal) {
  for (Connection* connection : connections_where([](const Connection&) { return true; })) {
    close(*connection, refusal);
  }
}

void Clients::set_bans(const std::vector<protocol::Ip>& banned) {
  banned_.clear();
  for (const protocol::Ip& ip : banned) banned_.insert(ip.subscriber());
  for (Connection* connection :
       connections_where([&](const Connection& each) { return is_banned(each); })) {
    close(*connection, protocol::refusal_for(Cause::banned));
  }
}

bool Clients::is_banned(const Connection& connection) const {
  const auto ip = connection.path().subscriber();
  return ip && banned_.contains(*ip);
}

void Clients::expire() {
  const auto note_silence_and_judge = [](Connection& connection) {
    Member* member = connection.member.get();
    if (member == nullptr) return connection.age() > time_out;
    if (connection.silence() <= away_after) return false;
    if (member->present && member->room != nullptr) member->room->set_present(*member, false);
    // The extra seconds cover the time that coming back takes.
    return connection.silence() >
           (member->seat != protocol::unseated ? protocol::seat_hold + 2s : time_out);
  };
  for (Connection* connection : connections_where(note_silence_and_judge))
    remove(*connection, "timed out");
}

}  // namespace pacman::server
