#include "server/core/room.hpp"

#include <algorithm>
#include <utility>

#include "server/core/overloaded.hpp"

namespace pacman::server {
namespace {

using protocol::Stage;

constexpr int least_results_time = 3 * ticks_per_second;

}  // namespace

Room::Room(std::string name, protocol::GamePlan plan, Serials& serials, const GameRecords& records)
    : name_(std::move(name)),
      plan_(std::move(plan)),
      serials_(serials),
      records_(records),
      roster_(seat_count(plan_.mode)),
      revision_(serials.take()) {
  deal_game();
  refresh_high_score();
  for (const std::string& warning : maze().warnings())
    records_.log.write("room " + in_quotes(name_) + ": " + warning);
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
          .players = roster_.players()};
}

// Members and their seats.

void Room::add(const Client& client, bool wants_seat, bool ready) {
  roster_.add(client, wants_seat, ready);
  fill_seats();
}

void Room::remove(const Client& client) {
  give_up_seat(client);
  roster_.remove(client);
  if (!roster_.members().empty()) return;

  // Whoever comes next finds a lobby, and not the end of a stranger's game.
  end_game();
  state_ = InLobby{};
  deal_game();
  outcome_ = {};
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
}

// What players do in a game.

bool Room::pause(const Client& client, std::uint32_t tick) {
  auto* game = std::get_if<InGame>(&state_);
  if (game == nullptr || roster_.player(client) == nullptr || roster_.seated() != 1) return false;
  const std::uint32_t latest = game->match->state().tick + protocol::max_lead_ticks;
  game->pacing.request_pause(client, std::min(tick, latest));
  return true;
}

void Room::resume(const Client& client) {
  if (auto* game = std::get_if<InGame>(&state_)) game->pacing.withdraw_pause(client);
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

// The passing of time.

bool Room::tick(protocol::Time now) {
  tick_between_games();
  relay_.tick(now);
  auto* game = std::get_if<InGame>(&state_);
  const bool game_has_news = game != nullptr && tick_game(*game);
  const bool room_has_changed = revision_sent_ != revision_;
  if (room_has_changed) relay_.mark_due();
  // A running game's next snapshot is soon enough for any other change.
  const bool has_news = game_has_news || (room_has_changed && !is_running());
  if (++ticks_since_snapshot_ < protocol::ticks_per_heartbeat && !has_news) return false;

  ticks_since_snapshot_ = 0;
  revision_sent_ = revision_;
  return true;
}

void Room::tick_between_games() {
  const bool starts = std::visit(
      Overloaded{[&](InLobby& waiting) { return should_start(waiting.lobby); },
                 [](InGame&) { return false; },
                 [&](InResults& shown) {
                   shown.ticks_before_rematch = std::max(0, shown.ticks_before_rematch - 1);
                   return should_start(shown.lobby) && shown.ticks_before_rematch == 0;
                 }},
      state_);
  if (starts) start_game();
}

bool Room::should_start(Lobby& lobby) {
  if (draining_) return false;
  const Lobby::Verdict verdict = lobby.tick(roster_);
  if (verdict == Lobby::Verdict::pass_on_a_seat) {
    if (const Member* idler = roster_.senior_player()) send_to_back_of_queue(idler->client);
  }
  return verdict == Lobby::Verdict::start;
}

void Room::deal_game() {
  // A fresh seed is short enough to retype, and for any JSON reader to hold exactly.
  game_plan_ = with_seed(plan_, plan_.seed.value_or(protocol::random_value<std::uint32_t>()));
  maze_hash_ = hash_of_maze(maze());
}

void Room::start_game() {
  // A lobby shows the maze of the coming game, but the results still show the last one's.
  if (std::holds_alternative<InResults>(state_)) deal_game();
  state_ = InGame{std::make_unique<Match>(serials_.take(), game_plan_, name_, roster_.seats(),
                                          records_.archive, records_.scoreboard),
                  Pacing(roster_)};
  relay_ = {};
  mark_changed();
  ++records_.counters.games;
  records_.log.write("room " + in_quotes(name_) + " began a game of " +
                     std::string(name_of(plan_.mode)));
}

// Returns whether a snapshot is due.
bool Room::tick_game(InGame& game) {
  Match& match = *game.match;
  const Pacing::Verdict verdict = game.pacing.tick(roster_, match.state().tick);
  relay_.keep_present(match, roster_.seats());
  if (verdict == Pacing::Verdict::hold_and_tell) relay_.mark_due();
  if (verdict != Pacing::Verdict::step) return verdict == Pacing::Verdict::hold_and_tell;

  step(match);
  if (is_finished(match.state()) || !match.has_players()) {
    end_game();
    return true;
  }
  return match.state().tick % protocol::ticks_per_snapshot == 0;
}

void Room::step(Match& match) {
  const int round = match.state().round;
  if (match.step(roster_.seats())) relay_.mark_due();
  ++records_.counters.ticks;
  if (match.state().phase == Phase::over) return conclude(match);

  // A new round brings everyone back to life.
  if (match.state().round != round) {
    roster_.clear_bench();
    fill_seats();
  }
  // One good player can keep a game going for hours, so those who are out make way.
  for (const Member* player : roster_.seats()) {
    if (player != nullptr && match.is_out(player->seat) && !draining_ && roster_.has_queue())
      send_to_back_of_queue(player->client);
  }
}

void Room::conclude(Match& match) {
  if (match.is_concluded()) return;
  outcome_ = match.conclude(roster_.seats());
  outcome_.results.revision = serials_.take();
  mark_changed();
}

void Room::end_game() {
  auto* game = std::get_if<InGame>(&state_);
  if (game == nullptr) return;
  std::unique_ptr<Match> match = std::move(game->match);
  conclude(*match);
  match->finish_replay();
  records_.log.write("room " + in_quotes(name_) + " ended its game after " +
                     std::to_string(match->state().tick / ticks_per_second) + " s");

  const int ticks_before_rematch = match->has_players() ? least_results_time : 0;
  state_ = InResults{std::move(match), ticks_before_rematch};
  roster_.unready_players();
  roster_.clear_bench();
  fill_seats();
  mark_changed();
}

// Snapshots.

Match* Room::shown_match() const {
  return std::visit(Overloaded{[](const InLobby&) -> Match* { return nullptr; },
                               [](const auto& with_match) { return with_match.match.get(); }},
                    state_);
}

std::uint32_t Room::game_tick() const {
  const Match* match = shown_match();
  return match != nullptr ? match->state().tick : 0;
}

protocol::Snapshot Room::bare_snapshot(const Member& member) const {
  const Match* match = shown_match();
  const int starts_in = std::visit(
      Overloaded{[](const InGame& game) { return game.pacing.starts_in(); },
                 [](const auto& between_games) { return between_games.lobby.starts_in(); }},
      state_);
  return {.room_revision = revision_,
          .game_id = match != nullptr ? match->id() : 0,
          .starts_in = static_cast<std::uint16_t>(starts_in),
          .spectators = static_cast<std::uint16_t>(std::min(roster_.spectators(), 0xFFFF)),
          .seat = member.seat,
          .paused = has_game() && !is_running(),
          .score_on_leaving = member.is_seated() ? std::nullopt : member.score_on_leaving};
}

protocol::Snapshot Room::whole_snapshot(const Member& member) {
  protocol::Snapshot snapshot = bare_snapshot(member);
  if (Match* match = shown_match()) snapshot.state = match->encoded_state();
  return snapshot;
}

protocol::Snapshot Room::take_turn_stream(const Member& player, protocol::Time now) {
  protocol::Snapshot snapshot = bare_snapshot(player);
  relay_.write_to(snapshot, *shown_match(), player, now);
  return snapshot;
}

}  // namespace pacman::server
