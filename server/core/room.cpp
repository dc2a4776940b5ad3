#include "server/core/room.hpp"

#include <algorithm>
#include <utility>

#include "server/core/overloaded.hpp"

namespace pacman::server {

using protocol::Cause;
using protocol::Stage;

Room::Room(std::string name, protocol::GamePlan plan, const Clock& clock, Serials& serials,
           const GameRecords& records)
    : name_(std::move(name)),
      clock_(clock),
      serials_(serials),
      records_(records),
      roster_(seat_count(plan.mode)),
      revision_(serials.take()) {
  set_game(std::move(plan));
}

bool Room::is_running() const {
  const auto* game = std::get_if<InGame>(&state_);
  return game != nullptr && !game->pacing.is_paused();
}

protocol::RoomSummary Room::summary() const {
  const Stage stage = std::visit(Overloaded{[](const InLobby&) { return Stage::lobby; },
                                            [](const InGame&) { return Stage::playing; },
                                            [](const InResults&) { return Stage::results; }},
                                 state_);
  return {name_, plan_.rule_set,   plan_.mode,          plan_.maze_name,
          stage, roster_.seated(), roster_.spectators()};
}

protocol::RoomInfo Room::describe_to(const Client& client) {
  roster_.set_maze(client, game_plan_.maze);
  return {.summary = summary(),
          .revision = revision_,
          .results_revision = results().revision,
          .maze_hash = maze_hash_,
          .maze_bytes = static_cast<std::uint32_t>(maze().text().size()),
          .high_score = high_score_,
          .players = roster_.players(),
          .game = plan_,
          .ranked = records_.scoreboard.ranks(plan_),
          .you = client.id(),
          .owner = roster_.owner() != nullptr ? roster_.owner()->client.id() : protocol::nobody,
          .invitation = admission_.invitation(),
          .people_revision = people_.revision,
          .transcript_game = transcript_game_};
}

protocol::PeoplePage Room::people_from(std::uint32_t offset) const {
  const std::vector<protocol::Person>& people = people_.people;
  const std::size_t first = std::min<std::size_t>(offset, people.size());
  const std::size_t end = std::min(first + protocol::people_per_page, people.size());
  protocol::PeoplePage page{{people.begin() + first, people.begin() + end}, {}, people_.revision};
  if (end < people.size()) page.next_offset = static_cast<std::uint32_t>(end);
  return page;
}

protocol::ChatPage Room::chat_after(const Client& client, std::uint32_t after) {
  protocol::ChatPage page = chat_.page_after(after, roster_.member(client).chat_joined_at);
  roster_.set_chat_fetched(client, page.last);
  return page;
}

std::string_view Room::transcript_of(std::uint32_t game_id) const {
  return transcript_game_ == game_id ? transcript_ : std::string_view();
}

// Members and their seats.

void Room::add(const Client& client, const protocol::Join& join, bool as_owner) {
  roster_.add(client, join, chat_.newest());
  if (as_owner) roster_.make_owner(client);
  fill_seats();
  const std::string& name = roster_.member(client).name;
  chat_.announce(name + (join.spectate ? " came to watch." : " joined."));
}

void Room::remove(const Client& client) {
  const bool was_owner = roster_.is_owner(client);
  const std::string& name = roster_.member(client).name;
  chat_.announce(name + (admission_.has_thrown_out(client) ? " was thrown out." : " left."));
  resume(client);
  give_up_seat(client);
  roster_.remove(client);
  // The default room belongs to its host or to nobody.
  if (was_owner && name_ != protocol::default_room) {
    roster_.pass_on_ownership();
    maze_being_put_.clear();
    if (const Member* heir = roster_.owner()) chat_.announce(heir->name + " now owns the room.");
  }
  if (was_owner) mark_changed();
  refresh_people();
  if (!roster_.members().empty()) return;

  // Whoever comes next finds a lobby, and not the end of a stranger's evening.
  return_to_lobby();
  outcome_ = {};
  transcript_game_.reset();
  transcript_ = {};
  chat_.clear();
  closes_at_.reset();
}

void Room::want_seat(const Client& client, bool wanted) {
  if (!wanted) return give_up_seat(client);
  roster_.request_seat(client);
  fill_seats();
}

void Room::set_ready(const Client& client, bool ready) {
  const Member* player = roster_.player(client);
  if (player != nullptr && player->ready != ready) mark_changed();
  roster_.set_ready(client, ready);
}

void Room::note_presence(const Client& client) {
  if (roster_.player(client) != nullptr) mark_changed();
  fill_seats();
}

void Room::give_up_seat(const Client& client) {
  if (const Member* player = roster_.player(client)) {
    if (auto* game = std::get_if<InGame>(&state_)) {
      if (game->match->has_lost_lives(player->seat)) roster_.bench(client);
      if (const auto score = game->match->score_of(player->seat))
        roster_.set_score_on_leaving(client, *score);
      game->match->release(*player);
      game->pacing.withdraw_pause(client);
    }
    relay_.vacate(player->seat);
    mark_changed();
  }
  roster_.spectate(client);
  fill_seats();
}

void Room::send_to_back_of_queue(const Client& client) {
  give_up_seat(client);
  want_seat(client, true);
}

void Room::fill_seats() {
  if (!draining_ && roster_.fill_seats()) mark_changed();
  refresh_people();
}

void Room::refresh_people() {
  std::vector<protocol::Person> people = roster_.people();
  if (people == people_.people) return;
  people_ = {.people = std::move(people), .revision = serials_.take()};
  mark_changed();
}

// What members say.

bool Room::say(const Client& client, protocol::ChatLine::Kind kind, std::string text) {
  const Member& member = roster_.member(client);
  if (!roster_.take_turn_to_speak(client, clock_.now()) ||
      !chat_.add({kind, client.id(), member.name, member.record.colour, std::move(text)})) {
    return false;
  }
  relay_.mark_due();
  return true;
}

std::optional<Cause> Room::admit_renaming(const Client& client) {
  // The game's replay has the old name.
  if (has_game() && roster_.player(client) != nullptr) return Cause::not_allowed;
  if (!roster_.take_turn_to_speak(client, clock_.now())) return Cause::too_fast;
  return std::nullopt;
}

void Room::note_new_name(const Client& client) {
  const Member& member = roster_.member(client);
  const std::string old_name = member.name;
  roster_.take_new_name(client);
  if (member.name != old_name) chat_.announce(old_name + " is now " + member.name + ".");
  refresh_people();
}

// The owner's powers.

void Room::set_game(protocol::GamePlan plan) {
  plan_ = std::move(plan);
  return_to_lobby();
  roster_.set_seat_count(seat_count(plan_.mode));
  fill_seats();
  high_score_ = 0;
  refresh_high_score();
  for (const std::string& warning : maze().warnings())
    records_.log.write("room " + in_quotes(name_) + ": " + warning);
}

std::optional<protocol::Refusal> Room::start_soon() {
  if (draining_) return protocol::refusal_for(Cause::draining);
  if (roster_.connected() == 0) return protocol::Refusal{Cause::not_allowed, "Nobody has a seat."};
  std::visit(Overloaded{[](InGame&) {},
                        [](auto& between_games) { between_games.lobby.start_for_owner(); }},
             state_);
  return std::nullopt;
}

void Room::close_soon() {
  if (closes_at_) return;
  closes_at_ = clock_.now() + std::chrono::seconds(has_game() ? 3 : 0);
  end_game();
  chat_.announce("The evening is over.");
}

void Room::set_invitation(std::string invitation) {
  admission_.set_invitation(std::move(invitation));
  mark_changed();
}

// What players do in a game.

bool Room::pause(const Client& client, std::uint32_t tick) {
  auto* game = std::get_if<InGame>(&state_);
  const bool is_alone = roster_.player(client) != nullptr && roster_.seated() == 1;
  if (game == nullptr || !(is_alone || roster_.is_owner(client))) return false;
  const std::uint32_t latest = game->match->state().tick + protocol::max_lead_ticks;
  game->pacing.request_pause(client, std::min(tick, latest), roster_.is_owner(client));
  return true;
}

void Room::resume(const Client& client) {
  if (auto* game = std::get_if<InGame>(&state_)) game->pacing.withdraw_pause(client);
}

bool Room::skip_round(const Client& client) {
  auto* game = std::get_if<InGame>(&state_);
  const Member* player = roster_.player(client);
  return game != nullptr && player != nullptr && game->match->skip_round(player->seat);
}

std::optional<bool> Room::add_turn(const Client& client, std::uint32_t game_id,
                                   protocol::Turn turn) {
  auto* game = std::get_if<InGame>(&state_);
  const Member* player = roster_.player(client);
  if (game == nullptr || player == nullptr || game->match->id() != game_id) return std::nullopt;
  game->pacing.note_turn(client);
  return relay_.add_turn(*game->match, player->seat, turn);
}

void Room::note_progress(const Client& client, const protocol::Input& input) {
  const Member* player = roster_.player(client);
  Match* match = shown_match();
  if (player != nullptr && match != nullptr) relay_.note_progress(*match, *player, input);
}

void Room::note_reconnection(const Client& client) {
  roster_.set_chat_fetched(client, 0);
  const Member* player = roster_.player(client);
  Match* match = shown_match();
  if (player != nullptr && match != nullptr) relay_.note_reconnection(*match, player->seat);
}

// News from the rest of the server.

void Room::note_rank(const RankedScore& ranked) {
  for (protocol::Standing& standing : outcome_.results.standings) {
    if (outcome_.submissions[standing.seat] != ranked.submission) continue;
    standing.high_score_rank = ranked.rank;
    outcome_.results.revision = serials_.take();
    mark_changed();
  }
}

void Room::refresh_high_score() {
  const auto best = records_.scoreboard.best(plan_.rule_set, plan_.mode, score_table_hash(plan_));
  if (best && std::exchange(high_score_, *best) != *best) mark_changed();
}

void Room::drain() {
  draining_ = true;
  std::visit(Overloaded{[](InGame& game) { game.pacing.limit_pauses(); },
                        [](auto& between_games) { between_games.lobby = {}; }},
             state_);
}

}  // namespace pacman::server
