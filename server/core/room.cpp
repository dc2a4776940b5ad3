#include "server/core/room.hpp"

#include <utility>

#include "protocol/text.hpp"

namespace pacman::server {

using protocol::Cause;
using protocol::LineKind;

Room::Room(std::string name, std::optional<protocol::Ip> address, protocol::GamePlan plan,
           RoomServices& services)
    : name_(std::move(name)),
      address_(address),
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

void Room::add(const Client& client, const protocol::Join& join, bool as_founder) {
  empty_since_ = 0;
  roster_.add(client, join);
  if (as_founder) roster_.make_founder(client);
  ownership_.note_arrival(client);
  games_.fill_seats();
  if (const auto kept = roster_.seated() > 0 ? std::exchange(kept_game_, {}) : std::nullopt)
    games_.restore({.matches = kept->matches}, kept->recording);
  games_.note_arrival(client);
  if (join.pick == protocol::Pick::quick) games_.hurry_lobby();
  publisher_.subscribe(client);
  if (!roster_.member(client).is_announced) return;
  chat_.report_passage(join.spectate ? LineKind::came_to_watch : LineKind::joined,
                       roster_.member(client).name, roster_.members().size());
}

void Room::remove(const Client& client, bool may_return) {
  publisher_.unsubscribe(client);
  if (lone_household_) keep_game();
  const Member& member = roster_.member(client);
  if (admission_.has_thrown_out(client)) {
    chat_.report(LineKind::thrown_out, member.name);
  } else if (member.is_announced) {
    chat_.report_passage(LineKind::left, member.name, roster_.members().size());
  }
  games_.resume(client.id());
  games_.want_seat(client, false);
  roster_.remove(client, may_return);
  if (!roster_.members().empty()) {
    if (roster_.is_owner(client) && !may_return && !closing_) pass_on_ownership();
    return;
  }
  // Whoever comes next finds a lobby, and not the end of a game.
  games_.end_game();
  roster_.set_owner(roster_.founder());
  if (roster_.founder() != protocol::nobody) games_.return_to_lobby();
  empty_since_ = services_.archive.calendar_time();
}

// It also ends as any other does, so its score is safe if the player never returns.
void Room::keep_game() {
  SavedRoom saved;
  games_.save(saved);
  if (saved.matches.empty()) return;
  for (SavedMatch& match : saved.matches) match.is_lone = true;
  games_.suspend();
  const protocol::Bytes recording = games_.recording();
  if (!recording.empty()) kept_game_ = {saved.matches, {recording.begin(), recording.end()}};
  games_.end_game();
  if (kept_game_)
    services_.store->append_recording(protocol::comparable_name(name_), kept_game_->recording);
}

void Room::note_reconnection(const Client& client, std::uint32_t last_chat_line) {
  publisher_.resubscribe(client, last_chat_line);
  ownership_.note_arrival(client);
  games_.note_arrival(client);
}

void Room::want_seat(const Client& client, bool wanted) {
  games_.want_seat(client, wanted);
  if (!wanted || roster_.member(client).is_announced) return;
  roster_.set_announced(client);
  chat_.report_passage(LineKind::joined, roster_.member(client).name, roster_.members().size());
}

void Room::pass_on_ownership() {
  games_.resume(ownership_.owner());
  if (const Member* heir = ownership_.pass_on()) chat_.report(LineKind::became_owner, heir->name);
}

void Room::hand_over(const Client& client) {
  if (!roster_.is_owner(client)) {
    games_.resume(ownership_.owner());
    chat_.report(LineKind::became_owner, roster_.member(client).name);
  }
  // Somebody who only stands in for the founder can pass on no more than that.
  if (ownership_.owner() == roster_.founder()) roster_.make_founder(client);
  roster_.set_owner(client.id());
  ownership_.note_activity();
}

std::optional<Cause> Room::say(const Client& client, protocol::ChatLine line) {
  const Member& member = roster_.member(client);
  // A room that has lost its owner has nobody to lift its silence.
  const bool is_hushed = is_silenced_ && roster_.owner() != protocol::nobody;
  if ((is_hushed || member.record.silenced) && !roster_.is_owner(client)) return Cause::silenced;
  if (!roster_.take_turn_to_speak(client, services_.clock.now())) return Cause::too_fast;
  if (services_.config.blocked_words.blocks(line.text)) return Cause::blocked_word;
  line.person = client.id();
  line.name = member.name;
  line.colour = member.record.colour;
  return chat_.say(line) ? std::nullopt : std::optional(Cause::too_fast);
}

void Room::silence(const Member* member, bool silenced) {
  bool& now = member != nullptr ? roster_.record_of(member->client).silenced : is_silenced_;
  if (std::exchange(now, silenced) == silenced) return;
  chat_.report(silenced ? LineKind::silenced : LineKind::unsilenced,
               member != nullptr ? member->name : "");
}

std::optional<Cause> Room::admit_renaming(const Client& client) {
  if (!roster_.member(client).record.given_name.empty()) return Cause::name_fixed;
  // Its rivals know it by the old name.
  if (games_.has_game() && roster_.player(client) != nullptr) return Cause::not_allowed;
  if (!roster_.take_turn_to_speak(client, services_.clock.now())) return Cause::too_fast;
  return std::nullopt;
}

void Room::note_new_name(const Client& client) {
  const Member& member = roster_.member(client);
  const std::string old_name = member.name;
  roster_.take_new_name(client);
  // Somebody who may not chat could do so by their names.
  if (member.name != old_name && member.is_announced && !is_silenced_ && !member.record.silenced)
    chat_.report(LineKind::renamed, old_name, member.name);
}

// The chat is not told, since that would repeat the old name.
void Room::replace_name(const Client& client, const std::string& name) {
  roster_.record_of(client).given_name = name;
  roster_.take_new_name(client);
  games_.note_new_name(client);
}

void Room::close() {
  if (closing_) return;
  closes_at_ = services_.clock.now() + std::chrono::seconds(games_.has_game() ? 3 : 0);
  games_.end_game();
  closing_ = {.name = name_, .people = roster_.people()};
  chat_.report(LineKind::evening_over, "");
}

void Room::publish_to(const Client& client) {
  show_to_publisher();
  publisher_.send_to(client);
  ticks_until_publishing_ = 0;
  may_have_changed_ = true;
}

void Room::tick() {
  const protocol::Stage stage = games_.stage();
  games_.tick(/*may_start=*/!closing_);
  if (--ticks_until_publishing_ <= 0 || games_.stage() != stage) {
    ticks_until_publishing_ = ticks_per_second / 4;
    if (!closing_ && ownership_.is_overdue(games_.waits_for_owner())) pass_on_ownership();
    chat_.sum_up_passages();
    show_to_publisher();
    publisher_.send_to_all();
    if (may_have_changed_) save();
  }
  games_.send_snapshots();
}

void Room::show_to_publisher() {
  const Conclusion& last = games_.last_game();
  publisher_.set_game(games_.plan(), games_.rules_revision(),
                      services_.scoreboard.ranks(games_.plan(), services_.archive.calendar_time()));
  publisher_.set_results(last.results);
  publisher_.set_recording(games_.game_id(), games_.recording());
  may_have_changed_ |= publisher_.set_info(
      {.name = name_,
       .stage = games_.stage(),
       .game_id = games_.game_id(),
       .players = roster_.players(),
       .people = roster_.people(),
       .owner = ownership_.owner(),
       .founder = roster_.founder(),
       .owner_passes_in = ownership_.countdown(),
       .unlisted = admission_.is_unlisted(),
       .invitation = admission_.invitation(),
       .high_score = games_.high_score(),
       .replay_game = !last.replays.empty() ? std::optional(last.results.game_id) : std::nullopt,
       .is_final = games_.is_final(),
       .silenced = is_silenced_,
       .is_lone = lone_household_.has_value(),
       .ends_in = games_.ends_in()});
}

void Room::save() {
  may_have_changed_ = false;
  SavedRoom saved{.name = name_,
                  .closed = closing_.has_value(),
                  .address = saved_address(address_),
                  .empty_since = empty_since_,
                  .password_tag = password_tag(services_.config, services_.config.password),
                  .silenced = is_silenced_,
                  .is_lone = lone_household_.has_value(),
                  .lone_household = lone_household_.value_or(protocol::Token{})};
  if (closing_) saved.final_standings = closing_->people;
  roster_.save(saved);
  admission_.save(saved);
  games_.save(saved);
  if (kept_game_) saved.matches = kept_game_->matches;
  std::vector<std::uint8_t> bytes = encode(saved);
  if (bytes != stored_) services_.store->save_room(protocol::comparable_name(name_), bytes);
  stored_ = std::move(bytes);
}

void Room::restore(const SavedRoom& saved, const std::vector<const Client*>& members,
                   protocol::Bytes recording) {
  roster_.restore(saved, members, services_.config);
  admission_.restore_bars(saved);
  is_silenced_ = saved.silenced;
  for (const Client* client : members) publisher_.subscribe(*client);
  if (saved.closed) closing_ = {.name = name_, .people = saved.final_standings};
  if (members.empty())
    empty_since_ = saved.empty_since != 0 ? saved.empty_since : services_.archive.calendar_time();
  if (saved.is_lone) lone_household_ = saved.lone_household;
  if (saved.is_lone && members.empty() && !saved.matches.empty())
    kept_game_ = {saved.matches, {recording.begin(), recording.end()}};
  games_.restore(saved, recording);
}

}  // namespace pacman::server
