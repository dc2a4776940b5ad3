#include "server/core/room_table.hpp"

#include <utility>

#include "protocol/text.hpp"
#include "protocol/wire/invitation.hpp"

namespace pacman::server {
namespace {

using protocol::Cause;
using protocol::Refusal;
using protocol::refusal_for;

protocol::Token hash_of_invitation(const std::string& invitation) {
  return protocol::hash_bytes(protocol::bytes_of(invitation));
}

}  // namespace

RoomTable::RoomTable(const Config& config, const Clock& clock, Schedule& schedule,
                     const GameRecords& records)
    : config_(config),
      clock_(clock),
      schedule_(schedule),
      records_(records),
      serials_(config.first_serial) {
  create(std::string(protocol::default_room), config.default_game);
}

Room* RoomTable::room_of(const Client& client) const {
  const auto found = by_client_.find(client.id());
  return found != by_client_.end() ? found->second : nullptr;
}

bool RoomTable::holds_a_place_for(const Client& client) const {
  const Room* room = room_of(client);
  return room != nullptr &&
         (room->roster().player(client) != nullptr || room->roster().is_owner(client));
}

protocol::RoomPage RoomTable::page_after(const std::string& after) const {
  protocol::RoomPage page;
  for (auto next = rooms_.upper_bound(protocol::comparable_name(after)); next != rooms_.end();
       ++next) {
    if (next->second.admission().is_unlisted()) continue;
    if (page.rooms.size() == protocol::rooms_per_page) {
      page.next_after = page.rooms.back().name;
      break;
    }
    page.rooms.push_back(next->second.summary());
  }
  return page;
}

std::optional<Refusal> RoomTable::join(const Client& client, const protocol::Join& join) {
  const auto name = protocol::clean_name(join.room.empty() ? protocol::default_room : join.room);
  if (!name) return refusal_for(Cause::bad_name);
  const std::string key = protocol::comparable_name(*name);
  if (Room* room = invited_to(key)) return enter(*room, client, join, /*invited=*/true);
  if (const auto found = rooms_.find(key); found != rooms_.end())
    return enter(found->second, client, join, invited_to(join.invitation) == &found->second);

  // A room of that name would show the secret to everyone.
  if (protocol::looks_like_invitation(key))
    return Refusal{Cause::not_invited, "That invitation no longer holds. Ask for a new one."};
  return enter_new(*name, client, join);
}

std::optional<Refusal> RoomTable::enter(Room& room, const Client& client,
                                        const protocol::Join& join, bool invited) {
  if (room_of(client) == &room) {
    room.want_seat(client, !join.spectate);
    return std::nullopt;
  }
  // Only the host has no address.
  const bool is_host = join.own && !client.subscriber() && room.name() == protocol::default_room &&
                       room.roster().owner() == nullptr;
  // Whoever asks for a private room must not land in somebody else's.
  if (join.unlisted && !invited && !is_host) {
    if (join.invitation.empty()) return refusal_for(Cause::name_taken);
    return Refusal{Cause::name_taken, "Your room is gone, and another now has its name."};
  }
  if (auto refusal = room.admission().check(client, invited || is_host)) return refusal;
  move_to(room, client, join, is_host || (join.own && room.admission().take_back_ownership()));
  if (is_host && join.unlisted) set_unlisted(room, true);
  return std::nullopt;
}

std::optional<Refusal> RoomTable::enter_new(const std::string& name, const Client& client,
                                            const protocol::Join& join) {
  if (draining_) return refusal_for(Cause::draining);
  if (std::ssize(rooms_) >= config_.max_rooms) return refusal_for(Cause::too_many_rooms);
  const auto plan = protocol::plan_builtin(join.game);
  if (!plan) return refusal_for(Cause::unknown_maze);

  Room& room = create(name, *plan);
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
  return rooms_.try_emplace(key, name, plan, clock_, serials_, records_).first->second;
}

void RoomTable::move_to(Room& room, const Client& client, const protocol::Join& join,
                        bool as_owner) {
  leave(client);
  if (room.roster().members().empty()) schedule_.add(room);
  by_client_.emplace(client.id(), &room);
  room.add(client, join, as_owner);

  const Member* player = room.roster().player(client);
  records_.log.write(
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
  room->admission().forgive_all();
  if (room->name() != protocol::default_room) rooms_.erase(protocol::comparable_name(room->name()));
}

void RoomTable::set_unlisted(Room& room, bool unlisted) {
  set_invitation(room, unlisted ? protocol::random_invitation() : "");
}

void RoomTable::set_invitation(Room& room, const std::string& invitation) {
  by_invitation_.erase(hash_of_invitation(room.admission().invitation()));
  if (!invitation.empty()) by_invitation_.emplace(hash_of_invitation(invitation), &room);
  room.set_invitation(invitation);
}

Room* RoomTable::invited_to(const std::string& invitation) const {
  const auto found = by_invitation_.find(hash_of_invitation(invitation));
  return found != by_invitation_.end() ? found->second : nullptr;
}

void RoomTable::collect_scores() {
  for (const RankedScore& ranked : records_.scoreboard.take_ranked()) {
    for (auto& entry : rooms_) entry.second.note_rank(ranked);
  }
  const std::uint32_t revision = records_.scoreboard.revision();
  if (std::exchange(scores_revision_, revision) == revision) return;
  for (auto& entry : rooms_) entry.second.refresh_high_score();
}

void RoomTable::drain() {
  draining_ = true;
  for (auto& entry : rooms_) entry.second.drain();
}

void RoomTable::end_games() {
  for (auto& entry : rooms_) entry.second.end_game();
}

}  // namespace pacman::server
