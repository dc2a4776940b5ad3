#include "server/core/game_runner.hpp"

#include <algorithm>
#include <utility>

#include <pacman/input_error.hpp>

#include "server/core/connection.hpp"

namespace pacman::server {
namespace {

constexpr int least_results_time = 3 * ticks_per_second;
constexpr int longest_wait_for_programs = 5 * ticks_per_second;

}  // namespace

GameRunner::GameRunner(const std::string& room, protocol::GamePlan plan, Roster& roster,
                       RoomServices& services)
    : room_(room), roster_(roster), services_(services) {
  set_game(std::move(plan));
}

bool GameRunner::is_running() const {
  const auto* game = std::get_if<InGame>(&state_);
  return game != nullptr && !game->pacing.is_paused();
}

bool GameRunner::waits_for_owner() const {
  if (const auto* game = std::get_if<InGame>(&state_)) return game->pacing.is_paused_by_owner();
  return std::ranges::any_of(roster_.seats(), [this](const Member* player) {
    return is_connected(player) && player->ready && player->can_own &&
           !roster_.is_owner(player->client);
  });
}

int GameRunner::rules_revision() const {
  const Match* match = shown_match();
  return (match != nullptr ? match->rules() : rules_for(plan_.rule_set)).revision;
}

Lobby* GameRunner::lobby() {
  if (auto* results = std::get_if<InResults>(&state_)) return &results->lobby;
  auto* waiting = std::get_if<InLobby>(&state_);
  return waiting != nullptr ? &waiting->lobby : nullptr;
}

Match* GameRunner::shown_match() const {
  if (const auto* game = std::get_if<InGame>(&state_)) return game->match.get();
  const auto* results = std::get_if<InResults>(&state_);
  return results != nullptr ? results->match.get() : nullptr;
}

// Seats.

void GameRunner::want_seat(const Client& client, bool wanted) {
  wanted ? roster_.request_seat(client) : give_up_seat(client);
  fill_seats();
}

void GameRunner::fill_seats() {
  if (!services_.draining) roster_.fill_seats();
}

void GameRunner::give_up_seat(const Client& client) {
  if (const Member* player = roster_.player(client)) {
    if (InGame* game = running_game()) {
      if (game->match->has_lost_lives(player->seat)) roster_.bench(client);
      if (const auto score = game->match->score_of(player->seat))
        roster_.set_score_on_leaving(client, *score);
      game->match->release(*player);
      game->pacing.withdraw_pause(client.id());
    }
    relay_.vacate(player->seat);
  }
  roster_.spectate(client);
}

void GameRunner::send_to_back_of_queue(const Client& client) {
  want_seat(client, false);
  want_seat(client, true);
}

// What players do.

void GameRunner::take_input(const Client& client, const protocol::Input& input,
                            std::span<const protocol::Turn> turns) {
  const Member* player = roster_.player(client);
  Match* match = shown_match();
  if (player == nullptr || match == nullptr) return;
  if (InGame* game = running_game(); game != nullptr && input.game_id == game_id_) {
    for (const protocol::Turn& turn : turns) {
      game->pacing.note_turn(client);
      client.connection().count_turn(relay_.add_turn(*match, player->seat, turn));
    }
  }
  relay_.note_progress(*match, *player, input);
  relay_turns();
}

void GameRunner::note_arrival(const Client& client) {
  if (!is_running()) ticks_until_snapshot_ = 0;
  const Member* player = roster_.player(client);
  Match* match = shown_match();
  if (player != nullptr && match != nullptr) relay_.note_reconnection(*match, player->seat);
}

bool GameRunner::pause(const Client& client, std::uint32_t tick) {
  InGame* game = running_game();
  const bool is_alone = roster_.player(client) != nullptr && roster_.seated() == 1;
  if (game == nullptr || !(is_alone || roster_.is_owner(client))) return false;
  const std::uint32_t latest = game->match->state().tick + protocol::max_lead_ticks;
  game->pacing.request_pause(client, std::min(tick, latest), roster_.is_owner(client));
  return true;
}

void GameRunner::resume(protocol::PersonId person) {
  if (InGame* game = running_game()) game->pacing.withdraw_pause(person);
}

bool GameRunner::skip_round(const Client& client) {
  InGame* game = running_game();
  const Member* player = roster_.player(client);
  return game != nullptr && player != nullptr && game->match->skip_round(player->seat);
}

// From one game to the next.

void GameRunner::set_game(protocol::GamePlan plan) {
  plan_ = std::move(plan);
  return_to_lobby();
  roster_.set_seat_count(seat_count(plan_.mode));
  fill_seats();
  high_score_ = 0;
  note_scores({});
}

void GameRunner::start_soon() {
  if (Lobby* waiting = lobby()) waiting->start_for_owner();
  // The results stay up for the sake of people at other screens.
  const auto elsewhere = [this](const Member& member) {
    return member.client.key().household != roster_.members().front().client.key().household;
  };
  auto* results = std::get_if<InResults>(&state_);
  if (results != nullptr && std::ranges::none_of(roster_.members(), elsewhere))
    results->ticks_before_rematch = 0;
}

void GameRunner::return_to_lobby() {
  end_game();
  state_ = InLobby{};
  deal_game();
  game_id_ = services_.next_game_id++;
  relay_ = {};
  ticks_until_snapshot_ = 0;
}

void GameRunner::deal_game() {
  // A fresh seed is short enough to retype, and for any JSON reader to hold exactly.
  seed_ = plan_.seed.value_or(protocol::random_value<std::uint32_t>());
  plan_.maze = with_seed(plan_, seed_).maze;
}

bool GameRunner::should_start() {
  Lobby* waiting = lobby();
  if (waiting == nullptr || services_.draining) return false;
  const Lobby::Verdict verdict = waiting->tick(roster_);
  if (verdict == Lobby::Verdict::pass_on_a_seat) {
    if (const Member* idler = roster_.senior_player()) send_to_back_of_queue(idler->client);
  }
  auto* results = std::get_if<InResults>(&state_);
  if (results != nullptr && results->ticks_before_rematch > 0) {
    if (--results->ticks_before_rematch > 0) return false;
  }
  return verdict == Lobby::Verdict::start;
}

void GameRunner::start_game() {
  // A lobby shows the maze of the coming game, but the results still show the last one's.
  if (stage() == protocol::Stage::results) deal_game();
  game_id_ = services_.next_game_id++;
  state_ =
      InGame{std::make_unique<Match>(game_id_, plan_, seed_, room_, roster_.seats(), services_),
             Pacing(roster_)};
  relay_ = {};
  ticks_until_snapshot_ = 0;
  ++services_.counters.games;
  services_.log.write("room " + in_quotes(room_) + " began a game of " +
                      std::string(name_of(plan_.mode)));
}

void GameRunner::conclude(Match& match) {
  if (match.is_concluded()) return;
  last_game_ = match.conclude(roster_.seats());
  for (const protocol::Standing& standing : last_game_.results.standings) {
    if (standing.seat == last_game_.results.winner) roster_.add_win(standing.person);
  }
}

void GameRunner::end_game() {
  InGame* game = running_game();
  if (game == nullptr) return;
  std::unique_ptr<Match> match = std::move(game->match);
  conclude(*match);
  last_game_.replay = match->finish_replay();
  services_.log.write("room " + in_quotes(room_) + " ended its game after " +
                      std::to_string(match->state().tick / ticks_per_second) + " s");

  const int ticks_before_rematch = match->has_players() ? least_results_time : 0;
  state_ = InResults{std::move(match), ticks_before_rematch};
  relay_.mark_due();
  ticks_until_snapshot_ = 0;
  roster_.unready_players();
  roster_.clear_bench();
  fill_seats();
}

void GameRunner::note_scores(std::span<const RankedScore> ranked) {
  for (protocol::Standing& standing : last_game_.results.standings) {
    const auto own =
        std::ranges::find(ranked, last_game_.submissions[standing.seat], &RankedScore::submission);
    if (own != ranked.end()) standing.high_score_rank = own->rank;
  }
  high_score_ = services_.scoreboard.best(plan_).value_or(high_score_);
}

void GameRunner::begin_draining() {
  if (InGame* game = running_game()) return game->pacing.limit_pauses();
  *lobby() = {};
}

void GameRunner::suspend() {
  if (InGame* game = running_game()) game->match->suspend_recording();
}

void GameRunner::save(SavedRoom& saved) const {
  saved.game = protocol::encode_game(plan_);
  if (has_game() && !shown_match()->is_concluded()) saved.matches.push_back(shown_match()->save());
}

void GameRunner::restore(const SavedRoom& saved, protocol::Bytes recording) try {
  if (saved.matches.empty() || roster_.seated() == 0) return;
  const protocol::Replay replay(recording);
  const protocol::ReplayHeader& header = replay.header();
  if (header.setup.mode != plan_.mode || header.rule_set != plan_.rule_set) return;
  plan_.maze = header.maze;
  state_ = InGame{std::make_unique<Match>(game_id_, plan_, replay, saved.matches.front(),
                                          roster_.seats(), services_),
                  Pacing::resumed()};
} catch (const InputError& error) {
  services_.log.write("room " + in_quotes(room_) + " cannot go on with its game: " + error.what());
}

// Each tick.

void GameRunner::tick(bool may_start) {
  if (may_start && should_start()) start_game();
  relay_.tick(services_.clock.now());
  if (InGame* game = running_game(); game != nullptr && tick_game(*game)) ticks_until_snapshot_ = 0;
}

// Returns whether a snapshot is due.
bool GameRunner::tick_game(InGame& game) {
  Match& match = *game.match;
  const Pacing::Verdict verdict = game.pacing.tick(roster_, match.state().tick);
  relay_.equalize(match, roster_.seats());
  if (verdict == Pacing::Verdict::hold_and_tell) relay_.mark_due();
  if (verdict != Pacing::Verdict::step) return verdict == Pacing::Verdict::hold_and_tell;

  step(match);
  const bool is_due = match.state().tick % protocol::ticks_per_snapshot == 0;
  int& waited = game.ticks_of_programs_alone;
  waited = keeps_a_person_out(match) ? waited + 1 : 0;
  if (is_finished(match.state()) || !match.has_players() || waited > longest_wait_for_programs)
    end_game();
  return is_due;
}

// A program can play for hours, and in a room with no owner nobody could stop it.
bool GameRunner::keeps_a_person_out(const Match& match) const {
  const auto plays_on = [&](const Member* player) {
    return player != nullptr && !player->client.is_bot() && !match.is_out(player->seat);
  };
  const auto waits = [](const Member& member) {
    return member.wants_seat && !member.client.is_bot() && is_connected(&member);
  };
  // A contest ends by itself.
  return std::ranges::none_of(roster_.seats(), plays_on) && roster_.owner() == protocol::nobody &&
         !has_winner(plan_.mode) && std::ranges::any_of(roster_.members(), waits);
}

void GameRunner::step(Match& match) {
  const int round = match.state().round;
  if (match.step(roster_.seats())) relay_.mark_due();
  ++services_.counters.ticks;
  if (match.state().phase == Phase::over) return conclude(match);

  // A new round brings everyone back to life.
  if (match.state().round != round) {
    roster_.clear_bench();
    fill_seats();
  }
  // One good player can keep a game going for hours, so those who are out make way.
  for (const Member* player : roster_.seats()) {
    if (player != nullptr && match.is_out(player->seat) && !services_.draining &&
        roster_.has_queue()) {
      send_to_back_of_queue(player->client);
    }
  }
}

// Snapshots.

void GameRunner::send_snapshots() {
  if (--ticks_until_snapshot_ <= 0) {
    ticks_until_snapshot_ = protocol::ticks_per_heartbeat;
    Match* match = shown_match();
    for (const Member& member : roster_.members()) {
      if (relay_.schedule().is_followed_by(member.seat)) continue;
      protocol::Snapshot snapshot = bare_snapshot(member);
      if (match != nullptr) snapshot.state = match->encoded_state();
      member.client.connection().send_snapshot(snapshot, match ? match->state().tick : 0);
    }
  }
  relay_turns();
}

void GameRunner::relay_turns() {
  for (int seat = 0; seat < max_seats; ++seat) {
    if (!relay_.schedule().is_due(seat)) continue;
    const Member& player = *roster_.seats()[seat];
    protocol::Snapshot snapshot = bare_snapshot(player);
    relay_.write_to(snapshot, *shown_match(), player, services_.clock.now());
    player.client.connection().send_snapshot(snapshot, shown_match()->state().tick);
  }
}

protocol::Snapshot GameRunner::bare_snapshot(const Member& member) {
  const int starts_in = has_game() ? running_game()->pacing.starts_in() : lobby()->starts_in();
  return {.game_id = game_id_,
          .starts_in = static_cast<std::uint16_t>(starts_in),
          .spectators = static_cast<std::uint16_t>(std::min(roster_.spectators(), 0xFFFF)),
          .seat = member.seat,
          .paused = has_game() && !is_running(),
          .score_on_leaving = member.is_seated() ? std::nullopt : member.score_on_leaving};
}

}  // namespace pacman::server
