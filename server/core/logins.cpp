#include "server/core/logins.hpp"

#include <algorithm>
#include <tuple>

#include "protocol/text.hpp"

namespace pacman::server {
namespace {

using namespace std::chrono_literals;
using protocol::Cause;

constexpr Rate guess_rate{2s, 5};
// A living client speaks ten times a second, but a busy browser can hold up a tab for a while.
constexpr auto dead_after = 2s;

// Far above that of anybody who plays.
constexpr int first_number_of_askers = 30'000;

protocol::Token household_of(const Connection& connection, const protocol::Login& login) {
  // It is stored, so the hash keeps a copy of the server's files from logging in as anybody.
  return connection.path().subscriber() ? protocol::hash_bytes(login.household) : protocol::Token{};
}

}  // namespace

Logins::Logins(const Config& config, const Clock& clock, EventLog& log, ClientTable& clients,
               RoomTable& rooms)
    : config_(config),
      clock_(clock),
      log_(log),
      clients_(clients),
      rooms_(rooms),
      guesses_(guess_rate) {}

// Those of the household whom this Login could be, the likeliest first.
std::vector<Logins::Identity> Logins::candidates(const Connection& connection,
                                                 const protocol::Login& login) const {
  const protocol::Token household = household_of(connection, login);
  const auto first_unused = [&](PersonKey key) {
    while (clients_.find(key) != nullptr) ++key.number;
    return Identity{key};
  };
  if (login.only_asks) return {first_unused({household, first_number_of_askers})};
  const std::string name = protocol::clean_player_name(login.name).value_or("");
  Room* const room = login.has_room ? rooms_.find(login.room) : nullptr;
  std::vector<std::pair<std::tuple<bool, bool, bool>, Identity>> ranked;
  const auto consider = [&](const Identity& who, const std::string& its_name, bool is_in_room) {
    const bool was = person_id(config_, who.key) == login.was;
    // Somebody who holds a place in another room keeps it.
    if (was || is_in_room || !login.has_room)
      ranked.push_back({{was, its_name == name, who.has_place}, who});
  };

  clients_.for_each_of(household, [&](const Client& client) {
    if (client.key().number >= first_number_of_askers) return;
    const Room* its_room = rooms_.room_of(client);
    consider({client.key(), true}, client.name(), its_room == room || its_room == nullptr);
  });
  if (room != nullptr) {
    for (const Leavers::Leaver& leaver : room->roster().leavers().all()) {
      if (leaver.key.household == household)
        consider({leaver.key, leaver.may_return}, leaver.name, true);
    }
  }
  std::ranges::stable_sort(ranked, std::greater(), [](const auto& each) { return each.first; });

  std::vector<Identity> candidates;
  candidates.reserve(ranked.size() + 1);
  for (const auto& each : ranked) candidates.push_back(each.second);
  candidates.push_back(first_unused({household}));
  return candidates;
}

std::variant<Logins::Identity, Logins::Undecided, Cause> Logins::identify(
    const Connection& connection, const protocol::Login& login) const {
  for (const Identity& candidate : candidates(connection, login)) {
    const Client* holder = clients_.find(candidate.key);
    if (holder == nullptr) return candidate;
    const Connection& held = holder->connection();
    if (held.session() == login.session || held.is_gone() || held.silence() > dead_after)
      return candidate;
    if (held.silence() >= connection.age()) return Undecided{};
    // This one slept, and its successor is playing.
    if (holder->id() == login.was) return Cause::replaced;
  }
  return Cause::other;
}

bool Logins::can_decide(const Connection& connection, const protocol::Login& login) const {
  return !std::holds_alternative<Undecided>(identify(connection, login));
}

std::optional<Cause> Logins::log_in(Connection& connection, const protocol::Login& login) {
  if (clients_.is_banned(connection)) return Cause::banned;
  const auto verdict = identify(connection, login);
  const auto* who = std::get_if<Identity>(&verdict);
  if (who == nullptr) return std::get<Cause>(verdict);

  const Client* held = clients_.find(who->key);
  const bool has_place = held != nullptr ? !held->connection().predates_password() : who->has_place;
  if (const auto cause = check_secrets(connection.path(), login, has_place)) return cause;
  const auto name = protocol::clean_player_name(login.name);
  if (!name) return Cause::bad_name;
  if (held == nullptr && config_.blocked_words.blocks(*name)) return Cause::blocked_word;
  if (const auto cause = held == nullptr ? make_room(connection.path()) : std::nullopt)
    return cause;
  connection.set_session(login.session, held != nullptr ? &held->connection() : nullptr);
  clients_.attach(connection, who->key, *name, login.bot);
  return std::nullopt;
}

std::optional<Cause> Logins::check_secrets(const Path& path, const protocol::Login& login,
                                           bool has_place) {
  if (config_.password.empty()) {
    const bool needs_link = !config_.invitation.empty() && path.is_from_outside() && !has_place;
    if (needs_link && !rooms_.is_invitation(login.room)) return Cause::link_needed;
    return std::nullopt;
  }
  const bool is_right = protocol::same_secret(password_tag(config_, login.password),
                                              password_tag(config_, config_.password));
  // Coming back must work while a neighbour's guesses are slowed.
  if (has_place && (is_right || login.password.empty())) return std::nullopt;
  if (login.password.empty()) return Cause::password_needed;
  if (!guesses_.has_room(path, clock_.now())) return Cause::too_many_guesses;
  if (is_right) return std::nullopt;
  guesses_.take(path, clock_.now());
  return Cause::wrong_password;
}

// Nothing if there is now a place for a newcomer.
std::optional<Cause> Logins::make_room(const Path& path) {
  const Holdings& places = clients_.places();
  if (rooms_.is_draining()) return Cause::draining;
  if (config_.max_per_address > 0 && places.held_by(path.subscriber()) >= config_.max_per_address)
    return Cause::address_full;
  if (clients_.size() < config_.max_clients) return std::nullopt;

  const Holdings::Holder most = places.holder_of_most();
  if (!most) return Cause::server_full;
  log_.warn("all " + std::to_string(config_.max_clients) + " places are taken, " +
            std::to_string(places.held_by(most)) + " of them by " + to_string(*most));
  if (!places.must_give_way(most, path.subscriber())) return Cause::server_full;

  // A watcher before a player, and then the newest.
  const auto claim = [this](const Client& client) {
    return std::pair(rooms_.holds_a_place_for(client), ~client.number());
  };
  const Client* weakest = nullptr;
  clients_.for_each([&](const Client& client) {
    if (client.subscriber() == most && (weakest == nullptr || claim(client) < claim(*weakest)))
      weakest = &client;
  });
  clients_.disconnect(weakest->connection(), Cause::address_full);
  return std::nullopt;
}

}  // namespace pacman::server
