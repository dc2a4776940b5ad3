#include "server/core/game_runner.hpp"

#include <algorithm>
#include <utility>

#include <pacman/input_error.hpp>

#include <pacman/summary.hpp>
#include "server/core/dealer.hpp"
#include "server/core/field.hpp"
#include "server/core/heats.hpp"

namespace pacman::server {
namespace {

constexpr int least_results_time = 3 * ticks_per_second;
constexpr int longest_wait_for_programs = 5 * ticks_per_second;
constexpr int longest_wait = 3 * ticks_per_minute;
constexpr int warning_time = 30 * ticks_per_second;
// People who keep coming cannot put a round off for longer than this many openings.
constexpr int most_deals = 4;

// A coop game has no end of its own.
bool is_endless(const protocol::GamePlan& plan) { return !has_winner(plan.mode); }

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
  return std::ranges::any_of(roster_.members(), [this](const Member& member) {
    return member.is_seated() && is_connected(&member) && member.ready && member.can_own &&
           !roster_.is_owner(member.client);
  });
}

std::optional<int> GameRunner::ends_in() const {
  const auto* game = std::get_if<InGame>(&state_);
  const int left = longest_wait - (game != nullptr ? game->ticks_of_waiting : 0);
  return left <= warning_time ? std::optional(left / ticks_per_second + 1) : std::nullopt;
}

int GameRunner::rules_revision() const {
  const Round* round = shown_round();
  return (round != nullptr ? round->match(0).rules() : rules_for(plan_.rule_set)).revision;
}

protocol::Bytes GameRunner::recording() const {
  return shown_round() != nullptr ? shown_round()->recording() : protocol::Bytes();
}

void GameRunner::describe_play(protocol::RoomSummary& summary) const {
  const Round* round = has_game() ? shown_round() : nullptr;
  std::vector<protocol::Standing>& leaders = summary.leaders;
  for (const Member& member : roster_.members()) {
    if (!member.is_seated()) continue;
    const Match* match = round != nullptr ? round->match_of(member) : nullptr;
    leaders.push_back({.name = member.name,
                       .score = match != nullptr ? match->score_of(member.seat).value_or(0) : 0});
    if (const auto left = match != nullptr ? summary_of(match->state()).time_left : std::nullopt)
      summary.seconds_left = std::max(summary.seconds_left.value_or(0), *left / ticks_per_second);
  }
  std::ranges::stable_sort(leaders, std::greater(), &protocol::Standing::score);
  leaders.resize(std::min(leaders.size(), protocol::max_leaders));
}

bool GameRunner::lets_newcomer_play_soon() const {
  if (roster_.is_full() || roster_.has_queue() || is_final_) return false;
  const auto* game = std::get_if<InGame>(&state_);
  if (game == nullptr) return roster_.owner() == protocol::nobody;
  return !game->pacing.is_paused() && (may_deal_again(*game) || game->round->lets_latecomer_play());
}

Lobby* GameRunner::lobby() {
  if (auto* results = std::get_if<InResults>(&state_)) return &results->lobby;
  auto* waiting = std::get_if<InLobby>(&state_);
  return waiting != nullptr ? &waiting->lobby : nullptr;
}

Round* GameRunner::shown_round() const {
  if (const auto* game = std::get_if<InGame>(&state_)) return game->round.get();
  const auto* results = std::get_if<InResults>(&state_);
  return results != nullptr ? results->round.get() : nullptr;
}

const Member* GameRunner::player_in_game(const Client& client) {
  return has_game() ? roster_.player(client) : nullptr;
}

// Seats.

void GameRunner::want_seat(const Client& client, bool wanted) {
  wanted ? roster_.request_seat(client) : give_up_seat(client);
  fill_seats();
}

void GameRunner::fill_seats() {
  if (services_.draining || is_final()) return;
  Round* round = has_game() ? shown_round() : nullptr;
  for (const Member* next = nullptr; !roster_.is_full() && (next = roster_.next_in_line());) {
    const std::optional match =
        round != nullptr ? round->match_for_latecomer() : roster_.first_open_match();
    if (!match) return;
    roster_.seat_in(*next, *match);
    if (round != nullptr) round->note_seated(*next);
  }
}

void GameRunner::hurry_lobby() {
  if (Lobby* waiting = lobby()) waiting->hurry();
}

void GameRunner::note_new_name(const Client& client) {
  if (const Member* player = player_in_game(client))
    shown_round()->match(player->match).note_new_name(*player);
}

void GameRunner::give_up_seat(const Client& client) {
  if (const Member* player = player_in_game(client)) {
    InGame& game = *running_game();
    const Match& match = game.round->match(player->match);
    if (match.has_lost_lives(player->seat) || match.state().phase == Phase::over)
      roster_.bench(client);
    if (const auto score = match.score_of(player->seat))
      roster_.set_score_on_leaving(client, *score);
    game.round->release(*player);
    game.pacing.withdraw_pause(client.id());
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
  const Member* player = player_in_game(client);
  if (player == nullptr) return;
  InGame& game = *running_game();
  if (!turns.empty() && input.game_id == game_id_) game.pacing.note_turn(client);
  game.round->take_input(*player, input, turns);
  if (game.round->relays_to(*player)) game.round->relay(common_snapshot());
}

void GameRunner::note_arrival(const Client& client) {
  if (!is_running()) broadcaster_.hurry();
  if (const Member* player = player_in_game(client)) shown_round()->note_reconnection(*player);
}

bool GameRunner::pause(const Client& client, std::uint32_t tick) {
  InGame* game = running_game();
  const bool is_alone = roster_.player(client) != nullptr && roster_.seated() == 1;
  if (game == nullptr || !(is_alone || roster_.is_owner(client))) return false;
  const std::uint32_t latest = game->round->clock() + protocol::max_lead_ticks;
  game->pacing.request_pause(client, std::min(tick, latest), roster_.is_owner(client));
  return true;
}

void GameRunner::resume(protocol::PersonId person) {
  if (InGame* game = running_game()) game->pacing.withdraw_pause(person);
}

bool GameRunner::skip_round(const Client& client) {
  const Member* player = player_in_game(client);
  return player != nullptr && shown_round()->match(player->match).skip_round(player->seat);
}

// From one round to the next.

void GameRunner::set_game(protocol::GamePlan plan) {
  plan_ = std::move(plan);
  return_to_lobby();
  const bool takes_turns = in_effect(plan_.mode, plan_.options).overflow == Overflow::turns;
  roster_.set_seat_count(seat_count(plan_.mode),
                         takes_turns ? seat_count(plan_.mode) : max_players);
  fill_seats();
  high_score_ = 0;
  note_scores({});
}

void GameRunner::start_soon(bool is_final) {
  Lobby* waiting = lobby();
  if (waiting == nullptr) return;
  waiting->start_for_owner();
  is_final_ = is_final && !has_own_mazes(plan_.mode);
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
  is_final_ = false;
  deal_game();
  game_id_ = services_.next_game_id++;
  broadcaster_.hurry();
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

std::unique_ptr<Round> GameRunner::make_round(const protocol::ReplayHeader& header,
                                              RecordingId recording) {
  const Round::Setup setup{game_id_, plan_, header, recording};
  if (has_own_mazes(plan_.mode)) return std::make_unique<Field>(setup, roster_, services_);
  return std::make_unique<Heats>(setup, roster_, services_);
}

void GameRunner::start_game() {
  // A lobby shows the maze of the coming game, but the results still show the last one's.
  if (stage() == protocol::Stage::results) deal_game();
  begin_round(1);
  ++services_.counters.games;
  services_.log.write("room " + in_quotes(room_) + " began a game of " +
                      std::string(name_of(plan_.mode)));
}

void GameRunner::begin_round(int deals) {
  game_id_ = services_.next_game_id++;
  deal_matches(roster_, plan_.mode, seed_ + game_id_, is_final_);
  std::unique_ptr round = make_round({.rule_set = plan_.rule_set,
                                      .maze = plan_.maze,
                                      .maze_name = plan_.maze_name,
                                      .setup = {plan_.mode, seed_, plan_.level, 0, plan_.options},
                                      .room = room_,
                                      .start_time = services_.archive.calendar_time(),
                                      .maze_is_from_seed = plan_.maze_name == random_maze_name},
                                     protocol::random_value<RecordingId>());
  round->begin();
  state_ = InGame{std::move(round), Pacing(roster_), deals};
  broadcaster_.hurry();
}

// A crowd does not all arrive on one tick, and nobody has moved yet.
bool GameRunner::may_deal_again(const InGame& game) const {
  return game.round->is_opening() && game.deals < most_deals && !is_final_ && !services_.draining;
}

bool GameRunner::should_deal_again(const InGame& game) const {
  const bool is_last_chance = game.round->clock() + 1 == duration::opening ||
                              (game.pacing.is_paused() && !game.pacing.is_paused_by_owner());
  return is_last_chance && may_deal_again(game) && !roster_.is_full() && roster_.has_queue();
}

void GameRunner::conclude(InGame& game) {
  if (std::exchange(game.is_concluded, true)) return;
  last_game_ = game.round->conclude();
  protocol::Results& results = last_game_.results;
  results.was_final = is_final_;
  const auto is_person = [](const protocol::Standing& each) { return !each.name.empty(); };
  const bool is_contest = game.round->size() > 1 || is_final_;
  if (is_contest && game.round->clock() > first_tick_of_play &&
      std::ranges::count_if(results.standings, is_person) > 1) {
    award_points(results, plan_.mode);
  }
  for (const protocol::Standing& standing : results.standings) roster_.add_result(standing);
}

void GameRunner::end_game() {
  InGame* game = running_game();
  if (game == nullptr) return;
  conclude(*game);
  std::unique_ptr<Round> round = std::move(game->round);
  last_game_.replays = round->finish_replays();
  services_.log.write("room " + in_quotes(room_) + " ended its game after " +
                      std::to_string(round->clock() / ticks_per_second) + " s");

  roster_.unready_players();
  roster_.clear_bench();
  move_the_queue(*round);
  const int ticks_before_rematch = round->has_players() ? least_results_time : 0;
  state_ = InResults{std::move(round), ticks_before_rematch};
  is_final_ = false;
  broadcaster_.hurry();
  fill_seats();
}

// With too few seats for all, those who have had a whole turn go behind those who waited.
void GameRunner::move_the_queue(const Round& round) {
  if (services_.draining || !roster_.has_too_few_seats()) return;
  std::vector<const Client*> done;
  for (const Member& member : roster_.members()) {
    const Match* match = round.match_of(member);
    if (match != nullptr && match->has_played_whole(member.seat)) done.push_back(&member.client);
  }
  for (const Client* client : done) roster_.send_to_back(*client);
}

void GameRunner::note_scores(std::span<const RankedScore> ranked) {
  for (protocol::Standing& standing : last_game_.results.standings) {
    const auto submission = last_game_.submissions.find(standing.seat);
    if (submission == last_game_.submissions.end()) continue;
    const auto own = std::ranges::find(ranked, submission->second, &RankedScore::submission);
    if (own != ranked.end()) standing.high_score_rank = own->rank;
  }
  high_score_ = services_.scoreboard.best(plan_).value_or(high_score_);
}

void GameRunner::begin_draining() {
  if (InGame* game = running_game()) return game->pacing.limit_pauses();
  *lobby() = {};
}

void GameRunner::suspend() {
  if (InGame* game = running_game()) game->round->suspend_recording();
}

void GameRunner::save(SavedRoom& saved) const {
  saved.game = protocol::encode_game(plan_);
  const auto* game = std::get_if<InGame>(&state_);
  if (game == nullptr || game->is_concluded) return;
  game->round->save(saved);
  saved.is_final = is_final_;
}

void GameRunner::restore(const SavedRoom& saved, protocol::Bytes recording) try {
  if (saved.matches.empty() || roster_.seated() == 0) return;
  const protocol::RoundReplay replay(recording);
  protocol::ReplayHeader header = replay.games().front().header();
  const bool fits = std::ssize(replay.games()) * seat_count(plan_.mode) <= protocol::max_room_seats;
  if (header.setup.mode != plan_.mode || header.rule_set != plan_.rule_set || !fits) return;
  plan_.maze = header.maze;
  seed_ = header.setup.seed;
  header.maze_is_from_seed = header.maze_name == random_maze_name;
  std::unique_ptr round = make_round(header, saved.matches.front().id);
  round->resume(replay, saved.matches);

  // A latecomer of the last second has no match in the recording.
  std::vector<const Client*> unrecorded;
  for (const Member& member : roster_.members()) {
    if (member.is_seated() && round->match_of(member) == nullptr)
      unrecorded.push_back(&member.client);
  }
  for (const Client* client : unrecorded) roster_.send_to_back(*client);
  state_ = InGame{std::move(round), Pacing::resumed(), most_deals};
  is_final_ = saved.is_final;
} catch (const InputError& error) {
  services_.log.write("room " + in_quotes(room_) + " cannot go on with its game: " + error.what());
}

// Each tick.

void GameRunner::tick(bool may_start) {
  if (may_start && should_start()) start_game();
  if (const InGame* game = running_game(); game != nullptr && should_deal_again(*game)) {
    const int deals = game->deals + 1;
    state_ = InLobby{};
    fill_seats();
    begin_round(deals);
  }
  if (InGame* game = running_game()) tick_game(*game);
}

void GameRunner::tick_game(InGame& game) {
  Round& round = *game.round;
  const int stage_before = round.match(0).state().round;
  const Pacing::Verdict verdict = game.pacing.tick(roster_, round.clock());
  round.tick(verdict);
  if (verdict == Pacing::Verdict::hold_and_tell) broadcaster_.hurry();
  if (verdict != Pacing::Verdict::step) return;

  broadcaster_.note_step(round.clock());
  // A new round of royale brings everyone back to life. Among heats, nobody gets a second one.
  if (round.match(0).state().round != stage_before && round.size() == 1) roster_.clear_bench();
  if (round.match(0).state().round != stage_before || round.clock() == duration::opening)
    fill_seats();
  if (round.is_over()) {
    conclude(game);
  } else if (is_endless(plan_) && round.size() == 1) {
    make_way(round);
  }
  if (round.is_finished() || !round.has_players() || has_kept_others_out(game)) end_game();
}

// One good player can keep a game going for hours, so those who are out make way.
void GameRunner::make_way(Round& round) {
  for (int seat = 0; seat < max_seats; ++seat) {
    const Member* player = roster_.seats(0)[seat];
    if (player != nullptr && round.match(0).is_out(seat) && !services_.draining && !is_final_ &&
        roster_.has_queue()) {
      send_to_back_of_queue(player->client);
    }
  }
}

// And so, in the end, does that player. A program gets less time, where no owner could stop it.
bool GameRunner::has_kept_others_out(InGame& game) {
  if (!is_endless(plan_)) return false;
  const Round& round = *game.round;
  const bool others_wait = roster_.has_queue() || round.has_idle_players();
  game.ticks_of_waiting = others_wait ? game.ticks_of_waiting + 1 : 0;

  const auto is_person = [](const Member& member) { return !member.client.is_bot(); };
  const auto plays_on = [&](const Member& member) {
    const Match* match = round.match_of(member);
    return is_person(member) && match != nullptr && !match->is_out(member.seat);
  };
  const auto waits = [&](const Member& member) {
    return is_person(member) && member.wants_seat && is_connected(&member);
  };
  const bool programs_are_alone = roster_.owner() == protocol::nobody &&
                                  std::ranges::none_of(roster_.members(), plays_on) &&
                                  std::ranges::any_of(roster_.members(), waits);
  game.ticks_of_programs_alone = programs_are_alone ? game.ticks_of_programs_alone + 1 : 0;
  return game.ticks_of_waiting >= longest_wait ||
         game.ticks_of_programs_alone > longest_wait_for_programs;
}

void GameRunner::send_snapshots() {
  const protocol::Snapshot common = common_snapshot();
  broadcaster_.send(common, roster_, shown_round(), has_game());
  if (has_game()) shown_round()->relay(common);
}

protocol::Snapshot GameRunner::common_snapshot() {
  const int starts_in = has_game() ? running_game()->pacing.starts_in() : lobby()->starts_in();
  return {.game_id = game_id_,
          .starts_in = static_cast<std::uint16_t>(starts_in),
          .spectators = static_cast<std::uint16_t>(std::min(roster_.spectators(), 0xFFFF)),
          .paused = has_game() && !is_running()};
}

}  // namespace pacman::server
