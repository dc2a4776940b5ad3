#include "server/core/room_table.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {

using protocol::Cause;

RoomTable::RoomTable(const Config& config, Schedule& schedule, const GameRecords& records)
    : config_(config), schedule_(schedule), records_(records), serials_(config.first_serial) {
  create(std::string(protocol::default_room), config.default_game);
}

Room* RoomTable::room_of(const Client& client) const {
  const auto found = by_client_.find(client.id());
  return found != by_client_.end() ? found->second : nullptr;
}

bool RoomTable::is_seated(const Client& client) const {
  const Room* room = room_of(client);
  return room != nullptr && room->roster().player(client) != nullptr;
}

protocol::RoomPage RoomTable::page_after(const std::string& after) const {
  protocol::RoomPage page;
  auto next = rooms_.upper_bound(protocol::comparable_name(after));
  for (; next != rooms_.end() && page.rooms.size() < protocol::rooms_per_page; ++next) {
    page.rooms.push_back(next->second.summary());
  }
  if (next != rooms_.end()) page.next_after = page.rooms.back().name;
  return page;
}

std::optional<Cause> RoomTable::join(const Client& client, const protocol::Join& join) {
  const auto name = protocol::clean_name(join.room.empty() ? protocol::default_room : join.room);
  if (!name) return Cause::bad_name;
  if (const auto found = rooms_.find(protocol::comparable_name(*name)); found != rooms_.end()) {
    move_to(found->second, client, join);
    return std::nullopt;
  }

  if (draining_) return Cause::draining;
  if (std::ssize(rooms_) >= config_.max_rooms) return Cause::too_many_rooms;
  auto plan = protocol::plan_builtin(join.game);
  if (!plan) return Cause::unknown_maze;
  move_to(create(*name, *plan), client, join);
  return std::nullopt;
}

Room& RoomTable::create(const std::string& name, const protocol::GamePlan& plan) {
  const std::string key = protocol::comparable_name(name);
  return rooms_.try_emplace(key, name, plan, serials_, records_).first->second;
}

void RoomTable::move_to(Room& room, const Client& client, const protocol::Join& join) {
  if (room_of(client) == &room) return room.want_seat(client, !join.spectate);

  leave(client);
  if (room.roster().members().empty()) schedule_.add(room);
  by_client_.emplace(client.id(), &room);
  room.add(client, !join.spectate, join.ready);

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
  if (room->name() != protocol::default_room) rooms_.erase(protocol::comparable_name(room->name()));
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
