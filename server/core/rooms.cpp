#include "server/core/rooms.hpp"

#include "protocol/text.hpp"

namespace pacman::server {

using protocol::Cause;

Rooms::Rooms(Context& context, Schedule& schedule)
    : context_(context), schedule_(schedule), scores_(context.archive.scores()) {
  const std::string name(protocol::default_room);
  rooms_.emplace(name, std::make_unique<Room>(context, name, context.config.default_game));
}

std::optional<Cause> Rooms::join(Member& member, const protocol::Join& join) {
  const auto name = protocol::clean_name(join.room.empty() ? protocol::default_room : join.room);
  if (!name) return Cause::bad_name;
  const std::string key = protocol::comparable_name(*name);

  auto found = rooms_.find(key);
  if (found == rooms_.end()) {
    if (context_.draining) return Cause::draining;
    if (std::ssize(rooms_) >= context_.config.max_rooms) return Cause::too_many_rooms;
    auto plan = protocol::plan_builtin(join.game);
    if (!plan) return Cause::unknown_maze;
    found = rooms_.emplace(key, std::make_unique<Room>(context_, *name, std::move(*plan))).first;
  }
  Room& room = *found->second;
  if (member.room == &room) {
    room.want_seat(member, !join.spectate);
    return std::nullopt;
  }

  leave(member);
  if (room.roster().members().empty()) schedule_.add(room, context_.now);
  room.enter(member, !join.spectate, join.ready);
  context_.log(in_quotes(member.name) + " joined room " + in_quotes(room.name()) +
               (member.seat == protocol::unseated ? " to watch"
                                                  : " in seat " + std::to_string(member.seat)));
  return std::nullopt;
}

void Rooms::leave(Member& member) {
  Room* room = member.room;
  if (room == nullptr) return;
  room->exit(member);
  if (!room->roster().members().empty()) return;
  schedule_.remove(*room);
  if (room->name() != protocol::default_room) rooms_.erase(protocol::comparable_name(room->name()));
}

protocol::RoomPage Rooms::page_after(const std::string& after) const {
  protocol::RoomPage page;
  auto next = rooms_.upper_bound(protocol::comparable_name(after));
  for (; next != rooms_.end() && page.rooms.size() < protocol::rooms_per_page; ++next) {
    page.rooms.push_back(next->second->summary());
  }
  if (next != rooms_.end()) page.next_after = page.rooms.back().name;
  return page;
}

void Rooms::collect_scores() {
  for (const RankedScore& ranked : context_.archive.take_ranked()) {
    for_each([&](Room& room) { room.note_rank(ranked); });
  }
  auto scores = context_.archive.scores();
  if (scores == scores_) return;
  scores_ = std::move(scores);
  ++scores_revision_;
  for_each([&](Room& room) { room.note_scores(*scores_); });
}

protocol::ScorePage Rooms::scores_from(std::uint32_t offset) {
  collect_scores();
  const std::size_t first = std::min<std::size_t>(offset, scores_->size());
  const std::size_t end = std::min(first + protocol::scores_per_page, scores_->size());
  protocol::ScorePage page{
      {scores_->begin() + first, scores_->begin() + end}, std::nullopt, scores_revision_};
  if (end < scores_->size()) page.next_offset = static_cast<std::uint32_t>(end);
  return page;
}

}  // namespace pacman::server
