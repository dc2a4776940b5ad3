#include "server/core/room_table.hpp"

#include <utility>

#include <pacman/input_error.hpp>

#include "protocol/text.hpp"
#include "protocol/wire/invitation.hpp"

namespace pacman::server {
namespace {

using protocol::Cause;

protocol::Token hash_of_invitation(const std::string& invitation) {
  return protocol::hash_bytes(protocol::bytes_of(invitation));
}

std::variant<protocol::GamePlan, Cause> plan_for(protocol::Bytes game) {
  try {
    protocol::GamePlan plan = protocol::decode_game(game);
    if (!plan.maze) {
      if (auto builtin = protocol::plan_builtin(plan)) return std::move(*builtin);
      return Cause::unknown_maze;
    }
    plan.maze_name = protocol::clean_name(plan.maze_name).value_or("custom");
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
  log_maze_warning(create(std::string(protocol::default_room), config.default_game));
}

Room* RoomTable::room_of(const Client& client) const {
  const auto found = by_client_.find(client.id());
  return found != by_client_.end() ? found->second : nullptr;
}

bool RoomTable::holds_a_place_for(const Client& client) const {
  Room* room = room_of(client);
  return room != nullptr &&
         (room->roster().player(client) != nullptr || room->roster().is_owner(client));
}

protocol::RoomList RoomTable::listed() {
  protocol::RoomList list;
  for_each([&](Room& room) {
    if (!room.admission().is_unlisted()) list.rooms.push_back(room.summary());
  });
  return list;
}

std::optional<Cause> RoomTable::join(const Client& client, const protocol::Join& join) {
  const auto name = protocol::clean_name(join.room.empty() ? protocol::default_room : join.room);
  if (!name) return Cause::bad_name;
  const std::string key = protocol::comparable_name(*name);
  if (Room* room = invited_to(key)) return enter(*room, client, join, /*invited=*/true);
  if (const auto found = rooms_.find(key); found != rooms_.end())
    return enter(found->second, client, join, invited_to(join.invitation) == &found->second);

  // A room of that name would show the secret to everyone.
  if (protocol::looks_like_invitation(key)) return Cause::old_invitation;
  return enter_new(*name, client, join);
}

std::optional<Cause> RoomTable::enter(Room& room, const Client& client, const protocol::Join& join,
                                      bool invited) {
  if (room_of(client) == &room) {
    room.games().want_seat(client, !join.spectate);
    return std::nullopt;
  }
  // Only the host has no address.
  const bool is_host = join.own && !client.subscriber() && room.name() == protocol::default_room &&
                       room.roster().owner() == nullptr;
  // Whoever asks for a private room must not land in somebody else's.
  if (join.unlisted && !invited && !is_host)
    return join.invitation.empty() ? Cause::name_taken : Cause::room_replaced;
  if (auto refusal = room.admission().check(client, invited || is_host)) return refusal;
  move_to(room, client, join, is_host || (join.own && room.admission().take_back_ownership()));
  if (is_host && join.unlisted) set_unlisted(room, true);
  return std::nullopt;
}

std::optional<Cause> RoomTable::enter_new(const std::string& name, const Client& client,
                                          const protocol::Join& join) {
  if (is_draining()) return Cause::draining;
  if (std::ssize(rooms_) >= config_.max_rooms) return Cause::too_many_rooms;
  const auto plan = plan_for(join.game);
  if (const auto* refusal = std::get_if<Cause>(&plan)) return *refusal;

  Room& room = create(name, std::get<protocol::GamePlan>(plan));
  log_maze_warning(room);
  move_to(room, client, join, join.own);
  if (join.had_owner && !join.own) room.admission().await_owner();
  if (!join.unlisted) return std::nullopt;
  // After a crash, the first member back makes the room again with the invitation that all have.
  const bool is_remade =
      protocol::looks_like_invitation(join.invitation) && invited_to(join.invitation) == nullptr;
  set_invitation(room, is_remade ? join.invitation : protocol::random_invitation());
  return std::nullopt;
}

Room& RoomTable::create(const std::string& name, const protocol::GamePlan& plan) {
  const std::string key = protocol::comparable_name(name);
  return rooms_.try_emplace(key, name, plan, services_).first->second;
}

std::optional<Cause> RoomTable::set_game(Room& room, protocol::Bytes game) {
  const auto plan = plan_for(game);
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

void RoomTable::move_to(Room& room, const Client& client, const protocol::Join& join,
                        bool as_owner) {
  leave(client);
  if (room.roster().members().empty()) schedule_.add(room);
  by_client_.emplace(client.id(), &room);
  room.add(client, join, as_owner);

  const Member* player = room.roster().player(client);
  services_.log.write(
      in_quotes(client.name()) + " joined room " + in_quotes(room.name()) +
      (player != nullptr ? " in seat " + std::to_string(player->seat) : " to watch"));
}

void RoomTable::leave(const Client& client) {
  Room* room = room_of(client);
  if (room == nullptr) return;
  by_client_.erase(client.id());
  room->remove(client);
  if (!room->roster().members().empty()) return;
  schedule_.remove(*room);
  set_invitation(*room, "");
  const auto emptied = rooms_.extract(protocol::comparable_name(room->name()));
  if (room->name() == protocol::default_room) create(room->name(), room->games().plan());
}

void RoomTable::set_unlisted(Room& room, bool unlisted) {
  set_invitation(room, unlisted ? protocol::random_invitation() : "");
}

void RoomTable::set_invitation(Room& room, const std::string& invitation) {
  by_invitation_.erase(hash_of_invitation(room.admission().invitation()));
  if (!invitation.empty()) by_invitation_.emplace(hash_of_invitation(invitation), &room);
  room.admission().set_invitation(invitation);
}

Room* RoomTable::invited_to(const std::string& invitation) const {
  const auto found = by_invitation_.find(hash_of_invitation(invitation));
  return found != by_invitation_.end() ? found->second : nullptr;
}

void RoomTable::collect_scores() {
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
