#include "server/core/room.hpp"

#include <utility>

namespace pacman::server {

using protocol::Cause;
using protocol::LineKind;

Room::Room(std::string name, protocol::GamePlan plan, RoomServices& services)
    : name_(std::move(name)),
      services_(services),
      games_(name_, std::move(plan), roster_, services) {}

protocol::RoomSummary Room::summary() const {
  const protocol::GamePlan& plan = games_.plan();
  return {.name = name_,
          .rule_set = plan.rule_set,
          .mode = plan.mode,
          .maze_name = plan.maze_name,
          .stage = games_.stage(),
          .players = roster_.seated(),
          .spectators = roster_.spectators()};
}

void Room::add(const Client& client, const protocol::Join& join, bool as_owner) {
  roster_.add(client, join);
  if (as_owner) roster_.make_owner(client);
  games_.fill_seats();
  games_.note_arrival(client);
  publisher_.subscribe(client);
  chat_.report(join.spectate ? LineKind::came_to_watch : LineKind::joined,
               roster_.member(client).name);
}

void Room::remove(const Client& client) {
  const bool was_owner = roster_.is_owner(client);
  publisher_.unsubscribe(client);
  chat_.report(admission_.has_thrown_out(client) ? LineKind::thrown_out : LineKind::left,
               roster_.member(client).name);
  games_.resume(client);
  games_.want_seat(client, false);
  roster_.remove(client);
  if (roster_.members().empty()) return games_.end_game();
  // The default room belongs to its host or to nobody.
  if (!was_owner || name_ == protocol::default_room) return;
  roster_.pass_on_ownership();
  if (const Member* heir = roster_.owner()) chat_.report(LineKind::became_owner, heir->name);
}

void Room::note_reconnection(const Client& client, std::uint32_t last_chat_line) {
  publisher_.resubscribe(client, last_chat_line);
  games_.note_arrival(client);
}

bool Room::say(const Client& client, protocol::ChatLine line) {
  const Member& member = roster_.member(client);
  line.person = client.id();
  line.name = member.name;
  line.colour = member.record.colour;
  return roster_.take_turn_to_speak(client, services_.clock.now()) && chat_.say(line);
}

std::optional<Cause> Room::admit_renaming(const Client& client) {
  // The game's replay has the old name.
  if (games_.has_game() && roster_.player(client) != nullptr) return Cause::not_allowed;
  if (!roster_.take_turn_to_speak(client, services_.clock.now())) return Cause::too_fast;
  return std::nullopt;
}

void Room::note_new_name(const Client& client) {
  const Member& member = roster_.member(client);
  const std::string old_name = member.name;
  roster_.take_new_name(client);
  if (member.name != old_name) chat_.report(LineKind::renamed, old_name, member.name);
}

void Room::close_soon() {
  if (closes_at_) return;
  closes_at_ = services_.clock.now() + std::chrono::seconds(games_.has_game() ? 3 : 0);
  games_.end_game();
  chat_.report(LineKind::evening_over, "");
}

void Room::publish_to(const Client& client) {
  show_to_publisher();
  publisher_.send_to(client);
  ticks_until_publishing_ = 0;
}

void Room::tick() {
  const protocol::Stage stage = games_.stage();
  games_.tick(/*may_start=*/!closes_at_);
  if (--ticks_until_publishing_ <= 0 || games_.stage() != stage) {
    ticks_until_publishing_ = protocol::ticks_per_heartbeat;
    show_to_publisher();
    publisher_.send_to_all();
  }
  games_.send_snapshots();
}

void Room::show_to_publisher() {
  const Conclusion& last = games_.last_game();
  publisher_.set_game(games_.plan(), services_.scoreboard.ranks(games_.plan()));
  publisher_.set_results(last.results);
  publisher_.set_info(
      {.name = name_,
       .stage = games_.stage(),
       .game_id = games_.game_id(),
       .players = roster_.players(),
       .people = roster_.people(),
       .owner = roster_.owner() != nullptr ? roster_.owner()->client.id() : protocol::nobody,
       .invitation = admission_.invitation(),
       .high_score = games_.high_score(),
       .replay_game = last.replay ? std::optional(last.results.game_id) : std::nullopt});
}

}  // namespace pacman::server
