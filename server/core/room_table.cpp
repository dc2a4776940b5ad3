#include "server/core/room_table.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <pacman/input_error.hpp>

#include "protocol/text.hpp"
#include "protocol/wire/invitation.hpp"

namespace pacman::server {
namespace {

using protocol::Cause;

// A maze and its tables take a third of a millisecond, so a burst fits in a tick.
constexpr Rate new_maze_rate{std::chrono::milliseconds(4), 24};
constexpr std::int64_t day_seconds = 24 * 3600;
constexpr std::int64_t seconds_waiting = day_seconds;
constexpr std::int64_t seconds_kept = 7 * day_seconds;

std::string key_of(const std::string& name) {
  return name.empty() ? std::string(protocol::default_room)
                      : protocol::comparable_name(protocol::clean_name(name).value_or(""));
}

protocol::Token hash_of_invitation(const std::string& invitation) {
  return protocol::hash_bytes(protocol::bytes_of(invitation));
}

std::variant<protocol::GamePlan, Cause> plan_for(protocol::Bytes game, const Blocklist& blocked) {
  try {
    protocol::GamePlan plan = protocol::decode_game(game);
    if (!plan.maze) {
      // A random maze is made when its game is dealt.
      if (plan.maze_name == random_maze_name) return plan;
      if (auto builtin = protocol::plan_builtin(plan)) return std::move(*builtin);
      return Cause::unknown_maze;
    }
    plan.maze_name = protocol::clean_name(plan.maze_name).value_or("custom");
    if (blocked.blocks(plan.maze_name)) return Cause::blocked_word;
    // It must not pass for a built-in maze, with clients or in the high scores.
    if (protocol::is_builtin_maze(plan.maze_name))
      plan.maze_name = protocol::numbered_name(plan.maze_name, ' ', 2);
    return plan;
  } catch (const InputError&) {
    return Cause::bad_maze;
  }
}

}  // namespace

RoomTable::RoomTable(const Config& config, Schedule& schedule, const RoomServices& services)
    : config_(config), schedule_(schedule), services_(services) {
  log_maze_warning(create_default());
}

Room* RoomTable::find(const std::string& name) {
  const std::string key = key_of(name);
  if (Room* room = invited_to(key)) return room;
  const auto found = rooms_.find(key);
  return found != rooms_.end() ? &found->second : nullptr;
}

std::string RoomTable::unused_name(const std::string& start) {
  int number = 1;
  while (rooms_.contains(start + std::to_string(number))) ++number;
  return start + std::to_string(number);
}

Room* RoomTable::kept_for(const Client& client) {
  for (auto& [key, room] : rooms_) {
    if (room.lone_household() == client.key().household && room.has_kept_game()) return &room;
  }
  return nullptr;
}

bool RoomTable::holds_a_place_for(const Client& client) const {
  Room* room = room_of(client);
  return room != nullptr &&
         (room->roster().member(client).wants_seat || room->roster().is_owner(client));
}

// Coming and going.

std::optional<Cause> RoomTable::join(const Client& client, const protocol::Join& join) {
  if (join.pick >= protocol::Pick::lone) return enter_lone(client, join);
  const auto name = protocol::clean_name(join.room.empty() ? protocol::default_room : join.room);
  if (!name) return Cause::bad_name;
  expire_rooms();
  Room* room = find(*name);
  if (room != nullptr && room->closing() == nullptr) return enter(*room, client, join);

  // A room of that name would show the secret to everyone.
  const bool by_invitation = protocol::looks_like_invitation(key_of(*name));
  if (room == nullptr) {
    if (by_invitation) return Cause::old_invitation;
    return join.must_exist ? Cause::room_closed : enter_new(*name, client, join);
  }
  if (by_invitation || !(join.own || join.reopens) || !room->roster().members().empty()) {
    const bool is_known = room->roster().leavers().find(client.key()) != nullptr;
    if (!room->admission().check(client, by_invitation, is_known))
      client.connection().send(*room->closing());
    return Cause::room_closed;
  }
  remove(*room);
  return this->join(client, join);
}

std::optional<Cause> RoomTable::enter(Room& room, const Client& client,
                                      const protocol::Join& join) {
  if (room_of(client) == &room) {
    room.want_seat(client, !join.spectate);
    return std::nullopt;
  }
  if (room.lone_household()) return Cause::not_invited;
  const Leavers::Leaver* known = room.roster().leavers().find(client.key());
  // Only the host has no address.
  const bool is_host = join.own && !client.subscriber() && room.name() == protocol::default_room;
  const bool is_theirs = is_host || (known != nullptr && known->record.is_founder);
  // Whoever asks for a room of their own must not land in somebody else's.
  if (join.own && !is_theirs && room.name() != protocol::default_room) return Cause::name_taken;
  const bool invited = is_theirs || invited_to(key_of(join.room)) == &room;
  if (auto refusal = room.admission().check(client, invited, known != nullptr)) return refusal;
  move_to(room, client, join, is_host && room.roster().founder() == protocol::nobody);
  if (is_host && join.unlisted) set_unlisted(room, true);
  return std::nullopt;
}

std::optional<Cause> RoomTable::enter_new(const std::string& name, const Client& client,
                                          const protocol::Join& join) {
  if (is_draining()) return Cause::draining;
  if (config_.blocked_words.blocks(name)) return Cause::blocked_word;
  if (std::ssize(rooms_) >= config_.max_rooms) return Cause::too_many_rooms;
  const auto plan = plan_for(join.game, config_.blocked_words);
  if (const auto* refusal = std::get_if<Cause>(&plan)) return *refusal;

  Room& room = create(name, client.subscriber(), std::get<protocol::GamePlan>(plan));
  log_maze_warning(room);
  set_unlisted(room, join.unlisted);
  move_to(room, client, join, join.own);
  return std::nullopt;
}

std::optional<Cause> RoomTable::enter_lone(const Client& client, protocol::Join join) {
  join.own = join.unlisted = true;
  join.spectate = false;
  if (join.pick == protocol::Pick::lone_again) {
    if (room_of(client) != nullptr && room_of(client)->lone_household()) return std::nullopt;
    if (Room* kept = is_draining() ? nullptr : kept_for(client)) {
      move_to(*kept, client, join, /*as_founder=*/true);
      return std::nullopt;
    }
  }
  if (const auto refusal = enter_new(unused_name("lone-"), client, join)) return refusal;
  room_of(client)->make_lone(client.key().household);
  while (Room* older = kept_for(client)) remove(*older);
  return std::nullopt;
}

void RoomTable::move_to(Room& room, const Client& client, const protocol::Join& join,
                        bool as_founder) {
  leave(client);
  if (room.roster().members().empty()) schedule_.add(room);
  client.room_ = &room;
  room.add(client, join, as_founder);

  const Member* player = room.roster().player(client);
  services_.log.write(in_quotes(client.name()) + " joined room " + in_quotes(room.name()) +
                      (player != nullptr
                           ? " in seat " + std::to_string(room.roster().room_seat(*player))
                           : " to watch"));
}

void RoomTable::leave(const Client& client, bool may_return) {
  Room* room = room_of(client);
  if (room == nullptr) return;
  client.room_ = nullptr;
  room->remove(client, may_return);
  if (!room->roster().members().empty()) return;
  schedule_.remove(*room);
  const bool waits =
      room->lone_household() ? room->has_kept_game() : room->roster().founder() != protocol::nobody;
  waits ? room->save() : remove(*room);
}

// Making and removing rooms.

bool RoomTable::take_turn_to_plan(protocol::Bytes game) {
  return !protocol::needs_new_maze(game) || new_mazes_.take(new_maze_rate, services_.clock.now());
}

Room& RoomTable::create(const std::string& name, const std::optional<protocol::Ip>& address,
                        const protocol::GamePlan& plan) {
  holdings_.add(address);
  return rooms_.try_emplace(key_of(name), name, address, plan, services_).first->second;
}

Room& RoomTable::create_default() {
  Room& room = create(std::string(protocol::default_room), std::nullopt, config_.default_game);
  set_invitation(room, config_.invitation, false);
  return room;
}

void RoomTable::remove(Room& room) {
  const std::string key = key_of(room.name());
  set_invitation(room, "", false);
  holdings_.remove(room.address());
  services_.store->erase_room(key);
  rooms_.erase(key);
  if (key == protocol::default_room) create_default();
}

void RoomTable::remove_all() {
  std::vector<Room*> all;
  all.reserve(rooms_.size());
  for (auto& [key, room] : rooms_) all.push_back(&room);
  for (Room* room : all) remove(*room);
}

// An idle server never wakes, so this waits until somebody looks.
void RoomTable::expire_rooms() {
  const std::int64_t now = services_.archive.calendar_time();
  if (now < next_expiry_) return;
  next_expiry_ = now + 60;
  std::vector<Room*> expired;
  for (auto& [key, room] : rooms_) {
    if (room.empty_since() == 0 || now - room.empty_since() < seconds_waiting) continue;
    if (now - room.empty_since() >= seconds_kept || key == protocol::default_room) {
      expired.push_back(&room);
    } else if (!room.lone_household()) {
      room.close();
    }
  }
  for (Room* room : expired) remove(*room);
}

Room* RoomTable::room_to_give_way(const Client& client) {
  const Holdings::Holder asker = client.subscriber();
  if (const Holdings::Holder most = holdings_.holder_of_most()) {
    services_.log.warn("all " + std::to_string(config_.max_rooms) + " rooms are taken, " +
                       std::to_string(holdings_.held_by(most)) + " of them by " + to_string(*most));
  }
  // The least is lost by a room of whoever holds most: a closed one, or else the emptiest.
  const auto worth = [this](Room& room) {
    return std::tuple(-holdings_.held_by(room.address()), room.closing() == nullptr,
                      room.roster().members().size(), room.empty_since());
  };
  Room* least = nullptr;
  for (auto& [key, room] : rooms_) {
    const bool is_empty = room.roster().members().empty();
    const bool may_go = holdings_.must_give_way(room.address(), asker) ||
                        (is_empty && room.address() &&
                         holdings_.held_by(room.address()) >= holdings_.held_by(asker));
    if (may_go && room_of(client) != &room && (least == nullptr || worth(room) < worth(*least)))
      least = &room;
  }
  return least;
}

Room* RoomTable::restore(const SavedRoom& saved, const std::vector<const Client*>& members,
                         protocol::Bytes recording) {
  const auto plan = plan_for(saved.game, {});
  const bool is_default = saved.name == protocol::default_room;
  Room* const taken = find(saved.name);
  if (std::holds_alternative<Cause>(plan) ||
      (taken != nullptr && (!is_default || !taken->roster().members().empty()))) {
    return nullptr;
  }
  Room& room = is_default
                   ? *taken
                   : create(saved.name, protocol::parse_ip(saved.address), config_.default_game);
  // The default room's game is the server's setting, unless it has a founder or a match to finish.
  if (!is_default || !saved.matches.empty() ||
      std::ranges::any_of(saved.people, &SavedPerson::is_founder))
    room.games().set_game(std::get<protocol::GamePlan>(plan));
  if (!saved.invitation.empty()) set_invitation(room, saved.invitation, saved.unlisted);
  room.restore(saved, members, recording);
  for (const Client* client : members) client->room_ = &room;
  if (!members.empty()) schedule_.add(room);
  return &room;
}

void RoomTable::suspend() {
  for (auto& [key, room] : rooms_) {
    if (room.roster().members().empty()) continue;
    room.games().suspend();
    room.save();
  }
  services_.store = &RoomStore::none();
}

// What an owner sets.

std::optional<Cause> RoomTable::set_game(Room& room, protocol::Bytes game) {
  const auto plan = plan_for(game, config_.blocked_words);
  if (const auto* refusal = std::get_if<Cause>(&plan)) return *refusal;
  room.games().set_game(std::get<protocol::GamePlan>(plan));
  log_maze_warning(room);
  return std::nullopt;
}

void RoomTable::log_maze_warning(Room& room) {
  const Sentence& warning = room.games().plan().maze->warning();
  if (!warning.empty())
    services_.log.write("room " + in_quotes(room.name()) + ": " + warning.english());
}

void RoomTable::set_unlisted(Room& room, bool unlisted) {
  // Where people from outside need one, listing a room again does not end its link.
  std::string invitation = config_.invitation.empty() ? "" : room.admission().invitation();
  if (unlisted || (invitation.empty() && !config_.invitation.empty()))
    invitation = protocol::random_invitation();
  set_invitation(room, invitation, unlisted);
}

void RoomTable::set_invitation(Room& room, const std::string& invitation, bool unlisted) {
  by_invitation_.erase(hash_of_invitation(room.admission().invitation()));
  if (!invitation.empty()) by_invitation_.emplace(hash_of_invitation(invitation), &room);
  room.admission().set_invitation(invitation, unlisted);
}

Room* RoomTable::invited_to(const std::string& invitation) const {
  const auto found = by_invitation_.find(hash_of_invitation(invitation));
  return found != by_invitation_.end() ? found->second : nullptr;
}

// Housekeeping.

void RoomTable::keep_house() {
  std::vector<const Client*> going_home;
  for_each([&](Room& room) {
    if (!room.should_send_members_home()) return;
    for (const Member& member : room.roster().members()) going_home.push_back(&member.client);
  });
  for (const Client* client : going_home) {
    client->connection().send(*room_of(*client)->closing());
    client->connection().count_refusal(Cause::evening_over);
    leave(*client, /*may_return=*/true);
  }

  const std::vector<RankedScore> ranked = services_.scoreboard.take_ranked();
  const std::uint32_t revision = services_.scoreboard.revision();
  if (std::exchange(scores_revision_, revision) != revision || !ranked.empty())
    for_each([&](Room& room) { room.games().note_scores(ranked); });
}

void RoomTable::drain() {
  services_.draining = true;
  for_each([](Room& room) { room.games().begin_draining(); });
}

void RoomTable::end_games() {
  for_each([](Room& room) { room.games().end_game(); });
}

}  // namespace pacman::server
